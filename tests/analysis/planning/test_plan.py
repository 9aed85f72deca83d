import math
import random
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.adaptive import adaptive_sweep
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.planning.trial_order import seconds_left, shuffled_rounds


@given(st.integers(1, 6), st.integers(1, 30), st.integers(0, 1000))
def test_each_round_visits_every_count_in_a_new_order(counts, repeats, seed):
    rounds = shuffled_rounds(range(counts), repeats, random.Random(seed))
    assert [sorted(order) for order in rounds] == [list(range(counts))] * repeats
    assert len(set(rounds)) == min(repeats, math.factorial(counts))
    assert counts == 1 or all(before != after for before, after in pairwise(rounds))


def test_the_time_left_follows_the_counts_that_remain():
    assert seconds_left([1, 2], {}, "strong") is None
    assert seconds_left([1, 1, 2, 4], {1: [7, 9], 4: [2]}, "strong") == pytest.approx(8 + 8 + 4 + 2)
    assert seconds_left([1], {8: [1]}, "strong") == pytest.approx(8)
    assert seconds_left([1], {8: [1]}, "weak") == pytest.approx(1)


@pytest.mark.parametrize("precision", [0.5, 0.03, 1e-4])
def test_an_adaptive_sweep_stops_at_its_precision_or_its_repeats(precision):
    measured = adaptive_sweep(np.random.default_rng(0), 0.08, 0.001, precision, repeats=12)
    alpha, repeats = fit_all([measured])[0].alpha, np.unique(measured.workers, return_counts=True)[1]
    assert len(measured.values) - len(set(measured.rounds)) - 2 >= 15
    assert (alpha.high - alpha.low <= 2 * precision) == (repeats.min() < 12) == (precision > 1e-3)
    assert 2 <= repeats.min() <= repeats.max() <= 12
