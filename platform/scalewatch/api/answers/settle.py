"""Storing what follows from a service's history. Whatever changes the history does so in the same transaction."""

from collections.abc import Collection

from scalewatch.analysis.drift.overview import summarise_series
from scalewatch.analysis.fitting import method as fitting
from scalewatch.api.answers import drift
from scalewatch.api.answers.derive import KnownFits
from scalewatch.api.answers.history import ServiceHistory, history_of
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.drifts import put_drift
from scalewatch.store.derived.fits import put_fits
from scalewatch.store.measurements.history import set_current
from scalewatch.store.measurements.sweeps import FitKey


def settle(transaction: Transaction, service: str, with_new_trials: Collection[FitKey] = ()) -> int:
    """Store which sweeps are current, their fits, and the drift. Gives the number of fits that were derived."""
    history = settle_fits(transaction, service, with_new_trials)
    drifts = drift.derive_drift(transaction, history)
    put_drift(transaction, service, drifts, list(map(summarise_series, drifts)), drift.METHOD)
    return sum(fit is not None for fit in history.new_fits.values())


def settle_fits(
    transaction: Transaction, service: str, with_new_trials: Collection[FitKey] = (), known: KnownFits | None = None
) -> ServiceHistory:
    """Without the drift, for while a sweep runs: its next trial would outdate that."""
    history = history_of(transaction, service, with_new_trials=with_new_trials, known=known)
    set_current(transaction, history.sweeps, history.current_sweeps)
    if history.new_fits:
        put_fits(transaction, history.new_fits, fitting.METHOD)
    return history
