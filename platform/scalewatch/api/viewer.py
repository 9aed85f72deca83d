"""What the dashboard reads beyond the public API."""

from datetime import datetime

from scalewatch.analysis.drift.overview import summarise_service, worst_first
from scalewatch.api.answers.drift import METHOD, derive_drift
from scalewatch.api.database import Database
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import WarningCode
from scalewatch.store.derived.drifts import stored_briefs
from scalewatch.store.measurements.selection import labels_of, measured_series
from scalewatch.store.measurements.sweep_facts import production_of


class Viewer(Database):
    def overview(self, since: datetime | None) -> list[ServiceSummary]:
        """Worst first."""
        stale_services = self._stale_services()
        services = []
        with self._store.reading() as transaction:
            for name, owner, stored in stored_briefs(transaction, METHOD):
                summaries = derive_drift(transaction, name).summaries if stored is None else stored
                if service := summarise_service(summaries, owner=owner, stale=name in stale_services, since=since):
                    services.append(service)
        return sorted(services, key=lambda service: worst_first(service.brief))

    def series(self, service: str) -> list[Series]:
        """Those with a fit, the most recently measured first."""
        with self._store.reading() as transaction:
            return measured_series(transaction, service)

    def labels(self, service: str) -> list[str]:
        """In order of first appearance, which no later version disturbs."""
        with self._store.reading() as transaction:
            return labels_of(transaction, service)

    def production(self, series: Series) -> Production:
        with self._store.reading() as transaction:
            return production_of(transaction, series)

    def _stale_services(self) -> set[str]:
        return {
            experiment.service
            for experiment in self.status()
            if experiment.service and any(warning.code == WarningCode.STALE for warning in experiment.warnings)
        }
