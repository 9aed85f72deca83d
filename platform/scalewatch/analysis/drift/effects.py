"""What a change means: for the ceiling, the peak, a production run and the bill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.drift.shifts import FoundShift
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.domain.answers.drift import Effect, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.series import Series

Z = 1.96


@dataclass(frozen=True)
class State:
    """A series' curve at one moment. `level` is the log time per unit of work at `count` workers."""

    alpha: float
    beta: float
    level: float
    count: float

    def after(self, change: FoundShift, size: float) -> "State":
        own = {name: size * (change.parameter == name) for name in (Parameter.ALPHA, Parameter.BETA, Parameter.SPEED)}
        return State(
            self.alpha + own[Parameter.ALPHA],
            self.beta + own[Parameter.BETA],
            self.level + own[Parameter.SPEED],
            self.count,
        )

    def unit_time(self, workers: float) -> float:
        at = relative_time(np.array([workers, self.count]), self.alpha, self.beta)
        if workers > self.count and min(self.alpha, self.beta) < 0:
            # A negative parameter describes the counts measured, and must not be carried beyond them.
            at = np.maximum(at, 1 / np.array([workers, self.count]) / 2)
        return math.exp(self.level) * max(float(at[0] / at[1]), 1e-9)

    @property
    def ceiling(self) -> float | None:
        return 1 / min(self.alpha, 1) if self.alpha > 1e-9 else None

    @property
    def peak(self) -> float | None:
        return max(math.sqrt(max(1 - self.alpha, 0) / self.beta), 1) if self.beta > 1e-12 else None


def effect_of(
    parts: Sequence[FoundShift], before: State, today: State, series: Series, production: Production, largest: float
) -> tuple[Effect, Estimate | None]:
    """The effect, and the change in the monthly cost where production is described well enough."""
    workers = production.workers or largest
    *others, change = parts
    start = before.after(others[0], others[0].size) if others else before
    after, *ends = (start.after(change, change.size + side * Z * change.error) for side in (0, -1, 1))
    old = before.unit_time(workers)
    added = [state.unit_time(workers) - old for state in (after, *ends)]
    scale, least_scale = _seconds_per_unit(today, series, production, workers)
    effect = Effect(
        workers=int_if_whole(workers),
        time_change=Estimate(*(one / old for one in added)),
        ceiling_before=before.ceiling,
        ceiling_after=after.ceiling,
        peak_before=before.peak,
        peak_after=after.peak,
        run_time_before=scale and scale * old,
        run_time_after=scale and scale * (old + added[0]),
    )
    if scale is None or production.cost_per_worker_hour is None or production.runs_per_month is None:
        return effect, None
    price = workers * production.cost_per_worker_hour * production.runs_per_month / 3600
    possible = [one * price * each for one in added for each in (scale, least_scale or scale)]
    return effect, Estimate(added[0] * scale * price, min(possible), max(possible))


def _seconds_per_unit(
    today: State, series: Series, production: Production, workers: float
) -> tuple[float | None, float | None]:
    """Seconds of a production run per unit of the experiment's time, and the same if added time does not grow."""
    if production.workers and production.run_time:
        return production.run_time / today.unit_time(workers), None
    if production.workers and production.size and series.size and series.metric == "time":
        own = workers if series.mode == "weak" else 1
        return own * production.size / series.size, own
    return None, None
