"""How much a shift gains once a machine may wander, or a single night go wrong.

The search takes sweeps to be independent, with normal errors. On real machines tonight is like last night, and a few
nights lie far out, and both then look like steps. So each shift that it finds must also pay under these doubts.
A gain is in -2 log likelihood, as the search's penalties are, and the values are in units of the usual spread.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from scalewatch.analysis.detection.shapes import Shape
from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Floats, Ints

# The spreads that are tried, as powers of e times the usual, and the width of their log-normal priors.
_LOG_SPREADS = np.arange(-2.5, 4.6, 0.5)
_SPREAD_PRIOR_WIDTH = 1.0
# From one sweep to the next, a wandering level keeps one of these shares of its distance from the usual.
_CORRELATIONS = (0.7, 0.9)
# The chances that a series wanders at all. Speed is then expected to do so by this power of e times its usual spread.
_SPEED_WANDERS, _SCALING_WANDERS = 0.8, 0.2
_LOG_SPEED_WANDER = 0.5
# Averaging over the noise gains less than the search's best noise does, which must not cost a change of scaling.
_SCALING_LEEWAY = 3.0
# A change of speed pays this much more up to the first of two sizes, and nothing from the second. A usual spread is 2%.
_SMALL_SHIFT_PENALTY = 10.0
_SWING_OF_STEP, _SWING_OF_CREEP = (7.0, 10.5), (9.0, 14.0)
# That grows with the history, as the first few sweeps cannot gain much.
_SWEEPS_WITHOUT_EXTRA, _SMALL_SHIFT_PENALTY_PER_SWEEP = 3, 2.0
# Of all shapes, a creep is most like a wander.
_CREEP_PENALTY = 2.0
# Without repeats, a history of this many sweeps is also doubted for its outliers, with this margin,
_SWEEPS_TO_SHOW_TAILS = 8
_OUTLIER_MARGIN = 3.0
# and a step that goes back must part runs that chance would form once in 150 times.
_RUNS_PENALTY = 10.0
# A spike lies on a step's other level where it comes within this share of the step.
_OTHER_LEVEL_WITHIN = 0.5
# The degrees of freedom of Student's t that are tried, from the heaviest tails to nearly none.
_FREEDOMS = np.array([1.5, 3.0, 8.0])
_REWEIGHTINGS = 12
_RIDGE = 1e-9
# A shift is doubted on this many sweeps to either side of it. Of a long creep, so many in all stand for the rest.
_SWEEPS_AROUND = 50
_MOST_SWEEPS_IN_STRETCH = 120


@dataclass(frozen=True)
class Track:
    """One parameter over the whole history."""

    values: Floats
    variances: Floats
    """Those that each sweep knows of."""


@dataclass(frozen=True)
class Stretch:
    """One parameter's values in the sweeps around a shift."""

    places: Ints
    """Of the sweeps within the history, ascending."""
    values: Floats
    variances: Floats
    """Those that each sweep knows of."""
    design: Floats
    """A column for the constant and for each other shift, and last the shift's own."""


@dataclass(frozen=True)
class Doubts:
    """What to expect of a history before it is seen."""

    of_speed: bool
    """A machine that wanders mostly moves all counts alike, and so the speed and not the scaling."""
    has_repeats: bool
    """Whether a sweep's values are means, of which outliers were set aside."""


def withstands_by(shape: Shape, found: Mapping[Shape, float], track: Track, doubts: Doubts) -> float:
    """How much more a shift gains than it must, under the doubt that hurts it most.

    `found` are all the shifts of its parameter, itself too, with their sizes.
    """
    if shape.kind == ChangeKind.SPIKE:
        return 0.0
    sweep_count, others = len(track.values), [other for other in found if other != shape]
    stretch = _stretch(track, shape, others)
    if doubts.of_speed:
        gain = _gain_despite_wander(stretch, _SPEED_WANDERS, _LOG_SPEED_WANDER)
        margins = [gain - _needed_of_speed(shape, abs(found[shape]), sweep_count)]
    else:
        margins = [_gain_despite_wander(stretch, _SCALING_WANDERS, 0.0) - shape.penalty + _SCALING_LEEWAY]
    if sweep_count >= _SWEEPS_TO_SHOW_TAILS and not doubts.has_repeats:
        lasting = [other for other in others if other.kind != ChangeKind.SPIKE]
        # A step in the last sweep is only provisional, which says that it may be an outlier.
        extra = -_OUTLIER_MARGIN if shape.start == sweep_count - 1 else _OUTLIER_MARGIN
        margins.append(_gain_despite_outliers(_stretch(track, shape, lasting)) - shape.penalty - extra)
        margins.append(_gain_despite_two_levels(shape, found, track.values) - _RUNS_PENALTY)
    return min(margins)


def _needed_of_speed(shape: Shape, size: float, sweep_count: int) -> float:
    """Speed is looked at anew every night, so a change no larger than a wander's swing must be much surer."""
    is_creep = shape.kind == ChangeKind.CREEP
    smallness = np.interp(size, _SWING_OF_CREEP if is_creep else _SWING_OF_STEP, [1, 0])
    extra = min(_SMALL_SHIFT_PENALTY, _SMALL_SHIFT_PENALTY_PER_SWEEP * max(sweep_count - _SWEEPS_WITHOUT_EXTRA, 0))
    return float(shape.penalty + _CREEP_PENALTY * is_creep + extra * smallness)


