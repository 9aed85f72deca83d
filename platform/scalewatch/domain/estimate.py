"""A value with its 95% interval."""

from dataclasses import dataclass

CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Estimate:
    """None stands for what is unbounded or not determined."""

    value: float | None
    low: float | None
    high: float | None
