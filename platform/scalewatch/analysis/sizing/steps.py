"""The staircase that few tasks make, which no law shows and a replay does."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import optimize

from scalewatch.analysis.trace.best_case import BestCase
from scalewatch.domain.measured.measurements import Floats

# All replays of one answer together go through about this many tasks, which takes a few seconds.
_TASKS_TO_REPLAY = 2_000_000
_FEWEST_REPLAYS, _MOST_REPLAYS = 8, 400
# Between two counts whose best cases lie within this of each other, in log time, there is no step to find.
_LEAST_STEP = 0.005


@dataclass(frozen=True, eq=False)
class Steps:
    workers: Floats
    """The counts that were replayed, rising. Those between them are interpolated."""
    best_seconds: Floats
    smooth: Floats
    """The parallel and the serial seconds of Amdahl's law through the best case at the counts measured."""
    replay_error: float
    """The replay's worst miss at a count that was measured, in log time."""
    luck_seconds: float
    """By how much the time varies with the order in which uneven tasks happen to run."""
    is_inferred: bool
    """Whether the graph is a guess, so that more may run side by side than it allows, or less."""

    @classmethod
    def of(cls, best_case: BestCase, wanted: Floats, most: int | None) -> Self:
        """`wanted` are replayed in any case, and counts up to `most`, if that is given, as far as time allows."""
        measured = np.array([check.workers for check in best_case.checks], dtype=float)
        doublings = measured[-1] * 2 ** np.arange(1, np.log2(most / measured[-1]) + 1) if most else np.empty(0)
        first = np.concatenate([[1], measured, wanted, np.minimum(doublings, most or 0)]).round().clip(min=1)
        seconds = {count: best_case.seconds(count) for count in set(first.astype(int).tolist())}
        replays = int(np.clip(_TASKS_TO_REPLAY / best_case.tasks, _FEWEST_REPLAYS, _MOST_REPLAYS))
        for _ in range(replays if most else 0):
            if (count := _middle_of_largest_step(seconds)) is None:
                break
            seconds[count] = best_case.seconds(count)

        at_measured = np.array([seconds[int(count)] for count in measured])
        terms = np.column_stack([1 / measured, np.ones_like(measured)])
        smooth, _ = optimize.nnls(terms / at_measured[:, None], np.ones_like(measured))
        counts, best_seconds = np.array(sorted(seconds.items())).T
        return cls(counts, best_seconds, smooth, best_case.worst_error, best_case.luck_seconds(), best_case.is_inferred)

    def doubt(self, workers: Floats) -> Floats:
        """Of a step at a count that was not measured, in log time."""
        return self.luck_seconds / self.best(workers)

    def best(self, workers: Floats) -> Floats:
        seconds: Floats = np.exp(np.interp(np.log(workers), np.log(self.workers), np.log(self.best_seconds)))
        return seconds

    def removed_from(self, log_time: Floats, workers: Floats) -> Floats:
        """What the times would be if the work could be divided evenly."""
        return np.log(np.maximum(np.exp(log_time) - self.best(workers), 0) + self._smooth_seconds(workers))

    def added_to(self, log_time: Floats, workers: Floats) -> Floats:
        """The reverse, which never gives less than the best case."""
        return np.log(np.maximum(np.exp(log_time) - self._smooth_seconds(workers), 0) + self.best(workers))

    def _smooth_seconds(self, workers: Floats) -> Floats:
        parallel, serial = self.smooth
        seconds: Floats = parallel / workers + serial
        return seconds


def _middle_of_largest_step(seconds: dict[int, float]) -> int | None:
    counts, times = np.array(sorted(seconds.items())).T
    drops = np.where(np.diff(counts) > 1, np.abs(np.diff(np.log(times))), 0)
    if not len(drops) or drops.max() < _LEAST_STEP:
        return None
    left = drops.argmax()
    return int(counts[left] + counts[left + 1]) // 2
