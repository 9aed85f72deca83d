"""All the trials of one experiment for one version, on one occasion."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Self

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.commits import MeasuredCommit
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.trial import Trial
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.text_enum import TextEnum

if TYPE_CHECKING:
    from scalewatch.domain.answers.hardware import Hardware
    from scalewatch.domain.config.experiment import Experiment
    from scalewatch.domain.measured.recording import Origin
    from scalewatch.domain.measured.verification import Goal


class SweepStatus(TextEnum):
    """How far a sweep got."""

    RUNNING = "running"
    COMPLETE = "complete"
    FAILED = "failed"
    INTERRUPTED = "interrupted"
    """Its process ended early. It can be resumed."""


@dataclass(frozen=True)
class StartedCluster:
    """What a sweep's trials run on."""

    hardware: "Hardware"
    libraries: dict[str, str] = field(hash=False)
    """Their versions, by name."""
    startup_seconds: float | None
    """None for a cluster that already ran."""
    code: str | None = None
    """A digest of the workload's files."""

    def same_as(self, other: "StartedCluster") -> bool:
        """Whether trials on the two belong in one sweep."""
        return (
            self.hardware.environment == other.hardware.environment
            and self.libraries == other.libraries
            and self.code == other.code
        )


@dataclass(frozen=True)
class ProvisionedWorkers:
    """The workers that are ready for a trial."""

    epoch: int
    """Changes with any fresh worker, which then needs a warm-up."""
    warm_at: int
    """The worker count at which a warm-up reaches them all."""


@dataclass(frozen=True)
class Sweep:
    """The fields that may be None are so where scalewatch did not measure it."""

    uid: str
    """Its name outside the database, as in an export."""
    series: Series
    version: Version
    started_at: datetime
    experiment: "Experiment | None" = None
    rounds: tuple[tuple[int, ...], ...] | None = None
    """The order in which each round visits the worker counts."""
    cluster: StartedCluster | None = None
    commit: MeasuredCommit | None = None
    """None also outside a repository."""
    experiment_file: str | None = None
    """Its path from the root of that repository."""
    same_code_as: str | None = None
    """The label of another version from which nothing is known to tell its code apart."""
    interleaving: str | None = None
    """The same for the sweeps of several versions whose trials take turns."""
    is_dated: bool = True
    """False where `started_at` is only the time of its import."""
    goal: "Goal | None" = None
    """Where it verifies sizing advice."""
    origin: "Origin | None" = None
    """Where its one trial is a recording."""


@dataclass(frozen=True)
class QuickPlan:
    """What a quick night would take in place of a full sweep, where it shows no change."""

    workers: tuple[int, ...]
    trials: int
    full_every: float
    """Seconds."""
    worker_hours: Estimate | None = None
    share: float | None = None
    """Of a full sweep's worker time. None, as are the hours, without an earlier sweep."""


@dataclass(frozen=True)
class Plan:
    """What one sweep would measure, and what that would take."""

    service: str
    experiment: str
    version: str
    mode: str
    size: float | None
    workers: tuple[int, ...]
    repeats: int
    warmup: int
    """Untimed trials before the first timed one."""
    trials: int
    like: int | None = None
    """The id of the earlier sweep that the estimates are from. Without one they are all None."""
    seconds: Estimate | None = None
    worker_hours: Estimate | None = None
    cost: Estimate | None = None
    """In `currency`; None also where no price is set."""
    currency: str | None = None
    task_rows: int | None = None
    """How many would be stored."""
    quick: QuickPlan | None = None
    """None without `schedule.quick`."""


@dataclass(frozen=True)
class NightlyExperiment:
    """A scheduled experiment, with the plan of one of its sweeps."""

    file: str
    next_due: datetime | None
    runs: int
    """How many slots it has in the next 24 hours."""
    plan: Plan


@dataclass(frozen=True, kw_only=True)
class NightPlan:
    """What a folder's experiments would take in 24 hours. The totals are None where none can be estimated."""

    experiments: tuple[NightlyExperiment, ...]
    faults: tuple[str, ...]
    """Of the files that cannot be used."""
    not_determined: int
    """How many due experiments have no earlier sweep to go by. The totals leave them out."""
    unpriced: int
    """How many of the others have no price. `costs` leaves them out."""
    seconds: Estimate | None
    worker_hours: Estimate | None
    costs: dict[str, Estimate] = field(hash=False)
    """By currency."""
    disk_bytes: int | None
    """Of the task rows."""
    quick_worker_hours: Estimate | None
    """In place of `worker_hours`, where every experiment that may has a quick night. None where none may."""


@dataclass(frozen=True)
class ReferenceSweep:
    """An earlier sweep, from which the next one's time is estimated."""

    sweep: int
    """Its id."""
    size: float | None
    startup_seconds: float
    trials: Sequence[Trial]
    tasks: dict[int, int] = field(hash=False)
    """Those of one trial, by worker count."""


@dataclass(frozen=True)
class Progress:
    """Reported before each step of a run."""

    step: str
    """What comes next, in words."""
    done: int
    """Trials so far."""
    total: int
    """Trials in all, at most; 0 where the step is no trial of a sweep."""
    seconds_left: float | None
    """None until a trial has been timed."""
    is_routine: bool = field(default=False, metadata=PRIVATE)
    """Whether it is one of many like it, though they are not counted."""

    @classmethod
    def note(cls, step: str) -> Self:
        """For a step that is not counted."""
        return cls(step, done=0, total=0, seconds_left=None)


@dataclass(frozen=True)
class SweepCode:
    """What a stored sweep recorded of the code that it ran. All is None for an imported one."""

    clean_commit: str | None
    """None also where the tree was dirty."""
    digest: str | None
    """Of the workload's files."""
    libraries: dict[str, str] | None = field(hash=False)
