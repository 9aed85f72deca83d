"""What a driver is told of its experiment. Variables are filled in, so none of it may be shown or logged."""

from dataclasses import dataclass
from enum import Enum
from typing import Any


class Hook(str, Enum):
    """The user's own parts of a trial. The values are their keys among the functions and commands."""

    SETUP = "setup"
    WORKLOAD = "function"
    CHECK = "check"
    TEARDOWN = "teardown"


class Device(str, Enum):
    """What the tasks compute on."""

    CPU = "cpu"
    GPU = "gpu"


class Placement(str, Enum):
    """How a trial's workers are chosen from several hosts."""

    FILL = "fill"
    """One host after the other."""
    SPREAD = "spread"
    """A worker of each host in turn."""


class Resize(str, Enum):
    """When a manager's cluster is scaled to a trial's count of workers."""

    EACH_TRIAL = "each-trial"
    ONCE = "once"
    NEVER = "never"


@dataclass(frozen=True)
class Code:
    """Where the user's code is."""

    folder: str
    """The experiment's folder."""
    functions: dict[str, str]
    """Such as "job.py:run", by the value of a `Hook`. Empty where the workload is a command."""
    include: list[str]
    """Further files and folders, relative to `folder`."""
    roots: list[str]
    """Further folders to import from."""


@dataclass(frozen=True, repr=False)
class Settings:
    """A field without a description is the experiment's key of that name under `cluster`."""

    experiment: str
    """The path of the experiment's file."""
    scratch: str
    """A folder that is removed when the driver has ended."""
    code: Code
    shunned: str | None
    """At a commit: today's working tree, from which no module may come."""
    command_words: list[str]
    """The words of all commands, of which some may name a script that has to go to the cluster."""
    variables: dict[str, str]
    """The environment variables that `workload.pass_env` names."""
    package: str | None
    """The package whose version is the one measured, if any."""
    address: str | None
    manager: str | None
    """The experiment's `cluster.class`."""
    options: dict[str, Any]
    config: dict[str, Any]
    threads: int
    memory: int | None
    """Bytes for each local worker. None leaves it to Dask."""
    device: Device
    workers_per_gpu: int
    placement: Placement
    resize: Resize
    wait: float
    """Seconds to wait for workers, or for other users of the cluster."""
    allow_mixed_hardware: bool
    parent: int | None = None
    """Where no guard watches the driver: its process, without which a local cluster's processes end."""
    node_variables: dict[str, str] | None = None
    """The environment of those processes. None means the driver's own."""

    @property
    def is_local(self) -> bool:
        return not (self.address or self.manager)

    @property
    def on_gpu(self) -> bool:
        return self.device is Device.GPU


@dataclass(frozen=True)
class NodeSettings:
    """What the driver tells the scheduler or a worker of a local cluster."""

    settings: Settings
    address_pipe: int | None = None
    """For the scheduler: the file descriptor to which it writes its address."""
    scheduler_address: str | None = None
    """For a worker."""
    worker_number: int | None = None
    """For a worker."""
