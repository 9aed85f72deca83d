"""What the driver tells the runner."""

from dataclasses import dataclass, field
from enum import Enum

from .readings import CaptureTotals, CodeLine, CpuRoofs, RateSamples, TaskArrays, WorkerHardware, WorkerReading
from .settings import Hook


@dataclass(frozen=True)
class StepNotice:
    """The driver begins a step. The runner ends a driver that is silent for much longer than the step may take."""

    name: str
    """Worded to begin a sentence, such as "The setup hook"."""
    seconds: float
    """The step's time limit."""
    shown: bool = False
    """Whether the user is told, as of a wait that may be long."""
    hook: Hook | None = None
    """The user's own code that the step runs, if any."""


@dataclass(frozen=True)
class Loaded:
    """The user's code can be used."""

    package_version: str | None
    """Of `version.package`. None where there is no such key, or only the workers have the package."""
    code_digest: str
    """Changes with the workload's files."""
    may_read_version: bool
    """Whether the workload's functions may act on `trial.version`."""


@dataclass(frozen=True)
class Refusal:
    """The experiment cannot be used as it is written."""

    message: str
    given: str = ""
    """The name that was not found, if that is the cause."""
    near: list[str] = field(default_factory=list)
    """Names that could stand in its place."""


class FailureKind(Enum):
    """Why a request to the cluster failed."""

    CLUSTER = "cluster"
    """The cluster cannot be used, and the message gives the way out."""
    GPU = "gpu"
    """A GPU that the experiment asks for is not to be had."""
    EVICTED = "evicted"
    """The cluster has to be taken anew, as from a runner that was silent, or after a manager lost a worker."""
    UNEXPECTED = "unexpected"
    """Anything else. The message is the bare cause."""


@dataclass(frozen=True)
class Failure:
    """A request to the cluster failed."""

    kind: FailureKind
    message: str


@dataclass(frozen=True)
class GpuCount:
    """How many GPUs CuPy can use."""

    gpus: int
    fault: str | None = None
    """Why there are none, on a machine that has CuPy or NVIDIA's driver."""


@dataclass(frozen=True)
class ClusterStarted:
    """The cluster is ready, with all its workers."""

    kind: str
    """Either "local", "running", or the name of the manager's class."""
    startup_seconds: float | None
    """None for a cluster that already ran, which says nothing of what a start takes."""
    hardware: WorkerHardware
    """Of the commonest kind of worker."""
    workers_per_gpu: int
    """The most workers that share a GPU. 1 in a CPU experiment."""
    libraries: dict[str, str]
    """The first worker's packages, and Python, with their versions."""
    package_version: str | None
    """Of `version.package`. None where there is no such key."""


@dataclass(frozen=True)
class WorkersProvided:
    """The workers of a trial are ready."""

    any_fresh: bool
    """Whether any of them is new, and so not warmed up."""
    warm_at: int
    """The count whose warm-up reaches them all."""
    paid_workers: int | None
    """How many a manager keeps running. None without a manager."""


@dataclass(frozen=True)
class Readings:
    """The counters of the trial's workers around the workload, by address."""

    before: dict[str, WorkerReading]
    after: dict[str, WorkerReading]


@dataclass(frozen=True)
class DriverLines:
    """The lines of the workload that stand for groups of tasks, by the group's name."""

    built: dict[str, CodeLine] = field(default_factory=dict)
    """The one that built its tasks."""
    computed: dict[str, CodeLine] = field(default_factory=dict)
    """The one that handed them to Dask."""
    of_result: dict[str, CodeLine] = field(default_factory=dict)
    """Where they were computed for the workload's result: the last line that built anything."""


@dataclass(frozen=True)
class DaskActivity:
    """What a workload did on Dask."""

    began: float
    """When the workload was called, in seconds since the epoch on the scheduler's clock."""
    build_seconds: float
    """From then until it first handed a graph to Dask, or returned."""
    driver_cpu_seconds: float
    fetches: int
    """How often it asked for results."""
    first_fetch_seconds: float | None
    """Since `began`. None where it never asked."""
    last_fetch_seconds: float | None
    totals: CaptureTotals
    tasks: TaskArrays | None
    """None where there were more than the limit."""
    lines: DriverLines


@dataclass(frozen=True)
class ResultSummary:
    """Enough of a workload's result to tell whether two agree."""

    exact: str
    """A digest of all that must be equal."""
    sums: list[list[float]]
    """Pairs: a sum of inexact numbers, and the size against which a difference in it is judged."""


@dataclass(frozen=True)
class Roofs:
    """Samples of the peak rates of a trial's workers."""

    cpu: CpuRoofs | None
    """None where they were not asked for."""
    gpus: list[RateSamples]


@dataclass
class TrialReport:
    """Filled in as the trial goes. A part is None where the trial has none, or ended before it."""

    errors: list[str] = field(default_factory=list)
    healthy: bool = True
    """Whether the cluster is fit for another trial."""
    unavailable: bool = False
    """Whether the workers could not be had, which ends the sweep. The first error says why."""
    discarded: str | None = None
    """Why the trial does not count, through no fault of its own."""
    lost_worker: bool = False
    """Whether one of its workers left the cluster."""
    out_of_budget: bool = False
    """Whether the budget cut the workload off before its timeout."""
    timed_out: bool = False
    """Whether the workload itself was cut off, by either."""
    workers: list[str] = field(default_factory=list)
    """The addresses of the workers that it held."""
    held_seconds: float | None = None
    """How long it held them, hooks included."""
    wall_seconds: float | None = None
    """Of the workload alone."""
    output: list[str] = field(default_factory=list)
    """What a command printed: standard output, then standard error."""
    readings: Readings | None = None
    activity: DaskActivity | None = None
    result: ResultSummary | None = None
    roofs: Roofs | None = None
