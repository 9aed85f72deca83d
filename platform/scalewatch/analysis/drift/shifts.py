"""Where a series' sweeps changed. Sweeps are compared only on counts that they share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from scalewatch.analysis.drift.curves import LEAST_VARIANCE, Curves, curves_of, free_parameters
from scalewatch.analysis.drift.detect import Detection, Shift, detect
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.domain.answers.drift import ChangeKind, Parameter
from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of

Grid = frozenset[float]

# How far unchanged sweeps usually lie apart, as a share of the time, before the history says more.
_USUAL_SCALING, _USUAL_SPEED = 0.02, 0.02
# Smaller changes of the time are not reported, however significant.
MATERIAL = {Parameter.ALPHA: 0.03, Parameter.BETA: 0.03, Parameter.SPEED: 0.05}
_MOST_GRIDS = 4
_BLIND = 0.25
# A sweep's own scatter is steadied with the history's, as if by this many more trials.
_POOLED = 20
# For a sweep without repeats, in a history too short to show its noise.
_UNKNOWN_NOISE = 0.05


@dataclass(frozen=True, eq=False)
class FoundShift:
    """Places are among all the sweeps given, and `previous` is the last one compared before the change.

    Speed is the log time per unit of work at the smallest count of `workers`. `levels` are alpha and
    beta just before the change.
    """

    parameter: Parameter
    kind: ChangeKind
    previous: int
    start: int
    stop: int
    sweeps_since: int
    before: float
    size: float
    error: float
    workers: Floats
    levels: tuple[float, float]


@dataclass(frozen=True)
class SweepSequence:
    """`levels` has the smoothed alpha, beta and speed of every sweep; NaN where it was not compared."""

    found: list[FoundShift]
    grid: Grid
    speed_count: float
    levels: Floats
    compared: set[int]


def find_changes(sweeps: Sequence[SweepTrials]) -> SweepSequence:
    """The sweeps must be in order: by version, then by time."""
    counts = [sweep.counts for sweep in sweeps]
    levels = np.full((len(sweeps), 3), np.nan)
    found: list[FoundShift] = []
    compared: set[int] = set()
    grids = list(_grids(counts))
    for grid in grids:
        members = [place for place, own in enumerate(counts) if grid <= own]
        detection, informed = _scaling([sweeps[place] for place in members], grid)
        smooth = np.pad(detection.levels, ((0, 0), (0, 2 - detection.levels.shape[1])))
        levels[members, :2] = np.where(np.isnan(levels[members, :2]), smooth, levels[members, :2])
        compared.update(members if informed else ())
        new = (_found(shift, members, smooth, grid) for shift in detection.shifts)
        found += [one for one in new if material(one) and not any(_same(one, other) for other in found)]

    seen = Counter(count for own in counts for count in own)
    count = min(grids[0]) if grids else min(seen, key=lambda count: (-seen[count], count))
    members = [place for place, own in enumerate(counts) if count in own]
    detection = _speed([sweeps[place] for place in members], count)
    levels[members, 2] = detection.levels[:, 0]
    for shift in detection.shifts:
        one = _found(shift, members, detection.levels, frozenset([count]), speed=True)
        found += [one] * material(one)
    order = (Parameter.SPEED, Parameter.ALPHA, Parameter.BETA)
    found.sort(key=lambda one: (one.stop if one.kind == ChangeKind.CREEP else one.start, order.index(one.parameter)))
    return SweepSequence(found, grids[0] if grids else frozenset(), count, levels, compared)


def _grids(counts: Sequence[Grid]) -> Iterator[Grid]:
    """First the counts that say most about most sweeps; then others that link more sweeps or reach further."""
    common = [grid for grid, _ in Counter(counts).most_common(12)]
    candidates = {grid for grid in (*common, *(a & b for a, b in combinations(common, 2))) if len(grid) > 1}
    members = {grid: [place for place, own in enumerate(counts) if grid <= own] for grid in candidates}
    reach: dict[int, float] = {}
    ranked = sorted(candidates, key=lambda grid: (-len(members[grid]) * (min(len(grid), 12) - 1), sorted(grid)))
    chosen = 0
    for grid in ranked:
        # Each sweep after the first is compared with those before it, up to the grid's largest count.
        if chosen < _MOST_GRIDS and any(reach.get(place, 0) < max(grid) for place in members[grid][1:]):
            chosen += 1
            reach |= {place: max(reach.get(place, 0), max(grid)) for place in members[grid][1:]}
            yield grid


def _versions(sweeps: Sequence[SweepTrials]) -> Ints:
    return np.cumsum([0, *(a.version.label != b.version.label for a, b in pairwise(sweeps))])


def _scaling(sweeps: Sequence[SweepTrials], grid: Grid) -> tuple[Detection, bool]:
    """The detection, and whether the data shows its own noise, without which finding nothing means nothing."""
    curves = curves_of([measurements_of([sweep], grid) for sweep in sweeps])
    variance, scale, informed = _noise(curves)
    parameters = free_parameters(curves, variance)
    alpha, beta = np.pad(np.clip(np.median(parameters.values, axis=0), 0, 1), (0, 1))[:2]
    largest = max(curves.workers[-1], 2)
    time = float(relative_time(np.array(largest), alpha, beta))
    usual = _USUAL_SCALING * time * np.array([1, 0.5 / largest])[: parameters.values.shape[1]]
    covariance = np.nan_to_num(parameters.covariance * scale[:, None, None])
    # With beta held, as the search tests it. Where even so a large step could hide, nothing found is no news.
    sharpest = 1 / np.sqrt(np.linalg.pinv(covariance[-1])[0, 0] + 1e-300)
    informed &= bool(3.3 * sharpest * np.sqrt(1 + 1 / max(len(sweeps) - 1, 1)) < _BLIND * time)
    return detect(parameters.values, covariance, _versions(sweeps), usual), informed


def _speed(sweeps: Sequence[SweepTrials], count: float) -> Detection:
    curves = curves_of([measurements_of([sweep], [count]) for sweep in sweeps])
    variance, scale = _noise(curves)[:2] if curves.freedom.any() else (np.full(1, LEAST_VARIANCE), np.ones(len(sweeps)))
    return detect(curves.log_time, (variance * scale[:, None])[:, :, None], _versions(sweeps), np.array([_USUAL_SPEED]))


def _noise(curves: Curves) -> tuple[Floats, Floats, bool]:
    """The history's variance of a mean at each count, and each sweep's multiple of it."""
    repeated = curves.freedom > 0
    if repeated.any():
        own = np.maximum(curves.variance, LEAST_VARIANCE)
        variance = np.quantile(own[repeated], 0.55, axis=0)
        ratio = np.exp(np.log(own / variance).mean(1))
        # A sweep that looks quieter than the rest was mostly lucky; one that is noisier counts for less.
        steadied = (curves.freedom * ratio + _POOLED) / (curves.freedom + _POOLED)
        scale = np.where(repeated, np.maximum(np.maximum(steadied, ratio / 2), 1), 5)
        return variance, scale, bool(repeated.sum() > 1)
    sweeps, counts = curves.log_time.shape
    # Single trials show their noise in how the shape of the curve wavers from sweep to sweep.
    wavering = np.diff(curves.log_time - curves.log_time.mean(1, keepdims=True), axis=0)
    informed = sweeps >= 5
    noise = 1.48 * np.median(np.abs(wavering)) / np.sqrt(2 * (1 - 1 / counts)) if informed else _UNKNOWN_NOISE
    return np.full(counts, max(noise**2, LEAST_VARIANCE)), np.ones(sweeps), informed


def _found(shift: Shift, members: list[int], levels: Floats, grid: Grid, speed: bool = False) -> FoundShift:
    before = levels[shift.start - 1]
    return FoundShift(
        parameter=Parameter.SPEED if speed else (Parameter.ALPHA, Parameter.BETA)[shift.parameter],
        kind=shift.kind,
        previous=members[shift.start - 1],
        start=members[shift.start],
        stop=members[shift.stop],
        sweeps_since=len(members) - shift.start,
        before=float(before[shift.parameter]),
        size=shift.size,
        error=shift.error,
        workers=np.array(sorted(grid)),
        levels=(0.0, 0.0) if speed else (float(before[0]), float(before[1])),
    )


def material(one: FoundShift) -> bool:
    if one.parameter == Parameter.SPEED:
        return bool(abs(one.size) >= np.log1p(MATERIAL[Parameter.SPEED]))
    term = 1 - 1 / one.workers[-1] if one.parameter == Parameter.ALPHA else one.workers[-1] - 1
    return bool(abs(one.size * term) >= MATERIAL[one.parameter] * abs(relative_time(one.workers[-1], *one.levels)))


def _same(one: FoundShift, other: FoundShift) -> bool:
    """Whether two grids have seen one change."""
    near = one.previous <= other.stop + 1 and other.previous <= one.stop + 1
    return near and one.workers.tolist() != other.workers.tolist()
