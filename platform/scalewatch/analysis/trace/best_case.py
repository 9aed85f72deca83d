"""The least time that a version's graph allows at any count. `explain` shows it, and `size` never goes below it."""

from collections.abc import Mapping, Sequence

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.answers.explanation import ReplayCheck

# With so many times the tasks at the largest count, a workload cuts its work by the count.
_MORE_TASKS = 1.1


def is_cut_by_count(tasks_by_count: Mapping[int, int]) -> bool:
    return tasks_by_count[max(tasks_by_count)] > _MORE_TASKS * tasks_by_count[min(tasks_by_count)]


def source_count(tasks_by_count: Mapping[int, int]) -> int:
    """Whose trace to replay. The smallest count has the least contention, but one worker shows no transfers.

    A workload whose graph changes with the count has its most parallel one at the largest.
    """
    smallest, largest = min(tasks_by_count), max(tasks_by_count)
    if tasks_by_count[largest] != tasks_by_count[smallest]:
        return largest
    return min((count for count in tasks_by_count if count > 1), default=smallest)


class BestCase:
    """A replay, lowered where a measurement has beaten it."""

    def __init__(self, source: AnalysedTrial, measured: Mapping[float, float], is_cut_by_count: bool) -> None:
        """`measured` are the typical seconds by count, of which at least one is whole."""
        self._source = source
        self._is_cut_by_count = is_cut_by_count
        self.tasks = source.graph.task_count
        self.checks: Sequence[ReplayCheck] = tuple(
            ReplayCheck(count, measured=seconds, replayed=self._replayed(int(count)))
            for count, seconds in sorted(measured.items())
            if count == int(count)
        )
        self._log_counts = np.log([check.workers for check in self.checks])
        self._log_misses = np.log([check.measured / check.replayed for check in self.checks])

    @property
    def worst_error(self) -> float:
        """In log time."""
        return float(np.abs(self._log_misses).max())

    def seconds(self, workers: int) -> float:
        beaten_by = np.interp(np.log(workers), self._log_counts, np.minimum(self._log_misses, 0))
        return self._replayed(workers) * float(np.exp(beaten_by))

    def _replayed(self, workers: int) -> float:
        if not self._is_cut_by_count:
            return self._source.replay.wall(workers)
        # Another count would get another graph, in which at best all tasks that ran side by side are cut anew.
        trial = self._source.trial
        is_side_by_side = self._source.per_task(self._source.task_counts) >= trial.workers
        shares = np.where(is_side_by_side, trial.workers / workers, 1)
        return self._source.replay.wall(trial.workers, self._source.replay.seconds * shares)
