"""One history: each sweep knows whether it was a candidate's, and whether it is current."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0003"
down_revision = "scalewatch_0002"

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
            sweep.is_current AS current_sweep
        FROM trial {_OF_TRIAL}""",
    "task_groups": f"""
        SELECT {_NAMES}, sweep.id AS sweep, trial.id AS trial, trial.kind, trial.status, trial.workers,
            task_group.name AS task_group, task_group.tasks, task_group.compute_seconds,
            task_group.longest_seconds, task_group.transfer_seconds, task_group.spill_seconds,
            task_group.output_bytes, sweep.is_current AS current_sweep
        FROM task_group JOIN trial ON trial.id = task_group.trial_id {_OF_TRIAL}""",
}


def upgrade() -> None:
    op.add_column("sweep", sa.Column("candidate", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("sweep", sa.Column("is_current", sa.Boolean(), nullable=False, server_default=sa.true()))
    # Earlier formats did not record when a label was promoted, so its sweeps stay the release's.
    op.execute("UPDATE sweep SET candidate = true WHERE version_id IN (SELECT id FROM version WHERE candidate)")
    op.execute("UPDATE sweep SET is_current = false WHERE excluded IS NOT NULL")
    for name, query in _VIEWS.items():
        # PostgreSQL would refuse to drop a view on which users have built their own.
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"CREATE OR REPLACE VIEW {name} AS {query}")
        else:
            op.execute(f"DROP VIEW {name}")
            op.execute(f"CREATE VIEW {name} AS {query}")
