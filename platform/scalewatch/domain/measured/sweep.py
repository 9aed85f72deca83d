"""All the trials of one experiment for one version, on one occasion."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.trial import Trial
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.text_enum import TextEnum


class SweepStatus(TextEnum):
    """How far a sweep got."""

    RUNNING = "running"
    COMPLETE = "complete"
    FAILED = "failed"
    INTERRUPTED = "interrupted"
    """Its process ended early. It can be resumed."""


@dataclass(frozen=True)
class StartedCluster:
    """`code` is a digest of the workload's files. A cluster that already ran has no `startup_seconds`."""

    hardware: Hardware
    libraries: dict[str, str] = field(hash=False)
    startup_seconds: float | None
    code: str | None = None

    def same_as(self, other: "StartedCluster") -> bool:
        """Whether trials on the two belong in one sweep."""
        own, others = ((one.hardware.environment, one.libraries, one.code) for one in (self, other))
        return own == others


@dataclass(frozen=True)
class ProvisionedWorkers:
    """The `epoch` changes with any fresh worker. A warm-up at `warm_at` reaches them all."""

    epoch: int
    warm_at: int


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
    """What one sweep would measure. The estimates are from the sweep `like`, and None without one."""

    service: str
    experiment: str
    version: str
    mode: str
    size: float | None
    workers: tuple[int, ...]
    repeats: int
    warmup: int
    trials: int
    like: int | None = None
    seconds: Estimate | None = None
    worker_hours: Estimate | None = None
    cost: Estimate | None = None
    currency: str | None = None
    task_rows: int | None = None


@dataclass(frozen=True)
class NightlyExperiment:
    """A scheduled experiment, which has `runs` slots in the next 24 hours."""

    file: str
    next_due: datetime | None
    runs: int
    plan: Plan


@dataclass(frozen=True, kw_only=True)
class NightPlan:
    """The totals leave out the experiments that are `not_determined`, and `costs`, by currency, the `unpriced`."""

    experiments: tuple[NightlyExperiment, ...]
    faults: tuple[str, ...]
    not_determined: int
    unpriced: int
    seconds: Estimate | None
    worker_hours: Estimate | None
    costs: dict[str, Estimate] = field(hash=False)
    disk_bytes: int | None


@dataclass(frozen=True)
class ReferenceSweep:
    """An earlier sweep, from which the next one's time is estimated. `tasks` are a trial's, by count."""

    sweep: int
    size: float | None
    startup_seconds: float
    trials: Sequence[Trial]
    tasks: dict[int, int] = field(hash=False)


@dataclass(frozen=True)
class Progress:
    """Reported before each step of a run. `seconds_left` is None until a trial has been timed."""

    step: str
    done: int
    total: int
    seconds_left: float | None
