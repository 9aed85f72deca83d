"""The ways in which a loss may have come about between two commits: one step, two steps, or a ramp.

Commits that no visit sets apart are taken together as a cell, so the work does not grow with the length of the history.
"""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from scalewatch.domain.measured.measurements import Bools, Floats, Ints

# How likely each kind is before anything is measured.
_ONE_STEP, _TWO_STEPS, _RAMP = 0.8, 0.1, 0.1
# The shares of the loss that the first of two steps may have.
_FIRST_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
# The first of two steps is the answer if it has this share, or is a loss that the gate would not let pass.
_TELLING_SHARE = 0.5
_TELLING_RISE = 0.083
# A loss is gradual from this many commits on.
_LEAST_RAMP = 3


@dataclass(frozen=True)
class Shapes:
    """A row for each. Cell `k` holds the commits after edge `k`, up to and with edge `k + 1`."""

    shares: Floats
    """At each edge, the share of the loss that the commit there has."""
    prior: Floats
    first_cell: Ints
    """Where the loss begins; or where a first step is slight, the cell of the second."""
    last_cell: Ints
    """Where it is complete."""
    is_ramp: Bools

    @classmethod
    def over(cls, edges: Ints, rise: float) -> Self:
        """`edges` are ascending positions, with both ends. `rise` is the size of the whole loss."""
        kinds = [_one_step(edges), *(_two_steps(edges, share, rise) for share in _FIRST_SHARES), _ramps(edges)]
        return cls(*(np.concatenate([getattr(kind, each.name) for kind in kinds]) for each in fields(cls)))


def _one_step(edges: Ints) -> Shapes:
    cells = np.arange(len(edges) - 1)
    return _kind(_past(cells, edges), _scaled(np.diff(edges), _ONE_STEP), cells, cells, is_ramp=False)


def _two_steps(edges: Ints, first_share: float, rise: float) -> Shapes:
    first, last, ways = _pairs_of_cells(edges, least_span=2)
    shares = first_share * _past(first, edges) + (1 - first_share) * _past(last, edges)
    is_telling = first_share >= _TELLING_SHARE or first_share * rise >= _TELLING_RISE
    prior = _scaled(ways, _TWO_STEPS / len(_FIRST_SHARES))
    return _kind(shares, prior, first if is_telling else last, last, is_ramp=False)


def _ramps(edges: Ints) -> Shapes:
    """Each from the middle of one cell to the middle of another."""
    first, last, ways = _pairs_of_cells(edges, _LEAST_RAMP)
    middles = (edges[:-1] + 1 + edges[1:]) / 2
    before, span = middles[first] - 1, middles[last] - middles[first] + 1
    shares = np.clip((edges - before[:, None]) / span[:, None], 0, 1)
    return _kind(shares, _scaled(ways, _RAMP), first, last, is_ramp=True)


def _pairs_of_cells(edges: Ints, least_span: int) -> tuple[Ints, Ints, Floats]:
    """Each pair of cells, with about how many pairs of their commits span at least so many commits."""
    first, last = np.triu_indices(len(edges) - 1)
    widths = np.diff(edges).astype(float)
    spare = np.maximum(widths[first] - least_span + 1, 0)
    ways = np.where(first == last, spare * (spare + 1) / 2, widths[first] * widths[last])
    possible = (ways > 0) & (edges[last + 1] - edges[first] >= least_span)
    return first[possible], last[possible], ways[possible]


def _past(cells: Ints, edges: Ints) -> Floats:
    """For each of the cells, 1 at the edges after it and 0 at the others."""
    return (np.arange(len(edges)) > cells[:, None]).astype(float)


def _scaled(ways: Floats | Ints, total: float) -> Floats:
    scaled: Floats = ways * total / (ways.sum() or 1)
    return scaled


def _kind(shares: Floats, prior: Floats, first: Ints, last: Ints, *, is_ramp: bool) -> Shapes:
    return Shapes(shares, prior, first, last, np.full(len(prior), is_ramp))
