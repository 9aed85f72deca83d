"""Dropping old task rows."""

from datetime import timedelta

from scalewatch.api.answers.explain import summarised
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import Pruned
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.pruning import drop_tasks, put_summary, trials_with_tasks
from scalewatch.store.scheduling import leases

_A_CENTURY = 100 * 365 * 86400


def prune(store: Store, selection: Selection, seconds: float, dry_run: bool = False) -> Pruned:
    """A version at a time, so that other writers need not wait for all of it."""
    if not 0 <= seconds <= _A_CENTURY:
        raise InputError("--older-than must be a duration of at most 100 years, such as 30d.")
    with store.reading() as transaction:
        old = trials_with_tasks(transaction, selection, leases.now(transaction) - timedelta(seconds=seconds))
    for (series, version), trials in {} if dry_run else old.items():
        with store.reading() as transaction:
            summary = summarised(transaction, series, version)
        with store.writing() as transaction:
            if summary:
                put_summary(transaction, series, version, summary)
            for trial in trials:
                drop_tasks(transaction, trial)
    return Pruned(sum(map(len, old.values())), sum(sum(trials.values()) for trials in old.values()))
