"""Amdahl's law and the USL, as time per unit of work."""

import numpy as np

from scalewatch.domain.measured.measurements import Floats


def relative_time(workers: Floats, alpha: Floats | float, beta: Floats | float = 0.0) -> Floats:
    """T(N) / T1 = 1/N + alpha (1 − 1/N) + beta (N − 1). Amdahl's law is the case beta = 0."""
    return 1 / workers + alpha * alpha_term(workers) + beta * beta_term(workers)


def alpha_term(workers: Floats) -> Floats:
    """The slope of the relative time by alpha."""
    return 1 - 1 / workers


def beta_term(workers: Floats) -> Floats:
    """The slope of the relative time by beta."""
    return workers - 1


def karp_flatt(workers: Floats, speedup: Floats, baseline: Floats) -> Floats:
    """The alpha at which Amdahl's law gives this speedup over `baseline` workers.

    With a baseline of 1 this is the Karp-Flatt metric. It is NaN where no alpha does.
    """
    time_ratio = 1 / speedup
    denominator = alpha_term(workers) - time_ratio * alpha_term(baseline)
    return (time_ratio / baseline - 1 / workers) / np.where(denominator > 0, denominator, np.nan)
