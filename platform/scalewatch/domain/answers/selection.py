"""Which stored results a question is about."""

from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.measured.series import Series


@dataclass(frozen=True)
class Selection:
    """None means all. A version's date is its release date, or else when it was last measured."""

    service: str | None = None
    experiment: str | None = None
    environment: str | None = None
    series: str | None = None
    version: str | None = None
    since: datetime | None = None

    def has(self, series: Series) -> bool:
        own = (series.service, series.experiment, series.environment, series.id)
        wanted = (self.service, self.experiment, self.environment, self.series)
        return all(name in (None, its) for name, its in zip(wanted, own, strict=True))
