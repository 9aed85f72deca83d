"""Runs a captured graph again on paper, at any worker count. It ignores contention, so it is a best case."""

from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush

import numpy as np

from scalewatch.analysis.trace.graph import Graph
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.measurements import Floats, Ints

# Longer gaps between a task and its input are queues, and no latency.
_MOST_LATENCY = 0.02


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
        own = (self.seconds if seconds is None else seconds) / (1 if pieces is None else pieces)
        return self.outside + self._makespan(own + self._per_task, workers, self._latency, pieces)

    @cached_property
    def outside(self) -> float:
        """The time in which the scheduler had no task."""
        begun, ended = self.graph.phase_spans
        return max(self.trial.wall - float((ended - begun).sum()), 0.0)

    @cached_property
    def _latency(self) -> float:
        gaps = (self.graph.tasks.start - self.graph.ready)[self.graph.inputs > 0]
        return min(float(np.quantile(gaps, 0.1)), _MOST_LATENCY) if len(gaps) else 0.0

    @cached_property
    def _per_task(self) -> float:
        """The cost per task at which the replay gives the trial's own time."""

        def excess(cost: float) -> float:
            return (
                self.outside
                + self._makespan(self.graph.seconds + cost, self.trial.workers, self._latency)
                - self.trial.wall
            )

        missing = -excess(0.0)
        if missing <= 0:
            return 0.0
        # The first guess is right where every thread is busy; the secant corrects it for chains.
        guess = missing * self.trial.total_threads / len(self.seconds)
        return guess * missing / max(excess(guess) + missing, missing)

    @cached_property
    def _plan(self) -> tuple[Ints, list[int], list[int], Ints, list[int]]:
        """Tasks by phase and then as they started; in those ranks, their dependents, inputs and phases' ends."""
        graph = self.graph
        order = np.lexsort((graph.tasks.start, graph.phase))
        rank = np.argsort(order)
        inner = graph.phase[graph.tasks.dependencies] == graph.phase[graph.dependents]
        sources, targets = rank[graph.tasks.dependencies[inner]], rank[graph.dependents[inner]]
        offsets = np.concatenate([[0], np.cumsum(np.bincount(sources, minlength=len(rank)))])
        inputs, ends = np.bincount(targets, minlength=len(rank)), np.cumsum(np.bincount(graph.phase))
        return order, targets[np.argsort(sources, kind="stable")].tolist(), offsets.tolist(), inputs, ends.tolist()

    def _makespan(self, seconds: Floats, workers: int, latency: float, pieces: Ints | None = None) -> float:
        """List scheduling, with the order in which tasks really started as their priority."""
        order, dependents, offsets, inputs, ends = self._plan
        taken, missing = seconds[order].tolist(), inputs.tolist()
        unstarted = [1] * len(order) if pieces is None else pieces[order].tolist()
        unfinished = unstarted.copy()
        now, free = 0.0, workers * self.trial.threads
        # A task's rank stands for its ending, and the rank's complement for its becoming ready.
        events: list[tuple[float, int]] = []
        for first, last in zip([0, *ends], ends, strict=False):
            ready = (first + np.flatnonzero(inputs[first:last] == 0)).tolist()
            now += latency
            while ready or events:
                while free and ready:
                    task = ready[0]
                    unstarted[task] -= 1
                    if not unstarted[task]:
                        heappop(ready)
                    heappush(events, (now + taken[task], task))
                    free -= 1
                now, task = heappop(events)
                if task < 0:
                    heappush(ready, ~task)
                    continue
                free += 1
                unfinished[task] -= 1
                for other in () if unfinished[task] else dependents[offsets[task] : offsets[task + 1]]:
                    missing[other] -= 1
                    if missing[other]:
                        continue
                    if latency:
                        heappush(events, (now + latency, ~other))
                    else:
                        heappush(ready, other)
        return now
