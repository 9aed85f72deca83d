"""Runs a captured graph again on paper, at any worker count. It ignores contention, so it is a best case."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.trace.graph import Graph
from scalewatch.analysis.trace.list_scheduling import ListScheduler
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.measurements import Floats, Ints

# The latency of an edge is this low quantile of the gaps between tasks and their inputs, as most gaps hold a queue too.
_LATENCY_QUANTILE = 0.1
# Longer gaps are queues, and no latency.
_MOST_LATENCY_SECONDS = 0.02


@dataclass(frozen=True, eq=False)
class Replay:
    trial: TracedTrial
    graph: Graph

    @cached_property
    def seconds(self) -> Floats:
        """Each task's own time, without its wait for a lock."""
        return np.clip(self.graph.seconds - np.nan_to_num(self.graph.tasks.lock_seconds), 0, None)

    def ideal(self, workers: int) -> float:
        """On a scheduler, a network and a driver that take no time."""
        return self._makespan(self.seconds, workers, 0.0)

    def wall(self, workers: int, seconds: Floats | None = None, pieces: Ints | None = None) -> float:
        """With the costs per task and per edge, and the driver's time, that the trace shows.

        A task in several `pieces` has its seconds divided among them.
        """
        task_seconds = self.seconds if seconds is None else seconds
        piece_seconds = task_seconds if pieces is None else task_seconds / pieces
        return self.outside + self._makespan(piece_seconds + self._cost_per_task, workers, self._latency, pieces)

    @cached_property
    def outside(self) -> float:
        """The time in which the scheduler had no task."""
        spans = self.graph.phase_spans
        return max(self.trial.wall - float((spans.ended - spans.begun).sum()), 0.0)

    @cached_property
    def _latency(self) -> float:
        """The seconds from the end of a task's last input until it can start."""
        gaps = (self.graph.tasks.start - self.graph.ready)[self.graph.input_counts > 0]
        if not len(gaps):
            return 0.0
        return min(float(np.quantile(gaps, _LATENCY_QUANTILE)), _MOST_LATENCY_SECONDS)

    @cached_property
    def _cost_per_task(self) -> float:
        """The seconds to add to each task for the replay to give the trial's own time."""

        def excess(cost: float) -> float:
            makespan = self._makespan(self.graph.seconds + cost, self.trial.workers, self._latency)
            return self.outside + makespan - self.trial.wall

        missing = -excess(0.0)
        if missing <= 0:
            return 0.0
        # The first guess is right where every thread is busy; the secant corrects it for chains.
        guess = missing * self.trial.total_threads / self.graph.task_count
        return guess * missing / max(excess(guess) + missing, missing)

    @cached_property
    def _scheduler(self) -> ListScheduler:
        return ListScheduler(self.graph)

    def _makespan(self, seconds: Floats, workers: int, latency: float, pieces: Ints | None = None) -> float:
        return self._scheduler.makespan(seconds, workers * self.trial.threads, latency, pieces)
