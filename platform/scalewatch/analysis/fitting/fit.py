"""Measurements in, fits out."""

import gc
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, batches
from scalewatch.analysis.fitting.diagnostics import Evidence, diagnose, superlinear_counts
from scalewatch.analysis.fitting.law import Law, fit_law
from scalewatch.analysis.fitting.losses import LogLoss, Loss, ThroughputLoss
from scalewatch.analysis.fitting.means import count_means
from scalewatch.analysis.fitting.profile import Interval
from scalewatch.analysis.fitting.ratios import ratios
from scalewatch.analysis.fitting.solver import AMDAHL, SUPERLINEAR, USL
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Amdahl, Band, Fit, LossName, Point, Usl
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats, Measurements

# Raise this when the same trials would give another fit or record: stored fits are then rebuilt.
METHOD = 1


def fit_all(sets: Sequence[Measurements], loss: LossName = "log-time") -> list[Fit]:
    """A fit for each set, none of which may be empty. Fitting many at once is far faster."""
    fits: dict[int, Fit] = {}
    # The records hold no cycles, and searching them for any would add a third to the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        for places, batch in batches(sets):
            fits.update(zip(places, _records(_evidence(batch, loss)), strict=True))
    finally:
        if collecting:
            gc.enable()
    return [fits[place] for place in range(len(sets))]


def _evidence(batch: Batch, loss_name: LossName) -> Evidence:
    in_log_time = loss_name == "log-time"
    means = count_means(batch, set_aside=in_log_time)
    measured = ratios(batch, means)
    loss: Loss = LogLoss(batch.workers, means.log_time, means.whiten, means.count_weights)
    loss, noise = (loss, means.noise) if in_log_time else ThroughputLoss.of(batch)
    amdahl, usl = (fit_law(loss, noise, means, bounds) for bounds in (AMDAHL, USL))
    rows = np.flatnonzero(superlinear_counts(measured).any(1))
    if len(rows) and in_log_time:
        # Holding alpha at 0 bends beta, and with it the peak.
        free = fit_law(loss.rows(rows), noise[rows], means.rows(rows), SUPERLINEAR).peak
        usl.peak.value[rows], usl.peak.low[rows], usl.peak.high[rows] = free.value, free.low, free.high
    return Evidence(batch, means, measured, amdahl, usl)


def _records(evidence: Evidence) -> list[Fit]:
    batch, amdahl, usl = evidence.batch, evidence.amdahl, evidence.usl
    with np.errstate(divide="ignore"):
        ceiling = Interval(1 / amdahl.alpha.value, 1 / amdahl.alpha.high, 1 / amdahl.alpha.low)
    amdahls = map(Amdahl, _estimates(amdahl.alpha), _estimates(ceiling), *_level(batch, amdahl))
    usls = map(Usl, _estimates(usl.alpha), _estimates(usl.beta), _estimates(usl.peak), *_level(batch, usl))
    rows = zip(batch.sets, _points(evidence), amdahls, usls, diagnose(evidence), strict=True)
    return [
        Fit(
            metric=one.metric,
            unit=one.unit,
            mode=one.mode,
            points=points,
            amdahl=amdahl_row if amdahl.determined[row] else None,
            usl=usl_row if usl.determined[row] else None,
            warnings=tuple(warnings),
        )
        for row, (one, points, amdahl_row, usl_row, warnings) in enumerate(rows)
    ]


def _level(batch: Batch, law: Law) -> tuple[list[Estimate], list[Band]]:
    half_width = np.minimum(np.sqrt(law.spread[:, 0, 0]), 300)
    unit_time = Interval(*(np.exp(law.log_t1 + side * half_width)[:, None] for side in (0, -1, 1)))
    spreads = (tuple(row) if np.isfinite(row[0]) else None for row in law.spread.reshape(-1, 9).tolist())
    single_worker = _as_measured(batch, unit_time, np.ones(1))
    return _estimates(single_worker), list(map(Band, law.log_t1.tolist(), spreads))


def _points(evidence: Evidence) -> list[tuple[Point, ...]]:
    batch, measured = evidence.batch, evidence.ratios
    order = np.argsort(batch.counts.index, axis=1, kind="stable")
    values = np.take_along_axis(np.array([one.values for one in batch.sets]), order, axis=1).ravel()
    aside = np.take_along_axis(evidence.means.trial_weights == 0, order, axis=1).ravel()

    def by_count(flat: Floats, numbers: Floats) -> list[tuple[float, ...]]:
        items, stops = flat.tolist(), np.cumsum(numbers).astype(int).tolist()
        return [tuple(items[start:stop]) for start, stop in zip([0, *stops], stops, strict=False)]

    counts = batch.counts.size
    karp_flatt = _estimates(measured.karp_flatt)
    points = list(
        map(
            Point,
            map(int_if_whole, batch.workers.ravel().tolist()),
            by_count(values, batch.counts.count()),
            by_count(values[aside], batch.counts.sum(1.0 * (evidence.means.trial_weights == 0))),
            _estimates(_as_measured(batch, measured.unit_time, batch.workers)),
            _estimates(measured.speedup),
            _estimates(measured.efficiency),
            (one if place % counts and one.value is not None else None for place, one in enumerate(karp_flatt)),
        )
    )
    return [tuple(points[start : start + counts]) for start in range(0, len(points), counts)]


def _as_measured(batch: Batch, unit_time: Interval, workers: Floats) -> Interval:
    rate = np.array([one.metric == "throughput" for one in batch.sets])[:, None]
    work = np.where(np.array([one.mode == "weak" for one in batch.sets])[:, None], workers, 1)
    return Interval(
        np.where(rate, 1 / unit_time.value, unit_time.value * work),
        np.where(rate, 1 / unit_time.high, unit_time.low * work),
        np.where(rate, 1 / unit_time.low, unit_time.high * work),
    )


def _estimates(interval: Interval) -> list[Estimate]:
    ends = np.array([interval.value.ravel(), interval.low.ravel(), interval.high.ravel()])
    cells = ends.astype(object)
    cells[~np.isfinite(ends)] = None
    return list(map(Estimate, *cells.tolist()))
