"""A trial's task groups and task rows."""

import dataclasses
from collections.abc import Iterator
from itertools import pairwise, repeat
from typing import Any

import numpy as np
from sqlalchemy import select

from scalewatch.domain.measured.trace import Group, Tasks, Trace
from scalewatch.store.connection.bulk import cells, insert_rows
from scalewatch.store.connection.store import Transaction
from scalewatch.store.tables import GroupRow, TaskRow, TrialRow, table

# The arrays of `Tasks` by column, with their types.
_ARRAYS = {
    "group_number": ("group", np.int32),
    "worker": ("worker", np.int32),
    "thread": ("thread", np.int32),
    "submitted": ("submitted", float),
    "start": ("start", float),
    "stop": ("stop", float),
    "transfer_start": ("transfer_start", float),
    "transfer_stop": ("transfer_stop", float),
    "transfer_seconds": ("transfer_seconds", float),
    "spill_read_seconds": ("spill_read_seconds", float),
    "spill_write_seconds": ("spill_write_seconds", float),
    "cpu_seconds": ("cpu_seconds", float),
    "lock_seconds": ("lock_seconds", float),
    "gc_seconds": ("gc_seconds", float),
    "output_bytes": ("output_bytes", np.int64),
    "failed": ("failed", bool),
}
TASK_COLUMNS = ("trial_id", "number", "key", "dependencies", *_ARRAYS)
_GROUP_COLUMNS = [field.name for field in dataclasses.fields(Group)]
_PACKED = np.dtype("<i4")
_CHUNK = 20_000


def add_trace(transaction: Transaction, trial: int, trace: Trace) -> None:
    groups = ((trial, number, *dataclasses.astuple(group)) for number, group in enumerate(trace.groups))
    insert_rows(transaction, GroupRow, ["trial_id", "number", *_GROUP_COLUMNS], groups)
    if trace.tasks:
        insert_rows(transaction, TaskRow, TASK_COLUMNS, task_rows(trial, trace.tasks))


def task_rows(trial: int, tasks: Tasks) -> Iterator[tuple[Any, ...]]:
    """Rows of `TASK_COLUMNS`, made a part at a time so that a large trace is never all objects."""
    packed = tasks.dependencies.astype(_PACKED).tobytes()
    for first in range(0, len(tasks.keys), _CHUNK):
        part = slice(first, first + _CHUNK)
        ends = (tasks.offsets[first : first + _CHUNK + 1] * _PACKED.itemsize).tolist()
        dependencies = [packed[start:stop] for start, stop in pairwise(ends)]
        columns = (cells(getattr(tasks, name)[part]) for name, _ in _ARRAYS.values())
        yield from zip(repeat(trial), range(first, part.stop), tasks.keys[part], dependencies, *columns)


def trace_of(transaction: Transaction, trial: int) -> Trace:
    groups = table(GroupRow).c
    found = select(*(groups[name] for name in _GROUP_COLUMNS)).where(groups.trial_id == trial)
    rows = transaction.connection().execute(found.order_by(groups.number))
    kept = transaction.get_one(TrialRow, trial).tasks_kept
    return Trace(tuple(Group(*row) for row in rows), _tasks(transaction, trial) if kept else None)


def _tasks(transaction: Transaction, trial: int) -> Tasks:
    task = table(TaskRow).c
    found = select(task.key, task.dependencies, *(task[name] for name in _ARRAYS)).where(task.trial_id == trial)
    rows = transaction.connection().execute(found.order_by(task.number).execution_options(yield_per=_CHUNK))
    keys: list[str] = []
    packed, lengths = bytearray(), [0]
    parts: dict[str, list[Any]] = {name: [np.empty(0, kind)] for name, kind in _ARRAYS.values()}
    for part in rows.partitions(_CHUNK):
        names, dependencies, *columns = zip(*part, strict=True)
        keys += names
        packed += b"".join(dependencies)
        lengths += map(len, dependencies)
        for (name, kind), column in zip(_ARRAYS.values(), columns, strict=True):
            parts[name].append(np.array(column, dtype=kind))
    return Tasks(
        keys=keys,
        offsets=np.cumsum(lengths) // _PACKED.itemsize,
        dependencies=np.frombuffer(packed, dtype=_PACKED),
        **{name: np.concatenate(arrays) for name, arrays in parts.items()},
    )
