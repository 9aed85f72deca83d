from dataclasses import replace

import numpy as np
import pytest

from scalewatch.analysis.history.losses import losses
from tests.api.histories import Simulated

PAIRS = 100


def share_with_slow_runs(old, new):
    pairs = ((replace(old, seed=2 * pair), replace(new, seed=2 * pair + 1)) for pair in range(PAIRS))
    return np.mean([losses([first.trials()], [second.trials()]).rules_out_a_pass for first, second in pairs])


@pytest.mark.parametrize("noise", [0.15, 0.3])
@pytest.mark.parametrize(("old_repeats", "new_repeats"), [(1, 10), (2, 10), (3, 3), (3, 10), (5, 5), (10, 10)])
def test_an_unchanged_noisy_version_seldom_has_slow_runs(noise, old_repeats, new_repeats):
    old, new = Simulated("1", noise=noise, repeats=old_repeats), Simulated("2", noise=noise, repeats=new_repeats)
    assert share_with_slow_runs(old, new) <= 0.02


@pytest.mark.parametrize("noise", [0.02, 0.1])
@pytest.mark.parametrize("old_repeats", [5, 10])
def test_three_slow_runs_in_ten_are_found(noise, old_repeats):
    old = Simulated("1", noise=noise, repeats=old_repeats)
    assert share_with_slow_runs(old, replace(old, version="2", repeats=10, slow_rounds=(2, 5, 9))) >= 0.95


def sweep(label, counts, failed=()):
    return replace(Simulated(label, counts=counts, seed=0).trials(), failed_workers=failed)


@pytest.mark.parametrize(
    ("old", "new", "warnings", "rules_out_a_pass"),
    [
        (sweep("1", (1, 2, 4)), sweep("2", (1, 2, 4), failed=(4,)), [], False),
        (sweep("1", (1, 2, 4)), sweep("2", (1, 2), failed=(4,)), ["trials-failed"], True),
        (sweep("1", (1, 2), failed=(4,)), sweep("2", (1, 2), failed=(4,)), [], False),
        (sweep("1", (1, 2, 4)), sweep("2", (1, 2)), ["range-shrank"], False),
        (sweep("1", (1, 2, 4)), sweep("2", (2,)), [], False),
    ],
    ids=["one-trial-failed", "a-count-failed", "it-failed-before", "range-shrank", "spot-check"],
)
def test_what_was_lost(old, new, warnings, rules_out_a_pass):
    lost = losses([old], [new])
    assert ([warning.code for warning in lost.warnings], lost.rules_out_a_pass) == (warnings, rules_out_a_pass)
