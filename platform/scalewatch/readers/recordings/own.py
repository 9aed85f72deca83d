"""scalewatch's own recording, as `writers/recording.py` saves it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter, ValidationError

from scalewatch.domain import limits
from scalewatch.domain.config.names import printable
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.measured.recording_file import ARRAYS, FORMAT, HEADER, KEYS, Header
from scalewatch.domain.measured.trace import Tasks, Trace
from scalewatch.readers.recordings.rows import as_name, check_times, groups_of
from scalewatch.readers.recordings.streams import DAMAGE, Part

NAME = "a recording of scalewatch"


def recognises(parts: Sequence[Part]) -> bool:
    return any(part.member == HEADER for part in parts)


def read(path: Path, parts: Sequence[Part]) -> Recording:
    part_named = {part.member: part for part in parts}
    try:
        text = part_named[HEADER].read()
        if json.loads(text)["format"] > FORMAT:
            raise InputError(f"{path} was saved by a newer release. Upgrade scalewatch.")
        header = TypeAdapter(Header).validate_json(text)
        keys = [as_name(key) for key in json.loads(_whole(part_named[KEYS]))]
        arrays: dict[str, Any] = {
            name: np.frombuffer(_whole(part_named[name]), dtype) for name, dtype in ARRAYS.items()
        }
        tasks = Tasks(keys=keys, **arrays)
        _check(header, tasks, arrays)
    except (*DAMAGE, ValidationError, ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is {NAME}, but is cut off or damaged.") from None
    check_times(path, tasks.start, tasks.stop)
    return Recording(
        origin=header.origin,
        account=printable(header.account),
        started_at=header.started_at,
        workers=header.workers,
        wall=header.wall,
        usage=header.usage,
        trace=Trace(groups_of(tasks, header.groups, {}), tasks),
        is_whole=header.is_whole,
    )


def _whole(part: Part) -> bytes:
    """No part of a trace within the limit of tasks is larger than their keys can be."""
    most = limits.TASKS_PER_TRIAL * limits.NAME_LENGTH
    with part.open(unpacked=False) as stream:
        data = stream.read(most + 1)
    if len(data) > most:
        raise ValueError
    return data


def _check(header: Header, tasks: Tasks, arrays: dict[str, Any]) -> None:
    """That the analysis can rely on what it takes for granted."""
    count, input_counts = len(tasks.keys), np.diff(tasks.offsets)
    lengths = {len(array) for name, array in arrays.items() if name not in ("offsets", "dependencies")}
    has_sound_shape = (
        lengths == {count} == {len(input_counts), header.usage.tasks}
        and tasks.offsets[0] == 0
        and tasks.offsets[-1] == len(tasks.dependencies)
        and input_counts.min() >= 0
    )
    if not has_sound_shape:
        raise ValueError
    is_sound = (
        ((tasks.dependencies >= 0) & (tasks.dependencies < np.repeat(np.arange(count), input_counts))).all()
        and np.array_equal(np.unique(tasks.group), np.arange(len(header.groups)))
        and 0 <= tasks.worker.min() <= tasks.worker.max() < count
        and np.isfinite(tasks.submitted + tasks.transfer_seconds + tasks.spill_read_seconds).all()
        and 1 <= header.workers <= limits.WORKERS
        and 1 <= header.origin.threads <= limits.THREADS
        and 0 < header.wall < limits.VALUES[1]
    )
    if not is_sound:
        raise ValueError
