"""The tables. Any change here needs a migration; the views in the migrations are the public face."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # Rows are never validated, and building the validators would slow every command's start.
    model_config = {"defer_build": True}
    # Apart from the tables of a program that imports scalewatch, and with names that migrations can use.
    metadata = sa.MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


def _id() -> Any:
    return Field(default=None, primary_key=True)


def _json() -> Any:
    return Field(default=None, sa_column=sa.Column(sa.JSON(none_as_null=True)))


def _big(nullable: bool = False) -> Any:
    return Field(default=None, sa_column=sa.Column(sa.BigInteger, nullable=nullable))


def table(row: type[Row]) -> sa.Table:
    """The table behind a model, for statements on many rows."""
    return Row.metadata.tables[str(row.__tablename__)]


class ServiceRow(Row, table=True):
    __tablename__ = "service"

    id: int = _id()
    name: str = Field(unique=True)
    owner: str | None = None
    """As its latest experiment file had it."""


class FormerNameRow(Row, table=True):
    """A name that a service had before. What is measured or imported under it goes to that service."""

    __tablename__ = "former_name"

    name: str = Field(primary_key=True)
    service: str


class SettingRow(Row, table=True):
    """An `Override`."""

    __tablename__ = "service_setting"

    service: str = Field(primary_key=True)
    experiment: str = Field(primary_key=True)
    """Empty for the whole service."""
    owner: str | None = None
    production: dict[str, Any] = _json()


class VersionRow(Row, table=True):
    __tablename__ = "version"
    __table_args__ = (sa.UniqueConstraint("service_id", "label"),)

    id: int = _id()
    service_id: int = Field(foreign_key="service.id")
    label: str
    released_at: datetime | None = None
    candidate: bool
    appearance: int
    """The order in which the service's versions were first stored, from 1."""
    position: int | None = None
    """Derived: the place in release order, from 1. Candidates have none."""
    commit_hash: str | None = None
    """Of the commit that the label stands for."""
    grew_from: str | None = None
    """The label of the nearest version among that commit's ancestors."""


class SeriesRow(Row, table=True):
    __tablename__ = "series"

    id: str = Field(primary_key=True)
    service_id: int = Field(foreign_key="service.id", index=True)
    experiment: str
    environment: str
    mode: str
    size: float | None = None
    params: dict[str, Any] = _json()
    revision: int
    metric: str
    unit: str
    noun: str = Field(default="worker", sa_column_kwargs={"server_default": "worker"})


class SweepRow(Row, table=True):
    __tablename__ = "sweep"
    __table_args__ = (sa.Index(None, "series_id", "version_id"),)

    id: int = _id()
    uid: str = Field(unique=True)
    """Its name outside this database, as in an export."""
    series_id: str = Field(foreign_key="series.id")
    version_id: int = Field(foreign_key="version.id")
    status: str = Field(index=True)
    started_at: datetime
    finished_at: datetime | None = None
    error: str | None = None
    """The failure's text, or the marker of an `Interruption`."""
    excluded: str | None = None
    """Derived from the marks: the reason, while the sweep is set aside."""
    candidate: bool = Field(default=False, sa_column_kwargs={"server_default": sa.false()})
    """Whether its version was a candidate when it was measured. Promoting the label does not change this."""
    is_current: bool = Field(default=True, sa_column_kwargs={"server_default": sa.true()})
    """Derived from the history: whether its version's fit rests on it."""
    # These are empty where the sweep was not measured by scalewatch.
    experiment: dict[str, Any] | None = _json()
    rounds: list[list[int]] | None = _json()
    """The order in which each round visits the worker counts."""
    hardware: dict[str, Any] | None = _json()
    libraries: dict[str, str] | None = _json()
    startup_seconds: float | None = None
    code: str | None = None
    """A digest of the workload's files."""
    stop: str | None = None
    """A `StopReason`."""
    lease: str | None = Field(default=None, index=True)
    """The id of the lease under which it last ran."""
    slot: int | None = Field(default=None, index=True)
    """The id of the scheduler's slot that ran it; None for a run by hand."""
    # A `MeasuredCommit`; empty outside a repository.
    commit_hash: str | None = None
    committed_at: datetime | None = None
    dirty: bool | None = None
    experiment_file: str | None = None
    """Its path from the root of that repository."""
    same_code_as: str | None = None
    """The label of another version from which nothing is known to tell its code apart."""
    interleaving: str | None = None
    """The same for the sweeps of several versions whose trials took turns."""
    dated: bool = Field(default=True, sa_column_kwargs={"server_default": sa.true()})
    """False where `started_at` is only the time of its import."""
    verifies: bool = Field(default=False, sa_column_kwargs={"server_default": sa.false()})
    """Whether it put sizing advice to the test. Such a sweep is no part of the history."""
    origin: str | None = None
    """An `Origin` as JSON, where its one trial is a recording."""


