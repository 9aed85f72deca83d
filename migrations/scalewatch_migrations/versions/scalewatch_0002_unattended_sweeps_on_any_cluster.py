"""Unattended sweeps on any cluster."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0002"
down_revision = "scalewatch_0001"

_TRIALS = """
    SELECT service.name AS service, series.experiment, version.label AS version,
        version.position AS version_order, version.candidate, series.id AS series, series.environment,
        series.mode, series.size, sweep.id AS sweep, sweep.status AS sweep_status, sweep.excluded,
        sweep.startup_seconds, sweep.hardware, sweep.libraries,
        trial.id AS trial, trial.kind, trial.status, trial.round, trial.position, trial.attempt,
        trial.workers, series.metric, series.unit, trial.value, trial.wall_seconds,
        COALESCE(trial.started_at, sweep.started_at) AS started_at, trial.error,
        trial.hosts, trial.workers_used, trial.tasks, trial.tasks_kept, trial.peak_memory_bytes,
        trial.host_cpu_share, trial.cpu_wait_share, trial.scheduler_cpu_seconds,
        trial.scheduler_cpu_seconds / NULLIF(trial.tasks, 0) AS scheduler_seconds_per_task,
        trial.driver_cpu_seconds, trial.build_seconds, trial.submit_seconds,
        trial.first_task_seconds, trial.gather_seconds, trial.worker_seconds, trial.foreign_cpu_share
    FROM trial
    JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id"""


def upgrade() -> None:
    op.create_table(
        "lease",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("resource", sa.String(), nullable=False),
        sa.Column("system", sa.String(), nullable=False),
        sa.Column("pid", sa.Integer(), nullable=False),
        sa.Column("born", sa.Float(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_lease")),
    )
    op.create_table(
        "offload",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("service", sa.String(), nullable=False),
        sa.Column("experiment", sa.String(), nullable=False),
        sa.Column("version", sa.String(), nullable=False),
        sa.Column("record", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_offload")),
    )
    op.create_table(
        "roofline",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("environment", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=True),
        sa.Column("experiment", sa.String(), nullable=True),
        sa.Column("record", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_roofline")),
    )
    with op.batch_alter_table("roofline") as batch_op:
        batch_op.create_index(batch_op.f("ix_roofline_service"), ["service"], unique=False)

    op.create_table(
        "schedule_alert",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("route", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=True),
        sa.Column("experiment", sa.String(), nullable=True),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("body", sa.String(), nullable=False),
        sa.Column("raised_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("next_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_schedule_alert")),
        sa.UniqueConstraint("subject", "route", name=op.f("uq_schedule_alert_subject_route")),
    )
    op.create_table(
        "schedule_entry",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("folder", sa.String(), nullable=False),
        sa.Column("file", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=True),
        sa.Column("experiment", sa.String(), nullable=True),
        sa.Column("cron", sa.String(), nullable=True),
        sa.Column("timezone", sa.String(), nullable=False),
        sa.Column("grace", sa.Float(), nullable=False),
        sa.Column("fault", sa.String(), nullable=True),
        sa.Column("listed_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_schedule_entry")),
    )
    op.create_table(
        "schedule_slot",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("service", sa.String(), nullable=False),
        sa.Column("experiment", sa.String(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("lease", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_schedule_slot")),
        sa.UniqueConstraint("service", "experiment", "due_at", name=op.f("uq_schedule_slot_service_experiment_due_at")),
    )
    with op.batch_alter_table("schedule_slot") as batch_op:
        batch_op.create_index(batch_op.f("ix_schedule_slot_lease"), ["lease"], unique=False)

    op.create_table(
        "drift",
        sa.Column("service_id", sa.Integer(), nullable=False),
        sa.Column("method", sa.String(), nullable=False),
        sa.Column("briefs", sa.String(), nullable=False),
        sa.Column("record", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["service_id"], ["service.id"], name=op.f("fk_drift_service_id")),
        sa.PrimaryKeyConstraint("service_id", name=op.f("pk_drift")),
    )
    op.create_table(
        "trace_summary",
        sa.Column("series_id", sa.String(), nullable=False),
        sa.Column("version", sa.String(), nullable=False),
        sa.Column("record", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["series_id"], ["series.id"], name=op.f("fk_trace_summary_series_id")),
        sa.PrimaryKeyConstraint("series_id", "version", name=op.f("pk_trace_summary")),
    )
    with op.batch_alter_table("sweep") as batch_op:
        batch_op.add_column(sa.Column("code", sa.String(), nullable=True))
        batch_op.add_column(sa.Column("stop", sa.String(), nullable=True))
        batch_op.add_column(sa.Column("lease", sa.String(), nullable=True))
        batch_op.add_column(sa.Column("slot", sa.Integer(), nullable=True))
        batch_op.create_index(batch_op.f("ix_sweep_lease"), ["lease"], unique=False)
        batch_op.create_index(batch_op.f("ix_sweep_slot"), ["slot"], unique=False)
        batch_op.create_index(batch_op.f("ix_sweep_status"), ["status"], unique=False)

    with op.batch_alter_table("trial") as batch_op:
        batch_op.add_column(sa.Column("foreign_cpu_share", sa.Float(), nullable=True))
        batch_op.add_column(sa.Column("device_copy_seconds", sa.Float(), nullable=True))
        batch_op.add_column(sa.Column("held_seconds", sa.Float(), nullable=True))
        batch_op.add_column(sa.Column("worker_seconds", sa.Float(), nullable=True))
    # PostgreSQL would refuse to drop a view on which users have built their own.
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"CREATE OR REPLACE VIEW trials AS {_TRIALS}")
    else:
        op.execute("DROP VIEW trials")
        op.execute(f"CREATE VIEW trials AS {_TRIALS}")
