"""Sweeps that put sizing advice to the test, those whose one trial is a recording, and load tests."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0005"
down_revision = "scalewatch_0004"

_NAMES = """service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, sweep.candidate, series.id AS series, series.environment,
    series.mode, series.size"""
_OF_TRIAL = """JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id"""
_TRIALS = f"""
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
        sweep.is_current AS current_sweep, sweep.commit_hash, sweep.committed_at, sweep.dirty,
        sweep.verifies, trial.latency_seconds, trial.latency_statistic
    FROM trial {_OF_TRIAL}"""


def upgrade() -> None:
    op.add_column("sweep", sa.Column("verifies", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("sweep", sa.Column("origin", sa.String(), nullable=True))
    op.add_column("series", sa.Column("noun", sa.String(), nullable=False, server_default="worker"))
    op.add_column("trial", sa.Column("latency_seconds", sa.Float(), nullable=True))
    op.add_column("trial", sa.Column("latency_statistic", sa.String(), nullable=True))
    # PostgreSQL would refuse to drop a view on which users have built their own.
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"CREATE OR REPLACE VIEW trials AS {_TRIALS}")
    else:
        op.execute("DROP VIEW trials")
        op.execute(f"CREATE VIEW trials AS {_TRIALS}")
