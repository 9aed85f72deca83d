"""A graph for tasks of which only the times are known. It has what the run proves, and one guess."""

import re

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.readers.recordings.rows import Rows, busy_since

# Dask hands a ready task to an idle thread within this time, so a thread that idles longer had none to get.
_DISPATCH_SECONDS = 0.025
# Tasks also queue behind others on their own worker, so an idle thread shows a limit only where so many idle.
_IDLE_SHARE = 0.4
# The keys of one collection's tasks begin alike, and tell it from another of the same name.
_COLLECTION = re.compile(r"\(['\"]([^'\"]+)")


def infer_graph(rows: Rows, total_threads: int) -> None:
    """Sets when each task was submitted, and adds its dependencies."""
    rows.columns["submitted"] = _phase_starts(rows)
    start = rows.columns["start"]
    order = np.lexsort((start, rows.columns["submitted"]))
    for phase in np.split(order, np.flatnonzero(np.diff(rows.columns["submitted"][order])) + 1):
        _wait_for_narrow_stretches(rows, phase, total_threads)
        _follow_on_the_same_thread(rows, phase)


def _phase_starts(rows: Rows) -> Floats:
    """A barrier is a moment without tasks that either lasts, or that no group spans."""
    start, stop = rows.columns["start"], rows.columns["stop"]
    resumptions = np.unique(busy_since(start, stop))[1:]
    pauses = resumptions - np.sort(stop)[np.searchsorted(np.sort(stop), resumptions) - 1]

    groups = zip(rows.keys, rows.columns["group"].tolist(), strict=True)
    names = [match[1] if (match := _COLLECTION.match(key)) else str(group) for key, group in groups]
    _, collection = np.unique(names, return_inverse=True)
    first, last = np.full(collection.max() + 1, np.inf), np.full(collection.max() + 1, -np.inf)
    np.minimum.at(first, collection, start)
    np.maximum.at(last, collection, start)
    spanning = np.searchsorted(np.sort(first), resumptions) - np.searchsorted(np.sort(last), resumptions)

    barriers = np.append(start.min(), resumptions[(pauses > _DISPATCH_SECONDS) | (spanning == 0)])
    starts: Floats = barriers[np.searchsorted(barriers, start, side="right") - 1]
    return starts


def _wait_for_narrow_stretches(rows: Rows, phase: Ints, total_threads: int) -> None:
    """What started after threads had idled could not have run before: it waits for the task that ended that."""
    start, stop = rows.columns["start"][phase], rows.columns["stop"][phase]
    by_stop = np.argsort(stop, kind="stable")
    # A task counts as running from when it must have been on its way.
    arrival = np.sort(start - _DISPATCH_SECONDS - rows.columns["transfer_seconds"][phase])
    running_before = np.searchsorted(arrival, start - 2 * _DISPATCH_SECONDS) - np.searchsorted(
        stop[by_stop], start - 2 * _DISPATCH_SECONDS
    )
    last_ended = np.searchsorted(stop[by_stop], start, side="right") - 1
    follows_idling = (running_before <= (1 - _IDLE_SHARE) * total_threads) & (last_ended >= 0)
    follows_idling &= start - start[0] > 2 * _DISPATCH_SECONDS
    # The tasks ascend by their start, so all later ones were held up as well.
    holder = np.maximum.accumulate(np.where(follows_idling, last_ended, -1))
    rows.let_wait(phase[holder >= 0], phase[by_stop[holder[holder >= 0]]])


def _follow_on_the_same_thread(rows: Rows, phase: Ints) -> None:
    """The guess: Dask runs a task soon after its input and beside it, so one of a later group continues a chain."""
    worker, thread, group = (rows.columns[name][phase] for name in ("worker", "thread", "group"))
    _, first_task, group_of = np.unique(group, return_index=True, return_inverse=True)
    by_thread = np.lexsort((np.arange(len(phase)), thread, worker))
    before, after = by_thread[:-1], by_thread[1:]
    on_one_thread = (worker[before] == worker[after]) & (thread[before] == thread[after])
    continues = on_one_thread & (first_task[group_of[before]] < first_task[group_of[after]])
    rows.let_wait(phase[after[continues]], phase[before[continues]])
