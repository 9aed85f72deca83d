"""Drift over versions: derived from the trials, and kept for reading."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from scalewatch.analysis.drift.overview import brief_of
from scalewatch.analysis.drift.period import drift_of
from scalewatch.analysis.fitting import fit as fitting
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.api.answers.explain import top_cause
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Change, Drift, Parameter
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.drifts import put_drift, stored_drift
from scalewatch.store.measurements.marks import listed_sweeps, marks_of
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.sweep_facts import production_of
from scalewatch.store.measurements.transfer import stored_sweeps

# Raise the last number when the same trials would give another drift or record.
METHOD = f"{fitting.METHOD}.1"


def drift(store: Store, selection: Selection, since: datetime | None, until: datetime | None) -> Results[Drift]:
    if since and until and since > until:
        raise InputError("--since is later than --until.")
    found = Results[Drift]()
    with store.reading() as transaction:
        for service in service_names(transaction, selection):
            kept = None if since or until else stored_drift(transaction, service, METHOD)
            drifts = derive_drift(transaction, service, since, until)[0] if kept is None else kept
            found += [one for one in drifts if selection.has(one.series)]
    return found


def keep_drift(transaction: Transaction, services: Iterable[str]) -> None:
    """For the end of a write. The store forgets a drift that is out of date, so leaving this out costs only time."""
    for service in services:
        put_drift(transaction, service, *derive_drift(transaction, service), METHOD)


def derive_drift(
    transaction: Transaction, service: str, since: datetime | None = None, until: datetime | None = None
) -> tuple[list[Drift], list[SeriesSummary]]:
    drifts, briefs = [], []
    for measured in experiments_of(transaction, service):
        for found in filter(None, (drift_of(measured, series, since, until) for series in measured.tried)):
            changes = tuple(_with_cause(transaction, found.series, one) for one in found.changes)
            drifts.append(dataclasses.replace(found, changes=changes))
            law = measured.fit_of[found.series, found.versions[-1].version].amdahl
            briefs.append(brief_of(drifts[-1], law.ceiling if law else None))
    return drifts, briefs


def _with_cause(transaction: Transaction, series: Series, change: Change) -> Change:
    if not change.by_code:
        return change
    cause = top_cause(
        transaction, series.id, change.since, change.version, change.worse, change.parameter == Parameter.SPEED
    )
    return dataclasses.replace(change, cause=cause)


def experiments_of(transaction: Transaction, service: str) -> Iterator[ExperimentHistory]:
    """Each with all its series, as the others show breaks and other sizes."""
    whole = Selection(service)
    listed = listed_sweeps(transaction, whole)
    releases = list(dict.fromkeys(one.version.label for one in listed if not one.version.candidate))
    trials = {sweep.id: sweep for sweep in stored_sweeps(transaction, whole)}
    fits, marks = fits_in(transaction, whole), marks_of(transaction, service)
    by_experiment = defaultdict(list)
    for one in listed:
        if not one.excluded:
            by_experiment[one.series.experiment].append(one)
    for experiment, own in sorted(by_experiment.items()):
        labels: dict[Series, dict[str, None]] = defaultdict(dict)
        for one in own:
            labels[one.series][one.version.label] = None
        yield ExperimentHistory(
            releases=releases,
            tried={series: list(tried) for series, tried in labels.items()},
            sweeps=[trials[one.id] for one in own if one.id in trials],
            fits=[fit for fit in fits if fit.experiment == experiment],
            marks=marks,
            production={series: production_of(transaction, series) for series in labels},
        )
