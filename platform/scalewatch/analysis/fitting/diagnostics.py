"""Checks of the measurements and of their shape, each a warning with a remedy."""

from collections.abc import Iterator

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.fitted_batch import FittedBatch
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.losses import LogLoss
from scalewatch.analysis.fitting.noise import LEAST_REPEATS
from scalewatch.analysis.fitting.ratios import Ratios, speedup_over
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.analysis.fitting.solver import AMDAHL, linearise, minimise
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed, share_text

# The USL has three parameters with T1, so it takes a fourth count to check its shape.
_LEAST_COUNTS = 4
# Repeats that differ by more than this share are called noisy.
_NOISY = 0.15
# Smaller effects are not worth a warning, however significant.
_MATERIAL = 0.02
# Without repeats there is no test, so an effect must be this large.
_UNTESTED = 0.05
# A law that fails the test of its fit lacks fit only where its worst miss is this large.
_MATERIAL_MISS = 1.5 * _MATERIAL
# Half of all real curves do, and their intervals allow for it. From this miss on, the law's alpha and peak mislead.
_MISLEADING_MISS = np.log(1.2)
# Many single measurements show their noise as scatter around the law. With this many degrees of freedom it is
# used as such, and a curve must turn over by this many of its standard deviations.
_SCATTER_LEAST_FREEDOM = 8
_SCATTER_DEVIATIONS = 3
# The alphas of the small and the large counts differ where they lie this many standard errors apart, and matter
# where they give times at the largest count that differ by this factor.
_ALPHA_STANDARD_ERRORS = 3.5
_ALPHA_TIME_FACTOR = 1.25

# By the number of differences between counts that were measured.
_NOT_DETERMINED = ("no curve is determined", "a peak cannot be seen", "the curve's shape cannot be checked")

RowWarnings = Iterator[tuple[int, CodedWarning]]
"""Warnings, each with the row of the fit that it concerns."""


def diagnose(fitted: FittedBatch) -> list[list[CodedWarning]]:
    """The warnings of each fit in the batch."""
    warnings: list[list[CodedWarning]] = [[] for _ in fitted.batch.sets]
    for check in (_few_points, _few_repeats, _noisy, _outliers, _superlinear, _retrograde, _poor_fit, _alpha_varies):
        for row, warning in check(fitted):
            warnings[row].append(warning)
    return warnings


def superlinear_counts(ratios: Ratios) -> Bools:
    efficiency = ratios.efficiency
    tested = (efficiency.low > 1) & (efficiency.value > 1 + _MATERIAL)
    untested = efficiency.value > 1 + _UNTESTED
    return np.where(np.isnan(efficiency.low), untested, tested)


def _rows_where(flags: Bools | np.bool_) -> list[int]:
    return [int(row) for row in np.flatnonzero(flags)]


def _few_points(fitted: FittedBatch) -> RowWarnings:
    counts = fitted.batch.counts.size
    for row in _rows_where(fitted.means.rank < _LEAST_COUNTS - 1):
        rank = int(fitted.means.rank[row])
        if rank < counts - 1:
            cause = "Too few worker counts were measured within the same sweep"
        else:
            cause = f"Only {counted(counts, 'worker count')} measured"
        remedy = f"Measure at least {_LEAST_COUNTS} counts in one sweep, such as 1, 2, 4 and 8."
        yield row, CodedWarning(WarningCode.FEW_POINTS, f"{cause}, so {_NOT_DETERMINED[rank]}.", remedy)


def _few_repeats(fitted: FittedBatch) -> RowWarnings:
    few = fitted.batch.counts.count() < LEAST_REPEATS
    for row in _rows_where(few.any(1)):
        where = "every count" if few[row].all() else f"N = {listed(fitted.batch.workers[row][few[row]])}"
        message = f"Fewer than {LEAST_REPEATS} repeats at {where}, so an odd run there would pass for the usual."
        yield row, CodedWarning(WarningCode.FEW_REPEATS, message, "Measure each count 5 times.")


def _noisy(fitted: FittedBatch) -> RowWarnings:
    noise = np.sqrt(fitted.means.repeats.variance * (fitted.means.noise_shape**2).mean(1))
    for row in _rows_where(noise > _NOISY):
        message = f"Repeats of the same count differ by about {noise[row]:.0%}, which widens the intervals."
        yield row, CodedWarning(WarningCode.NOISY, message, "Use a quieter machine, a larger size or more repeats.")


def _outliers(fitted: FittedBatch) -> RowWarnings:
    outliers = fitted.batch.counts.sum(fitted.means.set_aside.astype(float))
    for row in _rows_where(outliers.any(1)):
        trials = counted(int(outliers[row].sum()), "trial")
        where = listed(fitted.batch.workers[row][outliers[row] > 0])
        message = f"The fit sets aside {trials} far from the other repeats, at N = {where}."
        remedy = "If such runs also happen in production, plan for them: the fit describes the usual run."
        yield row, CodedWarning(WarningCode.OUTLIERS, message, remedy)


def _superlinear(fitted: FittedBatch) -> RowWarnings:
    superlinear = superlinear_counts(fitted.ratios)
    for row in _rows_where(superlinear.any(1)):
        where = listed(fitted.batch.workers[row][superlinear[row]])
        highest = fitted.ratios.efficiency.value[row][superlinear[row]].max()
        message = (
            f"The speedup is better than perfect at N = {where}, by up to {highest - 1:.0%}. "
            "So the serial share understates the serial time."
        )
        remedy = "The small counts may be short of memory or cache. Start from a count at which the data fits."
        yield row, CodedWarning(WarningCode.SUPERLINEAR, message, remedy)


