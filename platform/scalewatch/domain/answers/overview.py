"""Every service at a glance."""

from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.answers.drift import Change, DriftStatus, SeriesBreak
from scalewatch.domain.answers.estimate import Estimate


@dataclass(frozen=True, kw_only=True)
class SeriesSummary:
    """The little of a series' drift that the overview needs."""

    service: str
    experiment: str
    series: str
    """The series' id."""
    current: bool
    """Whether no other series has taken over from it."""
    status: DriftStatus
    version: str
    """The newest release."""
    dated: datetime | None
    """The latest date of any version: its release date, or else when it was measured."""
    measured_at: datetime | None
    """When the series was last measured."""
    alpha: Estimate
    """The newest release's."""
    trend: tuple[float, ...]
    """The alphas of the newest releases, oldest first."""
    ceiling: Estimate | None
    """The newest release's speedup ceiling by Amdahl's law; None where it has no curve."""
    currency: str | None
    """That of the changes' monthly costs."""
    changes: tuple[Change, ...]
    dates: tuple[datetime | None, ...]
    """For each of the `changes`, the date of its version."""
    breaks: tuple[SeriesBreak, ...]
    warnings: tuple[str, ...]
    """The codes of the drift's warnings, each once."""

    @property
    def open_changes(self) -> list[Change]:
        return [change for change in self.changes if change.is_open]


@dataclass(frozen=True, kw_only=True)
class ServiceSummary:
    """A service by its worst current series."""

    owner: str | None
    brief: SeriesSummary
    """That series."""
    breaks: tuple[SeriesBreak, ...]
    """Those of every current series."""
    stale: bool
    """Whether any of its scheduled experiments has the warning `stale`."""
