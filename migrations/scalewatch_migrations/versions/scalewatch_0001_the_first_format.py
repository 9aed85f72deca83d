"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0001"
down_revision = None

_NAMES = """service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, version.candidate, series.id AS series, series.environment,
    series.mode, series.size"""
_TO_NAMES = """JOIN series ON series.id = {0}.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = {0}.version_id"""
_OF_TRIAL = f"JOIN sweep ON sweep.id = trial.sweep_id {_TO_NAMES.format('sweep')}"
_VIEWS = {
    "trials": f"""
        SELECT {_NAMES}, sweep.id AS sweep, sweep.status AS sweep_status, sweep.excluded,
            sweep.startup_seconds, sweep.hardware, sweep.libraries,
            trial.id AS trial, trial.kind, trial.status, trial.round, trial.position, trial.attempt,
            trial.workers, series.metric, series.unit, trial.value, trial.wall_seconds,
            COALESCE(trial.started_at, sweep.started_at) AS started_at, trial.error,
            trial.hosts, trial.workers_used, trial.tasks, trial.tasks_kept, trial.peak_memory_bytes,
            trial.host_cpu_share, trial.cpu_wait_share, trial.scheduler_cpu_seconds,
            trial.scheduler_cpu_seconds / NULLIF(trial.tasks, 0) AS scheduler_seconds_per_task,
            trial.driver_cpu_seconds, trial.build_seconds, trial.submit_seconds,
            trial.first_task_seconds, trial.gather_seconds
        FROM trial {_OF_TRIAL}""",
    "task_groups": f"""
        SELECT {_NAMES}, sweep.id AS sweep, trial.id AS trial, trial.kind, trial.status, trial.workers,
            task_group.name AS task_group, task_group.tasks, task_group.compute_seconds,
            task_group.longest_seconds, task_group.transfer_seconds, task_group.spill_seconds,
            task_group.output_bytes
        FROM task_group JOIN trial ON trial.id = task_group.trial_id {_OF_TRIAL}""",
    "tasks": """
        SELECT task.trial_id AS trial, task.number AS task, task.key, task_group.name AS task_group,
            task.worker, task.thread, task.start, task.stop, task.stop - task.start AS compute_seconds,
            task.transfer_seconds, task.spill_read_seconds + task.spill_write_seconds AS spill_seconds,
            task.cpu_seconds, task.lock_seconds, task.output_bytes, task.failed, task.dependencies
        FROM task
        JOIN task_group ON task_group.trial_id = task.trial_id AND task_group.number = task.group_number""",
    "fits": f"""
        SELECT {_NAMES}, service.owner, version.released_at, fit.measured_at, series.metric, series.unit,
            fit.trials, fit.min_workers, fit.max_workers, fit.law,
            COALESCE(fit.usl_alpha, fit.amdahl_alpha) AS alpha,
            CASE fit.law WHEN 'usl' THEN fit.usl_alpha_low ELSE fit.amdahl_alpha_low END AS alpha_low,
            CASE fit.law WHEN 'usl' THEN fit.usl_alpha_high ELSE fit.amdahl_alpha_high END AS alpha_high,
            fit.amdahl_alpha, fit.amdahl_alpha_low, fit.amdahl_alpha_high,
            fit.ceiling, fit.ceiling_low, fit.ceiling_high,
            fit.usl_alpha, fit.usl_alpha_low, fit.usl_alpha_high,
            fit.usl_beta, fit.usl_beta_low, fit.usl_beta_high, fit.peak, fit.peak_low, fit.peak_high,
            fit.single_worker, fit.single_worker_low, fit.single_worker_high, fit.warnings
        FROM fit {_TO_NAMES.format("fit")}""",
}


