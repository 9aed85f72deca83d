"""An experiment's sweeps and fits, sorted into series and versions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, WarningCode

# The warnings which say that a version's trials may not measure the service.
_CONDITION_CODES = (
    WarningCode.HOST_SATURATED,
    WarningCode.FOREIGN_LOAD,
    WarningCode.RESULT_CHANGED,
    WarningCode.TRIALS_FAILED,
    WarningCode.NO_TASKS,
    WarningCode.UNFINISHED_TASKS,
)


@dataclass(frozen=True, eq=False, kw_only=True)
class ExperimentHistory:
    """Everything that counts of one experiment. Excluded sweeps are left out."""

    releases: Sequence[str]
    """The labels of all the service's releases, oldest first."""
    versions_tried: dict[Series, list[str]]
    """Each series' versions in that order, then its candidates; also those whose trials all failed."""
    sweeps: Sequence[SweepTrials]
    """Those with a successful trial, by version and then by time."""
    fits: Sequence[VersionFit]
    marks: Sequence[Mark]
    """The whole service's, oldest first."""
    production: dict[Series, Production]

    @cached_property
    def _release_positions(self) -> dict[str, int]:
        return {label: position for position, label in enumerate(self.releases)}

    @cached_property
    def _sweeps_by_version(self) -> dict[tuple[Series, str], list[SweepTrials]]:
        grouped = defaultdict(list)
        for sweep in self.sweeps:
            grouped[sweep.series, sweep.version.label].append(sweep)
        return grouped

    @cached_property
    def fit_of(self) -> dict[tuple[Series, str], VersionFit]:
        """By series and version label."""
        return {(fit.series, fit.version): fit for fit in self.fits}

    def is_release(self, label: str) -> bool:
        return label in self._release_positions

    def position(self, label: str) -> int:
        """In release order. A candidate comes after every release."""
        return self._release_positions.get(label, len(self._release_positions))

    def was_tried(self, label: str) -> bool:
        """In any series."""
        return any(label in labels for labels in self.versions_tried.values())

    def newest_release(self, among: Iterable[Series]) -> str | None:
        """The newest that was tried in any of these series."""
        labels = [label for series in among for label in self.versions_tried[series] if self.is_release(label)]
        return max(labels, key=self.position, default=None)

    def releases_of(self, series: Series) -> list[str]:
        """Those with a successful trial."""
        tried = self.versions_tried[series]
        return [label for label in tried if self.is_release(label) and (series, label) in self.fit_of]

    def sweeps_of(self, series: Series, label: str) -> list[SweepTrials]:
        """A candidate's label is reused for each push, so only its latest sweep is its code."""
        sweeps = self._sweeps_by_version.get((series, label), [])
        return sweeps if self.is_release(label) else sweeps[-1:]

    def condition_warnings(self, series: Series, labels: Sequence[str]) -> Iterator[CodedWarning]:
        """The warnings which say that these versions' trials may not measure the service."""
        for label in dict.fromkeys(labels):
            fit = self.fit_of.get((series, label))
            if fit is None:
                continue
            for warning in fit.warnings:
                if warning.code in _CONDITION_CODES:
                    yield CodedWarning(warning.code, f"Version {label}: {warning.message}", warning.remedy)


def counts_of(sweeps: Sequence[SweepTrials]) -> frozenset[float]:
    """The worker counts that any of the sweeps has."""
    return frozenset(count for sweep in sweeps for count in sweep.counts)
