"""Sets of measurements of the same shape, stacked so that NumPy fits them together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints, Measurements, to_unit_time

# The fit is quadratic in the number of distinct counts, so more than this many are pooled.
MOST_COUNTS = 512
_BATCH_NUMBERS = 100_000


@dataclass(frozen=True)
class Groups:
    """Which of `size` groups each trial of each fit belongs to."""

    index: Ints
    size: int

    def sum(self, values: Floats) -> Floats:
        fits = len(self.index)
        flat = self.index + self.size * np.arange(fits)[:, None]
        return np.asarray(np.bincount(flat.ravel(), values.ravel(), fits * self.size), float).reshape(fits, self.size)

    def count(self) -> Floats:
        return self.sum(np.ones(self.index.shape))

    def mean(self, values: Floats, weights: Floats) -> Floats:
        return divide(self.sum(weights * values), self.sum(weights))

    def median(self, values: Floats) -> Floats:
        ordered = np.take_along_axis(values, np.lexsort((values, self.index)), axis=1)
        counts = self.count().astype(int)
        first = np.cumsum(counts, axis=1) - counts
        middles = (np.clip(first + (counts - odd) // 2, 0, values.shape[1] - 1) for odd in (0, 1))
        low, high = (np.take_along_axis(ordered, middle, axis=1) for middle in middles)
        return (low + high) / 2

    def per_trial(self, per_group: Floats) -> Floats:
        return np.take_along_axis(per_group, self.index, axis=1)

    def cross(self, other: "Groups") -> "Groups":
        return Groups(self.index * other.size + other.index, self.size * other.size)


@dataclass(frozen=True)
class Batch:
    """`workers` has a column per distinct count; the other arrays have a column per trial.

    A level is a set of trials that share a T1: a round where rounds are known, else a sweep.
    """

    sets: Sequence[Measurements]
    workers: Floats
    log_time: Floats
    counts: Groups
    sweeps: Groups
    levels: Groups


class _Indexed(NamedTuple):
    place: int
    workers: Floats
    counts: Ints
    sweeps: Ints
    levels: Ints


def divide(above: Floats, below: Floats) -> Floats:
    """The quotient, or 0 where there is nothing to divide by."""
    return np.divide(above, below, out=np.zeros(np.broadcast(above, below).shape), where=below > 0)


def batches(sets: Sequence[Measurements]) -> Iterator[tuple[list[int], Batch]]:
    """Each batch, with the places of its rows in `sets`."""
    by_shape: dict[tuple[int, int, int, int], list[_Indexed]] = defaultdict(list)
    designs: dict[tuple[bytes, ...], tuple[tuple[int, int, int, int], _Indexed]] = {}
    for place, one in enumerate(sets):
        # The versions of a service mostly share one design, which is then indexed once.
        key = (one.workers.tobytes(), (one.sweeps - one.sweeps[0]).tobytes(), one.rounds.tobytes())
        if key not in designs:
            new = _index(one)
            sizes = (len(new.workers), int(new.sweeps.max()) + 1, int(new.levels.max()) + 1)
            designs[key] = (len(one.values), *sizes), new
        shape, indexed = designs[key]
        by_shape[shape].append(indexed._replace(place=place))
    for (trials, counts, sweeps, levels), members in by_shape.items():
        rows = max(1, _BATCH_NUMBERS // max(trials, counts * max(counts, levels)))
        for start in range(0, len(members), rows):
            part = members[start : start + rows]
            chosen = [sets[member.place] for member in part]
            batch = Batch(
                sets=chosen,
                workers=np.array([member.workers for member in part]),
                log_time=np.log([to_unit_time(s.values, s.workers, s.metric, s.mode) for s in chosen]),
                counts=Groups(np.array([member.counts for member in part]), counts),
                sweeps=Groups(np.array([member.sweeps for member in part]), sweeps),
                levels=Groups(np.array([member.levels for member in part]), levels),
            )
            yield [member.place for member in part], batch


def _index(one: Measurements) -> _Indexed:
    workers, counts = np.unique(one.workers, return_inverse=True)
    if len(workers) > MOST_COUNTS:
        logs = np.log(one.workers)
        bins = np.round((logs - logs.min()) / np.ptp(logs) * (MOST_COUNTS - 1))
        counts = np.unique(bins, return_inverse=True)[1]
        workers = np.exp(np.bincount(counts, logs) / np.bincount(counts))
    sweeps = np.unique(one.sweeps, return_inverse=True)[1]
    rounds = np.unique(sweeps * (one.rounds.max() + 1) + one.rounds, return_inverse=True)[1]
    # A round that visits one count says nothing about the curve once it has its own level.
    visited = np.bincount(np.unique(rounds * len(workers) + counts) // len(workers))
    return _Indexed(0, workers, counts, sweeps, rounds if np.median(visited) > 1 else sweeps)
