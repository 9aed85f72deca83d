"""What each count shows without a law: its typical time, speedup, efficiency and Karp-Flatt."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.interval import MOST_LOG_HALF_WIDTH, Interval
from scalewatch.analysis.fitting.laws import karp_flatt
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.scatter import critical
from scalewatch.domain.measured.measurements import Floats, Ints

# The unmeasured part of a difference between two counts is 0 where sweeps link them; up to this, it is rounding error.
_MOST_UNMEASURED = 1e-5


@dataclass(frozen=True)
class Ratios:
    """A column per count. Ratios are against the smallest count."""

    unit_time: Interval
    """The typical time per unit of work."""
    speedup: Interval
    efficiency: Interval
    """The speedup as a share of the perfect one."""
    karp_flatt: Interval
    """The alpha that the speedup implies."""


def ratios_of(batch: Batch, means: Means) -> Ratios:
    workers, baseline = batch.workers, batch.workers[:, :1]
    speedup = speedup_over(means, np.zeros(len(workers), dtype=int))
    half_width = np.sqrt(_squared_half_width(means) / means.count_weights + means.level_spread[:, None])
    return Ratios(
        unit_time=_from_logs(means.log_time, half_width),
        speedup=speedup,
        efficiency=Interval(
            value=speedup.value * baseline / workers,
            low=speedup.low * baseline / workers,
            high=speedup.high * baseline / workers,
        ),
        karp_flatt=Interval(
            value=karp_flatt(workers, speedup.value, baseline),
            low=karp_flatt(workers, speedup.high, baseline),
            high=karp_flatt(workers, speedup.low, baseline),
        ),
    )


def speedup_over(means: Means, baseline: Ints) -> Interval:
    """The speedup of every count over that in each fit's column `baseline`.

    It is NaN where no chain of sweeps links the two counts, as each sweep has its own level.
    """
    rows = np.arange(len(baseline))

    def of_differences(matrix: Floats) -> Floats:
        """dᵀ matrix d, for the difference d of each count from the baseline."""
        diagonal = np.diagonal(matrix, axis1=1, axis2=2)
        return diagonal + diagonal[rows, baseline][:, None] - 2 * matrix[rows, baseline]

    onto_measured = means.covariance @ means.whiten.transpose(0, 2, 1) @ means.whiten
    linked = of_differences(np.eye(onto_measured.shape[1]) - onto_measured) < _MOST_UNMEASURED
    log_speedup = np.where(linked, means.log_time[rows, baseline][:, None] - means.log_time, np.nan)
    half_width = np.sqrt(_squared_half_width(means) * np.clip(of_differences(means.covariance), 0, None))
    return _from_logs(log_speedup, half_width)


def _squared_half_width(means: Means) -> Floats:
    """Of a mean of weight 1."""
    return (critical(means.noise.freedom) ** 2 * means.noise.variance)[:, None]


def _from_logs(centre: Floats, half_width: Floats) -> Interval:
    """An upper end that overflows is unbounded."""
    with np.errstate(over="ignore"):
        return Interval(
            value=np.exp(centre),
            low=np.exp(centre - np.minimum(half_width, MOST_LOG_HALF_WIDTH)),
            high=np.exp(centre + half_width),
        )
