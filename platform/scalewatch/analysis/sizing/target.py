"""A deadline or a throughput, as the time that a unit of work may take."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.sizing.times import ROUNDING
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.sizing import SizingQuestion
from scalewatch.domain.measured.measurements import Bools, Floats, from_unit_time, to_unit_time


@dataclass(frozen=True)
class Target:
    unit_time: float
    shared_seconds: float = 0.0
    """Added to a run that does a unit of work for each worker, as a cold start is in weak scaling."""

    def limits(self, workers: Floats) -> Floats:
        return self.unit_time - self.shared_seconds / workers

    def admits(self, unit_times: Floats, workers: Floats) -> Bools:
        return unit_times <= self.limits(workers) * (1 + ROUNDING)

    def runs_that_meet_it(self, values: tuple[float, ...], workers: float, fit: Fit) -> int:
        """Of runs as the fit's series measures them."""
        count = np.array([workers], dtype=float)
        return int(self.admits(to_unit_time(np.array(values), count, fit.metric, fit.mode), count).sum())

    def as_measured(self, workers: float, fit: Fit) -> float:
        """The most seconds, or the least throughput, of a warm run at that count."""
        count = np.array([workers], dtype=float)
        return float(from_unit_time(self.limits(count), count, fit.metric, fit.mode)[0])


def target_of(question: SizingQuestion, fit: Fit, work: float, cold_seconds: float | None) -> Target | None:
    """`work` is the size of a timed run; in weak scaling, for each worker."""
    cold_seconds = cold_seconds or 0.0
    if question.deadline is not None:
        return Target(question.deadline - cold_seconds)
    if question.throughput is None:
        return None
    unit_time = (1 if fit.metric == "throughput" else work) / question.throughput
    # In weak scaling a run does a unit of work for each worker, so they share a cold start.
    return Target(unit_time, cold_seconds) if fit.mode == "weak" else Target(unit_time - cold_seconds)
