"""Dropping old task rows."""

from collections.abc import Iterable
from datetime import timedelta

from scalewatch.api.answers.explain import summarised
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import Pruned
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.pruning import drop_tasks, put_summary, trials_with_tasks
from scalewatch.store.scheduling import leases

_CENTURY_SECONDS = 100 * 365 * 86400


def prune(store: Store, selection: Selection, seconds: float, dry_run: bool = False) -> Pruned:
    """Drop the task rows of sweeps that began more than `seconds` ago."""
    if not 0 <= seconds <= _CENTURY_SECONDS:
        raise InputError("--older-than must be a duration of at most 100 years, such as 30d.")
    with store.reading() as transaction:
        cutoff = leases.now(transaction) - timedelta(seconds=seconds)
        old_trials = trials_with_tasks(transaction, selection, cutoff)
    if not dry_run:
        # A version at a time, so that other writers need not wait for all of it.
        for (series, version), rows_by_trial in old_trials.items():
            _prune_version(store, series, version, rows_by_trial.keys())
    row_counts = [rows for rows_by_trial in old_trials.values() for rows in rows_by_trial.values()]
    return Pruned(trials=len(row_counts), task_rows=sum(row_counts))


def _prune_version(store: Store, series: str, version: str, trial_ids: Iterable[int]) -> None:
    """What the task rows show is kept as a summary."""
    with store.reading() as transaction:
        summary = summarised(transaction, series, version)
    with store.writing() as transaction:
        if summary:
            put_summary(transaction, series, version, summary)
        for trial_id in trial_ids:
            drop_tasks(transaction, trial_id)
