"""From a fit to the basis of its forecasts, and from that basis to records."""

import dataclasses
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.scatter import critical, critical_at
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.analysis.sizing.slow_runs import SlowRuns
from scalewatch.analysis.sizing.times import Times
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Fit, Forecast, Point
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats, from_unit_time, to_unit_time
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

# A fit is to be trusted at a count once this many times that count has been measured.
MEASURE_PAST = 1.5
# A count's own few repeats are steadied with this many degrees of freedom from those of the others.
_BORROWED_FREEDOM = 4
# Without repeats, it takes this many counts to show the noise as the curve's roughness.
_LEAST_COUNTS_FOR_ROUGHNESS = 4
# From a median distance to a standard deviation: 1.48 for normal noise, rounded well up.
_MEDIAN_TO_NOISE = 1.8
# A second difference has 1 + 2² + 1 times the variance of its terms.
_SECOND_DIFFERENCE_VARIANCE = 6
# The half-width for a run, where there are no repeats and too few counts to show its scatter.
UNKNOWN_HALF_WIDTH = 0.2


def basis_of(fit: Fit) -> Basis:
    workers = np.array([point.workers for point in fit.points], dtype=float)
    zeros = np.zeros_like(workers)
    without_law = Basis(
        workers=workers,
        log_time=typical_log_times(fit),
        half_width=zeros,
        size_width=zeros,
        may_be_quicker=zeros,
        alpha=0.0,
        beta=0.0,
        least_alpha=0.0,
        has_repeats=any(len(point.values) > 1 for point in fit.points),
        slow_runs=SlowRuns.of(fit),
    )
    without_noise = with_law_of(fit, without_law)
    return dataclasses.replace(without_noise, half_width=_half_width_of_a_run(fit.points, without_noise.misses))


def with_law_of(fit: Fit, basis: Basis) -> Basis:
    alpha = fit.alpha or UNKNOWN
    beta = fit.usl.beta if fit.usl else UNKNOWN
    least_alpha = alpha.low if fit.lacks_fit else alpha.value
    return dataclasses.replace(basis, alpha=alpha.value or 0.0, beta=beta.value or 0.0, least_alpha=least_alpha or 0.0)


def typical_log_times(fit: Fit) -> Floats:
    """Per unit of work, at each of its counts."""
    workers, typical = np.array([(point.workers, point.typical.value) for point in fit.points], dtype=float).T
    return np.log(to_unit_time(typical, workers, fit.metric, fit.mode))


def as_forecasts(fit: Fit, workers: Floats, times: Times, added_seconds: float = 0.0) -> tuple[Forecast, ...]:
    """In the fit's own terms: the time as measured, or the total throughput."""

    def as_measured(unit_time: Floats) -> Floats:
        return from_unit_time(unit_time, workers, fit.metric, fit.mode) + added_seconds

    quick, slow = as_measured(times.low), as_measured(times.high)
    ends = np.minimum(quick, slow), np.maximum(quick, slow)
    rows = np.array([workers, as_measured(times.value), *ends, as_measured(times.p90)]).T.tolist()
    return tuple(Forecast(int_if_whole(count), *map(_if_finite, numbers)) for count, *numbers in rows)


def extrapolated(measured: Sequence[float], counts: Sequence[float], note: str = "") -> tuple[CodedWarning, ...]:
    """`measured` rise. The `note` says what the forecast rests on instead."""
    least, most = measured[0], measured[-1]
    outside = sorted({count for count in counts if not least <= count <= most})
    if not outside:
        return ()
    message = f"N = {listed(outside)} lies outside the measured {least:g} to {most:g} workers. {note}".strip()
    goal = f"up to {np.ceil(MEASURE_PAST * outside[-1]):.0f}" if outside[-1] > most else f"down to {outside[0]:g}"
    return (CodedWarning(WarningCode.EXTRAPOLATED, message, f"Before you spend money on it, measure {goal} workers."),)


def from_one_run(workers: float) -> CodedWarning:
    message = f"The forecasts replay one run on {counted(workers, 'worker')}, and cannot see tasks slowing each other."
    return CodedWarning(WarningCode.ONE_RUN, message, "Run a count before you pay for it.")


def with_forecasts(fit: Fit, counts: Sequence[float]) -> Fit:
    basis, workers = basis_of(fit), np.unique(np.array(counts, dtype=float))
    forecasts = as_forecasts(fit, workers, basis.at(workers))
    warnings = (*fit.warnings, *extrapolated(basis.workers.tolist(), counts))
    return dataclasses.replace(fit, forecasts=forecasts, warnings=warnings)


def _half_width_of_a_run(points: Sequence[Point], misses: Floats) -> Floats:
    """At each count, in log time. `misses` are those of the law."""
    kept_logs = [np.log(np.array(point.values)[~np.isin(point.values, point.outliers)]) for point in points]
    if any(len(logs) > 1 for logs in kept_logs):
        return np.hypot(_half_width_of_repeats(kept_logs), _half_width_of_typical(points))
    if len(points) >= _LEAST_COUNTS_FOR_ROUGHNESS:
        # Without repeats, noise shows as roughness: what a count misses by, less what its neighbours do.
        noise = _MEDIAN_TO_NOISE * np.median(np.abs(np.diff(misses, 2))) / np.sqrt(_SECOND_DIFFERENCE_VARIANCE)
        return np.full(len(points), critical_at(len(points) - 1) * noise)
    return np.full(len(points), UNKNOWN_HALF_WIDTH)


def _half_width_of_repeats(logs_by_count: Sequence[Floats]) -> Floats:
    freedom = np.array([len(logs) - 1.0 for logs in logs_by_count])
    squares = np.array([logs.var() * len(logs) for logs in logs_by_count])
    borrowed_squares = _BORROWED_FREEDOM * squares.sum() / freedom.sum()
    variance = (squares + borrowed_squares) / (freedom + _BORROWED_FREEDOM)
    half_width: Floats = critical(np.minimum(freedom + _BORROWED_FREEDOM, freedom.sum())) * np.sqrt(variance)
    return half_width


def _half_width_of_typical(points: Sequence[Point]) -> Floats:
    """0 where the typical value has no interval."""
    lows = np.array([point.typical.low for point in points], dtype=float)
    highs = np.array([point.typical.high for point in points], dtype=float)
    half_width: Floats = np.log(highs / lows) / 2
    return np.nan_to_num(half_width)


def _if_finite(number: float) -> float | None:
    return number if np.isfinite(number) else None
