"""The latest sweeps: those that may be resumed, and those that say where an experiment stands."""

from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.scheduling import LastSweep
from scalewatch.domain.measured.sweep import StartedCluster, Sweep, SweepStatus
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import series_by_id
from scalewatch.store.measurements.sweeps import FitKey, SweepKey
from scalewatch.store.scheduling.leases import DIED
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION
from scalewatch.store.tables import SweepRow

_MEASURED = SWEEP.c.experiment.is_not(None) & SWEEP.c.excluded.is_(None)


@dataclass(frozen=True)
class ResumableSweep:
    """The latest sweep of one version in one series."""

    key: SweepKey
    version: str
    status: str
    lease: str | None


def latest_sweeps(transaction: Transaction, experiment: Experiment, labels: Collection[str]) -> list[ResumableSweep]:
    own = (SERVICE.c.name == experiment.service, SERIES.c.experiment == experiment.name, VERSION.c.label.in_(labels))
    columns = (SWEEP.c.id, SWEEP.c.series_id, SWEEP.c.version_id, VERSION.c.label, SWEEP.c.status, SWEEP.c.lease)
    found = sa.select(*columns).select_from(SWEEPS_WITH_NAMES).where(*own, _MEASURED).order_by(SWEEP.c.id)
    latest = {FitKey(row.series_id, row.version_id): row for row in transaction.connection().execute(found)}
    return [ResumableSweep(SweepKey(row.id, key), row.label, row.status, row.lease) for key, row in latest.items()]


def rounds_if_same(transaction: Transaction, id: int, sweep: Sweep) -> list[list[int]] | None:
    """The stored sweep's rounds, where its experiment, code, libraries and hardware are this one's."""
    row = transaction.get_one(SweepRow, id)
    if not (sweep.experiment and sweep.cluster and row.hardware and row.experiment == sweep.experiment.stored_copy()):
        return None
    stored = StartedCluster(Hardware(**row.hardware), row.libraries or {}, None, row.code)
    return row.rounds if stored.same_as(sweep.cluster) else None


def hold_sweep(transaction: Transaction, id: int, lease: str, slot: int | None) -> None:
    values = {"status": SweepStatus.RUNNING, "lease": lease, "slot": slot, "error": None, "finished_at": None}
    transaction.connection().execute(sa.update(SWEEP).where(SWEEP.c.id == id).values(values))


def last_sweeps(transaction: Transaction, live: Collection[str]) -> list[LastSweep]:
    """Of each experiment that scalewatch measured. A candidate's counts only while it runs."""
    connection, name = transaction.connection(), (SERIES.c.service_id, SERIES.c.experiment)
    counts = _MEASURED & (~VERSION.c.candidate | SWEEP.c.lease.in_(live))
    # A sweep that runs says more than a later one that has ended.
    running = sa.func.max(sa.case((SWEEP.c.lease.in_(live) & (SWEEP.c.status == SweepStatus.RUNNING), SWEEP.c.id)))
    completed = sa.func.max(sa.case((SWEEP.c.status == SweepStatus.COMPLETE, SWEEP.c.started_at))).label("measured_at")
    newest = sa.select(sa.func.coalesce(running, sa.func.max(SWEEP.c.id)).label("id"), completed)
    chosen = newest.select_from(SWEEPS_WITH_NAMES).where(counts).group_by(*name).subquery()
    done = sa.select(sa.func.count()).where(
        TRIAL.c.sweep_id == SWEEP.c.id, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK
    )
    own = (SWEEP.c[column] for column in ("id", "series_id", "status", "started_at", "error", "lease"))
    found = sa.select(*own, VERSION.c.label, chosen.c.measured_at, done.scalar_subquery().label("trials"))
    rows = connection.execute(found.select_from(SWEEP.join(VERSION).join(chosen, chosen.c.id == SWEEP.c.id))).all()
    series = series_by_id(transaction, sa.select(SWEEP.c.series_id).join(chosen, chosen.c.id == SWEEP.c.id))
    return [
        LastSweep(
            id=row.id,
            series=series[row.series_id],
            version=row.label,
            status=SweepStatus.INTERRUPTED if lost else row.status,
            started_at=row.started_at,
            error=DIED if lost else row.error,
            trials=row.trials,
            died=lost or row.error == DIED,
            measured_at=row.measured_at,
        )
        for row in rows
        for lost in [row.status == SweepStatus.RUNNING and row.lease not in live]
    ]
