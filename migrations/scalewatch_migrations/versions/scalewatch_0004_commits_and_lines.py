"""Commits, lines and machines: what ties a change to its commit and its line, or to the machine."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0004"
down_revision = "scalewatch_0003"

_NAMES = """service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, sweep.candidate, series.id AS series, series.environment,
    series.mode, series.size"""
_OF_TRIAL = """JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id"""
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
            trial.first_task_seconds, trial.gather_seconds, trial.worker_seconds, trial.foreign_cpu_share,
            sweep.is_current AS current_sweep, sweep.commit_hash, sweep.committed_at, sweep.dirty
        FROM trial {_OF_TRIAL}""",
    "task_groups": f"""
        SELECT {_NAMES}, sweep.id AS sweep, trial.id AS trial, trial.kind, trial.status, trial.workers,
            task_group.name AS task_group, task_group.tasks, task_group.compute_seconds,
            task_group.longest_seconds, task_group.transfer_seconds, task_group.spill_seconds,
            task_group.output_bytes, sweep.is_current AS current_sweep,
            task_group.source_file, task_group.source_line, task_group.source_kind
        FROM task_group JOIN trial ON trial.id = task_group.trial_id {_OF_TRIAL}""",
}


def upgrade() -> None:
    _add_columns()
    _add_visits()
    for name, query in _VIEWS.items():
        # PostgreSQL would refuse to drop a view on which users have built their own.
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"CREATE OR REPLACE VIEW {name} AS {query}")
        else:
            op.execute(f"DROP VIEW {name}")
            op.execute(f"CREATE VIEW {name} AS {query}")


def _add_columns() -> None:
    op.add_column("version", sa.Column("commit_hash", sa.String(), nullable=True))
    op.add_column("version", sa.Column("grew_from", sa.String(), nullable=True))
    op.add_column("sweep", sa.Column("commit_hash", sa.String(), nullable=True))
    op.add_column("sweep", sa.Column("committed_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("sweep", sa.Column("dirty", sa.Boolean(), nullable=True))
    op.add_column("sweep", sa.Column("experiment_file", sa.String(), nullable=True))
    op.add_column("sweep", sa.Column("same_code_as", sa.String(), nullable=True))
    op.add_column("sweep", sa.Column("interleaving", sa.String(), nullable=True))
    op.add_column("sweep", sa.Column("dated", sa.Boolean(), nullable=False, server_default=sa.true()))
    # Earlier formats did not record whether a file had a date of its own.
    op.execute("UPDATE sweep SET dated = false WHERE experiment IS NULL")
    for name in ("owner", "version", "link", "environment"):
        op.add_column("schedule_alert", sa.Column(name, sa.String(), nullable=True))
    op.add_column("task_group", sa.Column("source_file", sa.String(), nullable=True))
    op.add_column("task_group", sa.Column("source_line", sa.Integer(), nullable=True))
    op.add_column("task_group", sa.Column("source_kind", sa.String(), nullable=True))


def _add_visits() -> None:
    op.create_table(
        "bisect_visit",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.String(), nullable=False),
        sa.Column("bisection", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=False),
        sa.Column("experiment", sa.String(), nullable=False),
        sa.Column("visited_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("commit_hash", sa.String(), nullable=False),
        sa.Column("environment", sa.String(), nullable=True),
        sa.Column("pairs", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.Column("timed_out", sa.Boolean(), nullable=False),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("confirms", sa.Boolean(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bisect_visit")),
        sa.UniqueConstraint("uid", name=op.f("uq_bisect_visit_uid")),
    )
    op.create_index(op.f("ix_bisect_visit_bisection"), "bisect_visit", ["bisection"])
