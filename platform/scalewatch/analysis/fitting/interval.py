"""Estimates as arrays."""

from dataclasses import dataclass

import numpy as np

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.measurements import Bools, Floats

# A half-width in logs is cut off here, so that its exponential is neither 0 nor infinite.
MOST_LOG_HALF_WIDTH = 300


@dataclass(frozen=True)
class Interval:
    """Values with the ends of their 95% intervals. NaN stands for not determined, and infinity for unbounded."""

    value: Floats
    low: Floats
    high: Floats

    def with_ends_where(self, known: Bools) -> "Interval":
        return Interval(self.value, np.where(known, self.low, np.nan), np.where(known, self.high, np.nan))

    def estimates(self) -> list[Estimate]:
        """A record for each cell, row by row."""
        numbers = np.array([self.value.ravel(), self.low.ravel(), self.high.ravel()])
        cells = numbers.astype(object)
        cells[~np.isfinite(numbers)] = None
        return list(map(Estimate, *cells.tolist()))
