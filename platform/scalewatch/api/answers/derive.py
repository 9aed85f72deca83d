"""Fits follow from trials. Whatever changes the trials derives the fits in the same transaction."""

import dataclasses
from collections.abc import Iterator, Sequence
from datetime import datetime

from scalewatch.analysis.fitting.conditions import check_conditions
from scalewatch.analysis.fitting.fit import METHOD, fit_all
from scalewatch.domain.answers.fit import Fit
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.fits import put_fits
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.trials import timed_trials

_AT_ONCE = 500

Derived = dict[FitKey, tuple[Fit, datetime] | None]


def refit(transaction: Transaction, keys: Sequence[FitKey]) -> None:
    for fits in derive(transaction, keys):
        put_fits(transaction, fits, METHOD)


def derive(transaction: Transaction, keys: Sequence[FitKey]) -> Iterator[Derived]:
    """A part at a time. A key with no successful timed trial has no fit."""
    for first in range(0, len(keys), _AT_ONCE):
        part = keys[first : first + _AT_ONCE]
        timed = timed_trials(transaction, part)
        derived: Derived = dict.fromkeys(part)
        fits = fit_all([trials.measurements for trials in timed.values()])
        for (key, trials), fit in zip(timed.items(), fits, strict=True):
            warnings = (*check_conditions(trials.conditions, fit.mode), *fit.warnings)
            derived[key] = dataclasses.replace(fit, warnings=warnings), trials.measured_at
        yield derived
