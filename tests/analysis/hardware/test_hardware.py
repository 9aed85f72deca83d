import numpy as np
import pytest

from scalewatch.analysis.fitting.samples import ratio
from scalewatch.analysis.hardware.crossing import Crossing
from scalewatch.domain.config.formula import evaluated


def crossing(rng, sizes, noise=0.03):
    """The CPU takes size² / 1000 s, and the GPU 1 s and a fiftieth of that."""

    def noisy(seconds):
        return seconds * np.exp(noise * rng.normal(size=5))

    return Crossing({size: (noisy(0.01 + size**2 / 1000), noisy(1 + size**2 / 50_000)) for size in sizes})


def test_the_break_even_and_a_size_left_out_are_found():
    rng, even, speedup = np.random.default_rng(0), (0.99 / 0.00098) ** 0.5, 16.394 / 1.32768
    crossings = [crossing(rng, (4, 16, 64, 256)) for _ in range(20)]
    break_evens = [curves.break_even() for curves in crossings]
    assert sum(size.low <= even <= size.high for size in break_evens) >= 19
    assert max(abs(curves.forecast(128).speedup.value / speedup - 1) for curves in crossings) < 0.1
    assert crossings[0].forecast(1000).speedup.value is None


def test_outside_the_sizes_the_break_even_is_only_a_bound():
    small, large = (crossing(np.random.default_rng(0), sizes).break_even() for sizes in ((1, 2, 4), (100, 200, 400)))
    assert [(size.value, size.low, size.high) for size in (small, large)] == [(None, 4, None), (None, None, 100)]


def test_a_ratio_holds_the_truth():
    samples = np.exp(np.random.default_rng(0).normal(0, 0.2, (400, 2, 3)))
    ratios = [ratio(2 * above, below) for above, below in samples]
    assert np.mean([estimate.low <= 2 <= estimate.high for estimate in ratios]) >= 0.95


def test_a_formula_is_only_arithmetic():
    assert evaluated("2 * size**3 / k + log2(8)", {"size": 10, "k": 4}) == 503
    for bad in ("__import__('os')", "9**9**9**9", "size^2", "1 -", "0"):
        with pytest.raises(ValueError, match=r"may have only|cannot be worked out|must be positive"):
            evaluated(bad, {"size": 10})
