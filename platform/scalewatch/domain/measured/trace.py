"""A trial's task timings and dependencies."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.measurements import Bools, Floats, Ints
from scalewatch.domain.text_enum import TextEnum


class SourceKind(TextEnum):
    """How a line of the user's code is tied to a group of tasks, from the closest tie to the loosest."""

    SAMPLED = "sampled"
    """The tasks were seen there more than at any other line."""
    FUNCTION = "function"
    """It defines a function that the tasks call."""
    BUILT = "built"
    """It built the collection or the delayed call that has the tasks."""
    COMPUTED = "computed"
    """It handed their graph to Dask."""
    RESULT = "result"
    """It built the result that the workload returned, which needed the tasks."""


@dataclass(frozen=True)
class Source:
    """A line of the user's code."""

    file: str
    """From the root of the repository; else from the experiment's folder, or from the root of its package."""
    line: int
    kind: SourceKind = field(metadata=PRIVATE)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Group:
    """The totals of the tasks of one name. They outlive the task rows."""

    name: str
    tasks: int
    compute_seconds: float
    longest_seconds: float
    """The compute time of its longest task."""
    transfer_seconds: float
    spill_seconds: float
    """Reading from disk and writing to it, together."""
    output_bytes: int
    source: Source | None = None
    """None where no line of the user's is known to belong to it."""


@dataclass(frozen=True)
class ColumnKind:
    """How a column of `Tasks` is held."""

    dtype: type[Any]
    is_moment: bool = False
    """Whether it is a time on the trial's clock, and not a duration."""


_NUMBER = {"column": ColumnKind(np.int32)}
_MOMENT = {"column": ColumnKind(np.float64, is_moment=True)}
_DURATION = {"column": ColumnKind(np.float64)}
_SIZE = {"column": ColumnKind(np.int64)}
_FLAG = {"column": ColumnKind(np.bool_)}


@dataclass(frozen=True, eq=False)
class Tasks:
    """One entry per task, in the order of finishing. Moments are seconds since the start of the trial.

    The runner and the store take a task's columns from here. A new one also needs its value in the probe's
    `TaskRow` and its place in the SQL table, and a test fails until it has both.
    """

    keys: list[str]
    group: Ints = field(metadata=_NUMBER)
    """A place in the trace's groups."""
    worker: Ints = field(metadata=_NUMBER)
    """A place in the trial's workers."""
    thread: Ints = field(metadata=_NUMBER)
    """Counted within its worker, from 0."""
    submitted: Floats = field(metadata=_MOMENT)
    """When the scheduler got the task."""
    start: Floats = field(metadata=_MOMENT)
    stop: Floats = field(metadata=_MOMENT)
    transfer_start: Floats = field(metadata=_MOMENT)
    """When the first transfer of its inputs began. NaN where it had none."""
    transfer_stop: Floats = field(metadata=_MOMENT)
    """When the last one ended. NaN where it had none."""
    transfer_seconds: Floats = field(metadata=_DURATION)
    spill_read_seconds: Floats = field(metadata=_DURATION)
    """Reading from disk, just before `start`."""
    spill_write_seconds: Floats = field(metadata=_DURATION)
    """Writing to disk, just after `stop`."""
    cpu_seconds: Floats = field(metadata=_DURATION)
    """Of its own thread. NaN for an asynchronous task."""
    lock_seconds: Floats = field(metadata=_DURATION)
    """Waiting for Dask's locks, within the task's own time. NaN for an asynchronous task."""
    gc_seconds: Floats = field(metadata=_DURATION)
    """Garbage collection, within the task's own time. NaN for an asynchronous task."""
    output_bytes: Ints = field(metadata=_SIZE)
    failed: Bools = field(metadata=_FLAG)
    offsets: Ints
    """Task i depends on the tasks `dependencies[offsets[i]:offsets[i + 1]]`."""
    dependencies: Ints
    """Places in these arrays, task after task."""


TASK_ARRAYS: dict[str, ColumnKind] = {array.name: array.metadata["column"] for array in fields(Tasks) if array.metadata}
"""The arrays of `Tasks` that hold one value per task, by name."""


@dataclass(frozen=True)
class Trace:
    """What a trial's tasks did."""

    groups: tuple[Group, ...]
    tasks: Tasks | None
    """None where the rows were too many or were not kept."""
