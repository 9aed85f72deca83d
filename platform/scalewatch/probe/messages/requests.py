"""What the runner asks of the driver. Each request names the replies that it can get."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .replies import ClusterStarted, Failure, GpuCount, Loaded, Refusal, TrialReport, WorkersProvided
from .settings import Settings

Reply = TypeVar("Reply")


class Request(Generic[Reply]):
    """The driver answers with any number of `StepNotice`s, and then one `Reply`."""


@dataclass(frozen=True)
class Load(Request[Loaded | Refusal]):
    """Import the user's code, so that a mistake shows before any cluster starts. Always the first request."""

    settings: Settings


@dataclass(frozen=True)
class CountGpus(Request[GpuCount | Failure]):
    """Count the GPUs of the driver's machine."""


@dataclass(frozen=True)
class StartCluster(Request[ClusterStarted | Failure]):
    """Start the cluster, or connect to it."""

    workers: int
    """The most Dask workers that a trial will need."""


@dataclass(frozen=True)
class ProvideWorkers(Request[WorkersProvided | Failure]):
    """Have the workers of the next trial ready."""

    workers: int
    """Dask workers."""


@dataclass(frozen=True, repr=False)
class RunTrial(Request[TrialReport]):
    """Run the hooks and the workload once. Its parameters and commands may hold secrets."""

    id: str
    workers: int
    """The count that is measured, which the workload sees as `trial.workers`."""
    dask_workers: int
    """The workers to hold. A plain command runs on a single one, whatever `workers` is."""
    version: str
    size: float | None
    params: dict[str, Any]
    commands: dict[str, list[str]]
    """Their arguments, by the value of a `Hook`. Empty where the workload is a function."""
    is_dask_script: bool
    """Whether the command is a client of the cluster."""
    is_warm_up: bool
    timeout: float
    """Seconds for the workload, and for each hook."""
    budget_seconds: float | None
    """What the budget leaves to the workload. None where there is no budget."""
    quiet_seconds: float
    """How long other users must have left the cluster idle before the trial takes it."""
    task_limit: int
    """Past so many tasks, only the totals of their groups are kept."""
    only_teardown: bool = False
    """Run just that hook, to clean up after a driver that died."""


@dataclass(frozen=True)
class MeasureRoofs(Request[TrialReport]):
    """Hold the workers as `trial` would, and measure the roofs of their GPUs."""

    trial: RunTrial
    cpu: bool
    """Whether to measure the first worker's host too."""
