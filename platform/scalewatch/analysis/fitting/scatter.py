"""Sums of squares, and the t and F distributions that judge them."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from scalewatch.analysis.fitting.batch import divide
from scalewatch.domain.answers.estimate import CONFIDENCE
from scalewatch.domain.measured.measurements import Bools, Floats, Ints

# Identical repeats on an exact curve would leave the search for an interval nothing to find.
LEAST_VARIANCE = 1e-18
# Scatter that noise alone would give with a smaller chance than this is taken as real.
_SIGNIFICANT = 0.02
# Stands in for 0 in a logarithm or a divisor.
TINY = 1e-300
# The standard deviation of a normal distribution, in median absolute deviations.
MAD_TO_DEVIATION = 1.48


@dataclass(frozen=True)
class Scatter:
    """A weighted sum of squares with its degrees of freedom, per fit."""

    squares: Floats
    freedom: Floats
    """0 where nothing was left over to show any scatter."""

    def __getitem__(self, rows: Ints) -> "Scatter":
        return Scatter(self.squares[rows], self.freedom[rows])

    @property
    def variance(self) -> Floats:
        return divide(self.squares, self.freedom)

    def exceeds(self, noise: "Scatter") -> Bools:
        """Whether an F test finds more scatter here than the noise explains."""
        freedom = np.maximum(self.freedom, 1)
        ratio = self.squares / freedom / np.maximum(noise.variance, LEAST_VARIANCE)
        chance: Floats = special.fdtrc(freedom, np.maximum(noise.freedom, 1), ratio)
        return (noise.freedom > 0) & (chance < _SIGNIFICANT)


def critical_at(freedom: float) -> float:
    """`critical` for a single number."""
    return float(critical(np.array([freedom]))[0])


def critical(freedom: Floats) -> Floats:
    """Student's t for a two-sided interval; NaN with no degrees of freedom."""
    distinct, index = np.unique(freedom, return_inverse=True)
    values: Floats = special.stdtrit(np.where(distinct > 0, distinct, np.nan), (1 + CONFIDENCE) / 2)
    return values[index]
