"""The curve that the trials show before any law is fitted: a mean log time per count."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, Groups, divide
from scalewatch.analysis.fitting.noise import noise_shape, outlier_weights
from scalewatch.analysis.fitting.scatter import Scatter, critical
from scalewatch.domain.measured.measurements import Floats, Ints


@dataclass(frozen=True)
class Means:
    """All that a law's fit needs from the trials.

    A curve m of log times misses the trials by |whiten @ (log_time - m)|² more than the means do,
    whatever its level. `covariance` is that of `log_time` for a trial variance of 1, and holds
    for differences between counts. `rank` is the number of such differences that were measured.
    `noise` is what intervals rest on: the scatter of the `repeats`, or more where sweeps disagree.
    """

    log_time: Floats
    whiten: Floats
    covariance: Floats
    rank: Floats
    count_weights: Floats
    trial_weights: Floats
    noise_shape: Floats
    repeats: Scatter
    noise: Scatter
    level_spread: Floats

    def rows(self, chosen: Ints) -> "Means":
        return Means(**{name: column[chosen] for name, column in vars(self).items()})


def count_means(batch: Batch, set_aside: bool = True) -> Means:
    """Weighted least squares for a mean per count and a T1 per level."""
    robust = outlier_weights(batch) if set_aside else np.ones_like(batch.log_time)
    kept = 1.0 * (robust > 0)
    residuals = _Solution(batch, robust).residuals
    freedom = np.clip(batch.counts.sum(kept) - 1, 0, None)
    shape = noise_shape(batch.workers, batch.counts.sum(robust * residuals**2), freedom)
    weights = robust / batch.counts.per_trial(shape) ** 2
    solved = _Solution(batch, weights)

    # Bisquare weights shrink the scatter, and more so where few trials set their scale.
    widening = np.where((robust < 1).any(1), 1.2 + 5 / np.maximum(freedom.sum(1), 4), 1.0)
    cells = batch.sweeps.cross(batch.counts)
    cell_weights = cells.sum(weights)
    between = Scatter(
        widening * (cell_weights * cells.mean(solved.residuals, weights) ** 2).sum(1),
        np.clip((cell_weights > 0).sum(1) - batch.sweeps.size - solved.rank, 0, None),
    )
    repeats = Scatter(
        widening * (weights * solved.residuals**2).sum(1),
        np.clip(kept.sum(1) - (batch.levels.sum(weights) > 0).sum(1) - solved.rank, 0, None),
    )
    levelled = batch.log_time - batch.counts.per_trial(solved.log_time)
    level, level_spread = _mean_level(batch.sweeps if batch.sweeps.size > 1 else batch.levels, levelled, weights)
    return Means(
        log_time=solved.log_time + level[:, None],
        whiten=solved.whiten,
        covariance=solved.covariance,
        rank=solved.rank,
        count_weights=batch.counts.sum(weights),
        trial_weights=weights,
        noise_shape=shape,
        repeats=repeats,
        noise=_noise(repeats, between, batch.sweeps.size),
        level_spread=level_spread,
    )


def _noise(total: Scatter, between: Scatter, sweeps: int) -> Scatter:
    within = Scatter(np.clip(total.squares - between.squares, 0, None), total.freedom - between.freedom)
    differ = (between.freedom > 0) & between.exceeds(within)
    # Sweeps mostly differ in one way, such as alpha, so the excess is not averaged over the counts.
    excess = (between.squares - between.freedom * within.variance) / max(sweeps - 1, 1)
    return Scatter(
        np.where(differ, (within.variance + excess) * between.freedom, total.squares),
        np.where(differ, between.freedom, total.freedom),
    )


def _mean_level(groups: Groups, levelled: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The mean of the groups' levels, and its squared half-width as their disagreement shows it."""
    live = 1.0 * (groups.sum(weights) > 0)
    levels = groups.mean(levelled, weights)
    number = live.sum(1)
    mean = (live * levels).sum(1) / number
    variance = divide((live * (levels - mean[:, None]) ** 2).sum(1), number * (number - 1))
    return mean, variance * critical(np.maximum(number - 1, 1)) ** 2


class _Solution:
    """The normal equations with the levels eliminated, solved through their eigenvectors."""

    def __init__(self, batch: Batch, weights: Floats) -> None:
        counts, levels = batch.counts, batch.levels
        cells = levels.cross(counts).sum(weights).reshape(-1, levels.size, counts.size)
        shares = divide(cells, cells.sum(2, keepdims=True))
        totals = cells.sum(1)
        normal = totals[:, :, None] * np.eye(counts.size) - cells.transpose(0, 2, 1) @ shares
        values, vectors = np.linalg.eigh(normal)
        values = np.where(values > 1e-10 * totals.max(1, keepdims=True), values, 0.0)
        self.rank: Floats = 1.0 * (values > 0).sum(1)
        self.whiten: Floats = np.sqrt(values)[:, :, None] * vectors.transpose(0, 2, 1)
        inverse = divide(np.ones(1), values)
        self.covariance: Floats = (vectors * inverse[:, None, :]) @ vectors.transpose(0, 2, 1)

        def less_level(log_time: Floats) -> Floats:
            return log_time - levels.per_trial(levels.mean(log_time, weights))

        right = counts.sum(weights * less_level(batch.log_time))
        solution = np.matvec(self.covariance, right)
        # Counts that no sweep links have no known offset; as measured is the only choice left.
        raw = counts.mean(batch.log_time, weights)
        unlinked = raw - np.matvec(self.covariance, np.matvec(normal, raw))
        self.log_time: Floats = solution + unlinked
        self.residuals: Floats = less_level(batch.log_time - counts.per_trial(self.log_time))
