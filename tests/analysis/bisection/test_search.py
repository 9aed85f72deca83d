"""The search on simulated histories, with seeds of its own. `benchmarks/bisection.py` has the rates."""

import dataclasses
from statistics import median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.simulated_bisection import History, bisect, ramp_over, step_at, visit_of
from scalewatch.analysis.bisection.search import Confirm, Measure, Search
from scalewatch.domain.measured.visit import Visit

QUIET = {"noise": 0.01, "outliers": 0, "between_visits": 0.005}


def searches(losses, seeds=10, **conditions):
    return [bisect(History(losses, np.random.default_rng(seed), **conditions)) for seed in range(seeds)]


def answers(losses, seeds=10, **conditions):
    return {(found.outcome, *found.suspects) for found, _ in searches(losses, seeds, **conditions)}


@given(commits=st.integers(1, 3000), share=st.floats(0, 1), seed=st.integers(0, 99))
def test_without_much_noise_any_step_is_found_in_a_history_of_any_length(commits, share, seed):
    position = max(round(share * commits), 1)
    found, trials = bisect(History(step_at(position, 0.3, commits), np.random.default_rng(seed), **QUIET))
    assert (found.outcome, list(found.suspects)) == ("found", [position])
    assert trials <= 50 + 6 * np.log2(commits)


def test_noise_outliers_and_changes_of_speed_do_not_derail_it():
    results = searches(step_at(41, 0.3), seeds=30)
    assert {(found.outcome, *found.suspects) for found, _ in results} == {("found", 41)}
    assert median(trials for _, trials in results) <= 70


@pytest.mark.parametrize("loss", [0, -0.3])
def test_ends_that_do_not_differ_or_got_better_start_no_search(loss):
    assert answers(step_at(20, loss), **QUIET) == {("no-difference",)}


def test_a_gradual_loss_is_called_gradual_and_located():
    for found, _ in searches(ramp_over(20, 44, 0.3), **QUIET):
        assert found.outcome == "gradual"
        assert set(range(26, 39)) <= set(found.suspects) <= set(range(5, 60))


def test_of_two_steps_the_first_is_named():
    assert answers(step_at(12, 0.2) + step_at(50, 0.2), **QUIET) == {("found", 12)}


def test_it_steps_around_broken_commits_and_lists_those_that_hide_the_answer():
    assert answers(step_at(30, 0.3), broken=frozenset({16, 24, 31, 32, 33, 48}), **QUIET) == {("found", 30)}
    assert answers(step_at(30, 0.3), broken=frozenset({29, 30, 32}), **QUIET) == {("broken", 29, 30, 31)}
    everything = frozenset(range(1, 8))
    assert answers(step_at(3, 0.3, commits=8), broken=everything, **QUIET) == {("broken", *range(1, 9))}


@pytest.mark.parametrize("timing_out", [range(30, 65), range(45, 65), range(30, 40)])
def test_a_timeout_counts_as_slow(timing_out):
    assert answers(step_at(30, 0.3), timing_out=frozenset(timing_out), **QUIET) == {("found", 30)}


def search_after(positions, also=(), resumed=0):
    history = History(step_at(2, 0.3, commits=4), np.random.default_rng(0), **QUIET)
    return Search(list("01234"), [*(visit_of(history, position, 3) for position in positions), *also], resumed)


def test_no_commit_is_named_unless_it_scaled_worse_than_its_parent():
    refusal = Visit(uid="", commit="2", confirms=False)
    steps = [search_after([0, 4, 2, 1], [refusal] * tries).next_step() for tries in range(4)]
    assert steps[:3] == [Confirm(2, 4), Confirm(2, 8), Confirm(2, 16)]
    assert (steps[3].outcome, steps[3].suspects) == ("noisy", [2])
    assert (
        search_after([0, 4, 2, 1, 2, 1], [dataclasses.replace(refusal, confirms=True)]).next_step().outcome == "found"
    )


def test_a_commit_that_was_broken_in_an_earlier_run_is_tried_again():
    broken = [Visit(uid="", commit="2", error="It does not build.")]
    assert search_after([0, 4, 1, 3], broken).next_step().outcome == "broken"
    assert search_after([0, 4, 1, 3], broken, resumed=5).next_step() == Measure(2, pairs=2)
