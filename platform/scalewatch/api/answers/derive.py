"""A version's fit follows from the trials of its current sweeps."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from itertools import islice

from scalewatch.analysis.fitting.conditions import check_conditions, earlier_sweeps_left_out
from scalewatch.analysis.fitting.fit import METHOD, fit_all
from scalewatch.domain.answers.fit import Fit
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.fits import put_fits
from scalewatch.store.measurements.history import CurrentSweeps, recorded_current
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.trials import timed_trials

# Bounds the trials that are held in memory together.
_FITS_PER_BATCH = 500

# Each fit with the time of its trials; None for a key with no successful timed trial.
DerivedFits = dict[FitKey, tuple[Fit, datetime] | None]


def refit(transaction: Transaction, key: FitKey) -> None:
    """After a trial was added to a running sweep. Which sweeps are current is settled when it begins and ends."""
    put_fits(transaction, derive_fits(transaction, {key: recorded_current(transaction, key)}), METHOD)


def derive_fits(transaction: Transaction, current: Mapping[FitKey, CurrentSweeps]) -> DerivedFits:
    derived: DerivedFits = dict.fromkeys(current)
    keys = iter(current)
    while batch := list(islice(keys, _FITS_PER_BATCH)):
        trials_by_key = timed_trials(transaction, {key: current[key].ids for key in batch})
        fits = fit_all([trials.measurements for trials in trials_by_key.values()])
        for (key, trials), fit in zip(trials_by_key.items(), fits, strict=True):
            sweeps = current[key]
            warnings = (
                *earlier_sweeps_left_out(len(sweeps.ids), sweeps.earlier),
                *check_conditions(trials.conditions, fit.mode),
                *fit.warnings,
            )
            derived[key] = (
                replace(fit, warnings=warnings, sweeps=sweeps.ids, earlier_sweeps=sweeps.earlier),
                trials.measured_at,
            )
    return derived
