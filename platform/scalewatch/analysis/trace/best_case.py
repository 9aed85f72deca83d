"""The least time that a version's graph allows at any count. `explain` shows it, and `size` never goes below it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.start_up import StartUp, seconds_with_start_up_at, start_up_of
from scalewatch.domain.answers.explanation import ReplayCheck
from scalewatch.domain.measured.recording import Recorder

# With so many times the tasks at the largest count, a workload cuts its work by the count.
_MORE_TASKS = 1.1
# The luck of the order is found from so many other orders, for graphs that are small enough for it to matter.
_OTHER_ORDERS = 6
_MOST_TASKS_FOR_LUCK = 20_000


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
        self._replays: dict[int, float] = {}
        self.tasks = source.graph.task_count
        self.is_inferred = source.trial.was_recorded_by(Recorder.TASK_STREAM)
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

    @cached_property
    def _start_up(self) -> StartUp:
        return start_up_of(self._source)

    def seconds(self, workers: int) -> float:
        beaten_by = np.interp(np.log(workers), self._log_counts, np.minimum(self._log_misses, 0))
        return self._replayed(workers) * float(np.exp(beaten_by))

    def luck_seconds(self) -> float:
        """How far the time at the largest count lies from those where each group's tasks come in another order."""
        if self.tasks > _MOST_TASKS_FOR_LUCK:
            return 0.0
        replay, group, workers = self._source.replay, self._source.graph.tasks.group, int(self.checks[-1].workers)
        # The seed is fixed, so that the same trials give the same answer.
        rng, by_group, walls = np.random.default_rng(0), np.argsort(group, kind="stable"), []
        for _ in range(_OTHER_ORDERS):
            shuffled = np.empty(self.tasks)
            shuffled[by_group] = replay.seconds[np.lexsort((rng.random(self.tasks), group))]
            walls.append(replay.wall(workers, shuffled))
        return float(np.sqrt(np.mean((np.array(walls) - replay.wall(workers)) ** 2)))

    def _replayed(self, workers: int) -> float:
        if workers not in self._replays:
            self._replays[workers] = self._replay_at(workers)
        return self._replays[workers]

    def _replay_at(self, workers: int) -> float:
        if self._source.trial.origin and workers != self._source.trial.workers:
            # Nothing warmed up a recorded run, so every further thread would pay for its start too.
            return self._source.replay.wall(workers, seconds_with_start_up_at(self._start_up, workers))
        if not self._is_cut_by_count:
            return self._source.replay.wall(workers)
        # Another count would get another graph, in which at best all tasks that ran side by side are cut anew.
        trial = self._source.trial
        is_side_by_side = self._source.per_task(self._source.task_counts) >= trial.workers
        shares = np.where(is_side_by_side, trial.workers / workers, 1)
        return self._source.replay.wall(trial.workers, self._source.replay.seconds * shares)
