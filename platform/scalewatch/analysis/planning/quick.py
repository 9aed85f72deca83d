"""A quick night: a few trials at the two ends of the curve, which show whether the rest is worth its cost."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.detection.curves import curves_of
from scalewatch.domain.measured.measurements import Measurements

# With three trials at each end, one outlier decides nothing.
QUICK_ROUNDS = 3


@dataclass(frozen=True)
class UsualRange:
    """Of a figure in log time."""

    centre: float
    limit: float
    """How far from that it may lie on a night without a change."""


@dataclass(frozen=True)
class QuickCheck:
    speed: UsualRange
    """Of the time at the smallest count."""
    scaling: UsualRange
    """Of the time at the largest count over that."""

    def shows_a_change(self, ends: Measurements) -> bool:
        """For better or worse, as either starts a new usual."""
        ((smallest, largest),) = curves_of([ends]).log_time
        figures = ((smallest, self.speed), (largest - smallest, self.scaling))
        return any(np.abs(value - usual.centre) > usual.limit for value, usual in figures)
