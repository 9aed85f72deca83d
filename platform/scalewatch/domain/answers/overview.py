"""Every service at a glance."""

from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.answers.drift import Change, DriftStatus, SeriesBreak
from scalewatch.domain.answers.estimate import Estimate


@dataclass(frozen=True, kw_only=True)
class SeriesSummary:
    """The little of a series' drift that the overview needs. `dates` are those of the `changes`."""

    service: str
    experiment: str
    series: str
    current: bool
    status: DriftStatus
    version: str
    dated: datetime | None
    measured_at: datetime | None
    alpha: Estimate
    trend: tuple[float, ...]
    ceiling: Estimate | None
    currency: str | None
    changes: tuple[Change, ...]
    dates: tuple[datetime | None, ...]
    breaks: tuple[SeriesBreak, ...]
    warnings: tuple[str, ...]

    @property
    def open_changes(self) -> list[Change]:
        return [change for change in self.changes if change.is_open]


@dataclass(frozen=True, kw_only=True)
class ServiceSummary:
    """A service by its worst current series. `breaks` are those of any that is current."""

    owner: str | None
    brief: SeriesSummary
    breaks: tuple[SeriesBreak, ...]
    stale: bool
