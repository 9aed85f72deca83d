"""All the trials of one experiment for one version, on one occasion."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from scalewatch.domain.experiment import Experiment
from scalewatch.domain.series import Series
from scalewatch.domain.versions import Version
from scalewatch.domain.words import counted

SweepStatus = Literal["running", "complete", "failed", "interrupted"]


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

    @property
    def environment(self) -> str:
        """The default label. Stored series depend on its wording."""
        threads = counted(self.threads, "thread")
        return f"{self.cpu[:120]}, {counted(self.cores, 'core')}, {threads} per worker, {self.cluster}"


@dataclass(frozen=True)
class StartedCluster:
    hardware: Hardware
    libraries: dict[str, str] = field(hash=False)
    startup_seconds: float


@dataclass(frozen=True)
class Sweep:
    """`rounds` holds the order in which each round visits the worker counts."""

    uid: str
    series: Series
    version: Version
    started_at: datetime
    experiment: Experiment | None = None
    rounds: tuple[tuple[int, ...], ...] | None = None
    cluster: StartedCluster | None = None


@dataclass(frozen=True)
class Plan:
    """What one sweep would measure."""

    service: str
    experiment: str
    version: str
    mode: str
    size: float | None
    workers: tuple[int, ...]
    repeats: int
    warmup: int
    trials: int


@dataclass(frozen=True)
class Progress:
    """Reported before each step of a run. `seconds_left` is None until a trial has been timed."""

    step: str
    done: int
    total: int
    seconds_left: float | None
