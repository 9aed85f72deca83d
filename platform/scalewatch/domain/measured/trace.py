"""A trial's task timings and dependencies."""

from dataclasses import dataclass

from scalewatch.domain.measured.measurements import Bools, Floats, Ints


@dataclass(frozen=True)
class Group:
    """The totals of the tasks of one name. They outlive the task rows."""

    name: str
    tasks: int
    compute_seconds: float
    longest_seconds: float
    transfer_seconds: float
    spill_seconds: float
    output_bytes: int


@dataclass(frozen=True, eq=False)
class Tasks:
    """One entry per task, in the order of finishing. Times count from the start of the trial.

    `group` is a place in the trace's groups, and `worker` one in the trial's workers. A task's
    transfers lie between `transfer_start` and `transfer_stop`, which are NaN where it had none.
    It read from disk just before `start` and wrote just after `stop`. Task i depends on the tasks
    `dependencies[offsets[i]:offsets[i + 1]]`. The CPU, lock and garbage collection times lie within
    the task's own, and are NaN for an asynchronous task.
    """

    keys: list[str]
    group: Ints
    worker: Ints
    thread: Ints
    submitted: Floats
    start: Floats
    stop: Floats
    transfer_start: Floats
    transfer_stop: Floats
    transfer_seconds: Floats
    spill_read_seconds: Floats
    spill_write_seconds: Floats
    cpu_seconds: Floats
    lock_seconds: Floats
    gc_seconds: Floats
    output_bytes: Ints
    failed: Bools
    offsets: Ints
    dependencies: Ints


@dataclass(frozen=True)
class Trace:
    """`tasks` is None where the rows were too many or were not kept."""

    groups: tuple[Group, ...]
    tasks: Tasks | None
