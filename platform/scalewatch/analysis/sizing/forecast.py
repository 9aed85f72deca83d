"""What one run at any worker count will take, with an interval.

Between measured counts a forecast stays with the measurements. Beyond them no single law does
well on real curves, so four are averaged, and their disagreement widens the interval.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import optimize

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import critical, critical_at
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Fit, Forecast
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats, from_unit_time, to_unit_time
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

# The standard deviation, in log time, of what a doubling beyond the data may bring.
_PER_DOUBLING = 0.15
# Surprises are more often slow than quick.
_QUICKER, _SLOWER = 2.0, 2.5
# A law that follows many counts as closely as this is taken at its word.
_EXACT = 0.01
# The scatter of a run, where there are no repeats and too few counts to show it.
_UNKNOWN_NOISE = 0.1


@dataclass(frozen=True, eq=False)
class Times:
    """Time per unit of work, at each of some counts."""

    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Basis:
    """What forecasts rest on: at each count, the log time per unit of work and its half-width for one run.

    `size_width` adds to that where the curve was carried to another data size. `least_alpha` is
    the serial share that no forecast undercuts.
    """

    workers: Floats
    log_time: Floats
    half_width: Floats
    size_width: Floats
    alpha: float
    beta: float
    least_alpha: float

    def at(self, workers: Floats) -> Times:
        """NaN where nothing can be said, which is away from a lone count."""
        logs, known = np.log(workers), np.log(self.workers)
        half = np.interp(logs, known, self.half_width)
        if len(known) == 1:
            centre, spread = np.where(workers == self.workers[0], self.log_time[0], np.nan), np.zeros_like(logs)
        else:
            centre, spread = self._between(workers)
            for end, past in ((0, logs < known[0]), (-1, logs > known[-1])):
                if past.any():
                    centre[past], spread[past] = self._beyond(workers[past], end)
        outside = (logs < known[0]) | (logs > known[-1])
        of_size = np.interp(logs, known, self.size_width)
        # The allowance per doubling comes from real runs, so it holds their noise already.
        own = (np.where(outside, np.maximum(half, k * spread), np.hypot(half, k * spread)) for k in (_QUICKER, _SLOWER))
        quicker, slower = (np.minimum(np.hypot(width, of_size), 50) for width in own)
        return Times(np.exp(centre), np.exp(centre - quicker), np.exp(centre + slower))

    def law(self, workers: Floats) -> Floats:
        """The fitted law's log time, up to its level."""
        logs: Floats = np.log(np.maximum(relative_time(workers, self.alpha, self.beta), 1e-3 / workers))
        return logs

    @cached_property
    def misses(self) -> Floats:
        misses: Floats = self.log_time - self.law(self.workers)
        return misses - float(misses.mean())

    def _between(self, workers: Floats) -> tuple[Floats, Floats]:
        """The law gives the shape between two counts, and the measurements give its ends."""
        logs, known = np.log(workers), np.log(self.workers)
        centre = self.law(workers) + np.interp(logs, known, self.log_time - self.law(self.workers))
        right = np.clip(np.searchsorted(known, logs), 1, len(known) - 1)
        gap = known[right] - known[right - 1]
        along = np.clip((logs - known[right - 1]) / gap, 0, 1)
        # A cliff may lie anywhere in the gap, and tasks do not divide evenly among every count.
        doubt = np.hypot((self.misses[right] - self.misses[right - 1]) / 2, 0.02 * gap / np.log(2))
        return centre, doubt * 2 * np.sqrt(along * (1 - along))

    def _beyond(self, workers: Floats, end: int) -> tuple[Floats, Floats]:
        edge = self.workers[end]
        weights = np.exp(-3 * np.abs(np.log(self.workers / edge)))
        both = np.concatenate([self.workers, workers]) / edge
        curves = _models(both, self.log_time - self.log_time[end], weights, edge)
        measured, ahead = curves[:, : len(weights)], curves[:, len(weights) :]
        missed = np.average((measured - self.log_time + self.log_time[end]) ** 2, axis=1, weights=weights).mean()
        ahead = ahead - measured[:, [end]]
        by_law = self.law(workers) - self.law(self.workers[[end]])
        spare = len(weights) - (3 if self.beta else 2)
        trust = np.exp(-(self.misses**2).sum() / spare / _EXACT**2) if spare > 1 else 0.0
        change = trust * by_law + (1 - trust) * ahead.mean(0)
        # A power law falls for ever, but the serial time stays.
        serial = np.log(max(self.least_alpha, 1e-300)) - self.law(self.workers[[end]])
        change = np.maximum(change, np.minimum(serial, 0))
        doublings = np.abs(np.log2(workers / edge))
        doubt = (1 - trust) * ahead.var(0) + missed * np.minimum(doublings, 1) + (_PER_DOUBLING * doublings) ** 2
        return self.log_time[end] + change, np.sqrt(doubt)


