"""The steps, spikes and creeps that a history could hold, and the penalty that each must pay to be reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Floats, Ints

# What a shift must gain in -2 log likelihood. They trade power for false alarms, which the drift benchmark measures.
_STEP_PENALTY = 13.0
_SPIKE_PENALTY = 15.0
_WHOLE_CREEP_PENALTY = 10.0
_PARTIAL_CREEP_PENALTY = 17.0
# The penalties are for this many sweeps. More sweeps offer more places for a false alarm.
_REFERENCE_SWEEPS = 30
# The penalties fall no further for a history that is shorter than this.
_FEWEST_SWEEPS_FOR_PENALTY = 8
# A change over fewer sweeps than this is left to the steps.
_SHORTEST_CREEP = 5
# Creeps begin and end only at evenly spaced knots, as every pair of sweeps would be too many to try.
_KNOTS = 11
_KNOTS_IN_LONG_HISTORY = 31
_LONG_HISTORY_SWEEPS = 60


@dataclass(frozen=True, slots=True)
class Shape:
    """A shift that could be, of any parameter and size."""

    kind: ChangeKind
    start: int
    """The first sweep that differs."""
    stop: int
    """The sweep at which it is complete; for a spike, the last that differs."""
    penalty: float

    def profile(self, sweep_count: int) -> Floats:
        profile: Floats = profiles_of([self], sweep_count)[0]
        return profile


def possible_shapes(versions: Ints) -> list[Shape]:
    """`versions` numbers the version of each sweep. The steps come first, as `step_index` relies on."""
    sweep_count = len(versions)
    length_penalty = 2 * np.log(max(sweep_count, _FEWEST_SWEEPS_FOR_PENALTY) / _REFERENCE_SWEEPS)
    steps = [Shape(ChangeKind.STEP, start, start, _STEP_PENALTY + length_penalty) for start in range(1, sweep_count)]
    return [*steps, *_spikes(versions, length_penalty), *_creeps(sweep_count, length_penalty)]


def profiles_of(shapes: Sequence[Shape], sweep_count: int) -> Floats:
    """A row for each: the share of the shift that each sweep has, from 0 to 1."""
    sweep = np.arange(sweep_count)
    starts, stops = np.array([(shape.start, shape.stop) for shape in shapes]).reshape(-1, 2, 1).transpose(1, 0, 2)
    is_spike = np.array([shape.kind == ChangeKind.SPIKE for shape in shapes], dtype=bool)[:, None]
    rise: Floats = np.clip((sweep - starts + 1) / (stops - starts + 1), 0, 1)
    np.copyto(rise, (starts <= sweep) & (sweep <= stops), where=is_spike)
    return rise


def step_index(start: int) -> int:
    """Where the step at a sweep is among the possible shapes."""
    return start - 1


def _spikes(versions: Ints, length_penalty: float) -> list[Shape]:
    """Over a single sweep, or over all the sweeps of a version."""
    sweep_count = len(versions)
    version_starts = np.flatnonzero(np.diff(versions, prepend=-1)).tolist()
    spans = {(start, next_start - 1) for start, next_start in pairwise([*version_starts, sweep_count])}
    spans |= {(sweep, sweep) for sweep in range(sweep_count)}
    return [
        Shape(ChangeKind.SPIKE, start, stop, _SPIKE_PENALTY + length_penalty)
        for start, stop in sorted(spans)
        # At either end a spike cannot be told from a step.
        if start > 0 and stop < sweep_count - 1
    ]


def _creeps(sweep_count: int, length_penalty: float) -> list[Shape]:
    knot_count = _KNOTS if sweep_count < _LONG_HISTORY_SWEEPS else _KNOTS_IN_LONG_HISTORY
    knots = np.unique(np.linspace(0, sweep_count - 1, knot_count).round().astype(int)).tolist()
    creeps = []
    for last_unchanged, stop in combinations(knots, 2):
        length = stop - last_unchanged + 1
        if length < _SHORTEST_CREEP:
            continue
        penalty = _WHOLE_CREEP_PENALTY if length == sweep_count else _PARTIAL_CREEP_PENALTY + max(length_penalty, 0)
        creeps.append(Shape(ChangeKind.CREEP, last_unchanged + 1, stop, penalty))
    return creeps
