"""An experiment's sweeps and fits, sorted into series and versions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from scalewatch.analysis.history.spot_checks import check_against
from scalewatch.domain.answers.drift import SeriesBreak, SpotCheck
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, WarningCode

_OF_CONDITIONS = (
    WarningCode.HOST_SATURATED,
    WarningCode.FOREIGN_LOAD,
    WarningCode.RESULT_CHANGED,
    WarningCode.TRIALS_FAILED,
    WarningCode.NO_TASKS,
    WarningCode.UNFINISHED_TASKS,
)
_IDENTITY = ("environment", "mode", "size", "params", "revision", "metric", "unit")


@dataclass(frozen=True, eq=False)
class ExperimentHistory:
    """`releases` are the service's, oldest first. `sweeps` are in that order, and none is excluded.

    `tried` has each series' versions, also those whose trials all failed.
    """

    releases: Sequence[str]
    tried: dict[Series, list[str]]
    sweeps: Sequence[SweepTrials]
    fits: Sequence[VersionFit]
    marks: Sequence[Mark]
    production: dict[Series, Production]

    @cached_property
    def places(self) -> dict[str, int]:
        return {label: place for place, label in enumerate(self.releases)}

    @cached_property
    def sweeps_of(self) -> dict[tuple[Series, str], list[SweepTrials]]:
        grouped = defaultdict(list)
        for sweep in self.sweeps:
            grouped[sweep.series, sweep.version.label].append(sweep)
        return grouped

    @cached_property
    def fit_of(self) -> dict[tuple[Series, str], VersionFit]:
        return {(fit.series, fit.version): fit for fit in self.fits}

    def place(self, label: str) -> int:
        """A candidate comes after every release."""
        return self.places.get(label, len(self.places))

    def releases_of(self, series: Series) -> list[str]:
        """Those with a successful trial."""
        return [label for label in self.tried[series] if label in self.places and (series, label) in self.fit_of]

    def doubts(self, series: Series, labels: Sequence[str]) -> Iterator[CodedWarning]:
        """The warnings which say that these versions' trials may not measure the service."""
        for label in dict.fromkeys(labels):
            fit = self.fit_of.get((series, label))
            for warning in fit.warnings if fit else ():
                if warning.code in _OF_CONDITIONS:
                    yield CodedWarning(warning.code, f"Version {label}: {warning.message}", warning.remedy)

    def break_before(self, series: Series, version: str, previous: str | None = None) -> SeriesBreak | None:
        """The series that this one takes over from at a version: the likest that ends just before."""
        candidates = []
        for other in self.tried.keys() - {series}:
            own = self.tried[other] if previous else self.releases_of(other)
            last = previous if previous in own else None if previous or not own else own[-1]
            changed = {
                n: (getattr(other, n), getattr(series, n)) for n in _IDENTITY if getattr(other, n) != getattr(series, n)
            }
            # A series that has this version too goes on beside it, unless the new one outlasts it.
            ended = last is not None and self.place(last) < max(map(self.place, self.tried[series]))
            if last and (previous or (ended and self.place(last) <= self.place(version))):
                found = SeriesBreak(version=version, previous_version=last, previous_series=other.id, changed=changed)
                candidates.append((-self.place(last), len(changed), other.id, found))
        return min(candidates)[-1] if candidates else None

    def check(self, series: Series, version: str, tolerance: float, against: str | None = None) -> SpotCheck | None:
        """For a version with one count: by default against the latest earlier release that has a curve."""
        fit = self.fit_of.get((series, version))
        if fit is None or len(fit.points) > 1:
            return None
        family = [one for one in self.fits if one.series.family == series.family and one.alpha]
        earlier = [one.version for one in family if self.place(one.version) < self.place(version)]
        against = against or max(earlier, key=self.place, default=None)
        return check_against(fit, [one for one in family if one.version == against], tolerance)
