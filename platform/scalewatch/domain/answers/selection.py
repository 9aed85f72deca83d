"""Which stored results a question is about."""

from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.measured.series import Series


@dataclass(frozen=True)
class Selection:
    """In each field, None means all."""

    service: str | None = None
    experiment: str | None = None
    environment: str | None = None
    series: str | None = None
    """A series' id."""
    version: str | None = None
    since: datetime | None = None
    """Only versions from this date on: the release date, or else when it was last measured."""

    def has(self, series: Series) -> bool:
        return (
            self.service in (None, series.service)
            and self.experiment in (None, series.experiment)
            and self.environment in (None, series.environment)
            and self.series in (None, series.id)
        )
