"""Turns the driver's report of a trial into records."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Any

import numpy as np

from scalewatch.domain.config.experiment import Workload
from scalewatch.domain.measured.trace import Group, Tasks, Trace
from scalewatch.domain.measured.trial import HostUsage, PlannedTrial, ResultDigest, Trial, Usage
from scalewatch.domain.words import counted
from scalewatch.probe.wire import KEY_LENGTH, TASK_COLUMNS, Message
from scalewatch.runner.metric import value_in

_MOMENTS = ("submitted", "start", "stop", "transfer_start", "transfer_stop")
_SECONDS = (
    "transfer_seconds",
    "spill_read_seconds",
    "spill_write_seconds",
    "cpu_seconds",
    "lock_seconds",
    "gc_seconds",
)


_LONGEST_ERROR = 20_000
_OUT_OF_GPU_MEMORY = re.compile(
    r"Out of memory allocating|cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|out_of_memory"
)
_NO_TASKS = (
    "The script ran no task on the cluster. It must connect with a plain Client(), which takes its address "
    "from DASK_SCHEDULER_ADDRESS, and not start a cluster of its own."
)

Clean = Callable[[str, bool], str]


def trial(
    id: str,
    planned: PlannedTrial,
    started_at: datetime,
    reply: Message,
    arrays: Mapping[str, bytes],
    worker_seconds: float,
    workload: Workload,
    clean: Clean,
) -> Trial:
    spent = {"held_seconds": reply["held"], "worker_seconds": worker_seconds}
    if why := reply.get("discarded") or (reply.get("spent") and "The budget ran out during the trial."):
        return Trial(id, planned, started_at, error=clean(why, False), discarded=True, **spent)
    traced, value = "capture" in reply, reply.get("wall")
    errors = [*reply["errors"], *(_trace_faults(reply) if traced else [])]
    if traced and not errors and not workload.allow_task_errors:
        errors += _task_errors(reply)
    if traced and not errors and workload.dask and not reply["capture"]["groups"]:
        errors.append(_NO_TASKS)
    if workload.metric and not errors:
        try:
            value = value_in(reply["output"], workload.metric)
        except ValueError as error:
            errors.append(str(error))
    if any(_OUT_OF_GPU_MEMORY.search(error) for error in errors):
        errors.insert(0, "The GPU ran out of memory. Lower size, or use smaller chunks or fewer workers per GPU.")
    result = reply.get("result")
    return Trial(
        id=id,
        planned=planned,
        started_at=started_at,
        wall=reply.get("wall"),
        value=None if errors else value,
        error=_shortened(clean("\n".join(errors), False)) if errors else None,
        usage=_usage(reply) if traced else _host_usage(reply) if "after" in reply else None,
        trace=_trace(reply, arrays, clean) if traced else None,
        result=ResultDigest(result["exact"], tuple(map(tuple, result["sums"]))) if result else None,
        **spent,
    )


def _shortened(text: str) -> str:
    half = _LONGEST_ERROR // 2
    return text if len(text) <= _LONGEST_ERROR else f"{text[:half]}\n[...]\n{text[-half:]}"


def _trace_faults(reply: Message) -> Iterator[str]:
    """Why the trace does not confirm the trial, if it does not."""
    capture = reply["capture"]
    if capture["fault"]:
        yield f"This version of Dask reports tasks in a way that cannot be traced: {capture['fault']}"
    if others := set(capture["workers"]) - set(reply["chosen"]):
        yield f"Tasks ran on {counted(len(others), 'worker')} beyond the trial's {len(reply['chosen'])}."


def _task_errors(reply: Message) -> Iterator[str]:
    """A workload that only waits for its futures does not see them fail, and would look quick."""
    if errors := reply["capture"]["errors"]:
        key, frames, exception = errors
        own = [
            frame for frame in re.split(r'(?m)^(?=  File ")', frames) if not re.search(r"/(dask|distributed)/", frame)
        ]
        hint = "If the workload expects that, set workload.allow_task_errors = true."
        yield f"The task {key} raised, though the workload did not:\n{''.join(own)}{exception}\n{hint}"


def _change(reply: Message, counter: str) -> list[float]:
    """By worker, leaving out those that cannot read the counter."""
    readings = ((reply["before"][address][counter], after[counter]) for address, after in reply["after"].items())
    return [max(after - before, 0) for before, after in readings if after is not None]


def _host_usage(reply: Message) -> HostUsage:
    times = zip(_change(reply, "host_idle"), _change(reply, "host_total"), strict=True)
    return HostUsage(
        hosts=tuple(sorted({after["host"] for after in reply["after"].values()})),
        host_cpu_share=max((1 - idle / total for idle, total in times if total), default=None),
    )


def _foreign_share(reply: Message) -> float | None:
    """Of the busiest host. Where the scheduler and the driver run is not known, so every host is spared them."""
    own: dict[str, float] = defaultdict(lambda: reply["capture"]["scheduler_cpu"] + reply["driver_cpu"])
    hosts = [after["host"] for after in reply["after"].values()]
    for host, seconds in zip(hosts, _change(reply, "own_cpu"), strict=True):
        own[host] += seconds
    times = zip(hosts, _change(reply, "host_idle"), _change(reply, "host_total"), strict=True)
    # The counters advance in hundredths of a second, too coarsely for a short trial.
    return max((max(1 - (idle + own[host]) / total, 0) for host, idle, total in times if total >= 1), default=None)


def _usage(reply: Message) -> Usage:
    capture, began, wall = reply["capture"], reply["began"], reply["wall"]
    readings = list(reply["after"].values())

    def since_start(moment: str, less: float = 0.0) -> float | None:
        return None if capture[moment] is None else max(capture[moment] - began - less, 0.0)

    thread_seconds = sum(
        seconds * after["threads"] for seconds, after in zip(_change(reply, "time"), readings, strict=True)
    )
    last_stop, waits = since_start("last_stop"), _change(reply, "cpu_wait")
    return Usage(
        **vars(_host_usage(reply)),
        workers_used=len(capture["workers"]),
        tasks=sum(group[1] for group in capture["groups"]),
        unfinished_tasks=capture["unfinished"],
        peak_memory_bytes=max((after["peak_memory"] for after in readings), default=None),
        cpu_wait_share=sum(waits) / thread_seconds if waits and thread_seconds else None,
        device_copy_seconds=sum(copies) if (copies := _change(reply, "device_copy")) else None,
        foreign_cpu_share=_foreign_share(reply),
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


def _trace(reply: Message, arrays: Mapping[str, bytes], clean: Clean) -> Trace:
    groups = tuple(Group(clean(name, True)[:200], *totals) for name, *totals in reply["capture"]["groups"])
    return Trace(groups, _tasks(reply, arrays, clean) if arrays else None)


def _tasks(reply: Message, arrays: Mapping[str, bytes], clean: Clean) -> Tasks:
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
