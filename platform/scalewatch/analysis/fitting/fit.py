"""Measurements in, fits out."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, batches
from scalewatch.analysis.fitting.diagnostics import diagnose, superlinear_counts
from scalewatch.analysis.fitting.fitted_batch import FittedBatch
from scalewatch.analysis.fitting.fitted_law import fit_law
from scalewatch.analysis.fitting.interval import Interval
from scalewatch.analysis.fitting.losses import LogLoss, ThroughputLoss
from scalewatch.analysis.fitting.means import Means, count_means
from scalewatch.analysis.fitting.ratios import Ratios, ratios_of
from scalewatch.analysis.fitting.records import as_records
from scalewatch.analysis.fitting.solver import AMDAHL, SUPERLINEAR, USL
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Fit, LossName
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.series import percentile_of
from scalewatch.domain.warning import CodedWarning, WarningCode


def fit_all(sets: Sequence[Measurements], loss: LossName = "log-time") -> list[Fit]:
    """A fit for each set, none of which may be empty. Fitting many at once is far faster."""
    fit_batch = _fit_in_log_time if loss == "log-time" else _fit_in_throughput
    fits: dict[int, Fit] = {}
    with _garbage_collection_paused():
        for places, batch in batches(sets):
            fitted = fit_batch(batch)
            fits.update(zip(places, as_records(fitted, diagnose(fitted)), strict=True))
    return [_without_laws_for_a_percentile(fits[place]) for place in range(len(sets))]


def _without_laws_for_a_percentile(fit: Fit) -> Fit:
    """The laws describe throughput, which by Little's law follows from a mean latency alone."""
    percentile = percentile_of(fit.metric, fit.unit)
    if not percentile:
        return fit
    points = tuple(replace(point, speedup=UNKNOWN, efficiency=UNKNOWN, karp_flatt=None) for point in fit.points)
    message = f"A {percentile} latency gives no throughput, so the serial share is not determined."
    warning = CodedWarning(
        WarningCode.PERCENTILE, message, "For the most clients within a limit, use `scalewatch size --latency`."
    )
    return replace(fit, points=points, amdahl=None, usl=None, warnings=(warning,), lacks_fit=False)


def _fit_in_log_time(batch: Batch) -> FittedBatch:
    means = count_means(batch)
    ratios = ratios_of(batch, means)
    loss = LogLoss(workers=batch.workers, log_time=means.log_time, whiten=means.whiten, weights=means.count_weights)
    amdahl = fit_law(loss, means.noise, means, AMDAHL)
    usl = fit_law(loss, means.noise, means, USL)
    _refit_superlinear_peaks(usl.peak, loss, means, ratios)
    return FittedBatch(batch=batch, means=means, ratios=ratios, amdahl=amdahl, usl=usl)


def _fit_in_throughput(batch: Batch) -> FittedBatch:
    means = count_means(batch, set_aside_outliers=False)
    loss, noise = ThroughputLoss.of(batch)
    amdahl = fit_law(loss, noise, means, AMDAHL)
    usl = fit_law(loss, noise, means, USL)
    return FittedBatch(batch=batch, means=means, ratios=ratios_of(batch, means), amdahl=amdahl, usl=usl)


def _refit_superlinear_peaks(peak: Interval, loss: LogLoss, means: Means, ratios: Ratios) -> None:
    """Holding alpha at 0 bends beta, and with it the peak. So there, overwrite it from a fit with alpha free."""
    rows = np.flatnonzero(superlinear_counts(ratios).any(1))
    if not len(rows):
        return
    free_peak = fit_law(loss.rows(rows), means.noise[rows], means.rows(rows), SUPERLINEAR).peak
    peak.value[rows] = free_peak.value
    peak.low[rows] = free_peak.low
    peak.high[rows] = free_peak.high


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """The records hold no cycles, and searching them for any would add a third to the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
