"""Finds steps, spikes and creep in a history of estimates.

It searches for the shifts of least cost: the -2 log likelihood at the likeliest noise (`likelihood.py`),
plus a penalty for each shift (`shapes.py`). The best steps are found exactly (`partition.py`), and a greedy search
over every shape must beat them. Each shift that is left must then withstand the doubts of `doubts.py`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.detection.directions import ShownEstimates
from scalewatch.analysis.detection.doubts import Doubts, Track, withstands_by
from scalewatch.analysis.detection.likelihood import Likelihood, NoiseFit
from scalewatch.analysis.detection.partition import best_steps
from scalewatch.analysis.detection.shapes import possible_shapes, profiles_of, step_index
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Floats, Ints

# Bounds the time of the search.
_MOST_SHIFTS = 40
# The greedy choice goes this many shifts beyond its best, as some pay only together.
_LOOK_AHEAD = 4
# Several large shifts pass for a wide spread, so the search also starts from these narrow ones.
_NARROW_LOG_SPREADS = (0.0, 1.0)
# A creep and the steps that rival it agree that something changed. So between them, each further step pays only this,
# and not the penalty that guards against false alarms.
_RIVAL_STEP_PENALTY = 3.5
# A step in a short history shows that many of its releases change something, so each further step pays this much less.
# Beyond that many sweeps, the relief shrinks in proportion.
_FURTHER_STEP_RELIEF = 3.0
_SHORT_HISTORY = 10
# A smaller gain is rounding, and would keep the refinement going.
_LEAST_GAIN = 1e-6
# A shape with less than this share of its information left is already made up by the shifts chosen.
_LEAST_NEW_INFORMATION = 1e-9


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


def detect(
    values: Floats,
    covariance: Floats,
    versions: Ints,
    usual_spread: Floats,
    doubts: Doubts,
    shown: ShownEstimates | None = None,
) -> Detection:
    """`values` has a row per sweep, in order, and `versions` numbers the version of each.

    `usual_spread` is how far each parameter usually lies apart between unchanged sweeps.
    With `shown`, no shift points against those estimates, and no step lies within one of their stretches.
    """
    search = _Search(values, covariance, versions, usual_spread, shown)
    return search.detection(search.withstanding(search.best_terms(), doubts))


class _Search:
    """Works on values that are centred, and in units of the usual spread."""

    def __init__(
        self, values: Floats, covariance: Floats, versions: Ints, usual_spread: Floats, shown: ShownEstimates | None
    ) -> None:
        scaled = values / usual_spread
        self._unit = usual_spread
        self._centre = np.median(scaled, axis=0)
        self._sweep_count, self._parameter_count = values.shape
        self._values = scaled - self._centre
        self._covariance = covariance / np.outer(usual_spread, usual_spread)
        self._likelihood = Likelihood(self._values, self._covariance)
        self._shapes = possible_shapes(versions)
        self._profiles = profiles_of(self._shapes, self._sweep_count)
        self._squared_profiles = self._profiles**2
        self._penalties = np.array([shape.penalty for shape in self._shapes])
        self._relief = _FURTHER_STEP_RELIEF * min(_SHORT_HISTORY / self._sweep_count, 1)
        self._is_step = np.array([shape.kind == ChangeKind.STEP for shape in self._shapes], dtype=bool)
        self._is_creep = np.array([shape.kind == ChangeKind.CREEP for shape in self._shapes], dtype=bool)
        self._fits: dict[frozenset[_Term], NoiseFit] = {}
        self._signs: Floats = np.zeros((len(self._shapes), self._parameter_count))
        self._is_ruled_out = np.zeros(len(self._shapes), dtype=bool)
        if shown is not None and self._shapes:
            before = np.array([shape.start - 1 for shape in self._shapes])
            after = np.array([shape.stop for shape in self._shapes])
            self._signs = shown.signs(before, after)
            self._is_ruled_out = self._is_step & (shown.stretches[before] == shown.stretches[after])

    def best_terms(self) -> list[_Term]:
        if not self._shapes:
            return []
        noises = [self._penalised_fit([]).noise, *map(self._likelihood.noise_with_spread, _NARROW_LOG_SPREADS)]
        greedy = min(map(self._greedy_choice, noises), key=self._cost)
        if not greedy:
            return self._refined(min([greedy, *map(self._exact_steps, noises[1:2])], key=self._cost))
        exact = min(map(self._exact_steps, noises), key=self._cost)
        best = self._refined(min(greedy, exact, key=self._cost))
        if not any(self._is_creep[term.shape] for term in best):
            return best
        steps = self._refined(exact, creeps=False)
        return steps if self._rival_cost(steps) <= self._rival_cost(best) else best

    def withstanding(self, terms: list[_Term], doubts: Doubts) -> list[_Term]:
        """Drops the term that withstands the doubts least, until all do."""
        while terms:
            precision = self._likelihood.precision(self._penalised_fit(terms).noise)
            solution = self._likelihood.solve(self._design(terms), precision)
            sizes = dict(zip(terms, solution.sizes[self._parameter_count :], strict=True))
            margins: dict[_Term, float] = {}
            for parameter in {term.parameter for term in terms}:
                own = {term: self._shapes[term.shape] for term in terms if term.parameter == parameter}
                track = self._track(parameter, precision, solution.residuals)
                found = {shape: float(sizes[term]) for term, shape in own.items()}
                margins |= {term: withstands_by(shape, found, track, doubts) for term, shape in own.items()}
            weakest = min(margins, key=margins.__getitem__)
            if margins[weakest] >= 0:
                break
            terms = [term for term in terms if term != weakest]
        return terms

    def _track(self, parameter: int, precision: Floats, residuals: Floats) -> Track:
        """With the other parameter held, as the search holds it."""
        mix = precision[:, parameter] / precision[:, parameter, parameter, None]
        values = self._values[:, parameter] - residuals[:, parameter] + (mix * residuals).sum(1)
        return Track(values, variances=np.maximum((mix * np.matvec(self._covariance, mix)).sum(1), 0))

    def _exact_steps(self, noise: Floats) -> list[_Term]:
        """The best steps at this noise, less those that are not allowed."""
        steps = best_steps(self._values, self._likelihood.precision(noise), self._penalties[step_index(1)])
        if len(steps) > _MOST_SHIFTS:
            return []
        terms = [_Term(step_index(start), parameter) for start, parameter in steps]
        while contrary := self._contrary(terms, noise):
            terms.remove(contrary[0])
        return terms

    def _rival_cost(self, terms: list[_Term]) -> float:
        """The cost at which a creep and steps are weighed against each other."""
        if not terms:
            return np.inf
        return self._cost(terms) - self._penalty(terms) + _RIVAL_STEP_PENALTY * len(terms)

    def _penalty(self, terms: list[_Term]) -> float:
        further_steps = len({term.shape for term in terms if self._is_step[term.shape]}) - 1
        return float(sum(self._penalties[term.shape] for term in terms) - self._relief * max(further_steps, 0))

    def _contrary(self, terms: list[_Term], noise: Floats) -> list[_Term]:
        """The terms that the shown estimates do not allow."""
        if not any(self._signs[term] or self._is_ruled_out[term.shape] for term in terms):
            return []
        solution = self._likelihood.solve(self._design(terms), self._likelihood.precision(noise))
        sizes = solution.sizes[self._parameter_count :]
        return [
            term
            for term, size in zip(terms, sizes, strict=True)
            if size * self._signs[term] < 0 or self._is_ruled_out[term.shape]
        ]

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

    def _refined(self, terms: list[_Term], creeps: bool = True) -> list[_Term]:
        """Goes on to the cheapest similar choice, as long as that pays."""
        while True:
            cheapest = min([terms, *self._similar_choices(terms, creeps)], key=self._cost)
            if self._cost(cheapest) > self._cost(terms) - _LEAST_GAIN or len(cheapest) > _MOST_SHIFTS:
                return terms
            terms = cheapest

    def _similar_choices(self, terms: list[_Term], creeps: bool) -> Iterator[list[_Term]]:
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
            if added := self._most_promising(choice, noise, creeps):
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

    def _most_promising(self, terms: list[_Term], noise: Floats, creeps: bool = True) -> _Term | None:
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
        gain = np.where(is_new, score**2 / np.maximum(new_information, TINY), 0) - self._penalties[:, None]
        if any(self._is_step[term.shape] for term in terms):
            gain[self._is_step] += self._relief
        gain[score * self._signs < 0] = 0
        gain[self._is_ruled_out] = 0
        if not creeps:
            gain[self._is_creep] = 0
        shape, parameter = np.unravel_index(gain.argmax(), gain.shape)
        return _Term(int(shape), int(parameter)) if gain.max() > 0 else None

    def _cost(self, terms: list[_Term]) -> float:
        return self._penalised_fit(terms).deviance

    def _penalised_fit(self, terms: list[_Term]) -> NoiseFit:
        """The likeliest noise, with the terms' penalties added to its deviance."""
        key = frozenset(terms)
        if key not in self._fits:
            fit = self._likelihood.likeliest_noise(self._design(terms))
            penalty = self._penalty(terms)
            if self._contrary(terms, fit.noise):
                penalty = np.inf
            self._fits[key] = NoiseFit(float(fit.deviance + penalty), fit.noise)
        return self._fits[key]

    def _design(self, terms: list[_Term]) -> Floats:
        constants = self._parameter_count
        design = np.zeros((self._sweep_count, self._parameter_count, constants + len(terms)))
        design[:, :, :constants] = np.eye(constants)
        for index, term in enumerate(terms, constants):
            design[:, term.parameter, index] = self._profiles[term.shape]
        return design
