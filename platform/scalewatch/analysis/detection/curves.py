"""Sweeps on the same counts, made comparable."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import batches
from scalewatch.analysis.fitting.fitted_law import inverse_information
from scalewatch.analysis.fitting.losses import LogLoss
from scalewatch.analysis.fitting.means import count_means
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.analysis.fitting.solver import Bounds, minimise
from scalewatch.domain.measured.measurements import Floats, Measurements

# So wide that they never bind: at a law's own bounds, errors would not be symmetric.
_FREE_USL = Bounds(alpha=(-10.0, 10.0), beta=(-10.0, 1000.0))
_FREE_AMDAHL = Bounds(alpha=_FREE_USL.alpha, beta=(0.0, 0.0))
# Identical repeats would claim a precision that no clock has.
LEAST_VARIANCE = 1e-8


@dataclass(frozen=True, kw_only=True)
class Curves:
    """A curve for each set of measurements."""

    workers: Floats
    """The counts, ascending."""
    log_time: Floats
    """The mean log time per unit of work: a row per curve and a column per count."""
    variance: Floats
    """Of each of those means; 0 without repeats."""
    freedom: Floats
    """For each curve, the degrees of freedom behind its variances; 0 without repeats."""
    repeats: Floats
    """For each curve, its trials per count."""
    level_variance: Floats
    """For each curve, the variance of its level as a whole, from how its sweeps or rounds differ."""


@dataclass(frozen=True, kw_only=True)
class FreeParameters:
    values: Floats
    """A row per curve: alpha and beta, or with two counts alpha alone."""
    covariance: Floats
    """A matrix per curve."""


def curves_of(sets: Sequence[Measurements]) -> Curves:
    """Every set must have the same counts."""
    workers = np.empty(0)
    positions: list[int] = []
    log_time, variance, freedom, level_variance = [], [], [], []
    for batch_positions, batch in batches(sets):
        means = count_means(batch)
        level_count = batch.sweeps.size if batch.sweeps.size > 1 else batch.levels.size
        workers = batch.workers[0]
        positions.extend(batch_positions)
        log_time.append(means.log_time)
        variance.append(means.noise.variance[:, None] / means.count_weights)
        freedom.append(means.noise.freedom)
        level_variance.append(means.level_spread / critical_at(max(level_count - 1.0, 1)) ** 2)
    as_given = np.argsort(positions)
    return Curves(
        workers=workers,
        log_time=np.concatenate(log_time)[as_given],
        variance=np.concatenate(variance)[as_given],
        freedom=np.concatenate(freedom)[as_given],
        repeats=np.array([len(each.values) for each in sets]) / len(workers),
        level_variance=np.concatenate(level_variance)[as_given],
    )


def free_parameters(curves: Curves, variance: Floats) -> FreeParameters:
    """Each curve's parameters without bounds, given one variance per count.

    All curves are weighted alike: no curve is exactly a law, so its parameters move with the weights.
    The smallest count is taken as one worker, or a curve that begins far out, and is flat there, would fit anything.
    """
    shape = curves.log_time.shape
    weights = 1 / np.broadcast_to(variance, shape)
    loss = LogLoss.of_independent(np.broadcast_to(curves.workers / curves.workers[0], shape), curves.log_time, weights)
    parameter_count = min(len(curves.workers) - 1, 2)
    best = minimise(loss, _FREE_USL if parameter_count == 2 else _FREE_AMDAHL)
    covariance = inverse_information(loss, best.alpha, best.beta, parameter_count)
    return FreeParameters(
        values=np.column_stack([best.alpha, best.beta])[:, :parameter_count],
        covariance=covariance[:, :parameter_count, :parameter_count],
    )
