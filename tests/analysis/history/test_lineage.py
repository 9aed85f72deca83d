import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.domain.measured.versions import Version
from tests.api.histories import day

# In the order in which they shipped.
PREDECESSORS = {
    "1.8.0": None,
    "1.9.0": "1.8.0",
    "2.0.0rc1": "1.9.0",
    "2.0.0": "2.0.0rc1",
    "1.9.1": "1.9.0",
    "2.0.1": "2.0.0",
    "1.9.1-p2": "1.9.1",
    "1.8.1": "1.8.0",
    "1.9.1-p1": "1.9.1-p2",
    "2.1.0": "2.0.1",
}
SHIPPED = [Version(label, day(number)) for number, label in enumerate(PREDECESSORS)]


@given(st.permutations(SHIPPED))
def test_a_release_follows_the_highest_lower_one_that_came_before(as_measured):
    lineage = Lineage(as_measured)
    assert {label: lineage.predecessor(label, PREDECESSORS) for label in PREDECESSORS} == PREDECESSORS
    main_line = lineage.line_to(lineage.highest(PREDECESSORS), PREDECESSORS)
    assert main_line == ["1.8.0", "1.9.0", "2.0.0rc1", "2.0.0", "2.0.1", "2.1.0"]


def test_a_release_that_was_not_measured_is_passed_over_within_its_line():
    assert Lineage(SHIPPED).predecessor("2.0.1", {"1.9.0", "1.9.1"}) == "1.9.0"


def test_a_history_that_is_filled_in_afterwards_has_no_branch():
    labels = ["2.0", "1.0", "1.5"]
    assert Lineage(list(map(Version, labels))).line_to("2.0", labels) == ["1.0", "1.5", "2.0"]


def test_labels_that_are_no_numbers_follow_each_other():
    labels = ["f00dbab", "1234567", "nightly"]
    assert Lineage(list(map(Version, labels))).line_to("nightly", labels) == labels


@pytest.mark.parametrize(
    ("candidate", "base"),
    [("pr-7", "2.1.0"), ("1", "2.1.0"), ("2.2.0rc1", "2.1.0"), ("0.1.dev5", "2.1.0"), ("1.8.2rc1", "1.8.1")],
)
def test_a_candidate_follows_the_main_line_unless_its_number_names_a_branch(candidate, base):
    assert Lineage([*SHIPPED, Version(candidate, candidate=True)]).predecessor(candidate, PREDECESSORS) == base
