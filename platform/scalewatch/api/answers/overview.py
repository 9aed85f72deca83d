"""All services at a glance."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from scalewatch.analysis.drift.overview import summarise_service, worst_first
from scalewatch.api.answers.drift import all_summaries
from scalewatch.api.answers.same_day import SameDay
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.config.overrides import Overrides
from scalewatch.domain.measured.scheduling import ExperimentStatus
from scalewatch.domain.warning import WarningCode
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.marks import excluded_versions
from scalewatch.store.measurements.settings import overrides_by_service


def overview(store: Store, statuses: Iterable[ExperimentStatus], since: datetime | None) -> list[ServiceSummary]:
    """Worst first. A service's owner is that of its worst experiment."""
    stale_services = {
        status.service for status in statuses if any(warning.code == WarningCode.STALE for warning in status.warnings)
    }
    with store.reading() as transaction:
        stored = list(all_summaries(transaction))
        overrides = overrides_by_service(transaction)
        excluded = excluded_versions(transaction)
    same_day = SameDay(lambda _: {name: summaries for name, _, summaries in stored})
    services = []
    for name, owner_in_file, summaries in stored:
        flagged = [same_day.flagged(summary, summary.environment) for summary in summaries]
        if service := summarise_service(name, flagged, stale=name in stale_services, since=since):
            owner = overrides.get(name, Overrides()).owner(service.worst.experiment, owner_in_file)
            services.append(replace(service, owner=owner, excluded=tuple(excluded.get(name, ()))))
    return worst_first(services)


def matching(services: Iterable[ServiceSummary], search: str, owner: str) -> list[ServiceSummary]:
    """Worst first. An empty search or owner matches all. A search for an experiment leaves out its service's others."""
    owned = (service for service in services if owner in ("", service.owner))
    return worst_first([found for service in owned if (found := _found_by(service, search.casefold()))])


def _found_by(service: ServiceSummary, search: str) -> ServiceSummary | None:
    if search in service.service.casefold() or search in (service.owner or "").casefold():
        return service
    every_series = (*service.series, *service.other_series)
    found = [series for series in every_series if search in f"{service.service} / {series.experiment}".casefold()]
    narrowed = summarise_service(service.service, found, stale=service.stale)
    return narrowed and replace(narrowed, owner=service.owner, excluded=service.excluded)
