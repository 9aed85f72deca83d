"""Checks of the measurements and of their shape, each a warning with a remedy."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, divide
from scalewatch.analysis.fitting.law import Law
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.losses import LogLoss
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.ratios import Ratios, speedup_over
from scalewatch.analysis.fitting.solver import AMDAHL, dot, minimise, slopes
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

_LEAST_REPEATS = 3
_LEAST_COUNTS = 4
_NOISY = 0.15
# Smaller effects are not worth a warning, however significant.
_MATERIAL = 0.02
# Without repeats there is no test, so an effect must be this large.
_UNTESTED = 0.05

Found = Iterator[tuple[int, CodedWarning]]


@dataclass(frozen=True)
class Evidence:
    """A fitted batch."""

    batch: Batch
    means: Means
    ratios: Ratios
    amdahl: Law
    usl: Law


def diagnose(evidence: Evidence) -> list[list[CodedWarning]]:
    """The warnings of each fit in the batch."""
    warnings: list[list[CodedWarning]] = [[] for _ in evidence.batch.sets]
    checks = (
        _few_points,
        _few_repeats,
        _noisy,
        _outliers,
        _superlinear,
        _retrograde,
        _poor_fit,
        _alpha_varies,
    )
    for check in checks:
        for row, warning in check(evidence):
            warnings[row].append(warning)
    return warnings


def superlinear_counts(ratios: Ratios) -> Bools:
    efficiency = ratios.efficiency
    tested = (efficiency.low > 1) & (efficiency.value > 1 + _MATERIAL)
    return np.where(np.isnan(efficiency.low), efficiency.value > 1 + _UNTESTED, tested)


def _rows(found: Bools | np.bool_) -> list[int]:
    return [int(row) for row in np.flatnonzero(found)]


def _few_points(e: Evidence) -> Found:
    counts = e.batch.counts.size
    for row in _rows(e.means.rank < _LEAST_COUNTS - 1):
        rank = int(e.means.rank[row])
        effect = ("no law is determined", "the USL is not determined", "the USL's shape cannot be checked")[rank]
        cause = f"Only {counted(counts, 'worker count')} measured"
        if rank < counts - 1:
            cause = "Too few worker counts were measured within the same sweep"
        remedy = f"Measure at least {_LEAST_COUNTS} counts in one sweep, such as 1, 2, 4 and 8."
        yield row, CodedWarning(WarningCode.FEW_POINTS, f"{cause}, so {effect}.", remedy)


def _few_repeats(e: Evidence) -> Found:
    few = e.batch.counts.count() < _LEAST_REPEATS
    for row in _rows(few.any(1)):
        where = "every count" if few[row].all() else f"N = {listed(e.batch.workers[row][few[row]])}"
        message = f"Fewer than {_LEAST_REPEATS} repeats at {where}, so an outlier there cannot be recognised."
        yield row, CodedWarning(WarningCode.FEW_REPEATS, message, "Measure each count 5 times.")


def _noisy(e: Evidence) -> Found:
    noise = np.sqrt(e.means.repeats.variance * (e.means.noise_shape**2).mean(1))
    for row in _rows(noise > _NOISY):
        message = f"Repeats of the same count differ by about {noise[row]:.0%}, which widens the intervals."
        yield row, CodedWarning(WarningCode.NOISY, message, "Use a quieter machine, a larger size or more repeats.")


def _outliers(e: Evidence) -> Found:
    aside = e.batch.counts.sum(1.0 * (e.means.trial_weights == 0))
    for row in _rows(aside.any(1)):
        trials, where = counted(int(aside[row].sum()), "trial"), listed(e.batch.workers[row][aside[row] > 0])
        message = f"The fit sets aside {trials} far from the other repeats, at N = {where}."
        remedy = "If such runs also happen in production, plan for them: the fit describes the usual run."
        yield row, CodedWarning(WarningCode.OUTLIERS, message, remedy)


def _superlinear(e: Evidence) -> Found:
    above = superlinear_counts(e.ratios)
    for row in _rows(above.any(1)):
        best = e.ratios.efficiency.value[row][above[row]].max()
        message = (
            f"Efficiency is above 1 at N = {listed(e.batch.workers[row][above[row]])} (up to {best:.2f}), which "
            "neither law allows, so alpha understates the serial time."
        )
        remedy = "The small counts may be short of memory or cache. Start from a count at which the data fits."
        yield row, CodedWarning(WarningCode.SUPERLINEAR, message, remedy)


def _retrograde(e: Evidence) -> Found:
    best = e.means.log_time.argmin(1)
    speedup = speedup_over(e.means, best)
    last, at_most = speedup.value[:, -1], speedup.high[:, -1]
    # Many single measurements show their noise as scatter around the law.
    scatter = np.where(e.usl.misfit.freedom >= 8, 3 * np.sqrt(e.usl.misfit.variance), 0)
    untested = np.log(last) < -np.maximum(scatter, _MATERIAL)
    for row in _rows(np.where(np.isnan(at_most), untested, (at_most < 1) & (last < 1 - _MATERIAL))):
        fastest, largest = e.batch.workers[row, best[row]], e.batch.workers[row, -1]
        message = (
            f"The curve turns over: N = {largest:g} does {1 - last[row]:.0%} less work per second than N = {fastest:g}."
        )
        remedy = f"Use no more than {fastest:g} workers. Amdahl's ceiling does not apply to such a curve."
        yield row, CodedWarning(WarningCode.RETROGRADE, message, remedy)


def _poor_fit(e: Evidence) -> Found:
    use_usl = e.usl.determined
    misses = np.abs(np.where(use_usl[:, None], e.usl.misses, e.amdahl.misses))
    worst = misses.max(1)
    tested = np.where(use_usl, e.usl.lacks_fit, e.amdahl.lacks_fit) & (worst > 1.5 * _MATERIAL)
    untested = np.sqrt((misses**2).mean(1)) > _UNTESTED
    for row in _rows(e.amdahl.determined & np.where(e.means.noise.freedom > 0, tested, untested)):
        law = "The USL" if use_usl[row] else "Amdahl's law"
        message = (
            f"{law} misses the measurements by up to {np.expm1(worst[row]):.0%}, at "
            f"N = {e.batch.workers[row, misses[row].argmax()]:g}. The intervals are widened for it."
        )
        remedy = "Trust the measured points over the law. Look for too few or uneven tasks, or a cliff."
        yield row, CodedWarning(WarningCode.POOR_FIT, message, remedy)


def _alpha_varies(e: Evidence) -> Found:
    counts = e.batch.counts.size
    if counts < _LEAST_COUNTS:
        return
    halves = slice(0, counts // 2 + counts % 2), slice(counts // 2, counts)
    (small, small_variance), (large, large_variance) = (_half_alpha(e, half) for half in halves)
    noise = np.where(e.means.noise.freedom > 0, e.means.noise.variance, np.maximum(e.usl.misfit.variance, _MATERIAL**2))
    largest = e.batch.workers[:, -1]
    effect = divide(relative_time(largest, large), relative_time(largest, small))
    differ = (large - small) ** 2 > 3.5**2 * noise * (small_variance + large_variance)
    for row in _rows((e.means.rank == counts - 1) & differ & ((effect > 1.25) | (effect < 0.8))):
        low, high = (f"N = {part[0]:g} to {part[-1]:g}" for part in (e.batch.workers[row, h] for h in halves))
        message = f"Amdahl's alpha is {small[row]:.3g} on {low} but {large[row]:.3g} on {high}."
        remedy = "Do not rely on Amdahl's ceiling. Use the USL, and measure up to 1.5 times the count that you plan."
        yield row, CodedWarning(WarningCode.ALPHA_VARIES, message, remedy)


def _half_alpha(e: Evidence, half: slice) -> tuple[Floats, Floats]:
    """Amdahl's alpha on some of the counts, and its variance for a trial variance of 1."""
    loss = LogLoss.of_independent(e.batch.workers[:, half], e.means.log_time[:, half], e.means.count_weights[:, half])
    best = minimise(loss, AMDAHL)
    by_alpha = slopes(loss, best.alpha, best.beta)[1]
    return best.alpha, 1 / np.maximum(dot(by_alpha, by_alpha), 1e-300)