def _models(ratios: Floats, log_time: Floats, weights: Floats, edge: float) -> Floats:
    """Log times by Amdahl's law, a power law, the USL, and Amdahl's with a log N term.

    `ratios` are counts over `edge`, the measured ones first. A model needs a count per parameter.
    """
    count, root = len(weights), np.sqrt(np.maximum(weights, 1e-12))
    ones = np.ones_like(ratios)
    extra_terms: list[list[Floats]] = [[], [ratios], [np.log1p(ratios * edge)]]
    curves = []
    for extra in extra_terms[: 3 if count > 2 else 1]:
        terms = np.array([1 / ratios, ones, *extra]).T
        sizes = optimize.nnls(terms[:count] * (root / np.exp(log_time))[:, None], root)[0]
        curves.append(np.log(np.maximum(terms @ sizes, 1e-300)))
    terms = np.array([np.log(ratios), ones]).T
    power = np.linalg.lstsq(terms[:count] * root[:, None], log_time * root)[0]
    # Whatever made the last step superlinear does not go on.
    past = np.where(np.arange(len(ratios)) < count, power[0], max(power[0], -1.0))
    return np.array([*curves, past * terms[:, 0] + power[1]])


def basis_of(fit: Fit) -> Basis:
    workers = np.array([point.workers for point in fit.points], dtype=float)
    typical = np.array([[p.typical.value, p.typical.low, p.typical.high] for p in fit.points], dtype=float)
    log_time = np.log(to_unit_time(typical[:, 0], workers, fit.metric, fit.mode))
    alpha, beta = fit.alpha or UNKNOWN, fit.usl.beta.value if fit.usl else None
    poor = any(warning.code == WarningCode.POOR_FIT for warning in fit.warnings)
    basis = Basis(
        workers,
        log_time,
        workers * 0,
        workers * 0,
        alpha.value or 0.0,
        beta or 0.0,
        (alpha.low if poor else alpha.value) or 0.0,
    )

    kept = [np.log(np.array(p.values)[~np.isin(p.values, p.outliers)]) for p in fit.points]
    freedom = np.array([len(values) - 1.0 for values in kept])
    squares = np.array([values.var() * len(values) for values in kept])
    if freedom.any():
        # A count's own few repeats are steadied with those of the others.
        variance = (squares + 4 * squares.sum() / freedom.sum()) / (freedom + 4)
        of_run = critical(np.minimum(freedom + 4, freedom.sum())) * np.sqrt(variance)
        half_width = np.hypot(of_run, np.nan_to_num(np.log(typical[:, 2] / typical[:, 1]) / 2))
    elif len(workers) > 3:
        # Without repeats, noise shows as roughness: what a count misses by, less what its neighbours do.
        roughness = 1.8 * np.median(np.abs(np.diff(basis.misses, 2))) / np.sqrt(6)
        half_width = np.repeat(critical_at(len(workers) - 1) * roughness, len(workers))
    else:
        half_width = np.full(len(workers), _QUICKER * _UNKNOWN_NOISE)
    return dataclasses.replace(basis, half_width=half_width)


def as_forecasts(fit: Fit, workers: Floats, times: Times, added_seconds: float = 0.0) -> tuple[Forecast, ...]:
    """In the fit's own terms: the time as measured, or the total throughput."""
    value, *ends = (
        from_unit_time(one, workers, fit.metric, fit.mode) + added_seconds
        for one in (times.value, times.low, times.high)
    )
    rows = np.array([value, np.minimum(*ends), np.maximum(*ends)]).T.tolist()
    return tuple(
        Forecast(int_if_whole(count), *(x if np.isfinite(x) else None for x in row))
        for count, row in zip(workers.tolist(), rows, strict=True)
    )


def extrapolated(basis: Basis, counts: Sequence[float]) -> tuple[CodedWarning, ...]:
    least, most = basis.workers[0], basis.workers[-1]
    outside = sorted({count for count in counts if not least <= count <= most})
    if not outside:
        return ()
    message = f"N = {listed(outside)} lies outside the measured {least:g} to {most:g} workers."
    goal = f"up to {np.ceil(1.5 * outside[-1]):.0f}" if outside[-1] > most else f"down to {outside[0]:g}"
    return (CodedWarning(WarningCode.EXTRAPOLATED, message, f"Before you spend money on it, measure {goal} workers."),)


def with_forecasts(fit: Fit, counts: Sequence[float]) -> Fit:
    basis, workers = basis_of(fit), np.unique(np.array(counts, dtype=float))
    forecasts = as_forecasts(fit, workers, basis.at(workers))
    return dataclasses.replace(fit, forecasts=forecasts, warnings=(*fit.warnings, *extrapolated(basis, counts)))
