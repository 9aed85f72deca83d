import pytest

import scalewatch
from scalewatch.api.bundled import bundled

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]
# Each task costs the scheduler the same, so fewer of them show the pattern as well.
SIZES = {"coordinator": 400}


@pytest.mark.parametrize(
    ("pattern", "group"),
    [
        ("shared-resource", "store"),
        ("start-up", "score"),
        ("lock", "publish"),
        ("coordinator", "look_up"),
        ("fan-in", "merge"),
        ("stage-barrier", "transform"),
    ],
)
def test_the_top_finding_on_real_workers_is_the_planted_pattern(pattern, group):
    database = scalewatch.connect()
    database.run(bundled(pattern.replace("-", "_")), workers=[1, 4], repeats=1, size=SIZES.get(pattern))
    (explanation,) = database.explain()
    assert (explanation.findings[0].pattern, explanation.findings[0].group) == (pattern, group), explanation.findings
    assert all(sum(count.breakdown.values()) == pytest.approx(count.wall) for count in explanation.by_workers)
