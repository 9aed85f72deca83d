"""Where the time of a version goes."""

from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.measurements import Bools
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.trace import Trace
from scalewatch.domain.measured.trial import Usage
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning


class Pattern(TextEnum):
    """Why workers wait, or why tasks take longer than their own work."""

    SHARED_RESOURCE = "shared-resource"
    START_UP = "start-up"
    LOCK = "lock"
    COORDINATOR = "coordinator"
    FAN_IN = "fan-in"
    STAGE_BARRIER = "stage-barrier"
    SERIAL_TASK = "serial-task"
    STRAGGLER = "straggler"
    TOO_FEW_TASKS = "too-few-tasks"
    PLACEMENT = "placement"
    TRANSFER = "transfer"
    SPILL = "spill"
    GC_PAUSE = "gc-pause"
    MEMORY_BANDWIDTH = "memory-bandwidth"


@dataclass(frozen=True, eq=False)
class TracedTrial:
    """A stored trial with its trace. `threads` is per worker."""

    id: int
    workers: int
    threads: int
    wall: float
    usage: Usage
    trace: Trace

    @property
    def total_threads(self) -> int:
        return self.workers * self.threads


@dataclass(frozen=True)
class GroupShare:
    group: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class AtCount:
    """The median trial at a count. `breakdown` sums to `wall`; None is what was not recorded or kept."""

    workers: int | float
    wall: float | None
    breakdown: dict[str, float] = field(hash=False)
    trial: int | None = None
    work: float | None = None
    span: float | None = None
    parallelism: float | None = None
    critical_path: tuple[GroupShare, ...] = ()
    scaled_speedup: float | None = None
    tasks: int | None = None
    workers_used: int | None = None
    scheduler_cpu: float | None = None
    scheduler_seconds_per_task: float | None = None
    scheduler_saturates_at: float | None = None


@dataclass(frozen=True)
class Finding:
    """`seconds` of the wall time at the largest count. The group is the one whose tasks cause the wait."""

    pattern: Pattern
    group: str
    seconds: float
    move: str
    evidence: str


@dataclass(frozen=True)
class Cause:
    """How much of a change in the wall time a group, or an overhead in brackets, accounts for."""

    group: str
    seconds: float
    workers: int
    evidence: str


@dataclass(frozen=True)
class ReplayCheck:
    """How well the replay matches a count that was measured."""

    workers: int | float
    measured: float
    replayed: float


@dataclass(frozen=True)
class TraceSummary:
    """What a version's task rows showed before they were pruned. It cannot be derived again."""

    graph_alpha: float | None
    by_workers: tuple[AtCount, ...]
    findings: tuple[Finding, ...]
    warnings: tuple[CodedWarning, ...]


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """`alpha` is Amdahl's as fitted, and `graph_alpha` the part of it that is the task graph's own."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    version: str
    against: str | None
    alpha: Estimate | None
    graph_alpha: float | None
    by_workers: tuple[AtCount, ...]
    findings: tuple[Finding, ...]
    changes: tuple[Cause, ...]
    forecasts: tuple[Forecast, ...]
    replay: tuple[ReplayCheck, ...]
    warnings: tuple[CodedWarning, ...]
    largest: TracedTrial | None = field(metadata=PRIVATE, repr=False, compare=False)
    on_critical_path: Bools | None = field(metadata=PRIVATE, repr=False, compare=False)
