"""The curve that the trials show before any law is fitted: a mean log time per count."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, Groups, divide
from scalewatch.analysis.fitting.noise import noise_shape, outlier_weights
from scalewatch.analysis.fitting.scatter import Scatter, critical
from scalewatch.domain.measured.measurements import Bools, Floats, Ints

# Bisquare weights shrink the scatter, and more so where few trials set their scale. Sums of squares are widened
# for that by _WIDENING + _FEW_TRIALS_WIDENING / their degrees of freedom, taken as at least _WIDENING_LEAST_FREEDOM.
_WIDENING = 1.2
_FEW_TRIALS_WIDENING = 5
_WIDENING_LEAST_FREEDOM = 4
# An eigenvalue below this share of the largest weight of a count is rounding error: that difference was not measured.
_LEAST_EIGENVALUE = 1e-10


@dataclass(frozen=True)
class Means:
    """All that a law's fit needs from the trials."""

    log_time: Floats
    """At each count, the mean log time per unit of work."""
    whiten: Floats
    """A curve m of log times, at any level, misses the trials by |whiten @ (log_time − m)|² more than the means do."""
    covariance: Floats
    """Of `log_time`, for a trial variance of 1. It holds for differences between counts."""
    rank: Floats
    """The number of independent differences between counts that were measured."""
    count_weights: Floats
    """At each count, the sum of its trials' weights."""
    set_aside: Bools
    """For each trial, whether it is an outlier, which has no weight."""
    noise_shape: Floats
    """At each count, the noise of a trial as a multiple of that in the middle of the counts."""
    repeats: Scatter
    """Of the trials around the means."""
    noise: Scatter
    """What intervals rest on: that of the repeats, or more where sweeps disagree on the shape."""
    level_spread: Floats
    """The squared half-width of the mean level in log time, as sweeps or rounds disagree on it; 0 with only one."""

    def rows(self, chosen: Ints) -> "Means":
        """The means of only these fits."""
        return Means(**{name: column[chosen] for name, column in vars(self).items()})


@dataclass(frozen=True)
class _Solution:
    """The least-squares means for given weights. The first four fields are those of `Means`, up to the level."""

    log_time: Floats
    whiten: Floats
    covariance: Floats
    rank: Floats
    residuals: Floats
    """For each trial, its log time less its count's mean and its level."""


def count_means(batch: Batch, set_aside_outliers: bool = True) -> Means:
    """Weighted least squares for a mean per count and a T1 per level."""
    robust_weights = outlier_weights(batch) if set_aside_outliers else np.ones_like(batch.log_time)
    kept = (robust_weights > 0).astype(float)
    count_freedom = np.clip(batch.counts.sum(kept) - 1, 0, None)

    # A first solution shows how the noise grows with the count, and that weights the second.
    first_residuals = _solve(batch, robust_weights).residuals
    shape = noise_shape(batch.workers, batch.counts.sum(robust_weights * first_residuals**2), count_freedom)
    weights = robust_weights / batch.counts.per_trial(shape) ** 2
    solution = _solve(batch, weights)

    widening = _widening(robust_weights, count_freedom.sum(1))
    levels_in_use = (batch.levels.sum(weights) > 0).sum(1)
    repeats = Scatter(
        squares=widening * (weights * solution.residuals**2).sum(1),
        freedom=np.clip(kept.sum(1) - levels_in_use - solution.rank, 0, None),
    )
    between_sweeps = _scatter_between_sweeps(batch, solution, weights, widening)

    trial_levels = batch.log_time - batch.counts.per_trial(solution.log_time)
    level, level_spread = _mean_level(batch.sweeps if batch.sweeps.size > 1 else batch.levels, trial_levels, weights)
    return Means(
        log_time=solution.log_time + level[:, None],
        whiten=solution.whiten,
        covariance=solution.covariance,
        rank=solution.rank,
        count_weights=batch.counts.sum(weights),
        set_aside=weights == 0,
        noise_shape=shape,
        repeats=repeats,
        noise=_noise(repeats, between_sweeps, batch.sweeps.size),
        level_spread=level_spread,
    )


