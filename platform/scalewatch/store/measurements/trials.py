"""Storing trials, and reading back what a fit needs of them."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
import sqlalchemy as sa

from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.trial import PlannedTrial, ResultDigest, Trial, TrialConditions, TrialKind, TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.traces import add_trace
from scalewatch.store.table_objects import SERIES, SWEEP, TRIAL
from scalewatch.store.tables import TrialRow


@dataclass(frozen=True)
class TimedTrials:
    """The timed trials of one version in one series."""

    measurements: Measurements
    conditions: list[TrialConditions]
    measured_at: datetime


def add_trial(transaction: Transaction, sweep: int, trial: Trial) -> int:
    """Does nothing where it is stored already."""
    if known := transaction.scalar(sa.select(TRIAL.c.id).where(TRIAL.c.sweep_id == sweep, TRIAL.c.uid == trial.id)):
        return int(known)
    row = TrialRow(
        sweep_id=sweep,
        uid=trial.id,
        status=TrialStatus.DISCARDED if trial.discarded else TrialStatus.FAILED if trial.error else TrialStatus.OK,
        started_at=trial.started_at,
        value=trial.value,
        wall_seconds=trial.wall,
        error=trial.error,
        held_seconds=trial.held_seconds,
        worker_seconds=trial.worker_seconds,
        result=dataclasses.asdict(trial.result) if trial.result else None,
        tasks_kept=bool(trial.trace and trial.trace.tasks),
        **dataclasses.asdict(trial.planned),
        **(dataclasses.asdict(trial.usage) if trial.usage else {}),
    )
    transaction.add(row)
    transaction.flush()
    if trial.trace:
        add_trace(transaction, row.id, trial.trace)
    return row.id


def trials_of(transaction: Transaction, sweep: int) -> list[Trial]:
    """Of a sweep that scalewatch measured, without their usage and traces."""
    return [
        Trial(
            id=row.uid,
            planned=PlannedTrial(row.kind, int(row.workers), row.round, row.position, row.attempt),
            started_at=row.started_at,
            wall=row.wall_seconds,
            value=row.value,
            error=row.error,
            discarded=row.status == TrialStatus.DISCARDED,
            held_seconds=row.held_seconds or row.wall_seconds or 0.0,
            worker_seconds=row.worker_seconds or (row.wall_seconds or 0.0) * row.workers,
        )
        for row in transaction.connection().execute(
            sa.select(TRIAL).where(TRIAL.c.sweep_id == sweep).order_by(TRIAL.c.id)
        )
    ]


def timed_trials(transaction: Transaction, keys: Sequence[FitKey]) -> dict[FitKey, TimedTrials]:
    """For those of the keys that have a successful timed trial. Give a few hundred keys at most."""
    connection = transaction.connection()
    # Two lists use the index on both back ends, where a list of pairs does not.
    among = SWEEP.c.series_id.in_({key.series for key in keys}) & SWEEP.c.version_id.in_({k.version for k in keys})
    among &= SWEEP.c.excluded.is_(None)
    described = (SERIES.c.metric, SERIES.c.mode, SERIES.c.unit, SWEEP.c.started_at, SWEEP.c.stop)
    tolerance = SWEEP.c.experiment[("workload", "tolerance")].as_float().label("tolerance")
    found = sa.select(SWEEP.c.id, SWEEP.c.series_id, SWEEP.c.version_id, tolerance, *described).join(SERIES)
    sweeps = {row.id: row for row in connection.execute(found.where(among))}
    key_of = {id: FitKey(row.series_id, row.version_id) for id, row in sweeps.items()}

    def trials(*columns: str) -> Any:
        chosen = sa.select(TRIAL.c.sweep_id, *(TRIAL.c[name] for name in columns)).join(SWEEP)
        return chosen.where(among, TRIAL.c.kind == TrialKind.TIMED).order_by(TRIAL.c.id)

    successes: dict[FitKey, list[tuple[float, ...]]] = defaultdict(list)
    for row in connection.execute(trials("workers", "value", "round").where(TRIAL.c.status == TrialStatus.OK)):
        successes[key_of[row[0]]].append(tuple(row))
    conditions: dict[FitKey, list[TrialConditions]] = defaultdict(list)
    shares = ("host_cpu_share", "cpu_wait_share", "foreign_cpu_share")
    measured = (TRIAL.c.uid.is_not(None) | TRIAL.c.tasks.is_not(None)) & (TRIAL.c.status != TrialStatus.DISCARDED)
    for row in connection.execute(
        trials("workers", "status", "tasks", "unfinished_tasks", *shares, "result").where(measured)
    ):
        conditions[key_of[row.sweep_id]].append(_conditions(row, sweeps[row.sweep_id]))

    timed = {}
    for key in successes.keys() & set(keys):
        ids, workers, values, rounds = np.array(successes[key]).T
        newest = max((sweeps[id] for id in np.unique(ids).tolist()), key=lambda sweep: sweep.started_at)
        columns_of_fit = (workers, values, ids.astype(int), rounds.astype(int))
        measurements = Measurements(*columns_of_fit, newest.metric, newest.mode, newest.unit)
        timed[key] = TimedTrials(measurements, conditions[key], newest.started_at)
    return timed


def _conditions(row: Any, sweep: Any) -> TrialConditions:
    return TrialConditions(
        sweep=row.sweep_id,
        workers=row.workers,
        failed=row.status != TrialStatus.OK,
        tasks=row.tasks,
        unfinished_tasks=row.unfinished_tasks,
        host_cpu_share=row.host_cpu_share,
        cpu_wait_share=row.cpu_wait_share,
        result=ResultDigest(row.result["exact"], tuple(map(tuple, row.result["sums"]))) if row.result else None,
        tolerance=sweep.tolerance or 0.0,
        foreign_cpu_share=row.foreign_cpu_share,
        stop=sweep.stop,
    )
