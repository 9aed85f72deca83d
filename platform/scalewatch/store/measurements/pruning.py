"""Dropping task rows, and keeping what they showed."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from scalewatch.domain.answers.explanation import TraceSummary, TrialAccount
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import conditions
from scalewatch.store.table_objects import SWEEP, SWEEPS_WITH_NAMES, TASK, TRIAL, VERSION
from scalewatch.store.tables import SummaryRow


def trials_with_tasks(
    transaction: Transaction, selection: Selection, before: datetime
) -> dict[tuple[str, str], dict[int, int]]:
    """By series and version, the number of task rows of each trial. Sweeps go whole, and only once they have ended."""
    query = (
        sa.select(SWEEP.c.series_id, VERSION.c.label, TRIAL.c.id, TRIAL.c.tasks)
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(*conditions(transaction, selection), TRIAL.c.tasks_kept)
        .where(SWEEP.c.started_at < before, SWEEP.c.status != SweepStatus.RUNNING)
    )
    task_counts: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
    for series, version, trial, tasks in transaction.connection().execute(query):
        task_counts[series, version][trial] = tasks or 0
    return task_counts


def sweeps_of_trials(transaction: Transaction, trials: Collection[int]) -> set[int]:
    return set(transaction.connection().scalars(sa.select(TRIAL.c.sweep_id).where(TRIAL.c.id.in_(trials))))


def drop_tasks(transaction: Transaction, trial: int) -> None:
    transaction.connection().execute(sa.delete(TASK).where(TASK.c.trial_id == trial))
    transaction.connection().execute(sa.update(TRIAL).where(TRIAL.c.id == trial).values(tasks_kept=False))


def put_trace_summary(transaction: Transaction, series: str, version: str, summary: TraceSummary) -> None:
    transaction.merge(SummaryRow(series_id=series, version=version, record=forms.TRACE_SUMMARY.dump(summary)))


def trace_summary_of(transaction: Transaction, series: str, version: str) -> TraceSummary | None:
    row = transaction.get(SummaryRow, (series, version))
    return forms.TRACE_SUMMARY.load(row.record) if row else None


def kept_accounts(transaction: Transaction, sweeps: Collection[int]) -> list[TrialAccount]:
    """All that pruning has kept of these sweeps' versions, in their series."""
    query = sa.select(SWEEP.c.series_id, VERSION.c.label).select_from(SWEEP.join(VERSION)).where(SWEEP.c.id.in_(sweeps))
    keys = transaction.connection().execute(query.distinct()).all()
    summaries = (trace_summary_of(transaction, series, version) for series, version in keys)
    return [account for summary in summaries if summary for account in summary.accounts]
