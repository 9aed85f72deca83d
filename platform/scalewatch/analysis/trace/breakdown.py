"""What each thread of a trial did at each moment, averaged over the threads so that it sums to the wall time."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.trace.graph import Graph
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.measurements import Floats, Ints


@dataclass(frozen=True, eq=False)
class Breakdown:
    """The arrays give each task's part, in seconds of the wall time.

    `blocked` is the time that threads idled, with nothing to run, while this task ran.
    `waited` is the time that they idled while it could have run. `company` is how many tasks were
    running or ready when it started, itself included.
    """

    seconds: dict[str, float]
    blocked: Floats
    waited: Floats
    transfer: Floats
    company: Floats

    @property
    def latency(self) -> float:
        """The time that threads idled, with nothing to run, while the next task was on its way."""
        return max(self.seconds["idle_blocked"] - float(self.blocked.sum()), 0.0)


class _Moments:
    """The stretches of time between which nothing changes."""

    def __init__(self, wall: float, *times: Floats) -> None:
        self._edges = np.unique(np.clip(np.concatenate([[0, wall], *times]), 0, wall))
        self.lengths = np.diff(self._edges)

    def place(self, times: Floats) -> Ints:
        return np.minimum(np.searchsorted(self._edges, times), len(self.lengths))

    def count(self, starts: Floats, stops: Floats) -> Floats:
        """How many of the intervals cover each stretch."""
        begun, ended = (np.bincount(self.place(times), minlength=len(self._edges)) for times in (starts, stops))
        return 1.0 * np.cumsum(begun - ended)[:-1]

    def shared_out(self, amount: Floats, starts: Floats, stops: Floats) -> Floats:
        """Each interval's share of an amount, which the intervals that cover a stretch split evenly."""
        total = np.concatenate([[0], np.cumsum(divide(amount * self.lengths, self.count(starts, stops)))])
        shares: Floats = total[self.place(stops)] - total[self.place(starts)]
        return shares


def break_down(trial: TracedTrial, graph: Graph) -> Breakdown:
    tasks, total_threads, ready = graph.tasks, trial.total_threads, graph.ready
    loaded = np.maximum(tasks.start - tasks.spill_read_seconds, ready)
    written = tasks.stop + tasks.spill_write_seconds
    moving, moved = (np.clip(np.nan_to_num(t), ready, loaded) for t in (tasks.transfer_start, tasks.transfer_stop))
    moments = _Moments(trial.wall, ready, loaded, tasks.start, tasks.stop, written, moving, moved)

    # Each kind takes only the threads that those before it leave, so overlapping time counts once.
    free = np.full(len(moments.lengths), float(total_threads))
    wanted = {
        "compute": moments.count(tasks.start, tasks.stop),
        "spill": moments.count(loaded, tasks.start) + moments.count(tasks.stop, written),
        "transfer": moments.count(moving, moved),
        "idle_runnable": moments.count(ready, loaded) - moments.count(moving, moved),
    }
    # A driver that had asked for no result was not waiting for one: it was just slow to submit.
    could = np.fmax(graph.inputs_done, graph.phase_spans[0][graph.phase])
    unprompted = tasks.submitted < (trial.usage.first_fetch_seconds or np.inf)
    wanted["submit"] = moments.count(np.where(unprompted, np.minimum(could, ready), ready), ready)
    shares = {}
    for kind, threads in wanted.items():
        shares[kind] = np.minimum(threads, free) / total_threads
        free -= shares[kind] * total_threads
    in_phase = moments.count(*graph.phase_spans) > 0
    after = np.arange(len(free)) >= moments.place(tasks.stop.max(keepdims=True))
    shares |= {"idle_blocked": in_phase * free / total_threads, "gather": after * free / total_threads}
    shares["submit"] += ~(in_phase | after) * free / total_threads
    order = ("submit", "compute", "transfer", "spill", "idle_blocked", "idle_runnable", "gather")
    active = np.append(moments.count(ready, tasks.stop), 0)
    return Breakdown(
        seconds={kind: float(shares[kind] @ moments.lengths) for kind in order},
        blocked=moments.shared_out(shares["idle_blocked"], tasks.start, tasks.stop),
        waited=moments.shared_out(shares["idle_runnable"], ready, loaded),
        transfer=moments.shared_out(shares["transfer"], moving, moved),
        company=active[moments.place(tasks.start)],
    )


def from_totals(trial: TracedTrial) -> dict[str, float]:
    """Without task rows, the time between the tasks cannot be told apart."""
    usage, left, seconds = trial.usage, trial.wall, {}
    known = {
        "compute": sum(group.compute_seconds for group in trial.trace.groups) / trial.total_threads,
        "submit": usage.build_seconds + (usage.submit_seconds or 0),
        "gather": usage.gather_seconds or 0,
    }
    for kind, amount in known.items():
        seconds[kind] = min(amount, left)
        left -= seconds[kind]
    return {**seconds, "unexplained": left}
