"""Experiments that run unattended: who holds them, their slots, their alerts and where they stand."""

from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning


class SlotStatus(TextEnum):
    """What became of one time at which an experiment was due."""

    RUNNING = "running"
    COMPLETE = "complete"
    SKIPPED = "skipped"
    """Nothing had to be measured."""
    FAILED = "failed"
    INTERRUPTED = "interrupted"
    """Its process ended early, and the next scheduler resumes it."""
    INVALID = "invalid"
    """The file could not be used, so there was no slot. This is reported, and never stored."""


class ExperimentState(TextEnum):
    """Where an experiment stands, worst first."""

    INVALID = "invalid"
    """Its file cannot be used."""
    FAILED = "failed"
    OVERDUE = "overdue"
    """It was due, and its grace has passed."""
    INTERRUPTED = "interrupted"
    RUNNING = "running"
    OK = "ok"


@dataclass(frozen=True)
class ProcessIdentity:
    """A process. `pid` means something only within `system`, and `born` tells it from a later one of that id."""

    system: str
    pid: int
    born: float


@dataclass(frozen=True)
class ScheduledFile:
    """A file of a scheduled folder. Only `fault` is known of one that cannot be read."""

    file: str
    service: str | None = None
    experiment: str | None = None
    cron: str | None = None
    timezone: str = "UTC"
    grace: float = 0.0
    fault: str | None = None

    @property
    def name(self) -> tuple[str | None, str]:
        return self.service, self.experiment or self.file


@dataclass(frozen=True)
class CronSlot:
    """One time at which an experiment was due, and what became of it."""

    id: int
    service: str
    experiment: str
    due_at: datetime
    started_at: datetime
    status: SlotStatus
    error: str | None


@dataclass(frozen=True)
class Alert:
    """No two alerts with one `subject` go to one address."""

    subject: str
    title: str
    body: str


@dataclass(frozen=True, kw_only=True)
class LastSweep:
    """An experiment's latest sweep. It `died` where its process ended without a word."""

    id: int
    series: Series
    version: str
    status: SweepStatus
    started_at: datetime
    error: str | None
    trials: int
    died: bool
    measured_at: datetime | None


@dataclass(frozen=True, kw_only=True)
class ExperimentStatus:
    """Where an experiment stands. `measured_at` is its last complete sweep, and `trials` are the latest sweep's."""

    service: str | None
    experiment: str | None
    series: Series | None = None
    state: ExperimentState
    trouble: bool
    file: str | None = None
    sweep: int | None = None
    version: str | None = None
    trials: int | None = None
    started_at: datetime | None = None
    measured_at: datetime | None = None
    next_due: datetime | None = None
    error: str | None = None
    undelivered_alerts: int = 0
    warnings: tuple[CodedWarning, ...] = ()


@dataclass(frozen=True)
class SlotOutcome:
    """What a scheduler did with a slot, or with a file that it could not use."""

    file: str
    service: str | None
    experiment: str | None
    status: SlotStatus
    error: str | None = None


@dataclass(frozen=True)
class Pruned:
    trials: int
    task_rows: int
