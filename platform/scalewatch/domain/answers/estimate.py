"""A value with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass

CONFIDENCE = 0.95
# The quantiles of a set of draws that enclose that share of them.
INTERVAL_QUANTILES = (0.025, 0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    """None stands for what is unbounded or not determined."""

    value: float | None
    low: float | None
    """The lower end of the 95% interval."""
    high: float | None
    """Its upper end."""

    def times(self, factor: float) -> "Estimate":
        """For a factor that is not negative."""
        return Estimate(*(None if end is None else end * factor for end in (self.value, self.low, self.high)))

    @staticmethod
    def total(parts: Sequence["Estimate"]) -> "Estimate":
        """The sum, for parts that err together."""
        return Estimate(
            value=_sum_if_known([part.value for part in parts]),
            low=_sum_if_known([part.low for part in parts]),
            high=_sum_if_known([part.high for part in parts]),
        )


UNKNOWN = Estimate(None, None, None)


def _sum_if_known(numbers: Sequence[float | None]) -> float | None:
    known = [number for number in numbers if number is not None]
    return sum(known) if len(known) == len(numbers) else None
