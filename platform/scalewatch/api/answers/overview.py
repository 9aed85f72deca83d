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
from scalewatch.store.measurements.settings import overrides_by_service


def overview(store: Store, statuses: Iterable[ExperimentStatus], since: datetime | None) -> list[ServiceSummary]:
    """Worst first. A service's owner is that of its worst experiment."""
    stale_services = {
        status.service for status in statuses if any(warning.code == WarningCode.STALE for warning in status.warnings)
    }
    with store.reading() as transaction:
        stored = list(all_summaries(transaction))
        overrides = overrides_by_service(transaction)
    same_day = SameDay(lambda _: {name: summaries for name, _, summaries in stored})
    services = []
    for name, owner_in_file, summaries in stored:
        flagged = [same_day.flagged(summary, summary.environment) for summary in summaries]
        if service := summarise_service(name, flagged, stale=name in stale_services, since=since):
            owner = overrides.get(name, Overrides()).owner(service.worst.experiment, owner_in_file)
            services.append(replace(service, owner=owner))
    return sorted(services, key=worst_first)
