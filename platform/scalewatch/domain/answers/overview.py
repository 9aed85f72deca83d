"""Every service at a glance."""

from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.drift import (
    Change,
    ChangeEvent,
    DriftStatus,
    SeriesBreak,
    StatusBasis,
    events_of,
    regressions_of,
)
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.series import Metric
from scalewatch.domain.warning import CodedWarning


@dataclass(frozen=True, kw_only=True)
class SeriesSummary:
    """The little of a series' drift that the overview needs. The fields that `Drift` has too mean the same."""

    experiment: str
    series: str
    """The series' id."""
    environment: str
    current: bool
    status: DriftStatus
    measured_at: datetime | None
    metric: Metric
    unit: str
    noun: str
    """What N counts."""
    alpha: Estimate
    """That of the main line's newest release."""
    trend: tuple[float, ...]
    """The alphas of the main line's newest releases, oldest first."""
    currency: str | None
    changes: tuple[Change, ...]
    breaks: tuple[SeriesBreak, ...]
    warnings: tuple[CodedWarning, ...]
    basis: StatusBasis

    @property
    def regressions(self) -> list[ChangeEvent]:
        """Those on the main line that still stand, oldest first. A muted series has none."""
        return [] if self.basis.is_muted else regressions_of(self.changes)

    @property
    def accepted(self) -> list[ChangeEvent]:
        """The worsenings that are still there, and that somebody has accepted."""
        events = events_of(self.changes)
        return [event for event in events if event.lead.worse and event.lead.accepted and not event.lead.undone]

    @property
    def slowdown(self) -> float:
        """The shares of time that its regressions add, summed."""
        return sum(regression.effect.time_change.value or 0 for regression in self.regressions)


@dataclass(frozen=True, kw_only=True)
class ServiceSummary:
    service: str
    owner: str | None
    series: tuple[SeriesSummary, ...]
    """The current ones that are not muted, worst first. Where there are none, the others."""
    other_series: tuple[SeriesSummary, ...]
    """The rest, which leave its status alone."""
    costs: dict[str, Estimate] = field(hash=False)
    """What all its regressions add per month, by currency; the key is empty where production names none."""
    accepted_costs: dict[str, Estimate] = field(hash=False)
    """Likewise, what its accepted changes add."""
    stale: bool
    """Whether any of its scheduled experiments has the warning `stale`."""
    excluded: tuple[str, ...] = ()
    """The versions that have a sweep set aside, oldest first."""

    @property
    def worst(self) -> SeriesSummary:
        return self.series[0]

    @property
    def status(self) -> DriftStatus:
        return self.worst.status

    @property
    def breaks(self) -> list[SeriesBreak]:
        return [gap for summary in self.series for gap in summary.breaks]
