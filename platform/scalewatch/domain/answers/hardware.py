"""What the workers run on, its roofs, and what a GPU buys."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.whatif import OffloadVerdict
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted


@dataclass(frozen=True)
class Hardware:
    """What the workers run on."""

    cluster: str
    cpu: str
    cores: int
    threads: int
    memory_bytes: int
    worker_memory_bytes: int | None
    system: str
    gpu: str | None = None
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
        shared = f", {self.workers_per_gpu} workers per GPU" if self.workers_per_gpu > 1 else ""
        return f", {self.gpu[:60]}{shared}" if self.gpu else ""


@dataclass(frozen=True, kw_only=True)
class Roof:
    """FLOP/s by type of number, and bytes per second."""

    unit: Literal["core", "host", "gpu"]
    name: str
    flops: dict[str, Estimate] = field(hash=False)
    bandwidth: Estimate
    host_to_device: Estimate | None = None


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A workload under the roof of a whole host, or of its GPU. Rates are one worker's, while its tasks compute.

    `saturates_at` is the count of workers on one host at which its bandwidth runs out.
    """

    service: str
    experiment: str
    version: str
    size: int | float | None
    dtype: str
    intensity: float
    ridge: Estimate
    bound: Literal["memory-bound", "compute-bound"]
    flops_per_second: Estimate
    attainable: Estimate
    saturates_at: Estimate | None
    workers_per_host: int


@dataclass(frozen=True, kw_only=True)
class Roofline:
    environment: str
    measured_at: datetime
    roofs: tuple[Roof, ...]
    workloads: tuple[Placement, ...]
    warnings: tuple[CodedWarning, ...] = ()


@dataclass(frozen=True)
class GroupGain:
    """The whole run's speedup if only this group moved to the GPU, which runs it `factor` times faster."""

    group: str
    factor: Estimate
    speedup: Estimate


@dataclass(frozen=True, kw_only=True)
class AtSize:
    """Seconds, with speedup = cpu_seconds / (overhead + cpu_seconds / factor) and overhead = transfer + setup.

    There is no verdict where the results differ. `agree` is None where there was nothing to compare.
    """

    size: int | float | None
    cpu_seconds: Estimate
    gpu_seconds: Estimate
    compute: Estimate
    transfer: Estimate
    setup: Estimate
    overhead: Estimate
    factor: Estimate
    speedup: Estimate
    agree: bool | None
    verdict: OffloadVerdict | None
    cpu_cost: Estimate | None
    gpu_cost: Estimate | None
    groups: tuple[GroupGain, ...]


@dataclass(frozen=True)
class SizeForecast:
    size: int | float
    speedup: Estimate


@dataclass(frozen=True, kw_only=True)
class MeasuredOffload:
    """`speedup` and `verdict` are the largest size's. `startup_seconds` is what the GPU's first run adds."""

    service: str
    experiment: str
    version: str
    measured_at: datetime
    workers: int
    cpu_environment: str
    gpu_environment: str
    speedup: Estimate
    verdict: OffloadVerdict | None
    break_even_size: Estimate
    startup_seconds: float
    currency: str | None
    sizes: tuple[AtSize, ...]
    forecasts: tuple[SizeForecast, ...]
    warnings: tuple[CodedWarning, ...]
