"""A value with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass

CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Estimate:
    """None stands for what is unbounded or not determined."""

    value: float | None
    low: float | None
    high: float | None

    def times(self, factor: float) -> "Estimate":
        """For a factor that is not negative."""
        return Estimate(*(None if end is None else end * factor for end in (self.value, self.low, self.high)))

    @staticmethod
    def total(parts: Sequence["Estimate"]) -> "Estimate":
        """The sum, for parts that err together."""
        columns = zip(*((part.value, part.low, part.high) for part in parts), strict=True)
        return Estimate(*(None if None in column else sum(column) for column in columns))


UNKNOWN = Estimate(None, None, None)
