"""Sweeps on the same counts, made comparable."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import batches
from scalewatch.analysis.fitting.law import inverse_information
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.losses import LogLoss
from scalewatch.analysis.fitting.means import count_means
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.analysis.fitting.solver import Bounds, minimise
from scalewatch.domain.measured.measurements import Floats, Measurements

# Without bounds, errors stay symmetric.
_FREE = Bounds((-10.0, 10.0), (-10.0, 1000.0))
_FREE_AMDAHL = Bounds(_FREE.alpha, (0.0, 0.0))
# Identical repeats would claim a precision that no clock has.
LEAST_VARIANCE = 1e-8


@dataclass(frozen=True)
class Curves:
    """A row per set and a column per count. `variance` is that of the means, and 0 without repeats."""

    workers: Floats
    log_time: Floats
    variance: Floats
    freedom: Floats
    level_variance: Floats


@dataclass(frozen=True)
class Parameters:
    """A row per set: alpha and beta, or with two counts alpha alone."""

    values: Floats
    covariance: Floats
    misses: Floats


def curves_of(sets: Sequence[Measurements]) -> Curves:
    """Every set must have the same counts."""
    rows: dict[int, tuple[Floats, ...]] = {}
    for places, batch in batches(sets):
        means = count_means(batch)
        variance = means.noise.variance[:, None] / means.count_weights
        levels = batch.sweeps.size if batch.sweeps.size > 1 else batch.levels.size
        level = means.level_spread / critical_at(max(levels - 1.0, 1)) ** 2
        rows.update(zip(places, zip(means.log_time, variance, means.noise.freedom, level, strict=True), strict=True))
    return Curves(batch.workers[0], *map(np.array, zip(*(rows[place] for place in range(len(sets))), strict=True)))


def free_parameters(curves: Curves, variance: Floats) -> Parameters:
    """All sets are weighted alike: no curve is exactly a law, so its parameters move with the weights."""
    shape = np.broadcast_to(variance, curves.log_time.shape)
    workers = np.broadcast_to(curves.workers, shape.shape)
    loss = LogLoss.of_independent(workers, curves.log_time, 1 / shape)
    size = min(len(curves.workers) - 1, 2)
    best = minimise(loss, _FREE if size == 2 else _FREE_AMDAHL)
    relative = relative_time(workers, best.alpha[:, None], best.beta[:, None])
    return Parameters(
        values=np.column_stack([best.alpha, best.beta])[:, :size],
        covariance=inverse_information(loss, best.alpha, best.beta, size)[:, :size, :size],
        misses=curves.log_time - np.log(relative) - loss.level(relative)[0][:, None],
    )
