"""The version that `size` and `explain` answer for unless one is named: the newest release of the main line."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.passed_over import passed_over
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.marks import ListedSweep, listed_sweeps
from scalewatch.store.measurements.versions import versions_of


class NewestReleases:
    """Within one transaction and one selection."""

    def __init__(self, transaction: Transaction, selection: Selection) -> None:
        self._transaction = transaction
        self._selection = selection
        self.lineage = cache(lambda service: Lineage(versions_of(transaction, service)))
        self._sweeps = cache(self._sweeps_by_series)

    def among(self, fits: Sequence[VersionFit]) -> VersionFit | None:
        """Of fits of one service: the version named, or else the highest release."""
        if self._selection.version or not fits:
            return fits[-1] if fits else None
        by_label = {fit.version: fit for fit in fits}
        highest = self.lineage(fits[0].service).highest(by_label)
        return by_label[highest] if highest else None

    def passed_over(self, series: Series, answered: str | None) -> tuple[CodedWarning, ...]:
        """Of the series' releases above the one answered for, which have no fit."""
        if self._selection.version and answered:
            return ()
        sweeps = [sweep for sweep in self._sweeps().get(series, ()) if not sweep.version.candidate]
        counted = {sweep.version.label for sweep in sweeps if not sweep.excluded}
        excluded = {sweep.version.label for sweep in sweeps} - counted
        return tuple(passed_over(self.lineage(series.service), answered, excluded=excluded, failed=counted))

    def without_a_fit(self, fitted_labels: Mapping[str, Collection[str]]) -> Iterator[tuple[Series, CodedWarning]]:
        """Given the versions that have a fit, by their series' id, what those leave unsaid in each series."""
        for series in self._sweeps():
            labels = fitted_labels.get(series.id, ())
            newest = self._selection.version if labels else None
            for warning in self.passed_over(series, newest or self.lineage(series.service).highest(labels)):
                yield series, warning

    def _sweeps_by_series(self) -> dict[Series, list[ListedSweep]]:
        """Those of the period, as a release before it has no fit in the selection either."""
        since = self._selection.since
        by_series = defaultdict(list)
        for sweep in listed_sweeps(self._transaction, self._selection):
            if not since or (sweep.version.released_at or sweep.started_at) >= since:
                by_series[sweep.series].append(sweep)
        return by_series
