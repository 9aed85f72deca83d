"""What the dashboard reads beyond the public API."""

from collections.abc import Container, Sequence
from datetime import datetime

from scalewatch.analysis.drift.overview import summarise_service, worst_first
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.api.answers.drift import all_summaries
from scalewatch.api.answers.fits import releases_without_a_fit
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.answers.same_day import SameDay
from scalewatch.api.database import Database
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.store.measurements.marks import listed_sweeps
from scalewatch.store.measurements.selection import labels_of, measured_series
from scalewatch.store.measurements.sweep_facts import production_of
from scalewatch.store.measurements.versions import versions_of


class Viewer(Database):
    def overview(self, since: datetime | None) -> list[ServiceSummary]:
        """Worst first."""
        stale_services = self._stale_services()
        with self._store.reading() as transaction:
            stored = list(all_summaries(transaction))
        same_day = SameDay(lambda _: {name: summaries for name, _, summaries in stored})
        services = []
        for name, owner, summaries in stored:
            flagged = [same_day.flagged(summary, summary.environment) for summary in summaries]
            services.append(summarise_service(name, flagged, owner=owner, stale=name in stale_services, since=since))
        return sorted(filter(None, services), key=worst_first)

    def releases_without_a_fit(self, selection: Selection) -> list[tuple[Series, CodedWarning]]:
        """Why the newest releases of the selection's series have no fit, where they have none."""
        return releases_without_a_fit(self._store, selection)

    def newest_release(self, fits: Sequence[VersionFit]) -> VersionFit | None:
        """Among fits of one series, that of the main line's newest release."""
        with self._store.reading() as transaction:
            return NewestReleases(transaction, Selection()).among(fits)

    def line_to(self, fit: VersionFit, among: Container[str]) -> list[str]:
        """The labels of a version's ancestors among these, oldest first, and then its own."""
        with self._store.reading() as transaction:
            return Lineage(versions_of(transaction, fit.service)).line_to(fit.version, among)

    def series(self, service: str) -> list[Series]:
        """The most recently measured first, and last those whose sweeps all failed or are excluded."""
        with self._store.reading() as transaction:
            with_a_fit = measured_series(transaction, service)
            tried = [sweep.series for sweep in listed_sweeps(transaction, Selection(service))]
        return list(dict.fromkeys([*with_a_fit, *tried]))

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
