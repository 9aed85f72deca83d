"""Dropping task rows, and keeping what they showed."""

from collections import defaultdict
from datetime import datetime

import sqlalchemy as sa
from pydantic import TypeAdapter

from scalewatch.domain.answers.explanation import TraceSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import conditions
from scalewatch.store.table_objects import SWEEP, SWEEPS_WITH_NAMES, TASK, TRIAL, VERSION
from scalewatch.store.tables import SummaryRow

_RECORD = TypeAdapter(TraceSummary)


def trials_with_tasks(
    transaction: Transaction, selection: Selection, before: datetime
) -> dict[tuple[str, str], dict[int, int]]:
    """By series and version, the number of task rows of each trial. Sweeps go whole, and only once they have ended."""
    found = (
        sa.select(SWEEP.c.series_id, VERSION.c.label, TRIAL.c.id, TRIAL.c.tasks)
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(*conditions(transaction, selection), TRIAL.c.tasks_kept)
        .where(SWEEP.c.started_at < before, SWEEP.c.status != SweepStatus.RUNNING)
    )
    grouped: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
    for series, version, trial, tasks in transaction.connection().execute(found):
        grouped[series, version][trial] = tasks or 0
    return grouped


def drop_tasks(transaction: Transaction, trial: int) -> None:
    transaction.connection().execute(sa.delete(TASK).where(TASK.c.trial_id == trial))
    transaction.connection().execute(sa.update(TRIAL).where(TRIAL.c.id == trial).values(tasks_kept=False))


def put_summary(transaction: Transaction, series: str, version: str, summary: TraceSummary) -> None:
    transaction.merge(SummaryRow(series_id=series, version=version, record=_RECORD.dump_json(summary).decode()))


def summary_of(transaction: Transaction, series: str, version: str) -> TraceSummary | None:
    row = transaction.get(SummaryRow, (series, version))
    return _RECORD.validate_json(row.record) if row else None
