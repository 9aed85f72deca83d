"""Where the time of a version goes."""

from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.measurements import Bools
from scalewatch.domain.measured.recording import Origin, Recorder
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.trace import Source, Trace
from scalewatch.domain.measured.trial import Usage
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import WithTrials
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


class Move(TextEnum):
    """What to do about a finding."""

    PARTITION = "partition"
    KEEP_WARM = "keep-warm"
    PIPELINE = "pipeline"
    TREE_REDUCE = "tree-reduce"
    COARSEN = "coarsen"
    STREAM = "stream"
    REBALANCE = "rebalance"
    COLOCATE = "colocate"
    ALLOCATE_LESS = "allocate-less"
    ADD_HOSTS = "add-hosts"
    SHORTEN_DRIVER = "shorten-driver"
    KEEP_WORKERS = "keep-workers"


class Activity(TextEnum):
    """What a thread is doing at a moment: the parts of a breakdown."""

    SUBMIT = "submit"
    """Waiting for the driver to build or submit tasks."""
    COMPUTE = "compute"
    TRANSFER = "transfer"
    """Waiting for a task's data to come from another worker."""
    SPILL = "spill"
    """Waiting for a task's data to be read from disk or written to it."""
    IDLE_BLOCKED = "idle_blocked"
    """Idle because nothing could run."""
    IDLE_RUNNABLE = "idle_runnable"
    """Idle although a task could have run."""
    GATHER = "gather"
    """Done, while the driver fetches and uses the results."""
    UNEXPLAINED = "unexplained"
    """Doing what only task rows could tell."""


@dataclass(frozen=True, eq=False)
class TracedTrial:
    """A trial with its trace."""

    id: int
    """0 for a recording that is not stored."""
    workers: int
    threads: int
    """Per worker."""
    wall: float
    """The trial's seconds."""
    usage: Usage
    trace: Trace
    origin: Origin | None = None
    """Where it is a recording."""

    def was_recorded_by(self, *recorders: Recorder) -> bool:
        return self.origin is not None and self.origin.recorder in recorders

    @property
    def total_threads(self) -> int:
        return self.workers * self.threads

    @property
    def work(self) -> float:
        """The seconds of all its tasks together."""
        return sum(group.compute_seconds for group in self.trace.groups)


@dataclass(frozen=True)
class GroupShare:
    """A group's part of some time."""

    group: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class AtCount:
    """The median trial at a count. None is what was not recorded or kept."""

    workers: int | float
    wall: float | None
    """The trial's seconds."""
    breakdown: dict[str, float] = field(hash=False)
    """The seconds of each `Activity`, averaged over the threads, so that they sum to `wall`."""
    trial: int | None = None
    """The trial's id."""
    work: float | None = None
    """The seconds of all tasks together."""
    span: float | None = None
    """The seconds of the tasks on the critical path."""
    parallelism: float | None = None
    """Work over span."""
    critical_path: tuple[GroupShare, ...] = ()
    """The span by group, largest first."""
    scaled_speedup: float | None = None
    """Gustafson's, for weak scaling only."""
    tasks: int | None = None
    workers_used: int | None = None
    """How many workers ran a task."""
    scheduler_cpu: float | None = None
    """The scheduler's CPU seconds."""
    scheduler_seconds_per_task: float | None = None
    scheduler_saturates_at: float | None = None
    """The count at which the workers would outrun the scheduler; a lower bound."""


@dataclass(frozen=True)
class Finding:
    """A pattern in the trial at the largest count."""

    pattern: Pattern
    group: str
    """The group whose tasks cause the wait; "(driver)" for the time in which a recording has no task."""
    seconds: float
    """What it costs of the wall time."""
    move: Move
    evidence: str
    """What the trace shows, in words."""
    source: Source | None = None
    """The group's line in the user's code; None where none is known."""


@dataclass(frozen=True)
class Cause:
    """How much of a change in the wall time something accounts for."""

    group: str
    """A group, or in brackets an overhead or what is not determined."""
    seconds: float
    """Above 0 where the new version takes longer."""
    workers: int
    """The count at which the versions were compared."""
    evidence: str
    """What the traces show, in words."""
    source: Source | None = None
    """The group's line in the new version's code; None where none is known."""


@dataclass(frozen=True)
class ReplayCheck:
    """How well the replay matches a count that was measured."""

    workers: int | float
    measured: float
    """The typical seconds there."""
    replayed: float
    """The replay's seconds there."""


@dataclass(frozen=True)
class GroupAccount:
    """What a group answers for in a trial. Times are averaged over the threads, and so are parts of the wall time."""

    seconds: float
    """Its tasks' own time, the waits for their data, and the time that they left threads with nothing to run."""
    transfer_seconds: float = 0.0
    """The part spent waiting for data from other workers."""
    spill_seconds: float = 0.0
    """The part spent waiting for data to be read from disk or written to it."""
    runs_alone: bool = False
    """Whether most of its tasks are known to have started with no other running or ready."""


@dataclass(frozen=True)
class TrialAccount:
    """A trial's wall time by who answers for it, which is all that a cause needs of its task rows."""

    trial: int
    """The trial's id."""
    groups: dict[str, GroupAccount] = field(hash=False)
    """By name."""
    overheads: dict[Activity, float] = field(hash=False)
    """The seconds that no group answers for."""


@dataclass(frozen=True)
class TraceSummary:
    """What a version's task rows showed before they were pruned. It cannot be derived again."""

    graph_alpha: float | None = None
    by_workers: tuple[AtCount, ...] = ()
    """Empty where the version had no fit to explain."""
    findings: tuple[Finding, ...] = ()
    warnings: tuple[CodedWarning, ...] = ()
    accounts: tuple[TrialAccount, ...] = ()
    """Of the typical trials among all that have been pruned."""


@dataclass(frozen=True)
class RunCost:
    """Of one run at a count."""

    workers: int | float
    worker_hours: Estimate
    per_run: Estimate | None
    """None without a price."""


@dataclass(frozen=True)
class GroupGain:
    """What a change to one group would buy at best, at the run's own count."""

    group: str
    split: int
    """Into how many each of its tasks is cut."""
    faster: float
    """How many times as fast they become."""
    speedup: float
    """Of the whole run."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation(WithTrials):
    """Where the time of a version goes."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    version: str
    against: str | None
    """The version that `changes` are from; None where none was named."""
    alpha: Estimate | None
    """Amdahl's, as fitted; None with a single count, but for a recording that of its replay."""
    graph_alpha: float | None
    """The part of it that is the task graph's own; None where the task rows cannot tell."""
    by_workers: tuple[AtCount, ...]
    findings: tuple[Finding, ...]
    """The dearest first."""
    changes: tuple[Cause, ...]
    """Largest first. Together they are the change in the wall time."""
    forecasts: tuple[Forecast, ...]
    """The best case by replay, at the counts asked for. For recordings at one count, what `size` forecasts."""
    costs: tuple[RunCost, ...] = ()
    """Of those forecasts; only for recordings at one count."""
    gains: tuple[GroupGain, ...] = ()
    """Likewise only for those."""
    replay: tuple[ReplayCheck, ...]
    """How well that replay matches the counts measured."""
    warnings: tuple[CodedWarning, ...]
    fit: VersionFit = field(metadata=PRIVATE, repr=False, compare=False)
    largest: TracedTrial | None = field(metadata=PRIVATE, repr=False, compare=False)
    """The trial at the largest count that has task rows; for timelines."""
    on_critical_path: Bools | None = field(metadata=PRIVATE, repr=False, compare=False)
    """For each of its tasks, whether it is on the critical path."""
