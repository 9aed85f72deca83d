"""Which versions of a series a new version is set against."""

from scalewatch.analysis.history.experiment import ExperimentHistory, counts_of
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.series import Series


class Baselines:
    """Each method gives a version's label, or None where there is no such version."""

    def __init__(self, history: ExperimentHistory, series: Series, new: str) -> None:
        self._history = history
        self._series = series
        self._new = new
        self._new_counts = counts_of(history.sweeps_of(series, new))
        self._earlier = self._earlier_releases()

    def previous(self) -> str | None:
        """The new version's predecessor."""
        return self._earlier[-1] if self._earlier else None

    def reaching_furthest(self) -> str | None:
        """The latest release that shares the largest count, lest one short sweep blind the gate."""
        if len(self._new_counts) < 2:
            return None
        return max(reversed(self._earlier), key=self._largest_shared_count, default=None)

    def pinned(self, baseline: str) -> str | None:
        """The baseline, unless a version was accepted since: that is the new normal."""
        if not self._history.was_tried(baseline):
            return None
        return self.accepted_since(baseline) or baseline

    def accepted_since(self, old: str) -> str | None:
        """The latest accepted version between the old and the new."""
        lineage = self._history.lineage
        accepted = lineage.predecessor(self._new, acceptances(self._history.marks, self._series.id))
        return accepted if accepted and lineage.rank(accepted) > lineage.rank(old) else None

    def _earlier_releases(self) -> list[str]:
        """The new version's ancestors in the series, oldest first."""
        history, series = self._history, self._series
        *earlier, _ = history.lineage.line_to(self._new, history.series[series].measured)
        if len(self._new_counts) < 2:
            return earlier
        # A release that was only checked at one count has no curve to compare with.
        with_curve = [label for label in earlier if history.fit_of[series, label].alpha]
        return with_curve or earlier

    def _largest_shared_count(self, label: str) -> float:
        return max(self._new_counts & counts_of(self._history.sweeps_of(self._series, label)), default=0)
