"""Storing trials, and reading back what a fit needs of them."""

import dataclasses
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np
import sqlalchemy as sa

from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.trial import (
    PlannedTrial,
    ResultDigest,
    StopReason,
    Trial,
    TrialConditions,
    TrialKind,
    TrialStatus,
)
from scalewatch.store.connection.bulk import number_rows
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.traces import add_trace
from scalewatch.store.table_objects import SERIES, SWEEP, TRIAL
from scalewatch.store.tables import TrialRow

_CONDITION_COLUMNS = (
    "workers",
    "status",
    "tasks",
    "unfinished_tasks",
    "host_cpu_share",
    "cpu_wait_share",
    "foreign_cpu_share",
    "result",
)
# By scalewatch, here or before an export.
_WAS_MEASURED = TRIAL.c.uid.is_not(None) | TRIAL.c.tasks.is_not(None)
# Of a file's other trials, only a failure is known. A discarded trial was run again, and says nothing.
_HAS_CONDITIONS = (TRIAL.c.status == TrialStatus.FAILED) | (_WAS_MEASURED & (TRIAL.c.status == TrialStatus.OK))


@dataclass(frozen=True)
class TimedTrials:
    """The timed trials of one version in one series."""

    measurements: Measurements
    conditions: list[TrialConditions]
    """Also of the failed ones."""
    measured_at: datetime
    """When the newest sweep with a successful trial started."""


def add_trial(transaction: Transaction, sweep: int, trial: Trial) -> int:
    """Does nothing where it is stored already."""
    stored_id = transaction.scalar(sa.select(TRIAL.c.id).where(TRIAL.c.sweep_id == sweep, TRIAL.c.uid == trial.id))
    if stored_id:
        return int(stored_id)
    row = TrialRow(
        sweep_id=sweep,
        uid=trial.id,
        status=trial.status,
        started_at=trial.started_at,
        value=trial.value,
        latency_seconds=trial.latency,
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
    query = sa.select(TRIAL).where(TRIAL.c.sweep_id == sweep).order_by(TRIAL.c.id)
    return [_trial(row) for row in transaction.connection().execute(query)]


def _trial(row: Any) -> Trial:
    planned = PlannedTrial(
        kind=TrialKind(row.kind), workers=int(row.workers), round=row.round, position=row.position, attempt=row.attempt
    )
    # Trials of the first format have only their wall time.
    wall_seconds = row.wall_seconds or 0.0
    return Trial(
        id=row.uid,
        planned=planned,
        started_at=row.started_at,
        wall=row.wall_seconds,
        value=row.value,
        latency=row.latency_seconds,
        error=row.error,
        discarded=row.status == TrialStatus.DISCARDED,
        held_seconds=row.held_seconds or wall_seconds,
        worker_seconds=row.worker_seconds or wall_seconds * row.workers,
    )


def timed_trials(
    transaction: Transaction, sweeps_by_key: Mapping[FitKey, Collection[int]]
) -> dict[FitKey, TimedTrials]:
    """From the sweeps with these ids, for the keys that have a successful one. Give a few hundred keys at most."""
    # Two lists use the index on both back ends, where a list of pairs does not. They may select sweeps too many.
    is_wanted = sa.and_(
        SWEEP.c.series_id.in_({key.series for key in sweeps_by_key}),
        SWEEP.c.version_id.in_({key.version for key in sweeps_by_key}),
    )
    sweeps = _sweeps_by_id(transaction, is_wanted)
    key_of_sweep = {sweep_id: key for key, ids in sweeps_by_key.items() for sweep_id in ids}
    connection = transaction.connection()

    successes: dict[FitKey, list[tuple[float, ...]]] = defaultdict(list)
    success_query = _timed_query(is_wanted, "workers", "value", "round").where(TRIAL.c.status == TrialStatus.OK)
    for sweep_id, rows in groupby(number_rows(transaction, success_query), key=itemgetter(0)):
        if sweep_id in key_of_sweep:
            successes[key_of_sweep[sweep_id]] += rows

    conditions: dict[FitKey, list[TrialConditions]] = defaultdict(list)
    condition_query = _timed_query(is_wanted, *_CONDITION_COLUMNS).where(_HAS_CONDITIONS)
    for row in connection.execute(condition_query):
        if row.sweep_id in key_of_sweep:
            conditions[key_of_sweep[row.sweep_id]].append(_conditions(row, sweeps[row.sweep_id]))

    return {key: _timed(successes[key], conditions[key], sweeps) for key in successes}


def _sweeps_by_id(transaction: Transaction, is_wanted: sa.ColumnElement[bool]) -> dict[int, Any]:
    tolerance = SWEEP.c.experiment[("workload", "tolerance")].as_float().label("tolerance")
    query = sa.select(
        *SWEEP.c["id", "series_id", "version_id", "started_at", "stop", "same_code_as", "code"],
        *SERIES.c["metric", "mode", "unit"],
        tolerance,
    )
    rows = transaction.connection().execute(query.select_from(SWEEP.join(SERIES)).where(is_wanted))
    return {row.id: row for row in rows}


def _timed_query(is_wanted: sa.ColumnElement[bool], *columns: str) -> Any:
    """The sweep's id and these columns of each timed trial, oldest first."""
    query = sa.select(*TRIAL.c["sweep_id", *columns]).join(SWEEP)
    return query.where(is_wanted, TRIAL.c.kind == TrialKind.TIMED).order_by(TRIAL.c.id)


def _timed(
    successes: Sequence[tuple[float, ...]], conditions: list[TrialConditions], sweeps: Mapping[int, Any]
) -> TimedTrials:
    sweep_ids, workers, values, rounds = np.array(successes).T
    with_successes = [sweeps[sweep_id] for sweep_id in sorted(set(sweep_ids.tolist()))]
    newest = max(with_successes, key=lambda sweep: sweep.started_at)
    measurements = Measurements(
        workers=workers,
        values=values,
        sweeps=sweep_ids.astype(int),
        rounds=rounds.astype(int),
        metric=newest.metric,
        mode=newest.mode,
        unit=newest.unit,
    )
    return TimedTrials(measurements, conditions, newest.started_at)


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
        stop=StopReason(sweep.stop) if sweep.stop else None,
        same_code_as=sweep.same_code_as,
        code=sweep.code,
    )
