import pytest

import scalewatch
from scalewatch.api.bundled import bundled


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
    database.run(bundled(pattern.replace("-", "_")), workers=[1, 4], repeats=1)
    (found,) = database.explain()
    assert (found.findings[0].pattern, found.findings[0].group) == (pattern, group), found.findings
    assert all(sum(one.breakdown.values()) == pytest.approx(one.wall) for one in found.by_workers)
