"""Simulated traces."""

import dataclasses
from heapq import heapify, heapreplace

import numpy as np

from scalewatch.domain.measured.trace import Group, Tasks, Trace
from scalewatch.domain.measured.trial import Usage
from tests.support import records


@dataclasses.dataclass
class Task:
    """`needs` are places of earlier tasks. `after_all` has the driver submit it once those before it have ended."""

    group: str
    seconds: float
    needs: tuple = ()
    cpu: float = 0.0
    lock: float = 0.0
    gc: float = 0.0
    transfer: float = 0.0
    spill: float = 0.0
    worker: int | None = None
    after_all: bool = False


def simulated(tasks, workers, threads=1, dispatch=0.0, before=0.01, after=0.01, **usage):
    """A trial in which each task, in order, takes the thread that is free first."""
    free = [(before, thread) for thread in range(workers * threads)]
    rows, submitted, ended = [], before, before
    for task in tasks:
        submitted = ended + 0.001 if task.after_all else submitted
        ready = max([submitted, *(rows[place][3] for place in task.needs)])
        if task.worker is not None:
            free.sort(key=lambda entry, task=task: entry[1] // threads != task.worker)
        moment, thread = free[0]
        start = max(moment, ready) + dispatch + task.transfer + task.spill
        rows.append((thread, submitted, start, start + task.seconds))
        ended = max(ended, start + task.seconds)
        if task.worker is None:
            heapreplace(free, (start + task.seconds, thread))
        else:
            free[0] = (start + task.seconds, thread)
            heapify(free)
    thread, submitted, start, stop = np.array(rows).T
    names = list(dict.fromkeys(task.group for task in tasks))
    group = np.array([names.index(task.group) for task in tasks])
    seconds_in = {
        name: np.array([getattr(task, name) for task in tasks]) for name in ("cpu", "lock", "gc", "transfer", "spill")
    }
    moved = np.where(seconds_in["transfer"] > 0, start - seconds_in["spill"], np.nan)
    columns = Tasks(
        keys=[f"('{task.group}-{0:032x}', {place})" for place, task in enumerate(tasks)],
        group=group,
        worker=thread.astype(int) // threads,
        thread=thread.astype(int) % threads,
        submitted=submitted,
        start=start,
        stop=stop,
        transfer_start=moved - seconds_in["transfer"],
        transfer_stop=moved,
        transfer_seconds=seconds_in["transfer"],
        spill_read_seconds=seconds_in["spill"],
        spill_write_seconds=np.zeros(len(tasks)),
        cpu_seconds=seconds_in["cpu"],
        lock_seconds=seconds_in["lock"],
        gc_seconds=seconds_in["gc"],
        output_bytes=np.zeros(len(tasks), dtype=int),
        failed=np.zeros(len(tasks), dtype=bool),
        offsets=np.cumsum([0, *(len(task.needs) for task in tasks)]),
        dependencies=np.array([place for task in tasks for place in task.needs], dtype=int),
    )
    totals = zip(
        names,
        *(
            np.bincount(group, weights).tolist()
            for weights in (None, stop - start, seconds_in["transfer"], seconds_in["spill"])
        ),
        strict=True,
    )
    groups = tuple(
        Group(name, count, seconds, seconds, transfer, spill, 0) for name, count, seconds, transfer, spill in totals
    )
    used = Usage((), workers, len(tasks), 0, 1, 0.1, 0.0, 0.001 * len(tasks), 0.0, before, 0.0, before, after, **usage)
    return records.trial(workers, ended + after, trace=Trace(groups, columns), usage=used)


def large_trial(count):
    """A map and a tree of sums, eight to a sum, with about this many tasks."""
    seconds = np.random.default_rng(0).uniform(0.001, 0.003, count).tolist()
    tasks, first = [Task("load", seconds.pop()) for _ in range(count * 7 // 8 - 8)], 0
    while len(tasks) - first > 1:
        level, first = range(first, len(tasks)), len(tasks)
        tasks += [Task("sum", 0.002, tuple(level[at : at + 8])) for at in range(0, len(level), 8)]
    return simulated(tasks, 16, dispatch=0.0005)
