"""Experiments that run unattended: who holds them, their slots, their alerts and where they stand."""

from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.json_values import PRIVATE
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


class AlertKind(TextEnum):
    """What an alert tells of. The value is the first word of its subject, which is stored."""

    DRIFT = "drift"
    FAILED = "failed"
    OVERDUE = "overdue"
    INVALID = "invalid"
    """A file has a fault."""
    MACHINE = "machine"
    """An environment got slower."""
    TEST = "test"


@dataclass(frozen=True)
class ProcessIdentity:
    """A process, as others must know it to tell whether it still lives."""

    system: str
    """The machine and namespace within which `pid` means something."""
    pid: int
    born: float
    """Seconds from the boot to its start, which tell it from a later process of that id."""


@dataclass(frozen=True)
class ScheduledFile:
    """A file of a scheduled folder. Of one that cannot be read, only `file` and `fault` are known."""

    file: str
    """Its path."""
    service: str | None = None
    experiment: str | None = None
    cron: str | None = None
    """None where it is never due."""
    timezone: str = "UTC"
    grace: float = 0.0
    """Seconds for which it may wait before it is overdue."""
    fault: str | None = None
    """What is wrong with the file, or with its addresses for alerts."""

    @property
    def name(self) -> tuple[str | None, str]:
        """What its alerts are kept under."""
        return self.service, self.experiment or self.file

    @property
    def title(self) -> str:
        """Its name in messages."""
        return f"{self.service} / {self.experiment}"


@dataclass(frozen=True)
class CronSlot:
    """One time at which an experiment was due, and what became of it."""

    id: int
    service: str
    experiment: str
    due_at: datetime
    started_at: datetime
    """When it was begun, or last resumed."""
    status: SlotStatus
    error: str | None


@dataclass(frozen=True)
class Alert:
    """No two alerts with one `subject` go to one address."""

    subject: str
    """A key that people never see: its kind, then what tells it from others of that kind."""
    title: str
    body: str
    owner: str | None = None
    version: str | None = None
    """The release that it is about, if any."""
    link: str | None = None
    environment: str | None = None
    """Of an alert that is about one. Of a release's, only while the night's other sweeps may show it to be that's."""

    @property
    def kind(self) -> AlertKind:
        first_word, _, _ = self.subject.partition(" ")
        return AlertKind(first_word)


@dataclass(frozen=True, kw_only=True)
class LastSweep:
    """An experiment's latest sweep."""

    id: int
    series: Series
    version: str
    status: SweepStatus
    started_at: datetime
    error: str | None
    trials: int
    """How many timed trials succeeded."""
    planned_trials: int | None
    """How many timed trials it has when complete; None where its precision decides."""
    finished_at: datetime | None
    died: bool
    """Whether its process ended without a word."""
    measured_at: datetime | None
    """The start of the experiment's last complete sweep; None where there is none."""


@dataclass(frozen=True, kw_only=True)
class ExperimentStatus:
    """Where an experiment stands."""

    service: str | None
    """None, as is `experiment`, for a file that cannot be read."""
    experiment: str | None
    series: Series | None = None
    """Of the latest sweep, as are `version`, `trials` and `started_at`; None where there is none."""
    state: ExperimentState
    trouble: bool
    """Whether somebody should look at it."""
    file: str | None = None
    """None where it is in no scheduled folder."""
    sweep: int | None = None
    """The latest sweep's id."""
    version: str | None = None
    trials: int | None = None
    """How many timed trials succeeded."""
    planned_trials: int | None = field(default=None, metadata=PRIVATE)
    started_at: datetime | None = None
    finished_at: datetime | None = field(default=None, metadata=PRIVATE)
    measured_at: datetime | None = None
    """The start of the last complete sweep."""
    next_due: datetime | None = None
    """In the past where it is waiting; None where it is never due."""
    error: str | None = None
    undelivered_alerts: int = 0
    """Those for which a second try has failed too."""
    muted: str | None = None
    """The reason for which its latest series is muted. It is then no trouble, whatever its state."""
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
    """How many trials lost their task rows, and how many rows those were."""

    trials: int
    task_rows: int


@dataclass(frozen=True)
class SentTest:
    """What became of a test alert to one address, which is never shown."""

    file: str
    """The first experiment that has the address."""
    address: int
    """Its place in that one's `schedule.alerts`, from 1."""
    delivered: bool
    error: str | None