def _gain_despite_two_levels(shape: Shape, found: Mapping[Shape, float], values: Floats) -> float:
    """Nights that fall on one of two levels by chance form runs too.

    So where a step goes back, or a night beside it lies on its other level, it gains no more than its runs are rare.
    """
    others = sorted((other for other in found if other != shape), key=lambda other: other.start)
    earlier = [other for other in others if other.kind != ChangeKind.SPIKE and other.start < shape.start][-1:]
    later = [other for other in others if other.kind != ChangeKind.SPIKE and other.start > shape.start][:1]
    first, end = earlier[0].start if earlier else 0, later[0].start if later else len(values)
    goes_back = any(found[other] * found[shape] < 0 for other in (*earlier, *later))
    spikes = (other for other in others if other.kind == ChangeKind.SPIKE and first <= other.start < end)
    crossings = (found[spike] / found[shape] * (1 if spike.start < shape.start else -1) for spike in spikes)
    if not (goes_back or any(abs(share - 1) < _OTHER_LEVEL_WITHIN for share in crossings)):
        return np.inf
    before, after = values[first : shape.start], values[shape.start : end]
    middle = (np.median(before) + np.median(after)) / 2
    new_before, new_after = (int(((run - middle) * found[shape] > 0).sum()) for run in (before, after))
    # Fisher's exact test, of the nights on the new level.
    on_new_level = new_before + new_after
    ways = sum(
        math.comb(len(after), count) * math.comb(len(before), on_new_level - count)
        for count in range(new_after, on_new_level + 1)
    )
    return 2 * (math.log(math.comb(end - first, on_new_level)) - math.log(ways))


def _stretch(track: Track, shape: Shape, others: Sequence[Shape]) -> Stretch:
    sweep_count = len(track.values)
    first, last = max(shape.start - _SWEEPS_AROUND, 0), min(shape.stop + _SWEEPS_AROUND, sweep_count - 1)
    places = np.unique(np.linspace(first, last, _MOST_SWEEPS_IN_STRETCH).round().astype(int))
    *of_others, own = (each.profile(sweep_count)[places] for each in (*others, shape))
    design = np.column_stack([np.ones(len(places)), *filter(np.ptp, of_others), own])
    return Stretch(places, track.values[places], track.variances[places], design)


def _gain_despite_wander(stretch: Stretch, chance_of_wander: float, log_wander: float) -> float:
    """The errors are independent ones and, with that chance, a level that wanders by about so much."""
    log_prior = _log_spread_prior(0.0)
    wanders = np.array([0.0, *np.exp(_LOG_SPREADS)])
    wander_prior = np.array([np.log1p(-chance_of_wander), *np.log(chance_of_wander) + _log_spread_prior(log_wander)])
    deviances = []
    for correlation in _CORRELATIONS:
        # In the eigenvectors of the wander's correlation, every mixture of the two errors is independent.
        distances = np.abs(stretch.places[:, None] - stretch.places)
        root_shape = np.sqrt((stretch.variances + 1) / np.mean(stretch.variances + 1))
        scales, rotation = np.linalg.eigh(correlation**distances / np.outer(root_shape, root_shape))
        independent = stretch.variances.mean() + np.exp(2 * _LOG_SPREADS)
        variances = independent[:, None, None] + wanders[:, None] ** 2 * scales
        values, design = rotation.T @ (stretch.values / root_shape), rotation.T @ (stretch.design / root_shape[:, None])
        deviances.append([_normal_deviance(values, columns, variances) for columns in (design[:, :-1], design)])
    log_chances = log_prior[:, None] + wander_prior - np.array(deviances) / 2
    without, with_shift = special.logsumexp(log_chances, axis=(0, 2, 3))
    return float(2 * (with_shift - without))


def _gain_despite_outliers(stretch: Stretch) -> float:
    """The errors follow Student's t, with whichever tails and scale fit best."""
    without, with_shift = (_t_deviance(stretch, design) for design in (stretch.design[:, :-1], stretch.design))
    return without - with_shift


def _log_spread_prior(log_centre: float) -> Floats:
    prior: Floats = special.log_softmax(-(((_LOG_SPREADS - log_centre) / _SPREAD_PRIOR_WIDTH) ** 2) / 2)
    return prior


def _normal_deviance(values: Floats, design: Floats, variances: Floats) -> Floats:
    """For each row of variances, with the sizes at their best."""
    residuals = _residuals(values, design, 1 / variances)
    deviance: Floats = (residuals**2 / variances + np.log(variances)).sum(-1)
    return deviance


def _t_deviance(stretch: Stretch, design: Floats) -> float:
    freedom, count = _FREEDOMS[:, None], len(stretch.values)
    weights = np.ones((len(_FREEDOMS), count))
    # Without a floor, a few values that happen to agree would pass for the whole of the noise.
    least_variance = np.exp(2 * _LOG_SPREADS[0]) + stretch.variances.mean() / 4
    for _ in range(_REWEIGHTINGS):
        squares = _residuals(stretch.values, design, weights) ** 2
        variance = np.maximum((weights * squares).sum(1, keepdims=True) / weights.sum(1, keepdims=True), least_variance)
        weights = (freedom + 1) / (freedom + squares / variance)
    log_density = -special.betaln(freedom / 2, 1 / 2) - np.log(freedom * variance) / 2
    log_density = log_density - (freedom + 1) / 2 * np.log1p(squares / variance / freedom)
    return float(-2 * log_density.sum(1).max())


def _residuals(values: Floats, design: Floats, weights: Floats) -> Floats:
    """Of weighted least squares, for each row of weights."""
    weighted = weights[..., None] * design
    normal = design.T @ weighted
    normal = normal + _RIDGE * np.eye(design.shape[1]) * normal
    sizes = np.linalg.solve(normal, (values @ weighted)[..., None])[..., 0]
    residuals: Floats = values - sizes @ design.T
    return residuals
