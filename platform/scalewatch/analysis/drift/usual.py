"""What a series' recent sweeps lead one to expect of the next: a curve, and how far sweeps stray from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scalewatch.analysis.detection.curves import LEAST_VARIANCE, Curves, curves_of
from scalewatch.analysis.detection.grids import Grid
from scalewatch.analysis.detection.noise import variance_by_count
from scalewatch.analysis.detection.shapes import Shape
from scalewatch.analysis.detection.shifts import find_changes
from scalewatch.domain.answers.drift import Parameter
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of

# Older sweeps say little about today's machine, and fewer than this show too little of its noise.
_MOST_SWEEPS = 20
_FEWEST_SWEEPS = 5
# What repeats show of the noise counts as this many more sweeps, and is the least that is believed.
_REPEATS_AS_SWEEPS = 4
# A new sweep's own repeats show its noise only roughly, so this share of what they show is believed.
_OWN_SHARE = 0.5
# The history's changes must leave at least this many degrees of freedom.
_LEAST_FREEDOM = 3


@dataclass(frozen=True)
class Spread:
    """Of one figure of a new curve about the usual curve's, where nothing changed."""

    error: float
    """Its standard error."""
    freedom: float


@dataclass(frozen=True)
class _Levels:
    """Curves as a constant plus the changes that were found in them."""

    latest: Floats
    """The log time at each count, as it stands in the last sweep."""
    residuals: Floats
    freedom: int
    leverage: float
    """The variance of `latest`, in that of one sweep."""

    @classmethod
    def of(cls, log_time: Floats, shapes: Sequence[Shape]) -> Self:
        count = len(log_time)
        design = np.column_stack([np.ones(count), *(shape.profile(count) for shape in shapes)])
        hat = design @ np.linalg.pinv(design)
        fitted = hat @ log_time
        return cls(fitted[-1], log_time - fitted, count - round(np.trace(hat)), float(hat[-1, -1]))


class Usual:
    """Changes within the sweeps are no noise: the usual curve is the one after them."""

    def __init__(self, sweeps: Sequence[SweepTrials], counts: Grid) -> None:
        self.sweeps = len(sweeps)
        self.counts = counts
        self.curves = curves_of([measurements_of([sweep], counts) for sweep in sweeps])
        shifts = find_changes(sweeps).shifts
        shapes = {shift: Shape(shift.kind, shift.start, shift.stop, 0) for shift in shifts}
        of_scaling = [shape for shift, shape in shapes.items() if shift.parameter != Parameter.SPEED]
        self._for_scaling = _Levels.of(self.curves.log_time, of_scaling)
        self._for_speed = _Levels.of(self.curves.log_time, list(shapes.values()))

    @classmethod
    def among(cls, sweeps: Sequence[SweepTrials], counts: Grid) -> Self | None:
        """From the latest sweeps that have these counts, or else their two ends. None where there are too few."""
        for grid in dict.fromkeys([counts, frozenset([min(counts), max(counts)])]):
            having = [sweep for sweep in sweeps if grid <= sweep.counts][-_MOST_SWEEPS:]
            if len(having) >= _FEWEST_SWEEPS:
                usual = cls(having, grid)
                return usual if usual._for_speed.freedom >= _LEAST_FREEDOM else None
        return None

    @property
    def log_time(self) -> Floats:
        return self._for_speed.latest

    @property
    def variance_by_count(self) -> Floats:
        """Of a sweep's log time, apart from what all its counts share."""
        return variance_by_count(self._for_scaling.residuals)

    def centre(self, contrast: Floats) -> float:
        """Of a figure: the sum of a curve's log times, each times its weight in `contrast`."""
        return float(contrast @ self._levels_for(contrast).latest)

    def spread(self, contrast: Floats, repeats: float, own: Curves | None = None) -> Spread:
        """For a new sweep with so many trials per count. Its `own` may show that they are noisier than usual."""
        levels, curves = self._levels_for(contrast), self.curves
        squares, freedom = float(((levels.residuals @ contrast) ** 2).sum()), float(levels.freedom)
        if not (repeated := curves.freedom > 0).any():
            return Spread(np.sqrt(max(squares / freedom, LEAST_VARIANCE) * (1 + levels.leverage)), freedom)
        of_one_trial = float(np.median((curves.variance @ contrast**2 * curves.repeats)[repeated]))
        within_usual = of_one_trial / float(np.median(curves.repeats))
        freedom += _REPEATS_AS_SWEEPS
        of_usual = max((squares + _REPEATS_AS_SWEEPS * within_usual) / freedom, within_usual, LEAST_VARIANCE)
        within_new = max(of_one_trial / repeats, _OWN_SHARE * float(own.variance[0] @ contrast**2) if own else 0)
        between_sweeps = of_usual - within_usual
        return Spread(np.sqrt(of_usual * levels.leverage + between_sweeps + within_new), freedom)

    def _levels_for(self, contrast: Floats) -> _Levels:
        """A figure whose weights cancel is blind to a change of speed."""
        return self._for_scaling if np.isclose(contrast.sum(), 0, atol=1e-6) else self._for_speed
