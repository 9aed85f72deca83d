"""What the scheduler and the workers report to the driver."""

from dataclasses import dataclass
from typing import Any, NamedTuple

# A task's key is cut off after so many characters.
KEY_LENGTH = 200

# Repeated measurements by the name of a rate: FLOP/s under a dtype's name, and bytes/s under
# "bandwidth" and "host_to_device".
RateSamples = dict[str, list[float]]


@dataclass(frozen=True)
class ListedWorker:
    """A worker as the scheduler knows it."""

    address: str
    host: str
    versions: dict[str, Any]
    """Dask's own report of the worker's Python and packages."""


@dataclass(frozen=True)
class Gpu:
    """A worker's own GPU."""

    id: str
    """Tells it from other GPUs, and sorts as their places on the bus."""
    name: str
    driver: str
    memory_bytes: int


@dataclass(frozen=True)
class GpuFault:
    """Why a worker cannot use a GPU."""

    message: str


@dataclass(frozen=True)
class WorkerHardware:
    """What a worker runs on."""

    machine: str
    """The same for all workers on one running kernel, whatever their containers are called."""
    cpu: str
    cores: int
    """Of its host, as far as the worker may use them."""
    threads: int
    memory_bytes: int
    """Of its host."""
    worker_memory_bytes: int | None
    """Dask's limit for the worker. None where it has none."""
    system: str
    gpu: Gpu | None = None
    """None in a CPU experiment."""


@dataclass(frozen=True)
class CodeLine:
    """A line of the user's code."""

    path: str
    module: str
    """The name under which the file was imported."""
    number: int


@dataclass
class LineSamples:
    """How often a group's tasks were seen at a line."""

    line: CodeLine
    samples: int = 0
    seconds: float = 0.0
    """The time that the samples stand for."""


@dataclass(frozen=True)
class GroupLines:
    """What a worker saw of the code of a group's tasks."""

    function: CodeLine | None
    """Where the user's function in its first task is defined. None where that has none."""
    samples: list[LineSamples]


@dataclass(frozen=True)
class WorkerReading:
    """A worker's counters at one moment. The seconds mean something only as the difference of two readings."""

    host: str
    machine: str
    """As in `WorkerHardware`."""
    threads: int
    clock_seconds: float
    host_total_seconds: float
    """Busy or idle, summed over the cores that the worker may use."""
    host_idle_seconds: float
    """The idle part of that."""
    own_cpu_seconds: float
    """Of the worker's process and its children."""
    cpu_wait_seconds: float | None
    """For which its threads were ready to run but had no CPU. None except on Linux."""
    device_copy_seconds: float | None
    """Copying between host and GPU. None in a CPU experiment."""
    peak_memory_bytes: int
    """Since the reading before."""
    lines: dict[str, GroupLines]
    """By group, since the reading before."""


@dataclass(frozen=True)
class CpuRoofs:
    """Samples of a CPU's peak rates."""

    core: RateSamples
    host: RateSamples
    """With all cores at work."""


@dataclass(frozen=True)
class CommandEnded:
    """A command ran."""

    seconds: float
    return_code: int
    """Negative where a signal ended it."""
    timed_out: bool
    stdout: str
    """Only the end, where it printed very much. So too for `stderr`."""
    stderr: str


@dataclass(frozen=True)
class CommandNotStarted:
    """A command's program could not be run."""

    cause: str


CommandOutcome = CommandEnded | CommandNotStarted


@dataclass(frozen=True)
class Interference:
    """How the cluster's other users bore on a trial."""

    displaced_by: str | None
    """The client to which the trial gave way while its clock ran, if any."""
    reused_key: str | None
    """A task whose result another client already held, if any."""


@dataclass
class GroupTotals:
    """The running totals of the tasks of one name."""

    number: int
    """Groups are numbered from 0, as their first tasks finish."""
    name: str
    graph: int | None
    """The number of the graph that brought its first task, from 0. None where that came before the capture."""
    tasks: int = 0
    compute_seconds: float = 0.0
    longest_seconds: float = 0.0
    transfer_seconds: float = 0.0
    spill_seconds: float = 0.0
    output_bytes: int = 0


@dataclass(frozen=True)
class TaskError:
    """A task raised."""

    key: str
    traceback: str
    exception: str


@dataclass(frozen=True)
class CaptureTotals:
    """What the scheduler saw of a trial. Moments are seconds since the epoch, and None where there was none."""

    scheduler_cpu_seconds: float
    groups: list[GroupTotals]
    """In the order of their numbers."""
    workers: list[str]
    """Addresses, in the order in which they first finished a task."""
    graphs: int
    """How many were submitted."""
    first_graph: float | None
    first_start: float | None
    last_stop: float | None
    unfinished_tasks: int
    fault: str | None
    """Why some of Dask's reports could not be read, which leaves gaps in the trace."""
    first_error: TaskError | None


class TaskRow(NamedTuple):
    """A finished task. The runner makes each field the array of that name in its `Tasks`, which describes them.

    Here, moments are seconds since the epoch, and `worker` is a place in `CaptureTotals.workers`.
    """

    group: int
    worker: int
    thread: int
    submitted: float
    start: float
    stop: float
    transfer_start: float
    transfer_stop: float
    transfer_seconds: float
    spill_read_seconds: float
    spill_write_seconds: float
    cpu_seconds: float
    lock_seconds: float
    gc_seconds: float
    output_bytes: int
    failed: bool
    dependency_count: int


@dataclass(frozen=True)
class TaskArrays:
    """A trial's tasks in the order of finishing, packed so that the driver passes them on unread."""

    keys: bytes
    """A JSON list of texts."""
    rows: bytes
    """One `TaskRow` after the other, all as 64-bit floats."""
    dependencies: bytes
    """Row numbers as 32-bit integers: each task's `dependency_count` of them in turn."""


@dataclass(frozen=True)
class Recorded:
    """What the scheduler saw of one client's run. Moments are seconds since the epoch."""

    ended: float
    totals: CaptureTotals
    tasks: TaskArrays | None
    threads: int
    """Of most workers."""
    cluster_sizes: list[tuple[float, int]]
    """From each moment on, the threads of all workers. The first is the start of the recording."""
    foreign_seconds: float
    """Of other clients' tasks."""
