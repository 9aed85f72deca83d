"""Drift over versions: derived from the trials, and kept for reading."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from scalewatch.analysis.drift.causes import question_about_change
from scalewatch.analysis.drift.overview import summarise_series
from scalewatch.analysis.drift.period import drift_of
from scalewatch.analysis.fitting import fit as fitting
from scalewatch.api.answers.causes import top_cause
from scalewatch.api.answers.history import histories_of
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.drifts import put_drift, stored_drift
from scalewatch.store.measurements.selection import service_names

# Raise the last number when the same trials would give another drift or record.
METHOD = f"{fitting.METHOD}.1"


class ServiceDrift(NamedTuple):
    """The drift of each series of a service, in full and as the overview needs it."""

    drifts: list[Drift]
    summaries: list[SeriesSummary]


def drift(store: Store, selection: Selection, since: datetime | None, until: datetime | None) -> Results[Drift]:
    if since and until and since > until:
        raise InputError("--since is later than --until.")
    results = Results[Drift]()
    with store.reading() as transaction:
        for service in service_names(transaction, selection):
            # Only the drift over the whole history is kept.
            drifts = None if since or until else stored_drift(transaction, service, METHOD)
            if drifts is None:
                drifts = derive_drift(transaction, service, since, until).drifts
            results += [series_drift for series_drift in drifts if selection.has(series_drift.series)]
    return results


def keep_drift(transaction: Transaction, services: Iterable[str]) -> None:
    """For the end of a write. The store forgets a drift that is out of date, so leaving this out costs only time."""
    for service in services:
        derived = derive_drift(transaction, service)
        put_drift(transaction, service, derived.drifts, derived.summaries, METHOD)


def derive_drift(
    transaction: Transaction, service: str, since: datetime | None = None, until: datetime | None = None
) -> ServiceDrift:
    derived = ServiceDrift(drifts=[], summaries=[])
    for history in histories_of(transaction, service):
        for series in history.versions_tried:
            series_drift = drift_of(history, series, since, until)
            if series_drift is None:
                continue
            series_drift = _with_causes(transaction, series_drift)
            newest_law = history.fit_of[series, series_drift.versions[-1].version].amdahl
            derived.drifts.append(series_drift)
            derived.summaries.append(summarise_series(series_drift, newest_law.ceiling if newest_law else None))
    return derived


def _with_causes(transaction: Transaction, series_drift: Drift) -> Drift:
    changes = tuple(
        replace(change, cause=top_cause(transaction, series_drift.series, question_about_change(change)))
        for change in series_drift.changes
    )
    return replace(series_drift, changes=changes)
