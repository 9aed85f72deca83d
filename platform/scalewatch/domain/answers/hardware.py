"""What the workers run on, its roofs, and what a GPU buys."""

from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.whatif import OffloadVerdict
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import Viewable
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted


class RoofUnit(TextEnum):
    """What a roof was measured on."""

    CORE = "core"
    HOST = "host"
    """All of a host's cores together."""
    GPU = "gpu"


class Bottleneck(TextEnum):
    """Which side of the ridge a workload lies on."""

    MEMORY = "memory-bound"
    COMPUTE = "compute-bound"


@dataclass(frozen=True)
class Hardware:
    """What the workers run on."""

    cluster: str
    """The kind: "local", "running", or the name of the class that manages it."""
    cpu: str
    """The processor's model."""
    cores: int
    """Of a worker's host."""
    threads: int
    """Per worker."""
    memory_bytes: int
    """Of a worker's host."""
    worker_memory_bytes: int | None
    """A worker's memory limit; None where it has none."""
    system: str
    """The operating system."""
    gpu: str | None = None
    """The GPU's model; None on CPU workers, as are its driver and its memory."""
    gpu_driver: str | None = None
    gpu_memory_bytes: int | None = None
    workers_per_gpu: int = 1

    @property
    def environment(self) -> str:
        """The default label. Stored series depend on its wording."""
        threads = counted(self.threads, "thread")
        return f"{self.cpu[:120]}, {counted(self.cores, 'core')}, {threads} per worker, {self.cluster}{self.of_gpu}"

    @property
    def of_gpu(self) -> str:
        """The end of that label; empty without a GPU."""
        shared = f", {self.workers_per_gpu} workers per GPU" if self.workers_per_gpu > 1 else ""
        return f", {self.gpu[:60]}{shared}" if self.gpu else ""


@dataclass(frozen=True, kw_only=True)
class Roof:
    """The most that a core, a host or a GPU was measured to do."""

    unit: RoofUnit
    name: str
    flops: dict[str, Estimate] = field(hash=False)
    """FLOP/s, by type of number."""
    bandwidth: Estimate
    """Of its memory, in bytes per second."""
    host_to_device: Estimate | None = None
    """From pinned host memory to a GPU, in bytes per second; None for a CPU."""


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A workload under the roof of a whole host, or of its GPU. Rates are one worker's, while its tasks compute."""

    service: str
    experiment: str
    version: str
    size: int | float | None
    dtype: str
    """The type of number whose roof applies."""
    intensity: float
    """The declared FLOP per byte moved."""
    ridge: Estimate
    """The intensity from which arithmetic is the limit, and not bandwidth."""
    bound: Bottleneck
    flops_per_second: Estimate
    """What a worker reached."""
    attainable: Estimate
    """The FLOP/s that the roofs allow a worker at this intensity."""
    saturates_at: Estimate | None
    """The count of workers on one host at which its bandwidth runs out; None on a GPU."""
    workers_per_host: int
    """How many a host has the cores for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Roofline(Viewable):
    """The roofs of an environment, with the workloads that were placed under them."""

    environment: str
    measured_at: datetime
    roofs: tuple[Roof, ...]
    workloads: tuple[Placement, ...]
    warnings: tuple[CodedWarning, ...] = ()


@dataclass(frozen=True)
class GroupGain:
    """What moving only this group of tasks to the GPU would buy, at best."""

    group: str
    factor: Estimate
    """How many times faster the GPU runs its tasks."""
    speedup: Estimate
    """Of the whole run."""


@dataclass(frozen=True, kw_only=True)
class AtSize:
    """Both devices at one data size, with speedup = cpu_seconds / (overhead + cpu_seconds / factor)."""

    size: int | float | None
    cpu_seconds: Estimate
    """A run's wall time on the CPU."""
    gpu_seconds: Estimate
    """Its wall time on the GPU, which is compute, transfer and setup."""
    compute: Estimate
    """The seconds of the GPU's tasks, per worker."""
    transfer: Estimate
    """The seconds of copies to and from the GPU and between workers, per worker."""
    setup: Estimate
    """The seconds that are left: the driver's, the scheduler's, and idle time."""
    overhead: Estimate
    """Transfer and setup together."""
    factor: Estimate
    """`cpu_seconds` over `compute`."""
    speedup: Estimate
    """`cpu_seconds` over `gpu_seconds`."""
    agree: bool | None
    """Whether both devices gave the same result; None where there was nothing to compare."""
    verdict: OffloadVerdict | None
    """None where the results differ."""
    cpu_cost: Estimate | None
    """Of a run; None without a price."""
    gpu_cost: Estimate | None
    """Likewise."""
    groups: tuple[GroupGain, ...]
    """The largest gain first; empty where the results differ."""


@dataclass(frozen=True)
class SizeForecast:
    """The GPU's speedup at a size that was asked about."""

    size: int | float
    speedup: Estimate
    """Not determined outside the sizes measured."""


@dataclass(frozen=True, kw_only=True, repr=False)
class MeasuredOffload(Viewable):
    """A workload on CPU and on GPU, at one count and several sizes."""

    service: str
    experiment: str
    version: str
    measured_at: datetime
    workers: int
    cpu_environment: str
    gpu_environment: str
    speedup: Estimate
    """At the largest size."""
    verdict: OffloadVerdict | None
    """At the largest size; None where the results differ at any."""
    break_even_size: Estimate
    """From which the GPU stays ahead. Outside the sizes measured it has only a bound."""
    startup_seconds: float
    """What the GPU's first run adds, with the start of its cluster."""
    currency: str | None
    sizes: tuple[AtSize, ...]
    """Rising."""
    forecasts: tuple[SizeForecast, ...]
    warnings: tuple[CodedWarning, ...]
