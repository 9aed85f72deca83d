"""Drift over versions: derived from the history, and kept for reading."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from scalewatch.analysis.drift.causes import question_about_change
from scalewatch.analysis.drift.overview import summarise_series, summarise_service, worst_first
from scalewatch.analysis.drift.series import drift_of
from scalewatch.analysis.drift.status import drift_since
from scalewatch.analysis.fitting import method as fitting
from scalewatch.api.answers.causes import top_cause
from scalewatch.api.answers.history import ServiceHistory, history_of, history_until
from scalewatch.api.answers.same_day import SameDay
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.drifts import stored_drift, stored_summaries
from scalewatch.store.measurements.selection import service_names

# Raise the last number when the same trials would give another order, other current sweeps, or another drift.
METHOD = f"{fitting.METHOD}.4"


def drift(store: Store, selection: Selection, since: datetime | None, until: datetime | None) -> Results[Drift]:
    """A period ends the history at `until`. What lies before `since` is used, and not shown."""
    if since and until and since > until:
        raise InputError("--since is later than --until.")
    results = Results[Drift]()
    with store.reading() as transaction:
        same_day = same_day_in(transaction)
        for service in service_names(transaction, selection):
            drifts = stored_drift(transaction, service, METHOD)
            if until:
                history = history_until(transaction, service, until, is_settled=drifts is not None)
                drifts = derive_drift(transaction, history)
            elif drifts is None:
                drifts = derive_drift(transaction, history_of(transaction, service))
            drifts = [same_day.flagged(each, each.series.environment) for each in drifts if selection.has(each.series)]
            if since:
                drifts = [narrowed for whole in drifts if (narrowed := drift_since(whole, since))]
            results += drifts
    return results


def all_summaries(
    transaction: Transaction, environment: str | None = None
) -> Iterator[tuple[str, str | None, list[SeriesSummary]]]:
    """Each service's name and owner, and its series. With `environment`, only the services that have one there."""
    for name, owner, summaries in stored_summaries(transaction, METHOD, environment):
        if summaries is None:
            summaries = list(map(summarise_series, derive_drift(transaction, history_of(transaction, name))))
        yield name, owner, summaries


def same_day_in(transaction: Transaction) -> SameDay:
    return SameDay(lambda environment: {name: series for name, _, series in all_summaries(transaction, environment)})


def service_summaries(drifts: Iterable[Drift]) -> list[ServiceSummary]:
    """Worst first, as the overview has them."""
    by_service = defaultdict(list)
    for series_drift in drifts:
        by_service[series_drift.service].append(summarise_series(series_drift))
    summaries = (summarise_service(service, of_series) for service, of_series in by_service.items())
    return worst_first([summary for summary in summaries if summary])


def derive_drift(transaction: Transaction, history: ServiceHistory) -> list[Drift]:
    drifts = (drift_of(experiment, series) for experiment in history.experiments for series in experiment.series)
    return [_with_causes(transaction, series_drift) for series_drift in drifts if series_drift]


def _with_causes(transaction: Transaction, series_drift: Drift) -> Drift:
    changes = tuple(
        replace(change, cause=top_cause(transaction, question_about_change(change))) for change in series_drift.changes
    )
    return replace(series_drift, changes=changes)