def upgrade() -> None:
    op.create_table(
        "service",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_service"),
        sa.UniqueConstraint("name", name="uq_service_name"),
    )
    op.create_table(
        "series",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("service_id", sa.Integer(), nullable=False),
        sa.Column("experiment", sa.String(), nullable=False),
        sa.Column("environment", sa.String(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("size", sa.Float(), nullable=True),
        sa.Column("params", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("metric", sa.String(), nullable=False),
        sa.Column("unit", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["service_id"], ["service.id"], name="fk_series_service_id"),
        sa.PrimaryKeyConstraint("id", name="pk_series"),
    )
    with op.batch_alter_table("series", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_series_service_id"), ["service_id"], unique=False)

    op.create_table(
        "version",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("service_id", sa.Integer(), nullable=False),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("released_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("candidate", sa.Boolean(), nullable=False),
        sa.Column("appearance", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["service_id"], ["service.id"], name="fk_version_service_id"),
        sa.PrimaryKeyConstraint("id", name="pk_version"),
        sa.UniqueConstraint("service_id", "label", name="uq_version_service_id_label"),
    )
    op.create_table(
        "fit",
        sa.Column("series_id", sa.String(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=False),
        sa.Column("method", sa.Integer(), nullable=False),
        sa.Column("measured_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.Column("min_workers", sa.Float(), nullable=False),
        sa.Column("max_workers", sa.Float(), nullable=False),
        sa.Column("law", sa.String(), nullable=True),
        sa.Column("warnings", sa.String(), nullable=False),
        sa.Column("amdahl_alpha", sa.Float(), nullable=True),
        sa.Column("amdahl_alpha_low", sa.Float(), nullable=True),
        sa.Column("amdahl_alpha_high", sa.Float(), nullable=True),
        sa.Column("ceiling", sa.Float(), nullable=True),
        sa.Column("ceiling_low", sa.Float(), nullable=True),
        sa.Column("ceiling_high", sa.Float(), nullable=True),
        sa.Column("usl_alpha", sa.Float(), nullable=True),
        sa.Column("usl_alpha_low", sa.Float(), nullable=True),
        sa.Column("usl_alpha_high", sa.Float(), nullable=True),
        sa.Column("usl_beta", sa.Float(), nullable=True),
        sa.Column("usl_beta_low", sa.Float(), nullable=True),
        sa.Column("usl_beta_high", sa.Float(), nullable=True),
        sa.Column("peak", sa.Float(), nullable=True),
        sa.Column("peak_low", sa.Float(), nullable=True),
        sa.Column("peak_high", sa.Float(), nullable=True),
        sa.Column("single_worker", sa.Float(), nullable=True),
        sa.Column("single_worker_low", sa.Float(), nullable=True),
        sa.Column("single_worker_high", sa.Float(), nullable=True),
        sa.Column("record", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["series_id"], ["series.id"], name="fk_fit_series_id"),
        sa.ForeignKeyConstraint(["version_id"], ["version.id"], name="fk_fit_version_id"),
        sa.PrimaryKeyConstraint("series_id", "version_id", name="pk_fit"),
    )
    op.create_table(
        "sweep",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.String(), nullable=False),
        sa.Column("series_id", sa.String(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("excluded", sa.String(), nullable=True),
        sa.Column("experiment", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("rounds", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("hardware", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("libraries", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("startup_seconds", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["series_id"], ["series.id"], name="fk_sweep_series_id"),
        sa.ForeignKeyConstraint(["version_id"], ["version.id"], name="fk_sweep_version_id"),
        sa.PrimaryKeyConstraint("id", name="pk_sweep"),
        sa.UniqueConstraint("uid", name="uq_sweep_uid"),
    )
    with op.batch_alter_table("sweep", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_sweep_series_id_version_id"), ["series_id", "version_id"], unique=False)

    op.create_table(
        "mark",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("series_id", sa.String(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=False),
        sa.Column("sweep_id", sa.Integer(), nullable=True),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("marked_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["series_id"], ["series.id"], name="fk_mark_series_id"),
        sa.ForeignKeyConstraint(["sweep_id"], ["sweep.id"], name="fk_mark_sweep_id"),
        sa.ForeignKeyConstraint(["version_id"], ["version.id"], name="fk_mark_version_id"),
        sa.PrimaryKeyConstraint("id", name="pk_mark"),
    )
    with op.batch_alter_table("mark", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_mark_series_id"), ["series_id"], unique=False)

    op.create_table(
        "trial",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("sweep_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("workers", sa.Float(), nullable=False),
        sa.Column("value", sa.Float(), nullable=True),
        sa.Column("uid", sa.String(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("wall_seconds", sa.Float(), nullable=True),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("result", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("tasks_kept", sa.Boolean(), nullable=False),
        sa.Column("hosts", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("workers_used", sa.Integer(), nullable=True),
        sa.Column("tasks", sa.BigInteger(), nullable=True),
        sa.Column("unfinished_tasks", sa.Integer(), nullable=True),
        sa.Column("peak_memory_bytes", sa.BigInteger(), nullable=True),
        sa.Column("host_cpu_share", sa.Float(), nullable=True),
        sa.Column("cpu_wait_share", sa.Float(), nullable=True),
        sa.Column("scheduler_cpu_seconds", sa.Float(), nullable=True),
        sa.Column("driver_cpu_seconds", sa.Float(), nullable=True),
        sa.Column("build_seconds", sa.Float(), nullable=True),
        sa.Column("submit_seconds", sa.Float(), nullable=True),
        sa.Column("first_task_seconds", sa.Float(), nullable=True),
        sa.Column("gather_seconds", sa.Float(), nullable=True),
        sa.Column("fetches", sa.Integer(), nullable=True),
        sa.Column("first_fetch_seconds", sa.Float(), nullable=True),
        sa.Column("last_fetch_seconds", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["sweep_id"], ["sweep.id"], name="fk_trial_sweep_id"),
        sa.PrimaryKeyConstraint("id", name="pk_trial"),
    )
    with op.batch_alter_table("trial", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_trial_sweep_id"), ["sweep_id"], unique=False)

    op.create_table(
        "task",
        sa.Column("trial_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("group_number", sa.Integer(), nullable=False),
        sa.Column("worker", sa.Integer(), nullable=False),
        sa.Column("thread", sa.Integer(), nullable=False),
        sa.Column("submitted", sa.Float(), nullable=False),
        sa.Column("start", sa.Float(), nullable=False),
        sa.Column("stop", sa.Float(), nullable=False),
        sa.Column("transfer_start", sa.Float(), nullable=True),
        sa.Column("transfer_stop", sa.Float(), nullable=True),
        sa.Column("transfer_seconds", sa.Float(), nullable=False),
        sa.Column("spill_read_seconds", sa.Float(), nullable=False),
        sa.Column("spill_write_seconds", sa.Float(), nullable=False),
        sa.Column("cpu_seconds", sa.Float(), nullable=True),
        sa.Column("lock_seconds", sa.Float(), nullable=True),
        sa.Column("gc_seconds", sa.Float(), nullable=True),
        sa.Column("output_bytes", sa.BigInteger(), nullable=False),
        sa.Column("failed", sa.Boolean(), nullable=False),
        sa.Column("dependencies", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["trial_id"], ["trial.id"], name="fk_task_trial_id"),
        sa.PrimaryKeyConstraint("trial_id", "number", name="pk_task"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "task_group",
        sa.Column("trial_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("tasks", sa.BigInteger(), nullable=False),
        sa.Column("compute_seconds", sa.Float(), nullable=False),
        sa.Column("longest_seconds", sa.Float(), nullable=False),
        sa.Column("transfer_seconds", sa.Float(), nullable=False),
        sa.Column("spill_seconds", sa.Float(), nullable=False),
        sa.Column("output_bytes", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["trial_id"], ["trial.id"], name="fk_task_group_trial_id"),
        sa.PrimaryKeyConstraint("trial_id", "number", name="pk_task_group"),
        sqlite_with_rowid=False,
    )
    for name, query in _VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