class TrialRow(Row, table=True):
    """A `Trial` with its `PlannedTrial` and `Usage`, which describe the columns."""

    __tablename__ = "trial"

    id: int = _id()
    sweep_id: int = Field(foreign_key="sweep.id", index=True)
    kind: str
    status: str
    round: int
    position: int
    attempt: int
    workers: float
    value: float | None = None
    latency_seconds: float | None = None
    latency_statistic: str | None = None
    # The rest is empty for a trial that was not measured by scalewatch.
    uid: str | None = None
    started_at: datetime | None = None
    wall_seconds: float | None = None
    error: str | None = None
    result: dict[str, Any] | None = _json()
    tasks_kept: bool = False
    """Whether the `task` table has its rows."""
    hosts: list[str] | None = _json()
    workers_used: int | None = None
    tasks: int | None = _big(nullable=True)
    unfinished_tasks: int | None = None
    peak_memory_bytes: int | None = _big(nullable=True)
    host_cpu_share: float | None = None
    cpu_wait_share: float | None = None
    scheduler_cpu_seconds: float | None = None
    driver_cpu_seconds: float | None = None
    build_seconds: float | None = None
    submit_seconds: float | None = None
    first_task_seconds: float | None = None
    gather_seconds: float | None = None
    fetches: int | None = None
    first_fetch_seconds: float | None = None
    last_fetch_seconds: float | None = None
    foreign_cpu_share: float | None = None
    device_copy_seconds: float | None = None
    held_seconds: float | None = None
    worker_seconds: float | None = None


class GroupRow(Row, table=True):
    __tablename__ = "task_group"
    __table_args__ = ({"sqlite_with_rowid": False},)

    trial_id: int = Field(foreign_key="trial.id", primary_key=True)
    number: int = Field(primary_key=True)
    name: str
    tasks: int = _big()
    compute_seconds: float
    longest_seconds: float
    transfer_seconds: float
    spill_seconds: float
    output_bytes: int = _big()
    source_file: str | None = None
    source_line: int | None = None
    source_kind: str | None = None


class TaskRow(Row, table=True):
    """One task of a trace's `Tasks`, which describes the columns."""

    __tablename__ = "task"
    __table_args__ = ({"sqlite_with_rowid": False},)

    trial_id: int = Field(foreign_key="trial.id", primary_key=True)
    number: int = Field(primary_key=True)
    key: str
    group_number: int
    worker: int
    thread: int
    submitted: float
    start: float
    stop: float
    transfer_start: float | None = None
    transfer_stop: float | None = None
    transfer_seconds: float
    spill_read_seconds: float
    spill_write_seconds: float
    cpu_seconds: float | None = None
    lock_seconds: float | None = None
    gc_seconds: float | None = None
    output_bytes: int = _big()
    failed: bool
    dependencies: bytes
    """Task numbers, as little-endian 32-bit integers."""


class MarkRow(Row, table=True):
    __tablename__ = "mark"

    id: int = _id()
    action: str
    series_id: str = Field(foreign_key="series.id", index=True)
    version_id: int = Field(foreign_key="version.id")
    sweep_id: int | None = Field(default=None, foreign_key="sweep.id")
    reason: str
    marked_at: datetime
    marked_by: str | None = None


