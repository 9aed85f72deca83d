"""Dropping old task rows."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import timedelta

from scalewatch.analysis.trace.accounts import account_from_rows
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.api.answers.drift import drift
from scalewatch.api.answers.explain import trace_summary
from scalewatch.api.answers.fits import fits_in
from scalewatch.domain.answers.explanation import TraceSummary, TrialAccount
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import Pruned
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.pruning import (
    drop_tasks,
    kept_accounts,
    put_trace_summary,
    sweeps_of_trials,
    trace_summary_of,
    trials_with_tasks,
)
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.traced_trials import traced_trial, typical_trials
from scalewatch.store.scheduling import leases

_CENTURY_SECONDS = 100 * 365 * 86400

# The ids of the sweeps on one side of a comparison.
_Sweeps = tuple[int, ...]


def prune(store: Store, selection: Selection, seconds: float, dry_run: bool = False) -> Pruned:
    """Drop the task rows of sweeps that began more than `seconds` ago."""
    if not 0 <= seconds <= _CENTURY_SECONDS:
        raise InputError("--older-than must be a duration of at most 100 years, such as 30d.")
    with store.reading() as transaction:
        cutoff = leases.now(transaction) - timedelta(seconds=seconds)
        old_trials = trials_with_tasks(transaction, selection, cutoff)
    if not dry_run:
        sides = {series: _sides_of_changes(store, series) for series in {series for series, _ in old_trials}}
        # A version at a time, so that other writers need not wait for all of it.
        for (series, version), rows_by_trial in old_trials.items():
            _prune_version(store, series, version, list(rows_by_trial), sides[series])
    row_counts = [rows for rows_by_trial in old_trials.values() for rows in rows_by_trial.values()]
    return Pruned(trials=len(row_counts), task_rows=sum(row_counts))


def _prune_version(
    store: Store, series: str, version: str, trial_ids: Collection[int], sides: Iterable[_Sweeps]
) -> None:
    """What the task rows show is kept as a summary. `sides` are those of the series' changes."""
    with store.reading() as transaction:
        (service,) = service_names(transaction, Selection(series=series))
        fits = fits_in(transaction, Selection(series=series, version=version))
        explained = trace_summary(transaction, fits[0]) if fits else None
        accounts = _typical_accounts(transaction, trial_ids, [*sides, *(fit.sweeps for fit in fits)])
    with store.writing(Scope([service])) as transaction:
        earlier = trace_summary_of(transaction, series, version) or TraceSummary()
        put_trace_summary(
            transaction, series, version, replace(explained or earlier, accounts=(*earlier.accounts, *accounts))
        )
        for trial_id in trial_ids:
            drop_tasks(transaction, trial_id)


def _sides_of_changes(store: Store, series: str) -> set[_Sweeps]:
    drifts = drift(store, Selection(series=series), since=None, until=None)
    changes = [change for series_drift in drifts for change in series_drift.changes]
    return {side for change in changes for side in (change.sweeps_before, change.sweeps_after)}


def _typical_accounts(
    transaction: Transaction, trial_ids: Collection[int], compared: Iterable[_Sweeps]
) -> list[TrialAccount]:
    """Of those of the trials that are typical of sweeps that are compared today.

    Each sweep's own typical trials are among them, since exclusions and later changes make for other comparisons.
    """
    sweeps = sweeps_of_trials(transaction, trial_ids)
    accounted_for = {account.trial for account in kept_accounts(transaction, sweeps)}
    typical: set[int] = set()
    for together in {*compared, *((sweep,) for sweep in sweeps)}:
        if not sweeps.isdisjoint(together):
            typical.update(typical_trials(transaction, together, accounted_for).values())
    # One at a time, as a trial may have very many rows.
    trials = (traced_trial(transaction, trial_id) for trial_id in sorted(typical.intersection(trial_ids)))
    return [account_from_rows(analysed) for analysed in map(AnalysedTrial.of, trials) if analysed]