def _retrograde(fitted: FittedBatch) -> RowWarnings:
    """Judged by the speedup of the largest count over the fastest."""
    workers, misfit = fitted.batch.workers, fitted.usl.misfit
    fastest_column = fitted.means.log_time.argmin(1)
    speedups = speedup_over(fitted.means, fastest_column)
    speedup, speedup_high = speedups.value[:, -1], speedups.high[:, -1]

    tested = (speedup_high < 1) & (speedup < 1 - _MATERIAL)
    scatter = np.where(misfit.freedom >= _SCATTER_LEAST_FREEDOM, _SCATTER_DEVIATIONS * np.sqrt(misfit.variance), 0)
    untested = np.log(speedup) < -np.maximum(scatter, _MATERIAL)
    for row in _rows_where(np.where(np.isnan(speedup_high), untested, tested)):
        fastest, largest = workers[row, fastest_column[row]], workers[row, -1]
        loss = 1 - speedup[row]
        message = f"The curve turns over: N = {largest:g} does {loss:.0%} less work per second than N = {fastest:g}."
        remedy = f"Use no more than {fastest:g} workers. Past that, you pay more for less."
        yield row, CodedWarning(WarningCode.RETROGRADE, message, remedy)


def lacks_fit(fitted: FittedBatch) -> Bools:
    """For each fit, whether its law misses by more than the noise."""
    usl, amdahl, misses = fitted.usl, fitted.amdahl, _misses(fitted)
    tested = np.where(usl.determined, usl.lacks_fit, amdahl.lacks_fit) & (misses.max(1) > _MATERIAL_MISS)
    untested = np.sqrt((misses**2).mean(1)) > _UNTESTED
    has_repeats = fitted.means.noise.freedom > 0
    lacking: Bools = amdahl.determined & np.where(has_repeats, tested, untested)
    return lacking


def _misses(fitted: FittedBatch) -> Floats:
    """Of the USL, or of Amdahl's law where the counts are too few for that."""
    return np.abs(np.where(fitted.usl.determined[:, None], fitted.usl.misses, fitted.amdahl.misses))


def _poor_fit(fitted: FittedBatch) -> RowWarnings:
    usl, misses = fitted.usl, _misses(fitted)
    worst_miss = misses.max(1)
    for row in _rows_where(lacks_fit(fitted) & (worst_miss > _MISLEADING_MISS)):
        law = "The USL" if usl.determined[row] else "Amdahl's law"
        message = (
            f"{law} misses the measurements by up to {np.expm1(worst_miss[row]):.0%}, at "
            f"N = {fitted.batch.workers[row, misses[row].argmax()]:g}. The intervals are widened for it."
        )
        remedy = "Trust the measured times over the fitted curve. Look for too few or uneven tasks, or a cliff."
        yield row, CodedWarning(WarningCode.POOR_FIT, message, remedy)


def _alpha_varies(fitted: FittedBatch) -> RowWarnings:
    """Amdahl's law is fitted to each half of the counts. Of an odd number, the middle count is in both."""
    workers, counts = fitted.batch.workers, fitted.batch.counts.size
    if counts < _LEAST_COUNTS:
        return
    lower_half, upper_half = slice(0, (counts + 1) // 2), slice(counts // 2, counts)
    lower_alpha, lower_variance = _alpha_on(fitted, lower_half)
    upper_alpha, upper_variance = _alpha_on(fitted, upper_half)

    noise = fitted.means.noise
    variance_without_repeats = np.maximum(fitted.usl.misfit.variance, _MATERIAL**2)
    trial_variance = np.where(noise.freedom > 0, noise.variance, variance_without_repeats)
    by_chance = _ALPHA_STANDARD_ERRORS**2 * trial_variance * (lower_variance + upper_variance)
    significant = (upper_alpha - lower_alpha) ** 2 > by_chance

    time_factor = divide(relative_time(workers[:, -1], upper_alpha), relative_time(workers[:, -1], lower_alpha))
    material = (time_factor > _ALPHA_TIME_FACTOR) | (time_factor < 1 / _ALPHA_TIME_FACTOR)
    all_counts_linked = fitted.means.rank == counts - 1
    for row in _rows_where(all_counts_linked & significant & material):
        message = (
            f"The serial share is {share_text(lower_alpha[row])} on {_span(workers[row, lower_half])} "
            f"but {share_text(upper_alpha[row])} on {_span(workers[row, upper_half])}."
        )
        remedy = "So its ceiling misleads. Measure up to 1.5 times the count that you plan."
        yield row, CodedWarning(WarningCode.ALPHA_VARIES, message, remedy)


def _alpha_on(fitted: FittedBatch, columns: slice) -> tuple[Floats, Floats]:
    """Amdahl's alpha on some of the counts, and its variance for a trial variance of 1."""
    workers, means = fitted.batch.workers, fitted.means
    loss = LogLoss.of_independent(workers[:, columns], means.log_time[:, columns], means.count_weights[:, columns])
    optimum = minimise(loss, AMDAHL)
    information = linearise(loss, optimum.alpha, optimum.beta).alpha_alpha
    return optimum.alpha, 1 / np.maximum(information, TINY)


def _span(workers: Floats) -> str:
    return f"N = {workers[0]:g} to {workers[-1]:g}"
