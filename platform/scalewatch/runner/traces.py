"""Turns what the scheduler captured into a trace."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.measured.trace import TASK_ARRAYS, Group, Source, Tasks, Trace
from scalewatch.probe.messages.readings import KEY_LENGTH, CaptureTotals, GroupTotals, TaskArrays, TaskRow
from scalewatch.probe.messages.replies import DaskActivity

# Stands for a worker that is not one of the trial's.
_OTHER_WORKER = -1


def trace_of_capture(
    totals: CaptureTotals,
    tasks: TaskArrays | None,
    began: float,
    workers: list[str],
    sources: Mapping[str, Source],
    secrets: Secrets,
) -> Trace:
    """`workers` are the addresses of the trial's own, and `sources` are by group."""
    groups = tuple(_group(group, sources.get(group.name), secrets) for group in totals.groups)
    if tasks is None:
        return Trace(groups, None)
    # The capture numbers workers as they first finish a task; here a worker keeps its number between trials.
    places = {address: place for place, address in enumerate(workers)}
    worker_numbers = [places.get(address, _OTHER_WORKER) for address in totals.workers]
    return Trace(groups, _tasks(tasks, began, worker_numbers, secrets))


def trace_from(activity: DaskActivity, workers: list[str], sources: Mapping[str, Source], secrets: Secrets) -> Trace:
    return trace_of_capture(activity.totals, activity.tasks, activity.began, workers, sources, secrets)


def _group(totals: GroupTotals, source: Source | None, secrets: Secrets) -> Group:
    return Group(
        # Dask makes the name by cutting a key short.
        name=secrets.clean(totals.name, cut=True)[:KEY_LENGTH],
        tasks=totals.tasks,
        compute_seconds=totals.compute_seconds,
        longest_seconds=totals.longest_seconds,
        transfer_seconds=totals.transfer_seconds,
        spill_seconds=totals.spill_seconds,
        output_bytes=totals.output_bytes,
        source=source,
    )


def _tasks(packed: TaskArrays, began: float, worker_numbers: list[int], secrets: Secrets) -> Tasks:
    rows = np.frombuffer(packed.rows).reshape(-1, len(TaskRow._fields))
    columns = dict(zip(TaskRow._fields, rows.T, strict=True))
    arrays: dict[str, Any] = {name: columns[name].astype(kind.dtype) for name, kind in TASK_ARRAYS.items()}
    for name, kind in TASK_ARRAYS.items():
        if kind.is_moment:
            arrays[name] -= began
    arrays["worker"] = np.array(worker_numbers, dtype=arrays["worker"].dtype)[arrays["worker"]]
    return Tasks(
        keys=_clean_keys(json.loads(packed.keys), secrets),
        offsets=np.concatenate([[0], np.cumsum(columns["dependency_count"])]).astype(np.int64),
        dependencies=np.frombuffer(packed.dependencies, dtype=np.int32),
        **arrays,
    )


def _clean_keys(keys: list[str], secrets: Secrets) -> list[str]:
    """Cleaning each key is slow and seldom needed, so they are first tried all together."""
    together = "".join(keys)
    if secrets.clean(together) != together:
        return [secrets.clean(key, cut=len(key) == KEY_LENGTH) for key in keys]
    # A key that was cut short may still end in a part of a secret.
    return [secrets.clean(key, cut=True) if len(key) == KEY_LENGTH else key for key in keys]
