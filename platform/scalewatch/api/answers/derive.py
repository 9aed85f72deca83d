"""Fits follow from trials. Whatever changes the trials derives the fits in the same transaction."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from scalewatch.analysis.fitting.conditions import check_conditions
from scalewatch.analysis.fitting.fit import METHOD, fit_all
from scalewatch.domain.answers.fit import Fit
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.fits import put_fits
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.trials import timed_trials

# Bounds the trials that are held in memory together.
_FITS_PER_BATCH = 500

# Each fit with the time of its trials; None for a key with no successful timed trial.
DerivedFits = dict[FitKey, tuple[Fit, datetime] | None]


def refit(transaction: Transaction, keys: Sequence[FitKey]) -> None:
    """Derive the fits, and store them."""
    for batch in _derive_in_batches(transaction, keys):
        put_fits(transaction, batch, METHOD)


def fresh_fits(transaction: Transaction, keys: Sequence[FitKey]) -> dict[FitKey, Fit]:
    """Derive the fits without storing them. A key with no successful timed trial is left out."""
    fits = {}
    for batch in _derive_in_batches(transaction, keys):
        for key, derived in batch.items():
            if derived:
                fits[key], _measured_at = derived
    return fits


def _derive_in_batches(transaction: Transaction, keys: Sequence[FitKey]) -> Iterator[DerivedFits]:
    for first in range(0, len(keys), _FITS_PER_BATCH):
        batch_keys = keys[first : first + _FITS_PER_BATCH]
        trials_by_key = timed_trials(transaction, batch_keys)
        fits = fit_all([trials.measurements for trials in trials_by_key.values()])
        derived: DerivedFits = dict.fromkeys(batch_keys)
        for (key, trials), fit in zip(trials_by_key.items(), fits, strict=True):
            warnings = (*check_conditions(trials.conditions, fit.mode), *fit.warnings)
            derived[key] = replace(fit, warnings=warnings), trials.measured_at
        yield derived
