"""Damped Gauss-Newton along a line in the plane of alpha and beta."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.analysis.fitting.solver import dot, squares
from scalewatch.domain.measured.measurements import Floats

# The search ends once no step promises this share of the rise that ends an interval, or else after so many steps.
_TOLERANCE = 1e-3
_STEPS = 60
# A step that makes the loss worse is tried again this many times shorter.
_SHORTENING = 4
# From the edge of a line's impossible part, a start moves in by at most the edge's own size plus this.
_MARGIN = 0.1


@dataclass(frozen=True)
class Line:
    """Relative times `origin + place * direction`, for a place from `least` to `most`."""

    origin: Floats
    direction: Floats
    least: float
    most: Floats | float

    def relative_times(self, place: Floats) -> Floats:
        return self.origin + place[:, None] * self.direction

    def clip(self, place: Floats) -> Floats:
        return np.clip(place, self.least, self.most)


def best_on_line(loss: Loss, line: Line, start: Floats, allowed_rise: Floats) -> tuple[Floats, Floats]:
    """The best place on the line, and its loss."""
    place = _with_positive_times(line, line.clip(start))
    least_squares = squares(loss, line.relative_times(place))
    damping: Floats = np.ones_like(place)
    for _ in range(_STEPS):
        relative = np.where(np.isfinite(least_squares)[:, None], line.relative_times(place), 1.0)
        slope = loss.slope(relative, line.direction)
        curvature = dot(slope, slope)
        step = -damping * divide(dot(slope, loss.residuals(relative)), curvature)
        tried = line.clip(place + step)
        promised_gain = curvature * (tried - place) ** 2
        if (promised_gain < _TOLERANCE * allowed_rise).all():
            break
        tried_squares = squares(loss, line.relative_times(tried))
        better = tried_squares < least_squares
        place = np.where(better, tried, place)
        least_squares = np.where(better, tried_squares, least_squares)
        damping = np.where(better, 1.0, damping / _SHORTENING)
    return place, least_squares


def _with_positive_times(line: Line, place: Floats) -> Floats:
    """Counts below 1 and a negative alpha leave part of a line impossible; move off that part."""
    impossible = (line.relative_times(place) <= 0).any(1)
    if not impossible.any():
        return place
    with np.errstate(divide="ignore", invalid="ignore"):
        zero_at = -line.origin / line.direction
    low = np.maximum(np.where(line.direction > 0, zero_at, -np.inf).max(1), line.least)
    high = np.minimum(np.where(line.direction < 0, zero_at, np.inf).min(1), line.most)
    possible_place = line.clip(low + np.minimum((high - low) / 2, np.abs(low) + _MARGIN))
    return np.where(impossible, possible_place, place)
