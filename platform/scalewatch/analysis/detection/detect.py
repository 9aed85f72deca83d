"""Finds steps, spikes and creep in a history of estimates.

It searches for the shifts of least cost: the -2 log likelihood at the likeliest noise (`likelihood.py`),
plus a penalty for each shift (`shapes.py`).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.detection.likelihood import Likelihood, NoiseFit
from scalewatch.analysis.detection.shapes import possible_shapes, step_index
from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Floats, Ints

# Bounds the time of the search.
_MOST_SHIFTS = 40
# The greedy choice goes this many shifts beyond its best, as some pay only together.
_LOOK_AHEAD = 4
# Several large shifts pass for a wide spread, so the search also starts from these narrow ones.
_NARROW_LOG_SPREADS = (0.0, 1.0)
# A smaller gain is rounding, and would keep the refinement going.
_LEAST_GAIN = 1e-6
# A shape with less than this share of its information left is already made up by the shifts chosen.
_LEAST_NEW_INFORMATION = 1e-9
# Keeps a division defined.
_TINY = 1e-300


@dataclass(frozen=True, kw_only=True)
class Shift:
    kind: ChangeKind
    parameter: int
    """The column of the values that moved."""
    start: int
    """The first sweep that differs."""
    stop: int
    """The sweep at which it is complete; for a spike, the last that differs."""
    size: float
    """In the unit of the values."""
    error: float
    """The standard error of the size."""


@dataclass(frozen=True)
class Detection:
    shifts: list[Shift]
    """In order of their start."""
    levels: Floats
    """The fitted values: a row per sweep and a column per parameter."""


class _Term(NamedTuple):
    """A shift without its size."""

    shape: int
    """An index into the possible shapes."""
    parameter: int


def detect(values: Floats, covariance: Floats, versions: Ints, usual_spread: Floats) -> Detection:
    """`values` has a row per sweep, in order, and `versions` numbers the version of each.

    `usual_spread` is how far each parameter usually lies apart between unchanged sweeps.
    """
    search = _Search(values, covariance, versions, usual_spread)
    return search.detection(search.best_terms())


class _Search:
    """Works on values that are centred, and in units of the usual spread."""

    def __init__(self, values: Floats, covariance: Floats, versions: Ints, usual_spread: Floats) -> None:
        scaled = values / usual_spread
        self._unit = usual_spread
        self._centre = np.median(scaled, axis=0)
        self._sweep_count, self._parameter_count = values.shape
        self._likelihood = Likelihood(scaled - self._centre, covariance / np.outer(usual_spread, usual_spread))
        self._shapes = possible_shapes(versions)
        profiles = [shape.profile(self._sweep_count) for shape in self._shapes]
        self._profiles = np.array(profiles).reshape(-1, self._sweep_count)
        self._squared_profiles = self._profiles**2
        self._penalties = np.array([shape.penalty for shape in self._shapes])
        self._fits: dict[frozenset[_Term], NoiseFit] = {}

    def best_terms(self) -> list[_Term]:
        if not self._shapes:
            return []
        starts = [self._penalised_fit([]).noise, *map(self._likelihood.noise_with_spread, _NARROW_LOG_SPREADS)]
        return self._refined(min(map(self._greedy_choice, starts), key=self._cost))

    def detection(self, terms: list[_Term]) -> Detection:
        """The terms with their sizes, in the unit of the values."""
        design = self._design(terms)
        solution = self._likelihood.solve(design, self._likelihood.precision(self._penalised_fit(terms).noise))
        shifts = []
        for index, term in enumerate(terms, self._parameter_count):
            shape, unit = self._shapes[term.shape], self._unit[term.parameter]
            shifts.append(
                Shift(
                    kind=shape.kind,
                    parameter=term.parameter,
                    start=shape.start,
                    stop=shape.stop,
                    size=float(unit * solution.sizes[index]),
                    error=float(unit * np.sqrt(solution.covariance[index, index])),
                )
            )
        shifts.sort(key=lambda shift: (shift.start, shift.parameter))
        return Detection(shifts, levels=(design @ solution.sizes + self._centre) * self._unit)

    def _greedy_choice(self, noise: Floats) -> list[_Term]:
        """Adds the most promising term again and again, and keeps the cheapest choice on the way."""
        terms: list[_Term] = []
        best: list[_Term] = []
        while len(terms) < min(_MOST_SHIFTS, len(best) + _LOOK_AHEAD):
            term = self._most_promising(terms, noise)
            if term is None:
                break
            terms = [*terms, term]
            best = min(best, terms, key=self._cost)
        return best

    def _refined(self, terms: list[_Term]) -> list[_Term]:
        """Goes on to the cheapest similar choice, as long as that pays."""
        while True:
            cheapest = min([terms, *self._similar_choices(terms)], key=self._cost)
            if self._cost(cheapest) > self._cost(terms) - _LEAST_GAIN or len(cheapest) > _MOST_SHIFTS:
                return terms
            terms = cheapest

    def _similar_choices(self, terms: list[_Term]) -> Iterator[list[_Term]]:
        """With one term or two neighbours dropped or replaced by another, with a term added, or with a plateau."""
        noise = self._penalised_fit(terms).noise
        in_order = sorted(terms, key=lambda term: self._shapes[term.shape].start)
        reduced = [
            in_order[:first] + in_order[first + dropped :]
            for dropped in (1, 2)
            for first in range(len(terms) - dropped + 1)
        ]
        yield from reduced
        for choice in (*reduced, terms):
            if added := self._most_promising(choice, noise):
                yield [*choice, added]
        yield from self._plateaus(in_order)

    def _plateaus(self, terms: list[_Term]) -> Iterator[list[_Term]]:
        """Neighbouring spikes as a step up and a step down, of which neither would pay on its own."""
        spikes = [term for term in terms if self._shapes[term.shape].kind == ChangeKind.SPIKE]
        for first, last in combinations(range(len(spikes)), 2):
            merged = spikes[first : last + 1]
            shapes = [self._shapes[spike.shape] for spike in merged]
            if not all(earlier.stop + 1 == later.start for earlier, later in pairwise(shapes)):
                continue
            parameter = merged[0].parameter
            steps = [_Term(step_index(shapes[0].start), parameter), _Term(step_index(shapes[-1].stop + 1), parameter)]
            others = [term for term in terms if term not in merged and term not in steps]
            yield [*others, *steps]

    def _most_promising(self, terms: list[_Term], noise: Floats) -> _Term | None:
        """The term that gains most beside these, if any gains more than its penalty.

        This is a score test of every shape in every parameter. Alpha is tested with beta held, which is far sharper.
        """
        design, precision = self._design(terms), self._likelihood.precision(noise)
        solution = self._likelihood.solve(design, precision)
        score = self._profiles @ np.matvec(precision, solution.residuals)
        information = self._squared_profiles @ np.diagonal(precision, axis1=1, axis2=2)
        overlap = np.tensordot(self._profiles, precision @ design, axes=1)
        new_information = information - ((overlap @ solution.covariance) * overlap).sum(-1)
        is_new = new_information > _LEAST_NEW_INFORMATION * information
        gain = np.where(is_new, score**2 / np.maximum(new_information, _TINY), 0) - self._penalties[:, None]
        shape, parameter = np.unravel_index(gain.argmax(), gain.shape)
        return _Term(int(shape), int(parameter)) if gain.max() > 0 else None

    def _cost(self, terms: list[_Term]) -> float:
        return self._penalised_fit(terms).deviance

    def _penalised_fit(self, terms: list[_Term]) -> NoiseFit:
        """The likeliest noise, with the terms' penalties added to its deviance."""
        key = frozenset(terms)
        if key not in self._fits:
            fit = self._likelihood.likeliest_noise(self._design(terms))
            penalty = sum(self._penalties[term.shape] for term in terms)
            self._fits[key] = NoiseFit(float(fit.deviance + penalty), fit.noise)
        return self._fits[key]

    def _design(self, terms: list[_Term]) -> Floats:
        constants = self._parameter_count
        design = np.zeros((self._sweep_count, self._parameter_count, constants + len(terms)))
        design[:, :, :constants] = np.eye(constants)
        for index, term in enumerate(terms, constants):
            design[:, term.parameter, index] = self._profiles[term.shape]
        return design
