"""Sets of measurements of the same shape, stacked so that NumPy fits them together.

Throughout this package, an array has a row for each fit of the batch.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints, Measurements, to_unit_time

# The fit is quadratic in the number of distinct counts, so more than this many are pooled.
MOST_COUNTS = 512
# About how many numbers a batch's largest array may hold, which bounds the memory of a fit.
_BATCH_NUMBERS = 100_000


@dataclass(frozen=True)
class Groups:
    """A division of each fit's trials into groups. Its methods turn a column per trial into one per group."""

    index: Ints
    """The group of each trial, from 0."""
    size: int
    """The number of groups, of which some may be empty."""

    def sum(self, values: Floats) -> Floats:
        fits = len(self.index)
        flat_index = self.index + self.size * np.arange(fits)[:, None]
        sums = np.bincount(flat_index.ravel(), values.ravel(), fits * self.size)
        return np.asarray(sums, float).reshape(fits, self.size)

    def count(self) -> Floats:
        return self.sum(np.ones(self.index.shape))

    def mean(self, values: Floats, weights: Floats) -> Floats:
        return divide(self.sum(weights * values), self.sum(weights))

    def median(self, values: Floats) -> Floats:
        ordered = np.take_along_axis(values, np.lexsort((values, self.index)), axis=1)
        sizes = self.count().astype(int)
        starts = np.cumsum(sizes, axis=1) - sizes

        def member_at(offsets: Ints) -> Floats:
            return np.take_along_axis(ordered, np.clip(starts + offsets, 0, values.shape[1] - 1), axis=1)

        return (member_at(sizes // 2) + member_at((sizes - 1) // 2)) / 2

    def per_trial(self, per_group: Floats) -> Floats:
        """The other way: for each trial, the value of its group."""
        return np.take_along_axis(per_group, self.index, axis=1)

    def cross(self, other: "Groups") -> "Groups":
        """A group for each pair of a group here and a group there."""
        return Groups(self.index * other.size + other.index, self.size * other.size)


@dataclass(frozen=True)
class Batch:
    """Sets with equally many trials, counts, sweeps and levels."""

    sets: Sequence[Measurements]
    workers: Floats
    """The distinct counts, rising: a column per count."""
    log_time: Floats
    """The log of the time per unit of work: a column per trial."""
    counts: Groups
    """The trials by their column in `workers`."""
    sweeps: Groups
    """The trials by their sweep."""
    levels: Groups
    """The trials that share a T1: a round where rounds are known, else a sweep."""


class _Shape(NamedTuple):
    """How many of each a set has."""

    trials: int
    counts: int
    sweeps: int
    levels: int


class _Design(NamedTuple):
    """A set's row in the fields of `Batch` that do not depend on its values."""

    shape: _Shape
    workers: Floats
    counts: Ints
    sweeps: Ints
    levels: Ints


def divide(above: Floats, below: Floats) -> Floats:
    """The quotient, or 0 where there is nothing to divide by."""
    return np.divide(above, below, out=np.zeros(np.broadcast(above, below).shape), where=below > 0)


def batches(sets: Sequence[Measurements]) -> Iterator[tuple[list[int], Batch]]:
    """Each batch, with the places of its rows in `sets`."""
    designs = _designs(sets)
    places_by_shape: dict[_Shape, list[int]] = defaultdict(list)
    for place, design in enumerate(designs):
        places_by_shape[design.shape].append(place)
    for shape, all_places in places_by_shape.items():
        numbers_per_row = max(shape.trials, shape.counts * max(shape.counts, shape.levels))
        rows = max(1, _BATCH_NUMBERS // numbers_per_row)
        for start in range(0, len(all_places), rows):
            places = all_places[start : start + rows]
            yield places, _stack([sets[place] for place in places], [designs[place] for place in places], shape)


def _stack(sets: Sequence[Measurements], designs: Sequence[_Design], shape: _Shape) -> Batch:
    unit_times = [to_unit_time(measured.values, measured.workers, measured.metric, measured.mode) for measured in sets]
    return Batch(
        sets=sets,
        workers=np.array([design.workers for design in designs]),
        log_time=np.log(unit_times),
        counts=Groups(np.array([design.counts for design in designs]), shape.counts),
        sweeps=Groups(np.array([design.sweeps for design in designs]), shape.sweeps),
        levels=Groups(np.array([design.levels for design in designs]), shape.levels),
    )


def _designs(sets: Sequence[Measurements]) -> list[_Design]:
    """The versions of a service mostly share a design, which is then worked out once."""
    known: dict[tuple[bytes, ...], _Design] = {}
    designs = []
    for measured in sets:
        key = (measured.workers.tobytes(), (measured.sweeps - measured.sweeps[0]).tobytes(), measured.rounds.tobytes())
        if key not in known:
            known[key] = _design_of(measured)
        designs.append(known[key])
    return designs


def _design_of(measured: Measurements) -> _Design:
    workers, counts = _distinct_counts(measured.workers)
    sweeps = _ranks(measured.sweeps)
    rounds = _ranks(sweeps * (measured.rounds.max() + 1) + measured.rounds)
    # A round that visits one count says nothing about the curve once it has its own level.
    counts_per_round = np.bincount(np.unique(rounds * len(workers) + counts) // len(workers))
    levels = rounds if np.median(counts_per_round) > 1 else sweeps
    shape = _Shape(
        trials=len(measured.values), counts=len(workers), sweeps=int(sweeps.max()) + 1, levels=int(levels.max()) + 1
    )
    return _Design(shape=shape, workers=workers, counts=counts, sweeps=sweeps, levels=levels)


def _distinct_counts(workers: Floats) -> tuple[Floats, Ints]:
    """The counts, and each trial's place among them. Too many are pooled, evenly in log N."""
    distinct, places = np.unique(workers, return_inverse=True)
    if len(distinct) <= MOST_COUNTS:
        return distinct, places
    logs = np.log(workers)
    pools = _ranks(np.round((logs - logs.min()) / np.ptp(logs) * (MOST_COUNTS - 1)))
    return np.exp(np.bincount(pools, logs) / np.bincount(pools)), pools


def _ranks(labels: Floats | Ints) -> Ints:
    """The labels numbered from 0, without gaps."""
    _, ranks = np.unique(labels, return_inverse=True)
    return ranks
