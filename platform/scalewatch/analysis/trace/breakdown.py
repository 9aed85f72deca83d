"""What each thread of a trial did at each moment, averaged over the threads so that it sums to the wall time."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.trace.graph import Graph
from scalewatch.domain.answers.explanation import Activity, TracedTrial
from scalewatch.domain.measured.measurements import Floats, Ints


@dataclass(frozen=True, eq=False, kw_only=True)
class Breakdown:
    """All times are seconds of the wall time, and each array has an entry per task."""

    seconds: dict[Activity, float]
    blocked: Floats
    """The time that threads idled, with nothing to run, while this task ran."""
    waited: Floats
    """The time that threads idled while this task could have run."""
    absent: Floats
    """The part of that for which those threads did not exist, as the cluster was below its peak."""
    transfer: Floats
    """The time that threads waited for this task's inputs to come from other workers."""
    behind_transfer: Floats
    """The time that the other threads idled, while no task ran and this one's inputs were on their way."""
    behind_spill: float
    """Likewise, while data was only being read from disk or written to it."""
    concurrency: Floats
    """How many tasks were running or ready when this one started, itself included."""

    @property
    def latency(self) -> float:
        """The time that threads idled, with nothing to run, while the next task was on its way."""
        explained = float(self.blocked.sum() + self.behind_transfer.sum()) + self.behind_spill
        return max(self.seconds[Activity.IDLE_BLOCKED] - explained, 0.0)

    @property
    def transfer_cost(self) -> Floats:
        return self.transfer + self.behind_transfer

    @property
    def spill_cost(self) -> float:
        return self.seconds[Activity.SPILL] + self.behind_spill


class _TaskTimes(NamedTuple):
    """The moments in each task's life, in their order."""

    ready: Floats
    transfer_start: Floats
    transfer_stop: Floats
    read_start: Floats
    """When it began to read spilled inputs; its start where it had none."""
    start: Floats
    stop: Floats
    write_stop: Floats
    """When it had written what it spilled."""


class _Stretches:
    """The stretches of time within which nothing changes."""

    def __init__(self, wall: float, times: _TaskTimes) -> None:
        self._edges = np.unique(np.clip(np.concatenate([[0, wall], *times]), 0, wall))
        self.lengths = np.diff(self._edges)
        self.starts = self._edges[:-1]

    def index(self, times: Floats) -> Ints:
        """Of the stretch that begins at each time; at the trial's end, one past the last."""
        return np.minimum(np.searchsorted(self._edges, times), len(self.lengths))

    def count(self, starts: Floats, stops: Floats) -> Floats:
        """How many of the intervals cover each stretch."""
        begun = np.bincount(self.index(starts), minlength=len(self._edges))
        ended = np.bincount(self.index(stops), minlength=len(self._edges))
        return np.cumsum(begun - ended)[:-1].astype(float)

    def shared_out(self, amount: Floats, starts: Floats, stops: Floats) -> Floats:
        """Each interval's share of an amount, which the intervals that cover a stretch split evenly."""
        running_total = np.concatenate([[0], np.cumsum(divide(amount * self.lengths, self.count(starts, stops)))])
        shares: Floats = running_total[self.index(stops)] - running_total[self.index(starts)]
        return shares


def break_down(trial: TracedTrial, graph: Graph) -> Breakdown:
    times = _task_times(graph)
    stretches = _Stretches(trial.wall, times)
    shares = _shares_of_threads(trial, graph, times, stretches)
    running_or_ready = np.append(stretches.count(times.ready, times.stop), 0)
    absent = np.minimum(_share_absent(trial, stretches), shares[Activity.IDLE_RUNNABLE])
    stalled = np.where(shares[Activity.COMPUTE] > 0, 0, shares[Activity.IDLE_BLOCKED])
    only_spilling = (shares[Activity.SPILL] > 0) & (stretches.count(times.transfer_start, times.transfer_stop) == 0)
    return Breakdown(
        seconds={activity: float(shares[activity] @ stretches.lengths) for activity in Activity if activity in shares},
        blocked=stretches.shared_out(shares[Activity.IDLE_BLOCKED], times.start, times.stop),
        waited=stretches.shared_out(shares[Activity.IDLE_RUNNABLE], times.ready, times.read_start),
        absent=stretches.shared_out(absent, times.ready, times.read_start),
        transfer=stretches.shared_out(shares[Activity.TRANSFER], times.transfer_start, times.transfer_stop),
        behind_transfer=stretches.shared_out(stalled, times.transfer_start, times.transfer_stop),
        behind_spill=float((stalled * only_spilling) @ stretches.lengths),
        concurrency=running_or_ready[stretches.index(times.start)],
    )


