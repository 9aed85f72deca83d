"""Profile-likelihood intervals for alpha, beta and the peak.

Holding one of them fixed leaves a line in the plane of alpha and beta. An interval ends where
the best point of that line misses the data by `allowed_rise` more than the optimum does.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.interval import Interval
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.line_search import Line, best_on_line
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.analysis.fitting.solver import Bounds, Optimum
from scalewatch.domain.measured.measurements import Floats, Ints

# An end is found once its excess is this near 1, which is about its error as a share of the half-width,
_TOLERANCE = 2e-3
# or once its bracket is this narrow, as a share of its distance from the optimum.
_NARROW_BRACKET = 1e-6
# The search gives up after this many tries, and takes the nearest point known to lie outside.
_TRIES = 60
# Secants stall on a strongly bent profile, so from this try on, every third halves the bracket.
_FIRST_HALVING = 4
_HALVING_EVERY = 3
# Until a point outside is known, a try goes at most this many times as far as the last,
_MOST_GROWTH = 10
# and at least 1 + tries / this many times, so that it cannot creep.
_TRIES_TO_DOUBLE = 20
# These keep the search finite where a line is impossible, a profile is flat, or a divisor of the bend vanishes.
_MOST_SQUARED_EXCESS = 1e12
_LEAST_EXCESS = 1e-9
_LEAST_DIVISOR = 1e-3


@dataclass(frozen=True)
class _Parameter:
    """What an interval is wanted for."""

    line_at: Callable[[Floats, Floats], Line]
    """From the counts and a fixed value of the parameter, the line that is left free."""
    best: Floats
    """Its value at the optimum."""
    best_place: Floats
    """Where on its line the optimum lies."""
    limits: tuple[float, float]
    """The least and the most that it may be."""
    guess: Floats
    """A rough half-width, from which the search starts."""


@dataclass(frozen=True)
class Profile:
    """`guess` arguments are rough half-widths, from which the search starts."""

    loss: Loss
    bounds: Bounds
    optimum: Optimum
    allowed_rise: Floats
    """By how much the loss at the end of an interval is above the optimum's."""

    def alpha(self, guess: Floats) -> Interval:
        def line_at(workers: Floats, alpha: Floats) -> Line:
            return Line(relative_time(workers, alpha[:, None]), beta_term(workers), *self.bounds.beta)

        alpha, beta = self.optimum.alpha, self.optimum.beta
        return self._interval(_Parameter(line_at, best=alpha, best_place=beta, limits=self.bounds.alpha, guess=guess))

    def beta(self, guess: Floats) -> Interval:
        def line_at(workers: Floats, beta: Floats) -> Line:
            return Line(relative_time(workers, 0.0, beta[:, None]), alpha_term(workers), *self.bounds.alpha)

        alpha, beta = self.optimum.alpha, self.optimum.beta
        return self._interval(_Parameter(line_at, best=beta, best_place=alpha, limits=self.bounds.beta, guess=guess))

    def peak(self, beta_guess: Floats) -> Interval:
        """Searched as bend = 1 / (1 + peak²), which stays finite where the peak does not.

        At the place s of a bend's line, alpha = 1 − s (1 − bend) and beta = s bend.
        """
        least_alpha, _ = self.bounds.alpha

        def line_at(workers: Floats, bend: Floats) -> Line:
            direction = bend[:, None] * beta_term(workers) - (1 - bend[:, None]) * alpha_term(workers)
            most = (1 - least_alpha) / np.maximum(1 - bend, _LEAST_DIVISOR)
            return Line(origin=np.ones_like(workers), direction=direction, least=0.0, most=most)

        place = 1 - self.optimum.alpha + self.optimum.beta
        best_bend = divide(self.optimum.beta, place)
        guess = beta_guess / np.maximum(place, _LEAST_DIVISOR)
        bend = self._interval(_Parameter(line_at, best=best_bend, best_place=place, limits=(0.0, 1.0), guess=guess))
        return Interval(value=_peak_at(bend.value), low=_peak_at(bend.high), high=_peak_at(bend.low))

    def _interval(self, parameter: _Parameter) -> Interval:
        least, most = parameter.limits
        return Interval(parameter.best, self._end(parameter, least), self._end(parameter, most))

    def _end(self, parameter: _Parameter, limit: float) -> Floats:
        """Walk from the optimum towards a limit, by secants and then within the bracket found."""
        room, sign = np.abs(limit - parameter.best), np.sign(limit - parameter.best)
        bracket = _Bracket(room)
        places = parameter.best_place.copy()
        distance = np.minimum(np.where(parameter.guess > 0, parameter.guess, room), room)
        rows: Ints = np.flatnonzero(room > 0)
        for attempt in range(_TRIES):
            if not len(rows):
                break
            loss, allowed_rise = self.loss.rows(rows), self.allowed_rise[rows]
            line = parameter.line_at(loss.workers, parameter.best[rows] + sign[rows] * distance[rows])
            places[rows], squares = best_on_line(loss, line, places[rows], allowed_rise)
            excess = np.sqrt(np.clip((squares - self.optimum.squares[rows]) / allowed_rise, 0, _MOST_SQUARED_EXCESS))
            rows = bracket.narrow(rows, distance[rows], excess)
            distance[rows] = bracket.next_distance(rows, attempt)
        return np.where(bracket.outside < room, parameter.best + sign * bracket.outside, limit)


class _Bracket:
    """For each fit, the farthest distance from the optimum known to be inside the interval, and the nearest outside.

    The excess at a distance is √(rise of the loss / allowed rise): 0 at the optimum, 1 at the end, and nearly linear.
    """

    def __init__(self, room: Floats) -> None:
        self.inside = np.zeros_like(room)
        self.inside_excess = np.zeros_like(room)
        self.outside = room.copy()
        # NaN until a try has fallen outside.
        self.outside_excess = np.full_like(room, np.nan)

    def narrow(self, rows: Ints, distance: Floats, excess: Floats) -> Ints:
        """Take in a try for each of these rows, and return those whose end is still not found."""
        within = excess < 1
        self.inside[rows[within]] = distance[within]
        self.inside_excess[rows[within]] = excess[within]
        self.outside[rows[~within]] = distance[~within]
        self.outside_excess[rows[~within]] = excess[~within]

        at_the_end = np.abs(excess - 1) < _TOLERANCE
        self.outside[rows[at_the_end]] = distance[at_the_end]
        still_wide = self.inside[rows] < self.outside[rows] * (1 - _NARROW_BRACKET)
        return rows[~at_the_end & still_wide]

    def next_distance(self, rows: Ints, attempt: int) -> Floats:
        inside, outside, excess = self.inside[rows], self.outside[rows], self.inside_excess[rows]
        secant_share = (1 - excess) / (self.outside_excess[rows] - excess)
        halving = attempt >= _FIRST_HALVING and (attempt - _FIRST_HALVING) % _HALVING_EVERY == 0
        in_bracket = inside + (0.5 if halving else secant_share) * (outside - inside)

        growth = np.clip(divide(np.ones(1), excess + _LEAST_EXCESS), 1 + attempt / _TRIES_TO_DOUBLE, _MOST_GROWTH)
        onward = np.minimum(inside * growth, outside)
        return np.where(np.isnan(secant_share), onward, in_bracket)


def _peak_at(bend: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.maximum(np.sqrt(1 / bend - 1), 1)
