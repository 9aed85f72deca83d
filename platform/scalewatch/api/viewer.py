"""What the dashboard reads beyond the public API."""

from datetime import datetime

from scalewatch.analysis.drift.overview import glance, rank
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
        stale = {
            one.service for one in self.status() if any(warning.code == WarningCode.STALE for warning in one.warnings)
        }
        with self._store.reading() as transaction:
            found = [
                glance(derive_drift(transaction, name)[1] if briefs is None else briefs, owner, name in stale, since)
                for name, owner, briefs in stored_briefs(transaction, METHOD)
            ]
        return sorted(filter(None, found), key=lambda one: rank(one.brief))

    def series(self, service: str) -> list[Series]:
        """Those with a fit, the one measured last first."""
        with self._store.reading() as transaction:
            return measured_series(transaction, service)

    def labels(self, service: str) -> list[str]:
        """In order of first appearance, which no later version disturbs."""
        with self._store.reading() as transaction:
            return labels_of(transaction, service)

    def production(self, series: Series) -> Production:
        with self._store.reading() as transaction:
            return production_of(transaction, series)
