"""The commits decide which version follows which, whatever the labels say."""

from hypothesis import given
from hypothesis import strategies as st

from scalewatch.analysis.history.ancestry import with_ancestry
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.domain.measured.versions import Version

#   a - b - c - d - m
#        \- x - y -/
PARENTS = {"a": [], "b": ["a"], "c": ["b"], "d": ["c"], "x": ["b"], "y": ["x"], "m": ["d", "y"]}


def predecessors(releases, candidates=(), together=()):
    versions = [Version(label, commit=commit) for label, commit in releases.items()]
    versions += [Version(label, candidate=True, commit=commit) for label, commit in dict(candidates).items()]
    lineage = Lineage(with_ancestry(versions, PARENTS, together))
    return {version.label: next(lineage.ancestors(version.label), None) for version in versions}


def test_a_backport_follows_its_own_branch_and_no_release_follows_it():
    assert predecessors({"2.0": "d", "1.1": "y", "1.0": "b"}) == {"1.0": None, "1.1": "1.0", "2.0": "1.0"}


def test_names_without_an_order_get_that_of_their_commits():
    assert predecessors({"lion": "d", "zebra": "a", "ant": "c"}) == {"zebra": None, "ant": "zebra", "lion": "ant"}


def test_two_tags_of_one_commit_follow_each_other():
    assert predecessors({"1.0": "b", "1.0rc1": "b", "1.1": "c"}) == {"1.0rc1": None, "1.0": "1.0rc1", "1.1": "1.0"}


def test_a_release_without_a_commit_keeps_its_place_by_number():
    assert predecessors({"1.0": "a", "1.1": None, "1.2": "c", "1.3": "unknown"}) == {
        "1.0": None,
        "1.1": "1.0",
        "1.2": "1.1",
        "1.3": "1.2",
    }


def test_a_candidate_is_set_against_what_it_grew_from():
    releases, candidates = {"1.0": "b", "2.0": "d"}, {"base": "x", "fix": "y", "merge": "m"}
    assert predecessors(releases, candidates) == {
        "1.0": None,
        "2.0": "1.0",
        "base": "1.0",
        "fix": "1.0",
        "merge": "2.0",
    }
    assert predecessors(releases, candidates, together=["base", "fix"])["fix"] == "base"


@given(st.data())
def test_whatever_is_stored_every_line_of_ancestors_ends(data):
    labels = ["1.0", "1.1", "2.0", "one", "two"]
    versions = [
        Version(label, None, data.draw(st.booleans()), label, data.draw(st.none() | st.sampled_from(labels)))
        for label in labels
    ]
    lineage = Lineage(versions)
    assert sorted(lineage.releases) == [version.label for version in versions if not version.candidate]
    for label in labels:
        line = [label, *lineage.ancestors(label)]
        assert len(line) == len(set(line))


@given(st.permutations(list(PARENTS)))
def test_a_releases_predecessor_is_always_its_ancestor(commits):
    def ancestors(commit):
        return {each for parent in PARENTS[commit] for each in (parent, *ancestors(parent))}

    releases = {f"1.{number}": commit for number, commit in enumerate(commits)}
    for label, before in predecessors(releases).items():
        assert releases.get(before) in (ancestors(releases[label]) or {None})