def from_totals(trial: TracedTrial) -> dict[Activity, float]:
    """Without task rows, the time between the tasks cannot be told apart."""
    usage = trial.usage
    known = {
        Activity.COMPUTE: trial.work / trial.total_threads,
        Activity.SUBMIT: usage.build_seconds + (usage.submit_seconds or 0),
        Activity.GATHER: usage.gather_seconds or 0,
    }
    seconds = {}
    left = trial.wall
    for activity, amount in known.items():
        seconds[activity] = min(amount, left)
        left -= seconds[activity]
    return {**seconds, Activity.UNEXPLAINED: left}


def _share_absent(trial: TracedTrial, stretches: _Stretches) -> Floats:
    if not (trial.origin and trial.origin.threads_present):
        return np.zeros(len(stretches.lengths))
    moments, threads = np.array([(-np.inf, 0), *trial.origin.threads_present]).T
    present = threads[np.searchsorted(moments, stretches.starts, side="right") - 1]
    absent: Floats = np.clip(1 - present / trial.total_threads, 0, 1)
    return absent


def _task_times(graph: Graph) -> _TaskTimes:
    tasks, ready = graph.tasks, graph.ready
    read_start = np.maximum(tasks.start - tasks.spill_read_seconds, ready)
    return _TaskTimes(
        ready=ready,
        transfer_start=np.clip(np.nan_to_num(tasks.transfer_start), ready, read_start),
        transfer_stop=np.clip(np.nan_to_num(tasks.transfer_stop), ready, read_start),
        read_start=read_start,
        start=tasks.start,
        stop=tasks.stop,
        write_stop=tasks.stop + tasks.spill_write_seconds,
    )


def _shares_of_threads(
    trial: TracedTrial, graph: Graph, times: _TaskTimes, stretches: _Stretches
) -> dict[Activity, Floats]:
    """For each activity, the share of the threads that it has in each stretch."""
    count, total_threads = stretches.count, trial.total_threads
    transferring = count(times.transfer_start, times.transfer_stop)
    wanted_threads = {
        Activity.COMPUTE: count(times.start, times.stop),
        Activity.SPILL: count(times.read_start, times.start) + count(times.stop, times.write_stop),
        Activity.TRANSFER: transferring,
        Activity.IDLE_RUNNABLE: count(times.ready, times.read_start) - transferring,
        Activity.SUBMIT: count(_ready_if_submitted_promptly(trial, graph), times.ready),
    }
    # Each activity takes only the threads that those before it leave, so overlapping time counts once.
    free = np.full(len(stretches.lengths), float(total_threads))
    shares = {}
    for activity, threads in wanted_threads.items():
        shares[activity] = np.minimum(threads, free) / total_threads
        free -= shares[activity] * total_threads

    # What the other threads wait for depends on where the driver is.
    free_share = free / total_threads
    in_phase = count(graph.phase_spans.begun, graph.phase_spans.ended) > 0
    after_last_task = np.arange(len(free)) >= stretches.index(times.stop.max(keepdims=True))
    shares[Activity.IDLE_BLOCKED] = np.where(in_phase, free_share, 0)
    shares[Activity.GATHER] = np.where(after_last_task, free_share, 0)
    shares[Activity.SUBMIT] += np.where(in_phase | after_last_task, 0, free_share)
    return shares


def _ready_if_submitted_promptly(trial: TracedTrial, graph: Graph) -> Floats:
    """A driver that had asked for no result was not waiting for one: it was just slow to submit."""
    earliest = np.fmax(graph.inputs_done, graph.phase_spans.begun[graph.phase])
    before_first_fetch = graph.tasks.submitted < (trial.usage.first_fetch_seconds or np.inf)
    return np.where(before_first_fetch, np.minimum(earliest, graph.ready), graph.ready)
