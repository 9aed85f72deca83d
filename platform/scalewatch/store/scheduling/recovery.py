"""The latest sweeps: those that may be resumed, and those that say where an experiment stands."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.config.secrets import without_secrets
from scalewatch.domain.measured.scheduling import LastSweep
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import StartedCluster, Sweep, SweepStatus
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.marks import muted_series
from scalewatch.store.measurements.selection import series_by_id
from scalewatch.store.measurements.sweeps import FitKey, SweepKey
from scalewatch.store.scheduling.interruption import Interruption, read_error
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION
from scalewatch.store.tables import SweepRow

# Measured by scalewatch, as against imported, and neither set aside nor a verification.
_MEASURED = SWEEP.c.experiment.is_not(None) & SWEEP.c.excluded.is_(None) & ~SWEEP.c.verifies


@dataclass(frozen=True)
class ResumableSweep:
    """The latest sweep of one version in one series."""

    key: SweepKey
    version: str
    status: SweepStatus
    lease: str | None
    """The id of the lease under which it last ran."""


def latest_sweeps(transaction: Transaction, experiment: Experiment, labels: Collection[str]) -> list[ResumableSweep]:
    query = (
        sa.select(*SWEEP.c["id", "series_id", "version_id", "status", "lease"], VERSION.c.label)
        .select_from(SWEEPS_WITH_NAMES)
        .where(SERVICE.c.name == experiment.service, SERIES.c.experiment == experiment.name)
        .where(VERSION.c.label.in_(labels), _MEASURED)
        .order_by(SWEEP.c.id)
    )
    latest = {FitKey(row.series_id, row.version_id): row for row in transaction.connection().execute(query)}
    return [
        ResumableSweep(
            key=SweepKey(row.id, fit_key), version=row.label, status=SweepStatus(row.status), lease=row.lease
        )
        for fit_key, row in latest.items()
    ]


def rounds_if_same(transaction: Transaction, sweep_id: int, sweep: Sweep) -> list[list[int]] | None:
    """The stored sweep's rounds, where its experiment, code, libraries and hardware are this one's."""
    row = transaction.get_one(SweepRow, sweep_id)
    if not (sweep.experiment and sweep.cluster and row.hardware):
        return None
    # An earlier release stored fewer keys of the schedule, and the service may have been renamed.
    ignored = {"schedule": None, "service": None}
    if without_secrets((row.experiment or {}) | ignored) != without_secrets(sweep.experiment.stored_copy() | ignored):
        return None
    stored_cluster = StartedCluster(
        hardware=Hardware(**row.hardware), libraries=row.libraries or {}, startup_seconds=None, code=row.code
    )
    return row.rounds if stored_cluster.same_as(sweep.cluster) else None


def hold_sweep(transaction: Transaction, sweep_id: int, lease: str, slot: int | None) -> None:
    """Mark it as running under this lease."""
    values = {"status": SweepStatus.RUNNING, "lease": lease, "slot": slot, "error": None, "finished_at": None}
    transaction.connection().execute(sa.update(SWEEP).where(SWEEP.c.id == sweep_id).values(values))


def muted_experiments(transaction: Transaction) -> dict[tuple[str | None, str | None], str]:
    """By service and experiment, the reason for which the series of its latest release's sweep is muted."""
    if not (muted := muted_series(transaction)):
        return {}
    latest = (
        sa.select(sa.func.max(SWEEP.c.id))
        .select_from(SWEEP.join(SERIES))
        .where(~SWEEP.c.candidate, ~SWEEP.c.verifies)
        .group_by(SERIES.c.service_id, SERIES.c.experiment)
        .correlate(None)
    )
    query = sa.select(SERVICE.c.name, *SERIES.c["experiment", "id"]).select_from(SWEEP.join(SERIES).join(SERVICE))
    rows = transaction.connection().execute(query.where(SWEEP.c.id.in_(latest), SERIES.c.id.in_(muted)))
    return {(service, experiment): muted[series] for service, experiment, series in rows}


def last_sweeps(transaction: Transaction, live_leases: Collection[str]) -> list[LastSweep]:
    """Of each experiment that scalewatch measured. A candidate's counts only while it runs."""
    last = _last_of_each_experiment(live_leases)
    source = SWEEP.join(VERSION).join(last, last.c.id == SWEEP.c.id)
    successful_trials = sa.select(sa.func.count()).where(
        TRIAL.c.sweep_id == SWEEP.c.id, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK
    )
    query = sa.select(
        *SWEEP.c["id", "series_id", "status", "started_at", "finished_at", "error", "lease", "rounds", "experiment"],
        VERSION.c.label,
        last.c.measured_at,
        successful_trials.scalar_subquery().label("trials"),
    )
    rows = transaction.connection().execute(query.select_from(source)).all()
    series_of = series_by_id(transaction, sa.select(SWEEP.c.series_id).join(last, last.c.id == SWEEP.c.id))
    return [_last_sweep(row, series_of[row.series_id], live_leases) for row in rows]


def _last_of_each_experiment(live_leases: Collection[str]) -> sa.Subquery:
    """The `id` of its last sweep, and as `measured_at` the start of its last complete one."""
    is_held = SWEEP.c.lease.in_(live_leases)
    last_running = sa.func.max(sa.case((is_held & (SWEEP.c.status == SweepStatus.RUNNING), SWEEP.c.id)))
    # A sweep that runs says more than a later one that has ended.
    last_id = sa.func.coalesce(last_running, sa.func.max(SWEEP.c.id))
    measured_at = sa.func.max(sa.case((SWEEP.c.status == SweepStatus.COMPLETE, SWEEP.c.started_at)))
    return (
        sa.select(last_id.label("id"), measured_at.label("measured_at"))
        .select_from(SWEEPS_WITH_NAMES)
        .where(_MEASURED, ~VERSION.c.candidate | is_held)
        .group_by(SERIES.c.service_id, SERIES.c.experiment)
        .subquery()
    )


def _last_sweep(row: Any, series: Series, live_leases: Collection[str]) -> LastSweep:
    status, error = SweepStatus(row.status), read_error(row.error)
    if status == SweepStatus.RUNNING and row.lease not in live_leases:
        # As the next writer will store it.
        status, error = SweepStatus.INTERRUPTED, read_error(Interruption.PROCESS_DIED)
    return LastSweep(
        id=row.id,
        series=series,
        version=row.label,
        status=status,
        started_at=row.started_at,
        error=error.message,
        trials=row.trials,
        planned_trials=_planned_trials(row, status),
        finished_at=row.finished_at,
        died=error.interruption == Interruption.PROCESS_DIED,
        measured_at=row.measured_at,
    )


def _planned_trials(row: Any, status: SweepStatus) -> int | None:
    """A quick night or a budget ends a sweep early, and it is complete all the same."""
    if row.experiment.get("precision") or not row.rounds:
        return None
    return int(row.trials) if status == SweepStatus.COMPLETE else sum(map(len, row.rounds))
