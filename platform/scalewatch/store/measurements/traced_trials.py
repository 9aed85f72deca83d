"""Choosing the trial whose trace stands for a worker count."""

import dataclasses
from collections import defaultdict
from collections.abc import Collection, Container, Sequence
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.trial import TrialKind, TrialStatus, Usage
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.traces import trace_of
from scalewatch.store.table_objects import TRIAL
from scalewatch.store.tables import SweepRow, TrialRow


def typical_trials(
    transaction: Transaction, sweeps: Collection[int], accounted_for: Container[int] = ()
) -> dict[int, int]:
    """By count, the id of the traced trial with the median time; one with task rows where there is any.

    The trials that are `accounted_for` count as having them, so that pruning does not change the choice.
    """
    query = (
        sa.select(TRIAL.c.id, TRIAL.c.workers, TRIAL.c.tasks_kept)
        .where(TRIAL.c.sweep_id.in_(sweeps))
        .where(TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK, TRIAL.c.build_seconds.is_not(None))
        .order_by(TRIAL.c.workers, TRIAL.c.wall_seconds, TRIAL.c.id)
    )
    by_count = defaultdict(list)
    for row in transaction.connection().execute(query):
        by_count[int(row.workers)].append(row)
    return {workers: _nearest_the_median(rows, accounted_for) for workers, rows in by_count.items()}


def _nearest_the_median(rows: Sequence[Any], accounted_for: Container[int]) -> int:
    """The id of one of these trials, which are in order of their time. Those with task rows are preferred."""
    middle = (len(rows) - 1) // 2
    places_with_tasks = [place for place, row in enumerate(rows) if row.tasks_kept or row.id in accounted_for]
    nearest = min(places_with_tasks, key=lambda place: abs(place - middle), default=middle)
    return int(rows[nearest].id)


def traced_trial(transaction: Transaction, id: int) -> TracedTrial:
    row = transaction.get_one(TrialRow, id)
    sweep = transaction.get_one(SweepRow, row.sweep_id)
    origin = forms.ORIGIN.load(sweep.origin) if sweep.origin else None
    return TracedTrial(
        id=id,
        workers=int(row.workers),
        threads=origin.threads if origin else (sweep.hardware or {}).get("threads", 1),
        wall=row.wall_seconds or 0.0,
        usage=Usage(**{field.name: getattr(row, field.name) for field in dataclasses.fields(Usage)}),
        trace=trace_of(transaction, id),
        origin=origin,
    )


def all_within(transaction: Transaction, trials: Collection[int], sweeps: Collection[int]) -> bool:
    """Whether each of these trials belongs to one of these sweeps."""
    outside = sa.select(TRIAL.c.id).where(TRIAL.c.id.in_(trials), TRIAL.c.sweep_id.not_in(sweeps))
    return transaction.connection().scalar(outside.limit(1)) is None


def kept_task_counts(transaction: Transaction, trials: Collection[int]) -> dict[int, int]:
    """By worker count, the number of tasks of those of these trials that have task rows."""
    query = sa.select(TRIAL.c.workers, TRIAL.c.tasks).where(
        TRIAL.c.id.in_(trials), TRIAL.c.tasks_kept, TRIAL.c.tasks > 0
    )
    return {int(workers): tasks for workers, tasks in transaction.connection().execute(query)}
