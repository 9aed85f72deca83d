"""The curve at a data size that was not measured."""

import dataclasses
from collections.abc import Mapping

import numpy as np

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.size_model import SizedTimes, SizeFit, TimeParts, fit_size_model
from scalewatch.domain.answers.estimate import INTERVAL_QUANTILES, Estimate
from scalewatch.domain.measured.measurements import Floats

# The half-width, in log time, of what a doubling of the size may bring: caches, memory, the day's machine.
_HALF_WIDTH_PER_DOUBLING = 0.08


def serial_grows(outlook: Outlook, factor: float) -> Outlook:
    """Everything takes `factor` times as long."""
    basis = dataclasses.replace(outlook.basis, log_time=outlook.basis.log_time + np.log(factor))
    return dataclasses.replace(outlook, basis=basis)


def serial_stays(outlook: Outlook, factor: float, alpha: Estimate) -> Outlook:
    """Only the parallel time grows."""
    basis = outlook.basis

    def log_growth(serial_share: float | None) -> Floats:
        """Of the time at each count, if this is alpha. An end that is not known stands at the fitted alpha."""
        serial_share = basis.alpha if serial_share is None else serial_share
        parallel = (1 - serial_share) / basis.workers
        whole = np.maximum(relative_time(basis.workers, serial_share, basis.beta), parallel + TINY)
        return np.log1p((factor - 1) * parallel / whole)

    def moved(peak: float | None) -> float | None:
        """The peak is √(parallel time / beta time)."""
        return peak and max(peak * factor**0.5, 1)

    t1_growth = factor * (1 - basis.alpha) + basis.alpha
    grown = dataclasses.replace(
        basis,
        log_time=basis.log_time + log_growth(basis.alpha),
        size_width=np.abs(log_growth(alpha.low) - log_growth(alpha.high)) / 2,
        alpha=basis.alpha / t1_growth,
        beta=basis.beta / t1_growth,
        least_alpha=basis.least_alpha / t1_growth,
    )
    peak = Estimate(moved(outlook.peak.value), moved(outlook.peak.low), moved(outlook.peak.high))
    return Outlook(grown, peak, outlook.turns_over)


def at_size(by_size: Mapping[float, Outlook], reference: float, size: float) -> Outlook:
    """Fit how the time grows over all sizes, and carry the shape of the reference size's curve to the new one."""
    bases = [(outlook.basis, measured / reference) for measured, outlook in by_size.items()]
    columns = [
        (each.workers, np.full_like(each.workers, ratio), each.log_time, each.half_width) for each, ratio in bases
    ]
    fitted = fit_size_model(SizedTimes(*np.concatenate(columns, axis=1)))
    basis, ratio = by_size[reference].basis, size / reference

    # The level is the model's, which rests on every size. The reference adds only how it departs from the model.
    misses = basis.log_time - fitted.model.log_time(fitted.best, basis.workers, 1.0)
    log_time = fitted.model.log_time(fitted.best, basis.workers, ratio) + misses - misses.mean()
    basis = dataclasses.replace(basis, log_time=log_time)
    return carried_to(basis, fitted, ratio, abs(np.log2(ratio)), by_size[reference].turns_over)


def carried_to(basis: Basis, fitted: SizeFit, ratio: float, doublings: float, turns_over: bool) -> Outlook:
    """Gives a basis that has the times at that size the model's law and doubt. `doublings` were not measured."""
    drawn = fitted.model.log_time(fitted.draws[:, :, None], basis.workers, ratio)
    low, high = np.quantile(drawn, INTERVAL_QUANTILES, axis=0)

    # The first item of each is the best fit's, and the others are the draws'.
    parts = fitted.model.significant_parts(np.column_stack([fitted.best, fitted.draws]), ratio)
    t1 = parts.parallel + parts.serial
    alphas, betas = parts.serial / t1, parts.beta / t1
    least_alpha, _ = np.quantile(alphas, INTERVAL_QUANTILES)
    carried = dataclasses.replace(
        basis,
        size_width=np.hypot((high - low) / 2, _HALF_WIDTH_PER_DOUBLING * doublings),
        alpha=float(alphas[0]),
        beta=float(betas[0]),
        least_alpha=float(least_alpha),
    )
    return Outlook(carried, _peak_of(parts), turns_over)


def _peak_of(parts: TimeParts) -> Estimate:
    """The value is that of the first item, and the interval that of them all."""
    with np.errstate(divide="ignore"):
        peaks = np.maximum(np.sqrt(parts.parallel / parts.beta), 1)
    best = peaks[0]
    low, high = np.quantile(peaks, INTERVAL_QUANTILES, method="nearest")
    return Estimate(*(float(peak) if np.isfinite(peak) else None for peak in (best, min(low, best), max(high, best))))
