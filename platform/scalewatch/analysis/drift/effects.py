"""What the step from one fit to another means: for the time, a production run and the bill.

Drift and comparisons both ask here, so they give the same figures for the same two versions.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.fitting.scatter import MAD_TO_DEVIATION, critical_at
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.sizing.forecast import basis_of
from scalewatch.domain.answers.drift import Effect
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import from_unit_time, to_unit_time
from scalewatch.domain.measured.series import Series

# It takes this many releases to show how far two of them lie apart by chance. Only the newest are asked.
_FEWEST_RELEASES_FOR_WANDER = 8
_MOST_RELEASES_FOR_WANDER = 30
# Keeps an exponential finite.
_LARGEST_LOG = 300


class _RunScale(NamedTuple):
    """The seconds of a production run per unit of the experiment's time."""

    likely: float
    if_fixed: float
    """If the time that a change adds does not grow with the size."""


class Effects:
    """For the fits of one series."""

    def __init__(self, history: ExperimentHistory, series: Series) -> None:
        self._series = series
        self._production = history.production[series]
        today = history.whole or history
        self._main_line = [today.fit_of[series, label] for label in today.series[series].main_line]
        self._scale = self._run_scale()

    def between(self, old: Fit, new: Fit) -> Effect | None:
        """The whole change, at the production count or else the largest that both have. None where they share none."""
        shared = [point.workers for point in new.points if old.point_at(point.workers)]
        if not shared:
            return None
        workers: float = self._production.workers or shared[-1]
        before, after = _unit_time(old, workers), _unit_time(new, workers)
        if not (before and after):
            workers = shared[-1]
            before, after = _measured_unit_time(old, workers), _measured_unit_time(new, workers)
        log_change = math.log(after / before)
        half_width = self._half_width(old, new, shared, workers, log_change)
        scale = self._scale if workers == self._production.workers else None
        measured = from_unit_time(np.array([before, after]), np.array(workers), new.metric, new.mode)
        return Effect(
            workers=int_if_whole(workers),
            time_change=_as_share(log_change, half_width),
            ceiling_before=old.amdahl.ceiling.value if old.amdahl else None,
            ceiling_after=new.amdahl.ceiling.value if new.amdahl else None,
            peak_before=old.peak.value if old.peak else None,
            peak_after=new.peak.value if new.peak else None,
            run_time_before=scale.likely * before if scale else None,
            run_time_after=scale.likely * after if scale else None,
            value_before=float(measured[0]),
            value_after=float(measured[1]),
            is_forecast=workers not in shared,
        )

    def monthly_cost(self, effect: Effect, counted_elsewhere: float = 0.0) -> Estimate | None:
        """None where production is not described well enough. The seconds `counted_elsewhere` of a run are left out."""
        price, runs = self._production.cost_per_worker_hour, self._production.runs_per_month
        if not (self._scale and effect.run_time_before) or price is None or runs is None:
            return None
        cost_per_second = effect.workers * price * runs / SECONDS_PER_HOUR
        change, run_time = effect.time_change, effect.run_time_before

        def cost(share: float | None) -> float | None:
            return None if share is None else (share * run_time - counted_elsewhere) * cost_per_second

        low, high = cost(change.low), cost(change.high)
        if low is None or high is None:
            return Estimate(cost(change.value), None, None)
        ends = [end * factor for end in (low, high) for factor in (1, self._scale.if_fixed / self._scale.likely)]
        return Estimate(cost(change.value), min(ends), max(ends))

    def _half_width(
        self, old: Fit, new: Fit, shared: Sequence[float], workers: float, log_change: float
    ) -> float | None:
        """Of the change in log time, from the nearest count that both have. None where nothing shows the noise."""
        nearest = min(shared, key=lambda count: abs(math.log(count / workers)))
        within = [_log_half_width(fit, nearest) for fit in (old, new)]
        of_repeats = None if None in within else math.hypot(*filter(None, within))
        known = [width for width in (of_repeats, self._wander(nearest)) if width is not None]
        if not known:
            return None
        # All that the forecasts add is in doubt: to the changes on either side, or past the end to the last one.
        measured = [math.log(_measured_unit_time(new, count) / _measured_unit_time(old, count)) for count in shared]
        return math.hypot(max(known), log_change - np.interp(math.log(workers), np.log(shared), measured))

    def _wander(self, workers: float) -> float | None:
        """Half the 95% interval of the change in log time from one release to the next, where nothing changed."""
        measured = [fit for fit in self._main_line if fit.point_at(workers)][-_MOST_RELEASES_FOR_WANDER:]
        if len(measured) < _FEWEST_RELEASES_FOR_WANDER:
            return None
        changes = np.diff(np.log([_measured_unit_time(fit, workers) for fit in measured]))
        deviation = MAD_TO_DEVIATION * np.median(np.abs(changes - np.median(changes)))
        return float(critical_at(len(changes) - 1) * deviation)

    def _run_scale(self) -> _RunScale | None:
        """From production's run time, which is the main line's newest, and else from its size."""
        production, series = self._production, self._series
        if not production.workers:
            return None
        if production.run_time:
            times = (_unit_time(fit, production.workers) for fit in reversed(self._main_line))
            today = next(filter(None, times), None)
            return _RunScale(production.run_time / today, production.run_time / today) if today else None
        if production.size and series.size and series.metric == "time":
            units_of_work = production.workers if series.mode == "weak" else 1
            return _RunScale(likely=units_of_work * production.size / series.size, if_fixed=units_of_work)
        return None


def difference_of(old: Estimate | None, new: Estimate | None) -> Estimate:
    """New less old. Each end adds the two estimates' own distances to theirs in quadrature."""
    if old is None or new is None or old.value is None or new.value is None:
        return UNKNOWN
    change = new.value - old.value
    if old.low is None or old.high is None or new.low is None or new.high is None:
        return Estimate(change, None, None)
    low = change - math.hypot(new.value - new.low, old.high - old.value)
    high = change + math.hypot(new.high - new.value, old.value - old.low)
    return Estimate(change, low, high)


def _unit_time(fit: Fit, workers: float) -> float | None:
    """As measured, or else as `size` forecasts it. None where the fit has no curve to forecast from."""
    if fit.point_at(workers):
        return _measured_unit_time(fit, workers)
    if fit.alpha is None:
        return None
    (forecast,) = basis_of(fit).at(np.array([float(workers)])).value
    return float(forecast) if 0 < forecast < math.inf else None


def _measured_unit_time(fit: Fit, workers: float) -> float:
    point = fit.point_at(workers)
    assert point is not None
    return float(to_unit_time(np.array(point.typical.value), np.array(workers), fit.metric, fit.mode))


def _log_half_width(fit: Fit, workers: float) -> float | None:
    point = fit.point_at(workers)
    if not (point and point.typical.low and point.typical.high):
        return None
    return math.log(point.typical.high / point.typical.low) / 2


def _as_share(log_change: float, half_width: float | None) -> Estimate:
    def share(log: float) -> float:
        return math.expm1(min(log, _LARGEST_LOG))

    if half_width is None:
        return Estimate(share(log_change), None, None)
    return Estimate(share(log_change), share(log_change - half_width), share(log_change + half_width))
