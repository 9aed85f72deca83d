"""A version's fit follows from the trials of its current sweeps."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice

import numpy as np

from scalewatch.analysis.fitting.conditions import check_conditions, earlier_sweeps_left_out
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.method import METHOD
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.fits import put_fits
from scalewatch.store.measurements.history import CurrentSweeps, recorded_current
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.trials import timed_trials

# Bounds the trials that are held in memory together.
_FITS_PER_BATCH = 500

# Each fit with the time of its trials; None for a key with no successful timed trial.
DerivedFits = dict[FitKey, tuple[Fit, datetime] | None]
# By a digest of the measurements that they were fitted to.
KnownFits = Mapping[bytes, Fit]


def refit(transaction: Transaction, key: FitKey) -> None:
    """After a trial was added to a running sweep. Which sweeps are current is settled when it begins and ends."""
    put_fits(transaction, derive_fits(transaction, {key: recorded_current(transaction, key)}), METHOD)


def derive_fits(
    transaction: Transaction, current: Mapping[FitKey, CurrentSweeps], known: KnownFits | None = None
) -> DerivedFits:
    derived: DerivedFits = dict.fromkeys(current)
    keys = iter(current)
    while batch := list(islice(keys, _FITS_PER_BATCH)):
        trials_by_key = timed_trials(transaction, {key: current[key].ids for key in batch})
        fits = _fits_of([trials.measurements for trials in trials_by_key.values()], known)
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


def fitted_ahead(sets: Sequence[Measurements]) -> KnownFits:
    """For measurements that are not stored yet."""
    return dict(zip(map(_digest, sets), fit_all(sets), strict=True))


def _fits_of(sets: Sequence[Measurements], known: KnownFits | None) -> list[Fit]:
    if not known:
        return fit_all(sets)
    fits = [known.get(_digest(measurements)) for measurements in sets]
    missing = iter(fit_all([measurements for measurements, fit in zip(sets, fits, strict=True) if fit is None]))
    return [fit or next(missing) for fit in fits]


def _digest(measurements: Measurements) -> bytes:
    """Of all that a fit follows from. Sweeps are numbered from their first, as their ids are not known ahead."""
    sweeps = measurements.sweeps - measurements.sweeps[0]
    numbers = np.array([measurements.workers, measurements.values, measurements.rounds, sweeps], dtype=float)
    kind = f"{measurements.metric} {measurements.mode} {measurements.unit}"
    return hashlib.sha256(numbers.tobytes() + kind.encode()).digest()
