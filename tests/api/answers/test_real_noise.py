"""The gate and drift on histories as real machines give them: single runs, heavy tails, and a level that wanders."""

import numpy as np
import pytest

from benchmarks import real_histories, simulate
from benchmarks.nights import wandering_levels
from tests.api.histories import Simulated, codes, releases, stored


@pytest.mark.parametrize(("alpha", "gate"), [(0.05, "pass"), (0.1, "fail")])
def test_with_a_history_one_run_per_count_is_enough_and_the_gate_says_so(cli, alpha, gate):
    (comparison,) = stored(releases(*[0.05] * 8, alpha, repeats=1, noise=0.03)).compare()
    assert (comparison.gate, comparison.history_sweeps) == (gate, 8)
    assert "few-repeats" not in codes(comparison)
    true_change = Simulated("").seconds(16) / Simulated("", alpha).seconds(16) - 1
    assert comparison.speedup_change.low < true_change < comparison.speedup_change.high
    assert "the last 8 sweeps, up to 1.7" in cli("compare", "--gate", status=int(gate == "fail")).out


def test_without_one_it_rests_on_the_repeats(cli):
    assert stored(releases(0.05, 0.05, 0.05)).compare()[0].history_sweeps == 0
    assert "the repeats of these two versions" in cli("compare", "--gate").out


def test_sweeps_that_differ_more_than_their_repeats_do_not_fail_the_gate():
    alphas = [0.05, 0.06, 0.045, 0.058, 0.042, 0.055, 0.061, 0.047, 0.044, 0.059]
    assert stored(releases(*alphas, noise=0.002)).compare()[0].gate == "pass"
    assert stored(releases(*alphas[-2:], noise=0.002), "two.db").compare()[0].gate == "fail"


@pytest.mark.parametrize(("newest", "gate"), [(0.15, "pass"), (0.19, "fail")])
def test_an_earlier_regression_is_the_new_usual_and_no_noise(newest, gate):
    history = releases(*[0.05] * 10, *[0.15] * 4, newest, repeats=1, noise=0.02)
    assert stored(history).compare()[0].gate == gate


def test_a_history_too_noisy_to_show_a_loss_leaves_the_gate_undecided():
    assert stored(releases(*[0.05] * 12, repeats=1, noise=0.4)).compare()[0].gate == "unknown"


def test_a_step_is_found_on_a_flat_curve_that_begins_far_from_one_worker():
    flat = {"counts": (64, 256, 512), "alpha": 1, "repeats": 1, "noise": 0.03}
    history = [Simulated(f"1.{place}", beta=0.0007 * (place >= 10), **flat) for place in range(20)]
    (change,) = stored(history).drift()[0].changes
    assert (change.version, change.worse, change.effect.time_change.value) == (
        "1.10",
        True,
        pytest.approx(0.35, abs=0.15),
    )


def wandering(seed, slower_from=None):
    rng = np.random.default_rng(seed)
    levels = wandering_levels(rng) * np.where(np.arange(90) >= (slower_from or 90), 1.25, 1)
    sweeps = [
        Simulated(f"1.{night}", t1=100 * level, seed=rng.integers(10**9)).trials() for night, level in enumerate(levels)
    ]
    return simulate.drift(real_histories.in_order(sweeps)).changes


def test_a_wandering_level_is_no_change_but_a_slowdown_on_it_is():
    assert sum(bool(real_histories.lasting(wandering(seed))) for seed in range(12)) <= 1
    for seed in range(6):
        assert [(change.parameter, change.version) for change in wandering(seed, slower_from=60)] == [("speed", "v60")]


def test_nights_that_fall_on_one_of_two_levels_by_chance_are_no_steps():
    rng = np.random.default_rng(0)

    def history():
        levels = rng.choice([100, 160], 20)
        sweeps = [Simulated("", t1=level, repeats=1, seed=rng.integers(10**9)).trials() for level in levels]
        return real_histories.in_order(sweeps)

    assert sum(bool(real_histories.lasting(simulate.drift(history()).changes)) for _ in range(15)) <= 2


def test_on_published_histories(reference):
    """One window of each. `benchmarks/real_histories.py` has the rates."""
    rng = np.random.default_rng(0)
    histories = real_histories.read_histories(reference / "corpus" / "histories.jsonl")
    windows = [next(real_histories.shuffled_windows([history], rng)) for history in histories]
    gates = [real_histories.gate_of(window) for window in windows]
    assert gates.count("fail") <= 1
    assert gates.count("pass") >= 18
    assert sum(real_histories.gate_of(real_histories.with_serial_work(each, 19)) == "fail" for each in windows) >= 18
    assert sum(bool(real_histories.lasting(simulate.drift(window).changes)) for window in windows) <= 2
    planted = (simulate.drift(real_histories.with_serial_work(window, 10)).changes for window in windows)
    assert sum(real_histories.is_placed(changes, 10) for changes in planted) >= 18
