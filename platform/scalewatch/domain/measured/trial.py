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


@dataclass(frozen=True)
class PlannedTrial:
    """A trial's place in its sweep. Rounds count from 1, and warm-ups are round 0."""

    kind: TrialKind
    workers: int
    round: int
    position: int
    attempt: int = 1


@dataclass(frozen=True)
class ResultDigest:
    """Enough of a workload's result to tell whether two agree.

    `exact` is a digest of all that must be equal. `sums` pairs each sum of inexact numbers with
    the size against which a difference in it is judged.
    """

    exact: str
    sums: tuple[tuple[float, float], ...]

    @property
    def is_empty(self) -> bool:
        return not self.sums and hashlib.sha256().hexdigest().startswith(self.exact)


@dataclass(frozen=True)
class HostUsage:
    """All that is known of a command that does not use Dask."""

    hosts: tuple[str, ...]
    host_cpu_share: float | None


@dataclass(frozen=True)
class Usage:
    """What a trial took beside its wall time. None means that it could not be measured."""

    hosts: tuple[str, ...]
    workers_used: int
    tasks: int
    unfinished_tasks: int
    peak_memory_bytes: int | None
    host_cpu_share: float | None
    cpu_wait_share: float | None
    scheduler_cpu_seconds: float
    driver_cpu_seconds: float
    build_seconds: float
    submit_seconds: float | None
    first_task_seconds: float | None
    gather_seconds: float | None
    # How often the driver asked for results, and when it first and last did.
    fetches: int = 0
    first_fetch_seconds: float | None = None
    last_fetch_seconds: float | None = None
    foreign_cpu_share: float | None = None
    # Between host and GPU, within the tasks' time, over all workers.
    device_copy_seconds: float | None = None


@dataclass(frozen=True)
class Trial:
    """A trial with an `error` has no `value`. It failed, unless it was `discarded` through no fault of its own.

    `held_seconds` is how long it had its workers, hooks included, and `worker_seconds` what it cost.
    """

    id: str
    planned: PlannedTrial
    started_at: datetime
    wall: float | None = None
    value: float | None = None
    error: str | None = None
    usage: Usage | HostUsage | None = None
    trace: Trace | None = None
    result: ResultDigest | None = None
    discarded: bool = False
    held_seconds: float = 0.0
    worker_seconds: float = 0.0

    @property
    def compute_seconds(self) -> float | None:
        """Of all tasks together, without their copies to and from a GPU."""
        if not (self.trace and isinstance(self.usage, Usage)):
            return None
        return max(sum(one.compute_seconds for one in self.trace.groups) - (self.usage.device_copy_seconds or 0), 0)


@dataclass(frozen=True)
class TrialConditions:
    """What a stored timed trial says about the worth of its measurement."""

    sweep: int
    workers: float
    failed: bool
    tasks: int | None
    unfinished_tasks: int | None
    host_cpu_share: float | None
    cpu_wait_share: float | None
    result: ResultDigest | None
    tolerance: float
    foreign_cpu_share: float | None = None
    stop: StopReason | None = None
