"""One run at one worker count."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.measured.trace import Trace
from scalewatch.domain.text_enum import TextEnum


class TrialKind(TextEnum):
    """Whether a trial is a measurement."""

    WARM_UP = "warm-up"
    """Pays for imports and caches, and is never fitted."""
    TIMED = "timed"


class TrialStatus(TextEnum):
    """How a trial ended."""

    OK = "ok"
    FAILED = "failed"
    DISCARDED = "discarded"
    """Spoilt by the cluster or its other users, and run again."""


class StopReason(TextEnum):
    """Why a sweep has no more trials to run."""

    DONE = "done"
    """Every round was run."""
    PRECISE = "precise"
    """Alpha is known as closely as `precision` asks."""
    IMPRECISE = "imprecise"
    """The repeats ran out before that."""
    BUDGET = "budget"
    """The next trial would pass the budget."""
    QUICK = "quick"
    """On a quick night, the smallest and the largest count showed no change."""
    MISSED = "missed"
    """A run missed the target that the sweep was to verify."""


@dataclass(frozen=True)
class PlannedTrial:
    """A trial's place in its sweep."""

    kind: TrialKind
    workers: int
    round: int
    """From 1; warm-ups are round 0."""
    position: int
    """Within the round, from 1."""
    attempt: int = 1
    """From 1; each time that the trial is discarded adds one."""


@dataclass(frozen=True)
class ResultDigest:
    """Enough of a workload's result to tell whether two agree."""

    exact: str
    """A digest of all that must be equal."""
    sums: tuple[tuple[float, float], ...]
    """Each sum of inexact numbers, with the size against which a difference in it is judged."""

    @property
    def is_empty(self) -> bool:
        return not self.sums and hashlib.sha256().hexdigest().startswith(self.exact)


@dataclass(frozen=True)
class HostUsage:
    """All that is known of a command that does not use Dask."""

    hosts: tuple[str, ...]
    host_cpu_share: float | None
    """How busy the host was, from 0 to 1; None where it could not be measured."""


@dataclass(frozen=True)
class Usage:
    """What a trial took beside its wall time. None means that it could not be measured."""

    hosts: tuple[str, ...]
    workers_used: int
    """How many workers ran a task."""
    tasks: int
    """How many ran."""
    unfinished_tasks: int
    """How many had not finished when the trial ended."""
    peak_memory_bytes: int | None
    """The largest resident size of any of its workers."""
    host_cpu_share: float | None
    """How busy the host was, from 0 to 1."""
    cpu_wait_share: float | None
    """How long the workers waited for a CPU, as a share."""
    scheduler_cpu_seconds: float
    driver_cpu_seconds: float
    build_seconds: float
    """From the start until the workload returned or first handed Dask a graph."""
    submit_seconds: float | None
    """From then until the scheduler had taken that graph in."""
    first_task_seconds: float | None
    """From the start to the first task."""
    gather_seconds: float | None
    """From the last task to the result."""
    fetches: int = 0
    """How often the driver asked for results."""
    first_fetch_seconds: float | None = None
    """From the start until it first did."""
    last_fetch_seconds: float | None = None
    """From the start until it last did."""
    foreign_cpu_share: float | None = None
    """The part of `host_cpu_share` that was others' work."""
    device_copy_seconds: float | None = None
    """Between host and GPU, within the tasks' time, over all workers."""


@dataclass(frozen=True)
class Trial:
    """What one run at one worker count gave."""

    id: str
    planned: PlannedTrial
    started_at: datetime
    wall: float | None = None
    """Seconds."""
    value: float | None = None
    """The measurement, in its series' unit; None where there is an `error`."""
    latency: float | None = None
    """Seconds, where the command reports one beside its throughput."""
    error: str | None = None
    """Why it failed, or was discarded."""
    usage: Usage | HostUsage | None = None
    trace: Trace | None = None
    result: ResultDigest | None = None
    discarded: bool = False
    """Whether it was spoilt through no fault of its own."""
    held_seconds: float = 0.0
    """How long it had its workers, hooks included."""
    worker_seconds: float = 0.0
    """What it cost."""
    timed_out: bool = False
    """Whether it failed because the workload passed its timeout."""

    @property
    def status(self) -> TrialStatus:
        if self.discarded:
            return TrialStatus.DISCARDED
        return TrialStatus.FAILED if self.error else TrialStatus.OK

    @property
    def compute_seconds(self) -> float | None:
        """Of all tasks together, without their copies to and from a GPU."""
        if not (self.trace and isinstance(self.usage, Usage)):
            return None
        task_seconds = sum(group.compute_seconds for group in self.trace.groups)
        return max(task_seconds - (self.usage.device_copy_seconds or 0), 0)


@dataclass(frozen=True)
class TrialConditions:
    """What a stored timed trial says about the worth of its measurement. `Usage` describes its fields."""

    sweep: int
    """The id of its sweep."""
    workers: float
    failed: bool
    tasks: int | None
    unfinished_tasks: int | None
    host_cpu_share: float | None
    cpu_wait_share: float | None
    result: ResultDigest | None
    tolerance: float
    """The relative difference up to which two results agree."""
    foreign_cpu_share: float | None = None
    stop: StopReason | None = None
    """Why its sweep ended; None where it has not, or was cut short."""
    same_code_as: str | None = None
    """As its `Sweep` has it."""
    code: str | None = None
    """The digest of its sweep's workload; None for an imported one."""
