"""What a change means: for the ceiling, the peak, a production run and the bill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.detection.shifts import FoundShift
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.domain.answers.drift import Effect, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.series import Series

# Half of a 95% interval, in standard errors.
_INTERVAL_ERRORS = 1.96
# A negative parameter describes the counts measured. Beyond them it may give no more than twice the linear speedup.
_MOST_SUPERLINEAR = 2
# Keeps a time positive where unbounded parameters would not.
_LEAST_TIME_RATIO = 1e-9
# Smaller parameters are taken as 0, which gives no ceiling and no peak.
_LEAST_ALPHA = 1e-9
_LEAST_BETA = 1e-12

_SECONDS_PER_HOUR = 3600


@dataclass(frozen=True, kw_only=True)
class CurveState:
    """A series' curve at one moment."""

    alpha: float
    beta: float
    log_time: float
    """Per unit of work, at `count` workers."""
    count: float

    def moved(self, parameter: Parameter, size: float) -> "CurveState":
        if parameter == Parameter.ALPHA:
            return replace(self, alpha=self.alpha + size)
        if parameter == Parameter.BETA:
            return replace(self, beta=self.beta + size)
        return replace(self, log_time=self.log_time + size)

    def after(self, shifts: Sequence[FoundShift]) -> "CurveState":
        state = self
        for shift in shifts:
            state = state.moved(shift.parameter, shift.size)
        return state

    def unit_time(self, workers: float) -> float:
        """The time per unit of work."""
        counts = np.array([workers, self.count])
        times = relative_time(counts, self.alpha, self.beta)
        if workers > self.count and min(self.alpha, self.beta) < 0:
            times = np.maximum(times, 1 / counts / _MOST_SUPERLINEAR)
        at_workers, at_count = times
        return math.exp(self.log_time) * max(float(at_workers / at_count), _LEAST_TIME_RATIO)

    @property
    def ceiling(self) -> float | None:
        return 1 / min(self.alpha, 1) if self.alpha > _LEAST_ALPHA else None

    @property
    def peak(self) -> float | None:
        return max(math.sqrt(max(1 - self.alpha, 0) / self.beta), 1) if self.beta > _LEAST_BETA else None


class _RunScale(NamedTuple):
    """The seconds of a production run per unit of the experiment's time."""

    likely: float
    if_fixed: float
    """If the time that a change adds does not grow with the size."""


def size_with_interval(shift: FoundShift) -> tuple[float, float, float]:
    """The size, and the low and the high end of its 95% interval."""
    half_width = _INTERVAL_ERRORS * shift.error
    return shift.size, shift.size - half_width, shift.size + half_width


def effect_of(
    parts: Sequence[FoundShift],
    *,
    before: CurveState,
    today: CurveState,
    series: Series,
    production: Production,
    default_workers: float,
) -> tuple[Effect, Estimate | None]:
    """The effect of the parts together, and the change in the monthly cost where production is described well enough.

    The intervals are those of the last part.
    """
    workers = production.workers or default_workers
    *earlier_parts, last_part = parts
    start = before.after(earlier_parts)
    after, at_low, at_high = (start.moved(last_part.parameter, size) for size in size_with_interval(last_part))
    time_before = before.unit_time(workers)
    added, added_low, added_high = (state.unit_time(workers) - time_before for state in (after, at_low, at_high))
    scale = _run_scale(today, series, production)
    effect = Effect(
        workers=int_if_whole(workers),
        time_change=Estimate(added / time_before, added_low / time_before, added_high / time_before),
        ceiling_before=before.ceiling,
        ceiling_after=after.ceiling,
        peak_before=before.peak,
        peak_after=after.peak,
        run_time_before=scale.likely * time_before if scale else None,
        run_time_after=scale.likely * (time_before + added) if scale else None,
    )
    if scale is None or production.cost_per_worker_hour is None or production.runs_per_month is None:
        return effect, None
    monthly_cost_per_second = workers * production.cost_per_worker_hour * production.runs_per_month / _SECONDS_PER_HOUR
    possible_costs = [
        unit_time * monthly_cost_per_second * seconds
        for unit_time in (added, added_low, added_high)
        for seconds in (scale.likely, scale.if_fixed)
    ]
    return effect, Estimate(added * scale.likely * monthly_cost_per_second, min(possible_costs), max(possible_costs))


def _run_scale(today: CurveState, series: Series, production: Production) -> _RunScale | None:
    """From production's run time where that is given, and else from its size."""
    if not production.workers:
        return None
    if production.run_time:
        seconds = production.run_time / today.unit_time(production.workers)
        return _RunScale(likely=seconds, if_fixed=seconds)
    if production.size and series.size and series.metric == "time":
        units_of_work = production.workers if series.mode == "weak" else 1
        return _RunScale(likely=units_of_work * production.size / series.size, if_fixed=units_of_work)
    return None
