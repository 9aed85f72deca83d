"""Whether the bad end scales worse than the good one at all."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from scalewatch.analysis.bisection.levels import Levels
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate

# Two visits of one commit are taken to differ by at least this much, whatever their own trials agree on.
_LEAST_BETWEEN_VISITS = 0.02
# The test is repeated after each visit, so each one must seldom be wrong.
_CONFIRMING_CHANCE = 0.99
# A smaller loss is not searched for,
_LEAST_LOSS = 0.03
# and the ends are left once a loss of this size is ruled out.
_LOSS_RULED_OUT = 0.06


@dataclass(frozen=True)
class Ends:
    rise: float
    """Of the level, from the good end to the bad one."""
    error: float
    """Its standard error."""
    freedom: int

    @classmethod
    def of(cls, levels: Levels, last: int) -> Self:
        """Both ends must have a level."""
        ends = [levels.positions == 0, levels.positions == last]
        good, bad = (levels.values[end] for end in ends)
        spare_visits = len(good) + len(bad) - 2
        squares = ((good - good.mean()) ** 2).sum() + ((bad - bad.mean()) ** 2).sum()
        seen_variance = squares / spare_visits if spare_visits else 0.0
        variances = [np.maximum(levels.variances[end] + _LEAST_BETWEEN_VISITS**2, seen_variance) for end in ends]
        error = math.sqrt(sum(own.mean() / len(own) for own in variances))
        return cls(float(bad.mean() - good.mean()), error, levels.freedom)

    @property
    def differ(self) -> bool:
        if not self.freedom:
            return False
        return self.rise > max(float(special.stdtrit(self.freedom, _CONFIRMING_CHANCE)) * self.error, _LEAST_LOSS)

    @property
    def are_alike(self) -> bool:
        """Also where the bad end is the better one."""
        return self.rise + critical_at(self.freedom) * self.error < _LOSS_RULED_OUT

    @property
    def speedup_change(self) -> Estimate:
        if not self.freedom:
            return UNKNOWN
        half_width = critical_at(self.freedom) * self.error
        return Estimate(*(math.expm1(-self.rise + shift) for shift in (0, -half_width, half_width)))
