"""A fitted batch as `Fit` records. Each field is converted for the whole batch at once, as that is far faster."""

from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.diagnostics import lacks_fit
from scalewatch.analysis.fitting.fitted_batch import FittedBatch
from scalewatch.analysis.fitting.fitted_law import FittedLaw
from scalewatch.analysis.fitting.interval import MOST_LOG_HALF_WIDTH, Interval
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Amdahl, Band, Fit, Point, Usl
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.warning import CodedWarning


def as_records(fitted: FittedBatch, warnings: Sequence[Sequence[CodedWarning]]) -> list[Fit]:
    """A record for each row. `warnings` has a list for each."""
    points = _points(fitted)
    amdahls = _amdahls(fitted.batch, fitted.amdahl)
    usls = _usls(fitted.batch, fitted.usl)
    lacking = lacks_fit(fitted).tolist()
    return [
        Fit(
            metric=measured.metric,
            unit=measured.unit,
            mode=measured.mode,
            points=points[row],
            amdahl=amdahls[row] if fitted.amdahl.determined[row] else None,
            usl=usls[row] if fitted.usl.determined[row] else None,
            warnings=tuple(warnings[row]),
            lacks_fit=lacking[row],
        )
        for row, measured in enumerate(fitted.batch.sets)
    ]


def _amdahls(batch: Batch, law: FittedLaw) -> list[Amdahl]:
    with np.errstate(divide="ignore"):
        ceilings = Interval(value=1 / law.alpha.value, low=1 / law.alpha.high, high=1 / law.alpha.low)
    rows = zip(law.alpha.estimates(), ceilings.estimates(), _single_worker(batch, law), _bands(law), strict=True)
    return [
        Amdahl(alpha=alpha, ceiling=ceiling, single_worker=single_worker, band=band)
        for alpha, ceiling, single_worker, band in rows
    ]


def _usls(batch: Batch, law: FittedLaw) -> list[Usl]:
    alphas, betas, peaks = law.alpha.estimates(), law.beta.estimates(), law.peak.estimates()
    rows = zip(alphas, betas, peaks, _single_worker(batch, law), _bands(law), strict=True)
    return [
        Usl(alpha=alpha, beta=beta, peak=peak, single_worker=single_worker, band=band)
        for alpha, beta, peak, single_worker, band in rows
    ]


def _single_worker(batch: Batch, law: FittedLaw) -> list[Estimate]:
    """Without an interval, it has no value either."""
    log_t1 = law.log_t1[:, None]
    half_width = np.minimum(np.sqrt(law.spread[:, 0, 0]), MOST_LOG_HALF_WIDTH)[:, None]
    value = np.where(np.isnan(half_width), np.nan, np.exp(log_t1))
    unit_time = Interval(value, np.exp(log_t1 - half_width), np.exp(log_t1 + half_width))
    return _as_measured(batch, unit_time, workers=np.ones(1)).estimates()


def _bands(law: FittedLaw) -> list[Band]:
    spreads = law.spread.reshape(len(law.spread), -1).tolist()
    has_spread = np.isfinite(law.spread[:, 0, 0]).tolist()
    return [
        Band(log_t1, tuple(spread) if known else None)
        for log_t1, spread, known in zip(law.log_t1.tolist(), spreads, has_spread, strict=True)
    ]


def _points(fitted: FittedBatch) -> list[tuple[Point, ...]]:
    """The points of each fit. The lists on the way have an item for each count of each fit, row by row."""
    batch, ratios = fitted.batch, fitted.ratios
    values, outliers = _values_and_outliers(fitted)
    typical = _as_measured(batch, ratios.unit_time, batch.workers).estimates()
    speedup, efficiency = ratios.speedup.estimates(), ratios.efficiency.estimates()
    karp_flatt = _karp_flatt(fitted)
    points = [
        Point(
            workers=int_if_whole(workers),
            values=values[cell],
            outliers=outliers[cell],
            typical=typical[cell],
            speedup=speedup[cell],
            efficiency=efficiency[cell],
            karp_flatt=karp_flatt[cell],
        )
        for cell, workers in enumerate(batch.workers.ravel().tolist())
    ]
    per_fit = batch.counts.size
    return [tuple(points[start : start + per_fit]) for start in range(0, len(points), per_fit)]


def _values_and_outliers(fitted: FittedBatch) -> tuple[list[tuple[float, ...]], list[tuple[float, ...]]]:
    counts, set_aside = fitted.batch.counts, fitted.means.set_aside
    by_count = np.argsort(counts.index, axis=1, kind="stable")
    as_given = np.array([measured.values for measured in fitted.batch.sets])
    values = np.take_along_axis(as_given, by_count, axis=1).ravel()
    is_outlier = np.take_along_axis(set_aside, by_count, axis=1).ravel()
    return _split(values, counts.count()), _split(values[is_outlier], counts.sum(set_aside.astype(float)))


def _split(values: Floats, lengths: Floats) -> list[tuple[float, ...]]:
    numbers = values.tolist()
    stops = np.cumsum(lengths).astype(int).tolist()
    return [tuple(numbers[start:stop]) for start, stop in zip([0, *stops], stops, strict=False)]


def _karp_flatt(fitted: FittedBatch) -> list[Estimate | None]:
    """None at each fit's smallest count, which is its baseline, and where no alpha gives the speedup."""
    per_fit = fitted.batch.counts.size
    return [
        None if cell % per_fit == 0 or estimate.value is None else estimate
        for cell, estimate in enumerate(fitted.ratios.karp_flatt.estimates())
    ]


def _as_measured(batch: Batch, unit_time: Interval, workers: Floats) -> Interval:
    """`from_unit_time` for a batch, whose rows may differ in their metric and mode."""
    is_throughput = np.array([measured.metric == "throughput" for measured in batch.sets])[:, None]
    is_weak = np.array([measured.mode == "weak" for measured in batch.sets])[:, None]
    work = np.where(is_weak, workers, 1)
    return Interval(
        value=np.where(is_throughput, 1 / unit_time.value, unit_time.value * work),
        low=np.where(is_throughput, 1 / unit_time.high, unit_time.low * work),
        high=np.where(is_throughput, 1 / unit_time.low, unit_time.high * work),
    )
