"""List scheduling of a graph, with the order in which its tasks really started as their priority."""

from heapq import heappop, heappush
from itertools import pairwise

import numpy as np

from scalewatch.analysis.trace.graph import Graph
from scalewatch.domain.measured.measurements import Floats, Ints


class ListScheduler:
    """Within it, a task is known by its rank: tasks are ranked by phase, and then as they started."""

    def __init__(self, graph: Graph) -> None:
        self._task_at_rank = np.lexsort((graph.tasks.start, graph.phase))
        rank = np.argsort(self._task_at_rank)
        sources = rank[graph.tasks.dependencies[graph.edge_within_phase]]
        targets = rank[graph.dependents[graph.edge_within_phase]]
        self._input_counts = np.bincount(targets, minlength=len(rank))
        # A task's dependents are `_dependents[_offsets[task] : _offsets[task + 1]]`.
        self._dependents: list[int] = targets[np.argsort(sources, kind="stable")].tolist()
        self._offsets: list[int] = [0, *np.cumsum(np.bincount(sources, minlength=len(rank))).tolist()]
        self._phase_bounds: list[int] = [0, *np.cumsum(np.bincount(graph.phase)).tolist()]

    def makespan(self, seconds: Floats, threads: int, latency: float, pieces: Ints | None = None) -> float:
        """The time for all phases, one after another. A task runs as its number of `pieces`, each of its `seconds`.

        This loop runs for every task of every replay, so it keeps to plain lists and local names.
        """
        dependents, offsets = self._dependents, self._offsets
        piece_seconds = seconds[self._task_at_rank].tolist()
        missing_inputs = self._input_counts.tolist()
        unstarted_pieces = [1] * len(piece_seconds) if pieces is None else pieces[self._task_at_rank].tolist()
        unfinished_pieces = unstarted_pieces.copy()
        now, free_threads = 0.0, threads
        # A heap of (time, task) for a piece that ends, and of (time, ~task) for a task that becomes ready.
        events: list[tuple[float, int]] = []
        for first, end in pairwise(self._phase_bounds):
            # Ascending, and so a heap already.
            ready = (first + np.flatnonzero(self._input_counts[first:end] == 0)).tolist()
            now += latency
            while ready or events:
                while free_threads and ready:
                    task = ready[0]
                    unstarted_pieces[task] -= 1
                    if not unstarted_pieces[task]:
                        heappop(ready)
                    heappush(events, (now + piece_seconds[task], task))
                    free_threads -= 1

                now, task = heappop(events)
                if task < 0:
                    heappush(ready, ~task)
                    continue
                free_threads += 1
                unfinished_pieces[task] -= 1
                if unfinished_pieces[task]:
                    continue

                for dependent in dependents[offsets[task] : offsets[task + 1]]:
                    missing_inputs[dependent] -= 1
                    if missing_inputs[dependent]:
                        continue
                    if latency:
                        heappush(events, (now + latency, ~dependent))
                    else:
                        heappush(ready, dependent)
        return now
