"""Profile-likelihood intervals for alpha, beta and the peak.

Holding one of them fixed leaves a line in the plane of alpha and beta. An interval ends where
the best point of that line misses the data by `allowed` more than the optimum does.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.analysis.fitting.solver import Bounds, Optimum, dot, squares
from scalewatch.domain.measured.measurements import Floats

_TOLERANCE = 2e-3
_TRIES = 60


@dataclass(frozen=True)
class Interval:
    """Estimates as columns. NaN or infinity stands for not determined or unbounded."""

    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True)
class _Line:
    """Relative times `origin + s * direction`, for s from `least` to `most`."""

    origin: Floats
    direction: Floats
    least: float
    most: Floats | float


@dataclass(frozen=True)
class Profile:
    """`guess` arguments are rough half-widths, from which the search starts."""

    loss: Loss
    bounds: Bounds
    best: Optimum
    allowed: Floats

    def alpha(self, guess: Floats) -> Interval:
        def line(workers: Floats, alpha: Floats) -> _Line:
            return _Line(relative_time(workers, alpha[:, None]), beta_term(workers), *self.bounds.beta)

        return self._interval(line, self.best.alpha, self.best.beta, self.bounds.alpha, guess)

    def beta(self, guess: Floats) -> Interval:
        def line(workers: Floats, beta: Floats) -> _Line:
            return _Line(relative_time(workers, 0.0, beta[:, None]), alpha_term(workers), *self.bounds.alpha)

        return self._interval(line, self.best.beta, self.best.alpha, self.bounds.beta, guess)

    def peak(self, beta_guess: Floats) -> Interval:
        """Searched as bend = 1 / (1 + peak²), which stays finite where the peak does not."""

        def line(workers: Floats, bend: Floats) -> _Line:
            direction = bend[:, None] * beta_term(workers) - (1 - bend[:, None]) * alpha_term(workers)
            most = (1 - self.bounds.alpha[0]) / np.maximum(1 - bend, 1e-3)
            return _Line(np.ones_like(workers), direction, 0.0, most)

        along = 1 - self.best.alpha + self.best.beta
        guess = beta_guess / np.maximum(along, 1e-3)
        bend = self._interval(line, divide(self.best.beta, along), along, (0.0, 1.0), guess)
        with np.errstate(divide="ignore"):
            peaks = [np.maximum(np.sqrt(1 / end - 1), 1) for end in (bend.value, bend.high, bend.low)]
        return Interval(*peaks)

    def _interval(
        self,
        line: Callable[[Floats, Floats], _Line],
        value: Floats,
        along: Floats,
        limits: tuple[float, float],
        guess: Floats,
    ) -> Interval:
        low, high = (self._end(line, value, along.copy(), limit, guess) for limit in limits)
        return Interval(value, low, high)

    def _end(
        self,
        line: Callable[[Floats, Floats], _Line],
        value: Floats,
        along: Floats,
        limit: float,
        guess: Floats,
    ) -> Floats:
        """Walk from the optimum towards a limit, by secants and then within the bracket found."""
        room, sign = np.abs(limit - value), np.sign(limit - value)
        # The excess is scaled so that it is 0 at the optimum, 1 at the end and nearly linear.
        inside, inside_excess = np.zeros_like(value), np.zeros_like(value)
        outside, outside_excess = room.copy(), np.full_like(value, np.nan)
        distance = np.minimum(np.where(guess > 0, guess, room), room)
        active = np.flatnonzero(room > 0)
        for attempt in range(_TRIES):
            if not len(active):
                break
            loss, here, allowed = self.loss.rows(active), distance[active], self.allowed[active]
            fixed = value[active] + sign[active] * here
            along[active], least = _best_on_line(loss, line(loss.workers, fixed), along[active], allowed)
            excess = np.sqrt(np.clip((least - self.best.squares[active]) / allowed, 0, 1e12))
            within = excess < 1
            inside[active[within]], inside_excess[active[within]] = here[within], excess[within]
            outside[active[~within]], outside_excess[active[~within]] = here[~within], excess[~within]
            close = np.abs(excess - 1) < _TOLERANCE
            outside[active[close]] = here[close]
            active = active[~close & (inside[active] < outside[active] * (1 - 1e-6))]

            near, far, rise = inside[active], outside[active], inside_excess[active]
            share = (1 - rise) / (outside_excess[active] - rise)
            # Every third late try halves the bracket, as secants stall on a strongly bent profile.
            share = np.clip(share, 0.5, 0.5) if attempt > 3 and attempt % 3 == 1 else share
            onward = np.minimum(near * np.clip(divide(np.ones(1), rise + 1e-9), 1 + attempt / 20, 10), far)
            distance[active] = np.where(np.isnan(share), onward, near + share * (far - near))
        return np.where(outside < room, value + sign * outside, limit)


def _best_on_line(loss: Loss, line: _Line, start: Floats, allowed: Floats) -> tuple[Floats, Floats]:
    """The best place on the line, and its loss, to within a thousandth of `allowed`."""

    def relative(place: Floats) -> Floats:
        return line.origin + place[:, None] * line.direction

    place = _with_positive_times(line, np.clip(start, line.least, line.most))
    least = squares(loss, relative(place))
    damping = np.ones_like(place)
    for _ in range(_TRIES):
        here = np.where(np.isfinite(least)[:, None], relative(place), 1.0)
        slope = loss.slope(here, line.direction)
        curvature = dot(slope, slope)
        step = -damping * divide(dot(slope, loss.residuals(here)), curvature)
        tried = np.clip(place + step, line.least, line.most)
        if (curvature * (tried - place) ** 2 < 1e-3 * allowed).all():
            break
        after = squares(loss, relative(tried))
        better = after < least
        place, least = np.where(better, tried, place), np.where(better, after, least)
        damping = np.where(better, 1.0, damping / 4)
    return place, least


def _with_positive_times(line: _Line, place: Floats) -> Floats:
    """Counts below 1 and a negative alpha leave part of a line impossible; move off that part."""
    impossible = (line.origin + place[:, None] * line.direction <= 0).any(1)
    if not impossible.any():
        return place
    with np.errstate(divide="ignore", invalid="ignore"):
        zero = -line.origin / line.direction
    low = np.maximum(np.where(line.direction > 0, zero, -np.inf).max(1), line.least)
    high = np.minimum(np.where(line.direction < 0, zero, np.inf).min(1), line.most)
    middle = np.clip(low + np.minimum((high - low) / 2, np.abs(low) + 0.1), line.least, line.most)
    return np.where(impossible, middle, place)
