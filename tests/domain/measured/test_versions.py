from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch.domain.measured.versions import Version, in_release_order


def ordered(*versions):
    records = [Version(version) if isinstance(version, str) else version for version in versions]
    return [version.label for version in in_release_order(records)]


NUMBERED = [
    "1.0.0-alpha",
    "1.0.0-alpha.beta",
    "1.0.0-rc.1",
    "1.0.0",
    "v1.4.2",
    "v1.4.2-3-gabc1234",
    "v1.4.2-12-g0bc1234",
    "v1.5.0",
    "1.9",
    "1.10",
    "2.0.0-SNAPSHOT",
    "2.0.0",
    "2026-01-31",
    "2026-02-01",
]


@given(st.permutations(NUMBERED))
def test_version_numbers_sort_as_such_whenever_they_were_measured(labels):
    assert ordered(*labels) == NUMBERED


@pytest.mark.parametrize(
    "suffix", ["-alpha", "a1", "-beta.2", "b1", "rc1", "-RC2", ".dev3", "-pre", "-SNAPSHOT", "rc1+f00dbab"]
)
def test_a_pre_release_comes_before_its_release(suffix):
    assert ordered("1.1.1", f"1.1.1{suffix}", "1.1.0") == ["1.1.0", f"1.1.1{suffix}", "1.1.1"]


@given(
    st.permutations(["+f00dbab", "+a1", "-hotfix1", "-hotfix2", "-p1", "a", "b", "-a1b2c3d", "-prefetch", "-devops"])
)
def test_any_other_suffix_comes_after_it_in_order_of_appearance(suffixes):
    labels = [f"1.1.1{suffix}" for suffix in suffixes]
    assert ordered("1.1.2rc1", *labels, "1.1.1") == ["1.1.1", *labels, "1.1.2rc1"]


def test_other_labels_keep_their_place_and_disturb_no_number():
    assert ordered("2.0", "nightly", "1.0", "alpha") == ["1.0", "nightly", "2.0", "alpha"]


def test_commit_hashes_are_no_numbers():
    hashes = ["9234567", "1234a56", "0000001", "abc1234"]
    assert ordered(*hashes) == hashes


def test_release_dates_decide_only_where_all_have_one():
    old, new = (Version(label, datetime(year, 1, 1, tzinfo=UTC)) for label, year in (("2.0", 2020), ("1.9.1", 2021)))
    assert ordered(new, old) == ["2.0", "1.9.1"]
    assert ordered(new, old, "3.0") == ["1.9.1", "2.0", "3.0"]


@pytest.mark.parametrize("label", ["pr-7", "9.9"])
def test_a_candidate_has_no_place(label):
    assert ordered("1.0", Version(label, candidate=True)) == ["1.0"]