class FitRow(Row, table=True):
    """Derived. `record` is the whole fit; the columns repeat its estimates for the view."""

    __tablename__ = "fit"

    series_id: str = Field(foreign_key="series.id", primary_key=True)
    version_id: int = Field(foreign_key="version.id", primary_key=True)
    method: int
    """The versions of the method and of the record's form: see `forms.fit_stamp`."""
    measured_at: datetime
    """When its newest sweep started."""
    trials: int
    min_workers: float
    max_workers: float
    law: str | None = None
    warnings: str
    """Their codes, joined by commas."""
    amdahl_alpha: float | None = None
    amdahl_alpha_low: float | None = None
    amdahl_alpha_high: float | None = None
    ceiling: float | None = None
    ceiling_low: float | None = None
    ceiling_high: float | None = None
    usl_alpha: float | None = None
    usl_alpha_low: float | None = None
    usl_alpha_high: float | None = None
    usl_beta: float | None = None
    usl_beta_low: float | None = None
    usl_beta_high: float | None = None
    peak: float | None = None
    peak_low: float | None = None
    peak_high: float | None = None
    single_worker: float | None = None
    single_worker_low: float | None = None
    single_worker_high: float | None = None
    record: str


class SummaryRow(Row, table=True):
    """What a version's traces showed, kept when their task rows are dropped."""

    __tablename__ = "trace_summary"

    series_id: str = Field(foreign_key="series.id", primary_key=True)
    version: str = Field(primary_key=True)
    record: str


class VisitRow(Row, table=True):
    """A `Visit` of a bisection, which describes the columns. Its trials enter no fit."""

    __tablename__ = "bisect_visit"

    id: int = _id()
    uid: str = Field(unique=True)
    bisection: str = Field(index=True)
    """A digest of the experiment and of the two ends."""
    service: str
    experiment: str
    visited_at: datetime
    commit_hash: str
    environment: str | None = None
    pairs: list[list[float]] = _json()
    trials: int
    timed_out: bool
    error: str | None = None
    confirms: bool | None = None


class LeaseRow(Row, table=True):
    """The right of one process, a `ProcessIdentity`, to write a sweep or a slot."""

    __tablename__ = "lease"

    id: str = Field(primary_key=True)
    resource: str
    """A digest of the machine or cluster that it occupies."""
    system: str
    pid: int
    born: float
    expires_at: datetime
    service: str | None = None
    """The one that it measures."""
    taken_at: datetime | None = None


class EntryRow(Row, table=True):
    """A `ScheduledFile`, as a scheduler last saw it."""

    __tablename__ = "schedule_entry"

    key: str = Field(primary_key=True)
    """As JSON, its service and experiment; of a file that cannot be read, the path."""
    folder: str
    file: str
    service: str | None = None
    experiment: str | None = None
    cron: str | None = None
    timezone: str
    grace: float
    fault: str | None = None
    listed_at: datetime
    """Since when it has had this `cron` and this `fault`."""


class SlotRow(Row, table=True):
    """A `CronSlot`."""

    __tablename__ = "schedule_slot"
    __table_args__ = (sa.UniqueConstraint("service", "experiment", "due_at"),)

    id: int = _id()
    service: str
    experiment: str
    due_at: datetime
    started_at: datetime
    status: str
    error: str | None = None
    """The failure's text, or the marker of an `Interruption`."""
    lease: str = Field(index=True)


class AlertRow(Row, table=True):
    """An `Alert` on its way to one address."""

    __tablename__ = "schedule_alert"
    __table_args__ = (sa.UniqueConstraint("subject", "route"),)

    id: int = _id()
    subject: str
    route: str
    """A digest of the address, which is never stored."""
    service: str | None = None
    experiment: str | None = None
    title: str
    body: str
    owner: str | None = None
    version: str | None = None
    link: str | None = None
    environment: str | None = None
    raised_at: datetime
    next_at: datetime
    """The earliest time of the next attempt."""
    attempts: int = 0
    sent_at: datetime | None = None
    """None until it has been delivered."""


class RooflineRow(Row, table=True):
    __tablename__ = "roofline"

    id: int = _id()
    environment: str
    service: str | None = Field(default=None, index=True)
    experiment: str | None = None
    record: str


class OffloadRow(Row, table=True):
    __tablename__ = "offload"

    id: int = _id()
    service: str
    experiment: str
    version: str
    record: str


class DriftRow(Row, table=True):
    """Derived: the drift of all a service's series."""

    __tablename__ = "drift"

    service_id: int = Field(foreign_key="service.id", primary_key=True)
    method: str
    """The versions of the method and of the records' forms: see `forms.drift_stamp`."""
    briefs: str
    """A `SeriesSummary` of each series, as JSON."""
    record: str
    """A `Drift` of each series, as JSON."""
