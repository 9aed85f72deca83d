"""Choosing the trial whose trace stands for a worker count."""

import dataclasses
from collections import defaultdict

import sqlalchemy as sa

from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.trial import TrialKind, TrialStatus, Usage
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.traces import trace_of
from scalewatch.store.table_objects import SWEEP, TRIAL, VERSION
from scalewatch.store.tables import SweepRow, TrialRow


def typical_trials(transaction: Transaction, series: str, version: str) -> dict[int, int]:
    """By count, the id of the traced trial with the median time; one with task rows where there is any."""
    found = (
        sa.select(TRIAL.c.id, TRIAL.c.workers, TRIAL.c.tasks_kept)
        .select_from(TRIAL.join(SWEEP).join(VERSION))
        .where(SWEEP.c.series_id == series, VERSION.c.label == version, SWEEP.c.excluded.is_(None))
        .where(TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK, TRIAL.c.build_seconds.is_not(None))
        .order_by(TRIAL.c.workers, TRIAL.c.wall_seconds, TRIAL.c.id)
    )
    by_count = defaultdict(list)
    for row in transaction.connection().execute(found):
        by_count[int(row.workers)].append(row)
    chosen = {}
    for workers, rows in by_count.items():
        middle = (len(rows) - 1) // 2
        chosen[workers] = min(enumerate(rows), key=lambda one: (not one[1].tasks_kept, abs(one[0] - middle)))[1].id
    return chosen


def traced_trial(transaction: Transaction, id: int) -> TracedTrial:
    row = transaction.get_one(TrialRow, id)
    hardware = transaction.get_one(SweepRow, row.sweep_id).hardware or {"threads": 1}
    usage = Usage(**{field.name: getattr(row, field.name) for field in dataclasses.fields(Usage)})
    return TracedTrial(
        id, int(row.workers), hardware["threads"], row.wall_seconds or 0.0, usage, trace_of(transaction, id)
    )


def any_excluded(transaction: Transaction, trials: list[int]) -> bool:
    found = sa.select(TRIAL.c.id).join(SWEEP).where(TRIAL.c.id.in_(trials), SWEEP.c.excluded.is_not(None))
    return transaction.connection().scalar(found.limit(1)) is not None
