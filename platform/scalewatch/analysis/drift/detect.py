"""Finds steps, spikes and creep in a history of estimates.

The history is a constant plus shifts, each in one parameter, plus errors. The errors are those
that each sweep knows of, times a factor, plus a variance between sweeps for each parameter. Those
are learnt with the shifts, and a shift must buy its place with a penalty in -2 log likelihood.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Floats, Ints

# For 30 sweeps. More sweeps offer more places for a false alarm.
_PENALTIES = {ChangeKind.STEP: 13.0, ChangeKind.SPIKE: 15.0, ChangeKind.CREEP: 10.0}
_PARTIAL_CREEP = 17.0
_SHORTEST_CREEP = 5
_MOST_SHIFTS = 40
# The spread between sweeps, as powers of e times the usual, and the log-normal prior on it.
_SPREADS = np.arange(-2.0, 4.01, 0.25)
_SPREAD_DOUBT = 0.9
_FACTORS = np.arange(0.0, 3.01, 0.25)
_FACTOR_DOUBT = 0.7


@dataclass(frozen=True)
class Shift:
    """It begins at sweep `start`, and is complete at sweep `stop`; a spike ends with `stop`."""

    kind: ChangeKind
    parameter: int
    start: int
    stop: int
    size: float
    error: float


@dataclass(frozen=True)
class Detection:
    """`levels` are the fitted parameters of each sweep."""

    shifts: list[Shift]
    levels: Floats


class _Pattern(NamedTuple):
    kind: ChangeKind
    start: int
    stop: int
    penalty: float


# A pattern's place, and the parameter that follows it.
_Term = tuple[int, int]


def detect(values: Floats, covariance: Floats, versions: Ints, usual_spread: Floats) -> Detection:
    """`values` has a row per sweep, in order, and `versions` numbers the version of each."""
    return _Search(values / usual_spread, covariance / np.outer(usual_spread, usual_spread), versions).run(usual_spread)


def _patterns(versions: Ints) -> list[_Pattern]:
    count = len(versions)
    more = 2 * np.log(max(count, 8) / 30)
    patterns = [
        _Pattern(ChangeKind.STEP, start, start, _PENALTIES[ChangeKind.STEP] + more) for start in range(1, count)
    ]
    firsts = np.flatnonzero(np.diff(versions, prepend=-1)).tolist()
    spans = {(first, last - 1) for first, last in zip(firsts, [*firsts[1:], count], strict=True)}
    spans |= {(one, one) for one in range(count)}
    # At either end a spike cannot be told from a step.
    inner = sorted(span for span in spans if span[0] > 0 and span[1] < count - 1)
    patterns += [_Pattern(ChangeKind.SPIKE, *span, _PENALTIES[ChangeKind.SPIKE] + more) for span in inner]
    knots = np.unique(np.linspace(0, count - 1, 11 if count < 60 else 31).round().astype(int)).tolist()
    for start, stop in combinations(knots, 2):
        if stop - start >= _SHORTEST_CREEP - 1:
            penalty = _PENALTIES[ChangeKind.CREEP] if stop - start == count - 1 else _PARTIAL_CREEP + max(more, 0)
            patterns.append(_Pattern(ChangeKind.CREEP, start + 1, stop, penalty))
    return patterns


def _column(pattern: _Pattern, count: int) -> Floats:
    place = np.arange(count)
    if pattern.kind == ChangeKind.SPIKE:
        return 1.0 * ((pattern.start <= place) & (place <= pattern.stop))
    return np.clip((place - pattern.start + 1) / (pattern.stop - pattern.start + 1), 0, 1)


class _Search:
    """Works in units of the usual spread. `noise` is the log factor, then each parameter's log spread."""

    def __init__(self, values: Floats, covariance: Floats, versions: Ints) -> None:
        self._centre = np.median(values, axis=0)
        self._values, self._covariance = values - self._centre, covariance
        self._count, self._size = values.shape
        self._patterns = _patterns(versions)
        self._columns = np.array([_column(one, self._count) for one in self._patterns]).reshape(-1, self._count)
        self._squares = self._columns**2
        self._penalties = np.array([one.penalty for one in self._patterns])
        self._costs: dict[frozenset[_Term], tuple[float, Floats]] = {}

    def run(self, unit: Floats) -> Detection:
        best: list[_Term] = []
        if self._patterns:
            # Several large shifts pass for a wide spread, so paths also start from narrow ones.
            spreads = [self._cost([])[1], *(np.array([0.0, *[spread] * self._size]) for spread in (0.0, 1.0))]
            best = self._refined(min((self._path(noise) for noise in spreads), key=lambda terms: self._cost(terms)[0]))
        design, precision = self._design(best), self._precision(self._cost(best)[1])
        sizes, inverse, _ = self._solve(design, precision)
        shifts = []
        for place, (number, parameter) in enumerate(best, self._size):
            kind, start, stop, _ = self._patterns[number]
            size, error = unit[parameter] * np.array([sizes[place], np.sqrt(inverse[place, place])])
            shifts.append(Shift(kind, parameter, start, stop, float(size), float(error)))
        return Detection(
            sorted(shifts, key=lambda one: (one.start, one.parameter)), (design @ sizes + self._centre) * unit
        )

    def _path(self, noise: Floats) -> list[_Term]:
        """The best beginning of a greedy choice of shifts."""
        terms: list[_Term] = []
        best: list[_Term] = []
        while len(terms) < min(_MOST_SHIFTS, len(best) + 4) and (term := self._next(terms, noise)):
            terms = [*terms, term]
            best = min(best, terms, key=lambda one: self._cost(one)[0])
        return best

    def _refined(self, terms: list[_Term]) -> list[_Term]:
        """Drop, move or add a shift, or put one in place of two, as long as that pays."""
        while True:
            cost, noise = self._cost(terms)
            by_start = sorted(terms, key=lambda term: self._patterns[term[0]].start)
            fewer = [by_start[:at] + by_start[at + gone :] for gone in (1, 2) for at in range(len(terms) - gone + 1)]
            added = [[*one, term] for one in (*fewer, terms) if (term := self._next(one, noise))]
            tried = min([terms, *fewer, *added, *self._plateaus(by_start)], key=lambda one: self._cost(one)[0])
            if self._cost(tried)[0] > cost - 1e-6 or len(tried) > _MOST_SHIFTS:
                return terms
            terms = tried

    def _plateaus(self, terms: list[_Term]) -> Iterator[list[_Term]]:
        """Neighbouring spikes as a step up and one down, of which neither would pay on its own."""
        spikes = [term for term in terms if self._patterns[term[0]].kind == ChangeKind.SPIKE]
        for first, last in combinations(range(len(spikes)), 2):
            run = spikes[first : last + 1]
            patterns, parameter = [self._patterns[number] for number, _ in run], run[0][1]
            if all(a.stop + 1 == b.start for a, b in pairwise(patterns)):
                # The steps come first among the patterns, from the one at sweep 1.
                steps = [(patterns[0].start - 1, parameter), (patterns[-1].stop, parameter)]
                yield [*(term for term in terms if term not in (*run, *steps)), *steps]

    def _next(self, terms: list[_Term], noise: Floats) -> _Term | None:
        """The shift that gains most beside these. Alpha's is tested with beta held, which is far sharper."""
        design, precision = self._design(terms), self._precision(noise)
        _, inverse, residuals = self._solve(design, precision)
        pull = self._columns @ np.matvec(precision, residuals)
        overlap = np.tensordot(self._columns, precision @ design, axes=1)
        whole = self._squares @ np.diagonal(precision, axis1=1, axis2=2)
        own = whole - ((overlap @ inverse) * overlap).sum(-1)
        gain = np.where(own > 1e-9 * whole, pull**2 / np.maximum(own, 1e-300), 0) - self._penalties[:, None]
        pattern, parameter = np.unravel_index(gain.argmax(), gain.shape)
        return (int(pattern), int(parameter)) if gain.max() > 0 else None

    def _cost(self, terms: list[_Term]) -> tuple[float, Floats]:
        """The penalised -2 log likelihood at the likeliest noise, and that noise."""
        key = frozenset(terms)
        if key not in self._costs:
            design, noise = self._design(terms), np.zeros(self._size + 1)
            axes = [*range(1, self._size + 1), 0]
            for axis in axes + axes[:-1]:
                grid = _SPREADS if axis else _FACTORS
                tried = np.repeat(noise[None], len(grid), axis=0)
                tried[:, axis] = grid
                costs = self._deviance(design, tried)
                noise = tried[costs.argmin()]
            self._costs[key] = float(costs.min() + sum(self._penalties[number] for number, _ in terms)), noise
        return self._costs[key]

    def _deviance(self, design: Floats, noise: Floats) -> Floats:
        precision = self._precision(noise)
        residuals = self._solve(design, precision)[2]
        fit = (residuals * np.matvec(precision, residuals)).sum((-1, -2)) - np.log(_determinant(precision)).sum(-1)
        deviance: Floats = fit + (noise[:, 0] / _FACTOR_DOUBT) ** 2 + ((noise[:, 1:] / _SPREAD_DOUBT) ** 2).sum(1)
        return deviance

    def _precision(self, noise: Floats) -> Floats:
        between = np.exp(2 * noise[..., None, 1:, None]) * np.eye(self._size)
        total = np.exp(noise[..., 0, None, None, None]) * self._covariance + between
        # By cofactors, as a general inverse of so many tiny matrices is ten times slower.
        cofactors = total[..., ::-1, ::-1] * np.array([[1, -1], [-1, 1]]) if self._size == 2 else 1.0
        precision: Floats = cofactors / _determinant(total)[..., None, None]
        return precision

    def _design(self, terms: list[_Term]) -> Floats:
        design = np.zeros((self._count, self._size, self._size + len(terms)))
        design[:, :, : self._size] = np.eye(self._size)
        for place, (number, parameter) in enumerate(terms, self._size):
            design[:, parameter, place] = self._columns[number]
        return design

    def _solve(self, design: Floats, precision: Floats) -> tuple[Floats, Floats, Floats]:
        """Generalised least squares: the sizes, their covariance and the residuals."""
        flat = design.reshape(-1, design.shape[-1])
        weighted = (precision @ design).reshape(*precision.shape[:-3], *flat.shape)
        normal = flat.T @ weighted
        inverse = np.linalg.inv(normal * (1 + 1e-12 * np.eye(flat.shape[1])))
        sizes = np.matvec(inverse, self._values.ravel() @ weighted)
        return sizes, inverse, self._values - (sizes @ flat.T).reshape(*sizes.shape[:-1], *self._values.shape)


def _determinant(matrices: Floats) -> Floats:
    if matrices.shape[-1] == 1:
        return matrices[..., 0, 0]
    diagonal = matrices[..., 0, 0] * matrices[..., 1, 1]
    return np.maximum(diagonal - matrices[..., 0, 1] ** 2, 1e-14 * diagonal)
