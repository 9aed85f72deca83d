"""What each count shows without a law: its typical time, speedup, efficiency and Karp-Flatt."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.laws import karp_flatt
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.profile import Interval
from scalewatch.analysis.fitting.scatter import critical
from scalewatch.domain.measured.measurements import Floats, Ints


@dataclass(frozen=True)
class Ratios:
    """A column per count. Ratios are against the smallest count."""

    unit_time: Interval
    speedup: Interval
    efficiency: Interval
    karp_flatt: Interval


def ratios(batch: Batch, means: Means) -> Ratios:
    workers, baseline = batch.workers, batch.workers[:, :1]
    speedup = speedup_over(means, np.zeros(len(workers), dtype=int))
    own = np.sqrt(_reach(means) / means.count_weights + means.level_spread[:, None])
    ends = (speedup.value, speedup.low, speedup.high)
    slowest_first = (speedup.value, speedup.high, speedup.low)
    return Ratios(
        unit_time=_exp(means.log_time, own),
        speedup=speedup,
        efficiency=Interval(*(end * baseline / workers for end in ends)),
        karp_flatt=Interval(*(karp_flatt(workers, end, baseline) for end in slowest_first)),
    )


def speedup_over(means: Means, baseline: Ints) -> Interval:
    """The speedup of every count over the one at place `baseline`.

    It is NaN where no chain of sweeps links the two counts, as each sweep has its own level.
    """
    fits = np.arange(len(baseline))

    def between(matrix: Floats) -> Floats:
        diagonal = np.diagonal(matrix, axis1=1, axis2=2)
        return diagonal + diagonal[fits, baseline][:, None] - 2 * matrix[fits, baseline]

    measured = means.covariance @ means.whiten.transpose(0, 2, 1) @ means.whiten
    linked = between(np.eye(measured.shape[1]) - measured) < 1e-5
    gain = np.where(linked, means.log_time[fits, baseline][:, None] - means.log_time, np.nan)
    return _exp(gain, np.sqrt(_reach(means) * np.clip(between(means.covariance), 0, None)))


def _reach(means: Means) -> Floats:
    """The squared half-width for a mean of weight 1."""
    return (critical(means.noise.freedom) ** 2 * means.noise.variance)[:, None]


def _exp(centre: Floats, half_width: Floats) -> Interval:
    with np.errstate(over="ignore"):
        return Interval(np.exp(centre), np.exp(centre - np.minimum(half_width, 300)), np.exp(centre + half_width))
