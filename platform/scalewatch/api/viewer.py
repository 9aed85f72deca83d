"""What the command line and the dashboard need beyond the public API."""

import builtins
import copy
from collections.abc import Callable, Container, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Self

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.api.answers.fits import releases_without_a_fit
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.database import Database
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.measurements.marks import ListedSweep, listed_sweeps
from scalewatch.store.measurements.selection import labels_of, measured_series
from scalewatch.store.measurements.versions import versions_of

if TYPE_CHECKING:
    from scalewatch.domain.answers.inventory import Deletion
    from scalewatch.domain.answers.overview import ServiceSummary
    from scalewatch.domain.answers.sizing import Sizing
    from scalewatch.domain.config.experiment import Production
    from scalewatch.domain.measured.scheduling import ExperimentStatus


class Viewer(Database):
    _signed_in_user: str | None = None

    @property
    def _user(self) -> str | None:
        return self._signed_in_user or super()._user

    def as_user(self, name: str | None) -> Self:
        """The same database, with marks made under this name. None stands for the user of this machine."""
        viewer = copy.copy(self)
        viewer._signed_in_user = name
        return viewer

    def overview(
        self, since: datetime | None, statuses: "Sequence[ExperimentStatus] | None" = None
    ) -> "builtins.list[ServiceSummary]":
        """Worst first. `statuses` are those of `status`, where the caller has them already."""
        from scalewatch.api.answers.overview import overview

        return overview(self._store, self.status() if statuses is None else statuses, since)

    def fleet_page(self, since: datetime | None, only: "Sequence[ServiceSummary] | None" = None) -> str:
        from scalewatch.api.report_page import fleet_page

        return fleet_page(self._store, since, only)

    def service_page(self, service: str, since: datetime | None = None, sizing: "Sizing | None" = None) -> str:
        from scalewatch.api.report_page import service_page

        return service_page(self._store, service, since, sizing)

    def sweeps(self, series: Series) -> builtins.list[ListedSweep]:
        with self._store.reading() as transaction:
            return listed_sweeps(transaction, Selection(series.service, series=series.id))

    def releases_without_a_fit(self, selection: Selection) -> builtins.list[tuple[Series, CodedWarning]]:
        """Why the newest releases of the selection's series have no fit, where they have none."""
        return releases_without_a_fit(self._store, selection)

    def newest_release(self, fits: Sequence[VersionFit]) -> VersionFit | None:
        """Among fits of one series, that of the main line's newest release."""
        with self._store.reading() as transaction:
            return NewestReleases(transaction, Selection()).among(fits)

    def line_to(self, fit: VersionFit, among: Container[str]) -> builtins.list[str]:
        """The labels of a version's ancestors among these, oldest first, and then its own."""
        with self._store.reading() as transaction:
            return Lineage(versions_of(transaction, fit.service)).line_to(fit.version, among)

    def series(self, service: str) -> builtins.list[Series]:
        """The most recently measured first, and last those whose sweeps all failed or are excluded."""
        with self._store.reading() as transaction:
            with_a_fit = measured_series(transaction, service)
            tried = [sweep.series for sweep in listed_sweeps(transaction, Selection(service))]
        return list(dict.fromkeys([*with_a_fit, *tried]))

    def labels(self, service: str) -> builtins.list[str]:
        """In order of first appearance, which no later version disturbs."""
        with self._store.reading() as transaction:
            return labels_of(transaction, service)

    def production(self, series: Series) -> "Production":
        from scalewatch.store.measurements.settings import production_of

        with self._store.reading() as transaction:
            return production_of(transaction, series)

    def delete_if_confirmed(
        self, service: str, version: str | None, sweep: int | None, confirm: "Callable[[Deletion], bool]"
    ) -> "Deletion":
        """`confirm` is shown what would go."""
        return self._delete(service, version, sweep, confirm)
