"""What sweeps recorded beside their times: their code, start-up, memory and CPU use."""

from collections.abc import Sequence

import sqlalchemy as sa

from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import ReferenceSweep, Sweep, SweepCode, SweepStatus
from scalewatch.domain.measured.trial import StopReason, TrialKind, TrialStatus
from scalewatch.domain.measured.trial_resources import TrialResources
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.trials import trials_of
from scalewatch.store.table_objects import GROUP, SERIES, SERVICE, SWEEP, TRIAL, VERSION


def release_with_same_code(transaction: Transaction, sweep: Sweep) -> str | None:
    """Another release of the series that was measured at the same clean commit, with the same files and libraries."""
    if not (sweep.experiment and sweep.cluster and sweep.commit) or sweep.commit.dirty:
        return None
    query = (
        sa.select(VERSION.c.label, *SWEEP.c["libraries", "experiment"])
        .select_from(SWEEP.join(VERSION))
        .where(SWEEP.c.series_id == sweep.series.id, VERSION.c.label != sweep.version.label)
        .where(SWEEP.c.commit_hash == sweep.commit.hash, SWEEP.c.code == sweep.cluster.code)
        .where(~SWEEP.c.dirty, ~SWEEP.c.candidate, ~SWEEP.c.verifies, SWEEP.c.excluded.is_(None))
        .order_by(SWEEP.c.id)
    )
    cluster_keys = sweep.experiment.stored_copy()["cluster"]
    for label, libraries, experiment in transaction.connection().execute(query):
        if libraries == sweep.cluster.libraries and experiment["cluster"] == cluster_keys:
            return str(label)
    return None


def code_of_sweep(transaction: Transaction, sweep: int) -> SweepCode:
    query = sa.select(*SWEEP.c["commit_hash", "dirty", "code", "libraries"]).where(SWEEP.c.id == sweep)
    row = transaction.connection().execute(query).one()
    return SweepCode(None if row.dirty else row.commit_hash, row.code, row.libraries)


def reference_sweep(transaction: Transaction, experiment: Experiment, size: float | None) -> ReferenceSweep | None:
    """The experiment's latest sweep with a timed trial; if possible, at that size and shape and no quick night's."""
    has_timed_trial = sa.exists().where(
        TRIAL.c.sweep_id == SWEEP.c.id, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK
    )
    query = (
        sa.select(SWEEP.c.id, SERIES.c.size, SWEEP.c.startup_seconds)
        .select_from(SWEEP.join(SERIES).join(SERVICE))
        .where(SERVICE.c.name == experiment.service, SERIES.c.experiment == experiment.name)
        .where(SWEEP.c.excluded.is_(None), ~SWEEP.c.verifies)
        .where(SERIES.c.mode == experiment.mode, SWEEP.c.experiment.is_not(None), has_timed_trial)
        .order_by(
            SERIES.c.size.is_not_distinct_from(size).desc(),
            (SWEEP.c.experiment["cluster", "threads"].as_integer() == experiment.cluster.threads).desc(),
            (SWEEP.c.status == SweepStatus.COMPLETE).desc(),
            SWEEP.c.stop.is_not_distinct_from(StopReason.QUICK),
            SWEEP.c.id.desc(),
        )
    )
    sweep = transaction.connection().execute(query.limit(1)).first()
    if not sweep:
        return None
    return ReferenceSweep(
        sweep=sweep.id,
        size=sweep.size,
        startup_seconds=sweep.startup_seconds or 0.0,
        trials=trials_of(transaction, sweep.id),
        tasks=_tasks_by_count(transaction, sweep.id),
    )


def trial_resources(transaction: Transaction, fits: Sequence[VersionFit]) -> list[TrialResources]:
    """Of the successful trials of these fits' sweeps, oldest first. Imported trials recorded none."""
    size_by_series = {fit.series.id: fit.series.size for fit in fits}
    query = (
        sa.select(
            SWEEP.c.series_id,
            SWEEP.c.startup_seconds,
            SWEEP.c.hardware,
            TRIAL.c.kind,
            TRIAL.c.position,
            TRIAL.c.workers,
            TRIAL.c.wall_seconds,
            TRIAL.c.peak_memory_bytes,
            TRIAL.c.host_cpu_share,
            TRIAL.c.foreign_cpu_share,
            _sum_over_groups(GROUP.c.compute_seconds),
            _sum_over_groups(GROUP.c.spill_seconds),
        )
        .select_from(TRIAL.join(SWEEP))
        .where(SWEEP.c.id.in_([sweep for fit in fits for sweep in fit.sweeps]))
        .where(SWEEP.c.hardware.is_not(None), TRIAL.c.status == TrialStatus.OK)
        .order_by(TRIAL.c.id)
    )
    return [
        TrialResources(
            series_id=row.series_id,
            size=size_by_series[row.series_id],
            kind=TrialKind(row.kind),
            position=row.position,
            workers=row.workers,
            wall_seconds=row.wall_seconds,
            compute_seconds=row.compute_seconds or 0.0,
            spill_seconds=row.spill_seconds or 0.0,
            peak_memory_bytes=row.peak_memory_bytes,
            host_cpu_share=row.host_cpu_share,
            foreign_cpu_share=row.foreign_cpu_share,
            cluster=row.hardware["cluster"],
            worker_memory_bytes=row.hardware["worker_memory_bytes"],
            startup_seconds=row.startup_seconds,
        )
        for row in transaction.connection().execute(query)
    ]


def _tasks_by_count(transaction: Transaction, sweep_id: int) -> dict[int, int]:
    query = sa.select(TRIAL.c.workers, TRIAL.c.tasks).where(
        TRIAL.c.sweep_id == sweep_id, TRIAL.c.status == TrialStatus.OK
    )
    return {int(workers): tasks or 0 for workers, tasks in transaction.connection().execute(query)}


def _sum_over_groups(column: sa.Column[float]) -> sa.Label[float]:
    """For each trial, under the column's own name."""
    return sa.select(sa.func.sum(column)).where(GROUP.c.trial_id == TRIAL.c.id).scalar_subquery().label(column.name)
