"""From the tasks that a file lists to a recording."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

import numpy as np

from scalewatch.domain import limits
from scalewatch.domain.config.names import printable
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.measured.trace import TASK_ARRAYS, Group, Source, Tasks, Trace

# A column that a format lacks is 0, except for these, which are then not known.
_UNKNOWN_WITHOUT = ("transfer_start", "transfer_stop", "cpu_seconds", "lock_seconds", "gc_seconds")
# A stage's end is waited for through at most this many of its tasks.
_MOST_POSSIBLE_LAST = 12
# A clock that shows less has not counted from 1970.
_YEAR_2000, _YEAR_2200 = 946_684_800, 7_258_118_400


@dataclass
class Rows:
    """Tasks in any order. Moments are seconds since the start of the run."""

    keys: list[str]
    columns: dict[str, Floats]
    """By the names of `Tasks`."""
    group_names: Sequence[str]
    sources: Mapping[int, Source] = field(default_factory=dict)
    """By the group's number."""
    _edges: list[tuple[Ints, Ints]] = field(default_factory=list)

    def let_wait(self, tasks: Ints, inputs: Ints) -> None:
        """Each of these tasks needs the input at the same place."""
        self._edges.append((tasks, inputs))

    def let_wait_for_all(self, tasks: Ints, stage: Ints) -> None:
        """Only a task that is longer than all that start after it can end a stage, at any count of workers."""
        start, stop = self.columns["start"][stage], self.columns["stop"][stage]
        latest_first = np.argsort(-start, kind="stable")
        seconds = (stop - start)[latest_first]
        possible = stage[latest_first][seconds > np.maximum.accumulate(np.append(-1, seconds[:-1]))]
        spread = np.linspace(0, len(possible) - 1, min(len(possible), _MOST_POSSIBLE_LAST)).round().astype(int)
        inputs = np.union1d(possible[spread], stage[[stop.argmax()]])
        self.let_wait(np.repeat(tasks, len(inputs)), np.tile(inputs, len(tasks)))

    def trace(self) -> Trace:
        """In the order of finishing, as a trace must be."""
        count = len(self.keys)
        order = np.lexsort((self.columns["start"], self.columns["stop"]))
        place = np.argsort(order)
        dependents, inputs = (place[np.concatenate([[], *side]).astype(int)] for side in self._sides())
        is_earlier = inputs < dependents
        dependents, inputs = dependents[is_earlier], inputs[is_earlier]
        arrays = {
            name: self.columns.get(name, np.full(count, np.nan if name in _UNKNOWN_WITHOUT else 0))[order].astype(
                kind.dtype
            )
            for name, kind in TASK_ARRAYS.items()
        }
        tasks = Tasks(
            keys=[self.keys[task] for task in order.tolist()],
            offsets=np.concatenate([[0], np.cumsum(np.bincount(dependents, minlength=count))]),
            dependencies=inputs[np.argsort(dependents, kind="stable")].astype(np.int32),
            **arrays,
        )
        return Trace(groups_of(tasks, self.group_names, self.sources), tasks)

    def _sides(self) -> tuple[list[Ints], list[Ints]]:
        return [tasks for tasks, _ in self._edges], [inputs for _, inputs in self._edges]


def groups_of(tasks: Tasks, names: Sequence[str], sources: Mapping[int, Source]) -> tuple[Group, ...]:
    def totals(values: Floats | Ints | None) -> list[float]:
        sums: list[float] = np.bincount(tasks.group, values, len(names)).tolist()
        return sums

    longest = np.zeros(len(names))
    np.maximum.at(longest, tasks.group, tasks.stop - tasks.start)
    spill_seconds = tasks.spill_read_seconds + tasks.spill_write_seconds
    of_tasks = None, tasks.stop - tasks.start, tasks.transfer_seconds, spill_seconds, tasks.output_bytes
    rows = zip(names, longest.tolist(), *map(totals, of_tasks), strict=True)
    return tuple(
        Group(as_name(name), int(count), seconds, most, transfer, spill, int(output), sources.get(number))
        for number, (name, most, count, seconds, transfer, spill, output) in enumerate(rows)
    )


def as_name(text: str) -> str:
    return printable(text[: limits.NAME_LENGTH])


def busy_since(start: Floats, stop: Floats) -> Floats:
    """For each task, when the last stretch without any running task ended."""
    order = np.argsort(start, kind="stable")
    follows_a_gap = start[order] > np.maximum.accumulate(np.append(-np.inf, stop[order][:-1]))
    since = np.empty_like(start)
    since[order] = np.maximum.accumulate(np.where(follows_a_gap, start[order], -np.inf))
    return since


def check_times(path: object, start: Floats, stop: Floats) -> None:
    if not len(start):
        raise InputError(f"{path} holds no task that finished, so there is nothing to explain.")
    if not (np.isfinite(start).all() and np.isfinite(stop).all() and (start <= stop).all()):
        raise InputError(f"{path} is damaged: it has a task whose times are no numbers, or that ends before it starts.")
    if not 0 < stop.max() - start.min() < _YEAR_2000:
        raise InputError(f"{path} is damaged: its tasks take no time, or their clocks lie decades apart.")


def date_of(seconds: float) -> datetime | None:
    return datetime.fromtimestamp(seconds, UTC) if _YEAR_2000 < seconds < _YEAR_2200 else None
