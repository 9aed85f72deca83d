"""An experiment's history: its series, with the fit of each version."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.series import SeriesHistory
from scalewatch.domain.answers.fit import Fit, VersionFit
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.warning import CodedWarning, WarningCode

# The warnings which say that a version's trials may not measure the service.
_CONDITION_CODES = (
    WarningCode.SAME_CODE,
    WarningCode.HOST_SATURATED,
    WarningCode.FOREIGN_LOAD,
    WarningCode.RESULT_CHANGED,
    WarningCode.TRIALS_FAILED,
    WarningCode.NO_TASKS,
    WarningCode.UNFINISHED_TASKS,
)


@dataclass(frozen=True, eq=False, kw_only=True)
class ExperimentHistory:
    """All that drift and comparisons rest on."""

    lineage: Lineage
    """The whole service's."""
    series: Mapping[Series, SeriesHistory]
    fits: Sequence[VersionFit]
    """Of each version's current sweeps."""
    marks: Sequence[Mark]
    """The whole service's, oldest first."""
    production: Mapping[Series, Production]
    whole: "ExperimentHistory | None" = None
    """Where this one ends at a date, the history until today, whose newest release `production` describes."""
    _partial_fits: dict[tuple[int, ...], Fit] = field(default_factory=dict)

    @cached_property
    def fit_of(self) -> dict[tuple[Series, str], VersionFit]:
        """By series and version label."""
        return {(fit.series, fit.version): fit for fit in self.fits}

    @cached_property
    def versions_tried(self) -> dict[Series, list[str]]:
        """Each series' releases, oldest first, then its candidates; also those whose trials all failed."""
        return {series: list(history.counted) for series, history in self.series.items() if history.counted}

    def position(self, label: str) -> int:
        return self.lineage.position(label)

    def was_tried(self, label: str) -> bool:
        """In any series."""
        return any(label in history.counted for history in self.series.values())

    def newest_release(self, among: Iterable[Series]) -> str | None:
        """The newest that was tried in any of these series, on whichever line."""
        labels = [label for series in among for label in self.series[series].counted if self.lineage.is_release(label)]
        return max(labels, key=self.position, default=None)

    def newest_ref(self, among: Iterable[Series]) -> str | None:
        """Of the candidates that were measured together with one that they grew from, the last."""
        last_sweeps = {
            label: counted[-1].id
            for series in among
            for label, counted in self.series[series].counted.items()
            if self.lineage.grew_from_candidate(label)
        }
        bases = set(map(self.lineage.grew_from_candidate, last_sweeps))
        return max(last_sweeps.keys() - bases, key=last_sweeps.__getitem__, default=None)

    def releases_of(self, series: Series) -> list[str]:
        """Those with a successful trial."""
        return self.series[series].releases

    def sweeps_of(self, series: Series, label: str) -> list[SweepTrials]:
        """The version's current sweeps that have a successful trial."""
        return self.series[series].successful(label)

    def fit_of_sweeps(self, sweeps: Sequence[SweepTrials]) -> Fit:
        """For sweeps of one version: its own fit where they are its current ones, and else a fit of just these."""
        ids = tuple(sweep.id for sweep in sweeps)
        if self.are_current(sweeps):
            return self.fit_of[sweeps[0].series, sweeps[0].version.label]
        if ids not in self._partial_fits:
            (self._partial_fits[ids],) = fit_all([measurements_of(sweeps)])
        return self._partial_fits[ids]

    def are_current(self, sweeps: Sequence[SweepTrials]) -> bool:
        """Whether they are just the sweeps of their version's fit."""
        return list(sweeps) == self.sweeps_of(sweeps[0].series, sweeps[0].version.label)

    def condition_warnings(self, series: Series, labels: Sequence[str]) -> Iterator[CodedWarning]:
        """The warnings which say that these versions' trials may not measure the service."""
        return self.fit_warnings(series, labels, _CONDITION_CODES)

    def fit_warnings(
        self, series: Series, labels: Sequence[str], codes: Sequence[WarningCode]
    ) -> Iterator[CodedWarning]:
        """Those of these versions' fits that have one of the codes, each with its version's name."""
        for label in dict.fromkeys(labels):
            fit = self.fit_of.get((series, label))
            for warning in fit.warnings if fit else ():
                if warning.code in codes:
                    yield CodedWarning(warning.code, f"Version {label}: {warning.message}", warning.remedy)


def counts_of(sweeps: Sequence[SweepTrials]) -> frozenset[float]:
    """The worker counts that any of the sweeps has."""
    return frozenset(count for sweep in sweeps for count in sweep.counts)
