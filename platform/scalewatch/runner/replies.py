"""Turns the driver's report of a trial into records."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from scalewatch.domain.trace import Group, Tasks, Trace
from scalewatch.domain.trial import Usage
from scalewatch.domain.words import counted
from scalewatch.probe.wire import KEY_LENGTH, TASK_COLUMNS, Message

_MOMENTS = ("submitted", "start", "stop", "transfer_start", "transfer_stop")
_SECONDS = (
    "transfer_seconds",
    "spill_read_seconds",
    "spill_write_seconds",
    "cpu_seconds",
    "lock_seconds",
    "gc_seconds",
)


def trace_faults(reply: Message) -> Iterator[str]:
    """Why the trace does not confirm the trial, if it does not."""
    capture = reply["capture"]
    if capture["fault"]:
        yield f"This version of Dask reports tasks in a way that cannot be traced: {capture['fault']}"
    if others := set(capture["workers"]) - set(reply["chosen"]):
        yield f"Tasks ran on {counted(len(others), 'worker')} beyond the trial's {len(reply['chosen'])}."


def task_errors(reply: Message) -> Iterator[str]:
    """A workload that only waits for its futures does not see them fail, and would look quick."""
    if errors := reply["capture"]["errors"]:
        key, frames, exception = errors
        own = [
            frame for frame in re.split(r'(?m)^(?=  File ")', frames) if not re.search(r"/(dask|distributed)/", frame)
        ]
        hint = "If the workload expects that, set workload.allow_task_errors = true."
        yield f"The task {key} raised, though the workload did not:\n{''.join(own)}{exception}\n{hint}"


def usage(reply: Message) -> Usage:
    capture, began, wall = reply["capture"], reply["began"], reply["wall"]
    readings = [(reply["before"][address], after) for address, after in reply["after"].items()]

    def change(counter: str) -> list[float]:
        return [max(after[counter] - before[counter], 0) for before, after in readings if after[counter] is not None]

    def since_start(moment: str, less: float = 0.0) -> float | None:
        return None if capture[moment] is None else max(capture[moment] - began - less, 0.0)

    busy = [1 - idle / total for idle, total in zip(change("host_idle"), change("host_total"), strict=True) if total]
    thread_seconds = sum(
        seconds * after["threads"] for seconds, (_, after) in zip(change("time"), readings, strict=True)
    )
    last_stop = since_start("last_stop")
    return Usage(
        hosts=tuple(sorted({after["host"] for _, after in readings})),
        workers_used=len(capture["workers"]),
        tasks=sum(group[1] for group in capture["groups"]),
        unfinished_tasks=capture["unfinished"],
        peak_memory_bytes=max((after["peak_memory"] for _, after in readings), default=None),
        host_cpu_share=max(busy, default=None),
        cpu_wait_share=sum(waits) / thread_seconds if (waits := change("cpu_wait")) and thread_seconds else None,
        scheduler_cpu_seconds=capture["scheduler_cpu"],
        driver_cpu_seconds=reply["driver_cpu"],
        build_seconds=reply["build"],
        submit_seconds=since_start("first_graph", reply["build"]),
        first_task_seconds=since_start("first_start"),
        fetches=reply["fetches"],
        first_fetch_seconds=reply["fetched"][0],
        last_fetch_seconds=reply["fetched"][1],
        gather_seconds=None if last_stop is None else max(wall - last_stop, 0.0),
    )


def trace(reply: Message, arrays: Mapping[str, bytes], clean: Callable[[str, bool], str]) -> Trace:
    groups = tuple(Group(clean(name, True)[:200], *totals) for name, *totals in reply["capture"]["groups"])
    return Trace(groups, _tasks(reply, arrays, clean) if arrays else None)


def _tasks(reply: Message, arrays: Mapping[str, bytes], clean: Callable[[str, bool], str]) -> Tasks:
    rows = np.frombuffer(arrays["rows"]).reshape(-1, len(TASK_COLUMNS))
    columns: dict[str, Any] = dict(zip(TASK_COLUMNS, rows.T, strict=True))
    # The capture numbers workers as they first finish a task; here a worker keeps its number between trials.
    places = {address: place for place, address in enumerate(reply["chosen"])}
    workers = np.array([places.get(address, -1) for address in reply["capture"]["workers"]], dtype=np.int32)
    keys = json.loads(arrays["keys"])
    together = "".join(keys)
    dirty = clean(together, False) != together
    return Tasks(
        keys=[clean(key, cut) if dirty or cut else key for key in keys for cut in [len(key) == KEY_LENGTH]],
        group=columns["group"].astype(np.int32),
        worker=workers[columns["worker"].astype(np.int32)],
        thread=columns["thread"].astype(np.int32),
        output_bytes=columns["output_bytes"].astype(np.int64),
        failed=columns["failed"] > 0,
        offsets=np.concatenate([[0], np.cumsum(columns["dependency_count"])]).astype(np.int64),
        dependencies=np.frombuffer(arrays["dependencies"], dtype=np.int32),
        **{name: columns[name] - reply["began"] for name in _MOMENTS},
        **{name: columns[name].copy() for name in _SECONDS},
    )
