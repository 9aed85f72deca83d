"""How likely each commit is to be the first bad one, and which visit would tell most."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import special

from scalewatch.analysis.bisection.levels import FREEDOM, Levels, weights_of
from scalewatch.analysis.bisection.shapes import Shapes
from scalewatch.domain.measured.measurements import Floats, Ints

# How much two visits of one commit may differ beyond their own noise, and how likely each is. The data decides.
_BETWEEN_VISITS = np.array([0.01, 0.025, 0.06, 0.15])
_BETWEEN_VISITS_PRIOR = np.array([0.4, 0.35, 0.2, 0.05])
# Unrelated commits move the level a little. Up to this share of the loss, that is taken for noise.
_WIGGLE_SHARE = 0.05
_REWEIGHTINGS = 4


class Lead(NamedTuple):
    """The commits that most likely hold the first step. No visit has set them apart."""

    positions: range
    chance_of_step: float
    """That one of them made scaling worse."""
    chance_of_first: float
    """That it was also the first to do so."""


class _Fits(NamedTuple):
    """For each noise between visits, and each shape."""

    good_level: Floats
    rise: Floats
    log_evidence: Floats
    """With the other two integrated out about their best values."""


class Posterior:
    """Both ends must have a level. `broken` are the positions of the commits that do not run."""

    def __init__(self, levels: Levels, broken: Collection[int], rise: float) -> None:
        self._edges = _edges(np.unique(levels.positions), broken)
        self._shapes = shapes = Shapes.over(self._edges, rise)
        at_visits = shapes.shares[:, np.searchsorted(self._edges, levels.positions)]
        variances = levels.variances + _BETWEEN_VISITS[:, None, None] ** 2 + (_WIGGLE_SHARE * rise) ** 2
        fits = _fitted(at_visits, levels.values, variances)
        joint = special.softmax(fits.log_evidence + np.log(_BETWEEN_VISITS_PRIOR[:, None] * shapes.prior))
        self._chances: Floats = joint.sum(0)
        noise = joint.sum(1).argmax()
        self._expected_levels = fits.good_level[noise] + fits.rise[noise] * shapes.shares
        """For each shape, at each edge."""
        # A ramp within one cell looks like a step there.
        self._is_sudden = ~shapes.is_ramp | (shapes.first_cell == shapes.last_cell)

    @property
    def chance_of_ramp(self) -> float:
        return float(self._chances[~self._is_sudden].sum())

    def likeliest(self) -> Lead:
        shapes, sudden = self._shapes, self._chances * self._is_sudden
        begins = self._by_cell(shapes.first_cell, sudden)
        cell = int(begins.argmax())
        has_step = (shapes.first_cell == cell) | (shapes.last_cell == cell)
        return Lead(self._positions(cell, cell), float(sudden[has_step].sum()), float(begins[cell]))

    def chance_of_later_step(self) -> float:
        shapes = self._shapes
        return float(self._chances[~shapes.is_ramp & (shapes.last_cell > shapes.first_cell)].sum())

    def suspects(self, chance: float) -> list[int]:
        """The fewest positions that hold the beginning of the loss with that chance."""
        begins = self._by_cell(self._shapes.first_cell, self._chances)
        densest_first = np.argsort(-begins / np.diff(self._edges))
        needed = np.searchsorted(np.cumsum(begins[densest_first]), chance) + 1
        return [position for cell in sorted(densest_first[:needed]) for position in self._positions(cell, cell)]

    def ramp(self, chance: float) -> range:
        """The positions that hold all of a gradual loss with that chance."""
        of_ramps = self._chances * ~self._is_sudden / self.chance_of_ramp
        begins, ends = (self._by_cell(cells, of_ramps) for cells in (self._shapes.first_cell, self._shapes.last_cell))
        tail = (1 - chance) / 2
        return self._positions(np.searchsorted(begins.cumsum(), tail), np.searchsorted(ends.cumsum(), 1 - tail))

    def most_telling(self) -> int:
        """The position at which the likeliest answer and all others expect the most different levels."""
        # Every gradual loss is one answer, after those of the cells.
        answers = np.where(self._is_sudden, self._shapes.first_cell, len(self._edges))
        leads = answers == np.bincount(answers, self._chances).argmax()
        expected = np.average(self._expected_levels[leads], axis=0, weights=self._chances[leads])
        doubt = self._chances[~leads] @ (self._expected_levels[~leads] - expected) ** 2
        return int(self._edges[doubt.argmax()])

    def bits_left(self) -> float:
        """About how many clear answers it takes to single out one commit."""
        begins = self._by_cell(self._shapes.first_cell, self._chances)
        return float((special.entr(begins) + begins * np.log(np.diff(self._edges))).sum() / np.log(2))

    def _by_cell(self, cells: Ints, chances: Floats) -> Floats:
        return np.bincount(cells, chances, minlength=len(self._edges) - 1).astype(float)

    def _positions(self, first_cell: int | np.intp, last_cell: int | np.intp) -> range:
        return range(self._edges[first_cell] + 1, self._edges[last_cell + 1] + 1)


def _edges(visited: Ints, broken: Collection[int]) -> Ints:
    """The commits that ran, and between each two the middle of the longest row of untried ones.

    Broken commits come in rows, so one far from them is the likeliest to run.
    """
    edges = visited.tolist()
    for first, last in pairwise(visited.tolist()):
        tried = [first, *sorted(position for position in broken if first < position < last), last]
        start, stop = max(pairwise(tried), key=lambda row: row[1] - row[0])
        edges.append((start + stop) // 2 if stop - start > 1 else first)
    return np.unique(edges)


def _fitted(shares: Floats, values: Floats, variances: Floats) -> _Fits:
    """Robust lines of the visits' levels against each shape's shares of the loss."""
    weights = np.ones_like(shares) / variances
    for _ in range(_REWEIGHTINGS):
        total = weights.sum(-1, keepdims=True)
        mean_share = (weights * shares).sum(-1, keepdims=True) / total
        spread = (weights * (shares - mean_share) ** 2).sum(-1, keepdims=True)
        rise = np.maximum((weights * (shares - mean_share) * values).sum(-1, keepdims=True) / spread, 0)
        good_level = (weights * values).sum(-1, keepdims=True) / total - rise * mean_share
        squared_errors = (values - good_level - rise * shares) ** 2 / variances
        weights = weights_of(squared_errors) / variances
    log_likelihood = -(np.log(variances) + (FREEDOM + 1) * np.log1p(squared_errors / FREEDOM)).sum(-1) / 2
    return _Fits(good_level, rise, log_likelihood - np.log(total * spread)[..., 0] / 2)