def _solve(batch: Batch, weights: Floats) -> _Solution:
    """The normal equations with the levels eliminated, solved through their eigenvectors."""
    counts, levels = batch.counts, batch.levels
    cell_weights = levels.cross(counts).sum(weights).reshape(-1, levels.size, counts.size)
    shares_of_level = divide(cell_weights, cell_weights.sum(2, keepdims=True))
    count_weights = cell_weights.sum(1)
    normal = count_weights[:, :, None] * np.eye(counts.size) - cell_weights.transpose(0, 2, 1) @ shares_of_level

    eigenvalues, eigenvectors = np.linalg.eigh(normal)
    measured = eigenvalues > _LEAST_EIGENVALUE * count_weights.max(1, keepdims=True)
    eigenvalues = np.where(measured, eigenvalues, 0.0)
    covariance = (eigenvectors * divide(np.ones(1), eigenvalues)[:, None, :]) @ eigenvectors.transpose(0, 2, 1)

    def less_level(log_time: Floats) -> Floats:
        return log_time - levels.per_trial(levels.mean(log_time, weights))

    linked_part = np.matvec(covariance, counts.sum(weights * less_level(batch.log_time)))
    # Counts that no sweep links have no known offset; as measured is the only choice left.
    plain_means = counts.mean(batch.log_time, weights)
    unlinked_part = plain_means - np.matvec(covariance, np.matvec(normal, plain_means))
    log_time = linked_part + unlinked_part
    return _Solution(
        log_time=log_time,
        whiten=np.sqrt(eigenvalues)[:, :, None] * eigenvectors.transpose(0, 2, 1),
        covariance=covariance,
        rank=(eigenvalues > 0).sum(1).astype(float),
        residuals=less_level(batch.log_time - counts.per_trial(log_time)),
    )


def _widening(robust_weights: Floats, freedom: Floats) -> Floats:
    """The factor that undoes what bisquare weights take off a sum of squares."""
    reweighted = (robust_weights < 1).any(1)
    return np.where(reweighted, _WIDENING + _FEW_TRIALS_WIDENING / np.maximum(freedom, _WIDENING_LEAST_FREEDOM), 1.0)


def _scatter_between_sweeps(batch: Batch, solution: _Solution, weights: Floats, widening: Floats) -> Scatter:
    """Of each sweep's own means around the common ones: how far the sweeps disagree on the shape."""
    cells = batch.sweeps.cross(batch.counts)
    cell_weights = cells.sum(weights)
    return Scatter(
        squares=widening * (cell_weights * cells.mean(solution.residuals, weights) ** 2).sum(1),
        freedom=np.clip((cell_weights > 0).sum(1) - batch.sweeps.size - solution.rank, 0, None),
    )


def _noise(total: Scatter, between: Scatter, sweeps: int) -> Scatter:
    """The total scatter, unless the part between sweeps is more than the part within them explains."""
    within = Scatter(np.clip(total.squares - between.squares, 0, None), total.freedom - between.freedom)
    sweeps_differ = (between.freedom > 0) & between.exceeds(within)
    # Sweeps mostly differ in one way, such as alpha, so the excess is not averaged over the counts.
    excess = (between.squares - between.freedom * within.variance) / max(sweeps - 1, 1)
    return Scatter(
        squares=np.where(sweeps_differ, (within.variance + excess) * between.freedom, total.squares),
        freedom=np.where(sweeps_differ, between.freedom, total.freedom),
    )


def _mean_level(groups: Groups, trial_levels: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The mean of the groups' levels, and its squared half-width as their disagreement shows it."""
    in_use = (groups.sum(weights) > 0).astype(float)
    levels = groups.mean(trial_levels, weights)
    number = in_use.sum(1)
    mean = (in_use * levels).sum(1) / number
    variance_of_mean = divide((in_use * (levels - mean[:, None]) ** 2).sum(1), number * (number - 1))
    return mean, variance_of_mean * critical(np.maximum(number - 1, 1)) ** 2
