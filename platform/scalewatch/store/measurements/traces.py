"""A trial's task groups and task rows."""

import dataclasses
from collections.abc import Iterator
from itertools import pairwise, repeat
from typing import Any

import numpy as np
from sqlalchemy import select

from scalewatch.domain.measured.trace import TASK_ARRAYS, Group, Source, SourceKind, Tasks, Trace
from scalewatch.store.connection.bulk import cells, insert_rows
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import GROUP, TASK
from scalewatch.store.tables import TrialRow

# A column is named as its array, but `group` is a word of SQL.
_ARRAY_COLUMNS = ["group_number" if name == "group" else name for name in TASK_ARRAYS]
TASK_COLUMNS = ("trial_id", "number", "key", "dependencies", *_ARRAY_COLUMNS)
_TOTAL_COLUMNS = [field.name for field in dataclasses.fields(Group) if field.name != "source"]
_GROUP_COLUMNS = [*_TOTAL_COLUMNS, "source_file", "source_line", "source_kind"]
# A task's dependencies are stored as task numbers of this type, packed into one value.
_DEPENDENCY = np.dtype("<i4")
# Rows are handled so many at a time, so that a large trace is never all Python objects.
_CHUNK_ROWS = 20_000


def add_trace(transaction: Transaction, trial: int, trace: Trace) -> None:
    groups = ((trial, number, *_group_cells(group)) for number, group in enumerate(trace.groups))
    insert_rows(transaction, GROUP, ["trial_id", "number", *_GROUP_COLUMNS], groups)
    if trace.tasks:
        insert_rows(transaction, TASK, TASK_COLUMNS, task_rows(trial, trace.tasks))


def task_rows(trial: int, tasks: Tasks) -> Iterator[tuple[Any, ...]]:
    """Rows of `TASK_COLUMNS`."""
    packed = tasks.dependencies.astype(_DEPENDENCY).tobytes()
    for first in range(0, len(tasks.keys), _CHUNK_ROWS):
        chunk = slice(first, first + _CHUNK_ROWS)
        byte_offsets = (tasks.offsets[first : chunk.stop + 1] * _DEPENDENCY.itemsize).tolist()
        dependencies = [packed[start:stop] for start, stop in pairwise(byte_offsets)]
        columns = (cells(getattr(tasks, name)[chunk]) for name in TASK_ARRAYS)
        yield from zip(repeat(trial), range(first, chunk.stop), tasks.keys[chunk], dependencies, *columns)


def trace_of(transaction: Transaction, trial: int) -> Trace:
    groups = _groups(transaction, trial)
    tasks_kept = transaction.get_one(TrialRow, trial).tasks_kept
    return Trace(groups, _tasks(transaction, trial) if tasks_kept else None)


def _groups(transaction: Transaction, trial: int) -> tuple[Group, ...]:
    group = GROUP.c
    query = select(*(group[name] for name in _GROUP_COLUMNS)).where(group.trial_id == trial).order_by(group.number)
    return tuple(map(_group, transaction.connection().execute(query)))


def _group_cells(group: Group) -> tuple[Any, ...]:
    source = group.source
    source_cells = (source.file, source.line, source.kind.value) if source else (None, None, None)
    return *(getattr(group, name) for name in _TOTAL_COLUMNS), *source_cells


def _group(row: Any) -> Group:
    source = Source(row.source_file, row.source_line, SourceKind(row.source_kind)) if row.source_file else None
    return Group(**{name: getattr(row, name) for name in _TOTAL_COLUMNS}, source=source)


def _tasks(transaction: Transaction, trial: int) -> Tasks:
    task = TASK.c
    query = select(task.key, task.dependencies, *(task[name] for name in _ARRAY_COLUMNS)).where(task.trial_id == trial)
    rows = transaction.connection().execute(query.order_by(task.number).execution_options(yield_per=_CHUNK_ROWS))
    keys: list[str] = []
    packed = bytearray()
    packed_lengths = [0]
    pieces: dict[str, list[Any]] = {name: [np.empty(0, kind.dtype)] for name, kind in TASK_ARRAYS.items()}
    for chunk in rows.partitions(_CHUNK_ROWS):
        chunk_keys, dependencies, *columns = zip(*chunk, strict=True)
        keys += chunk_keys
        packed += b"".join(dependencies)
        packed_lengths += map(len, dependencies)
        for (name, kind), column in zip(TASK_ARRAYS.items(), columns, strict=True):
            pieces[name].append(np.array(column, dtype=kind.dtype))
    return Tasks(
        keys=keys,
        offsets=np.cumsum(packed_lengths) // _DEPENDENCY.itemsize,
        dependencies=np.frombuffer(packed, dtype=_DEPENDENCY),
        **{name: np.concatenate(arrays) for name, arrays in pieces.items()},
    )
