"""Where a series' sweeps changed. Sweeps are compared only on counts that they share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.detection.curves import Curves, curves_of, free_parameters
from scalewatch.analysis.detection.detect import Shift, detect
from scalewatch.analysis.detection.directions import ShownEstimates
from scalewatch.analysis.detection.doubts import Doubts
from scalewatch.analysis.detection.grids import Grid, choose_grids, commonest_count, sweeps_with
from scalewatch.analysis.detection.noise import history_noise
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.domain.answers.drift import ChangeKind, Parameter
from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of

# How far unchanged sweeps usually lie apart, as a share of the time, before the history says more.
_USUAL_SCALING_SPREAD = 0.02
_USUAL_SPEED_SPREAD = 0.02
# Beta is taken to move the time at the largest count by this share of what alpha does.
_BETA_SPREAD_SHARE = 0.5
# Smaller changes of the time are not reported, however significant: by alpha or beta at the largest count, by speed.
_MATERIAL_SCALING = 0.03
_MATERIAL_SPEED = 0.05
# Where a step of this share of the time could hide in the noise, finding nothing is no news.
_BLIND_SHARE = 0.25
# A step is taken to hide up to this many standard errors.
_HIDDEN_ERRORS = 3.3

# The order of the parameters in a search's values, and in the shown estimates.
COLUMNS = (Parameter.ALPHA, Parameter.BETA, Parameter.SPEED)
_ORDER_WITHIN_A_SWEEP = (Parameter.SPEED, Parameter.ALPHA, Parameter.BETA)


@dataclass(frozen=True, eq=False, kw_only=True)
class FoundShift:
    """A shift in one parameter of a series. Its positions are among all the sweeps given."""

    parameter: Parameter
    kind: ChangeKind
    previous: int
    """The last sweep that was compared before it."""
    start: int
    """The first sweep that differs."""
    stop: int
    """The sweep at which it is complete; for a spike, the last that differs."""
    sweeps_before: int
    """How many sweeps were compared before `start`."""
    sweeps_since: int
    """How many sweeps were compared from `start` on."""
    size: float
    """Above 0 is worse. For speed it is in log time; alpha and beta take the grid's smallest count as one worker."""
    error: float
    """The standard error of the size."""
    grid: Grid
    """The counts on which it was found; for speed, a single count."""
    alpha_before: float
    """On that grid and without bounds; 0 for a shift of speed."""
    beta_before: float
    """Likewise."""
    has_repeats: bool
    """Whether any of the sweeps that it was found in has more than one trial at a count."""

    def per_worker(self) -> tuple[float, float]:
        """Its alpha or beta before and after, as a fit has them: for a single worker, and within a law's bounds."""
        is_alpha = self.parameter == Parameter.ALPHA
        alpha = self.alpha_before + np.array([0, self.size * is_alpha])
        beta = self.beta_before + np.array([0, self.size * (not is_alpha)])
        smallest = min(self.grid)
        single_worker = np.maximum(relative_time(np.array(1 / smallest), alpha, beta), TINY)
        own_beta = beta / smallest / single_worker
        before, after = (
            np.clip((alpha - beta) / single_worker + own_beta, 0, 1) if is_alpha else np.maximum(own_beta, 0)
        )
        return float(before), float(after)


@dataclass(frozen=True, kw_only=True)
class SweepSequence:
    """What a series' sweeps show."""

    shifts: list[FoundShift]
    """The material shifts, in the order of the sweeps."""
    grid: Grid
    """The counts that say most about most sweeps; empty where no two sweeps share two counts."""
    speed_count: float
    """The count at which speed was followed."""
    compared: set[int]
    """The sweeps whose scaling was compared precisely enough for finding nothing to mean something."""


class _ScalingHistory(NamedTuple):
    """What the sweeps that have a grid show of alpha and beta."""

    shifts: list[FoundShift]
    is_conclusive: bool


def find_changes(sweeps: Sequence[SweepTrials], shown: ShownEstimates | None = None) -> SweepSequence:
    """The sweeps must be in order: by version, then by time. With `shown`, no shift points against those."""
    sweep_counts = [sweep.counts for sweep in sweeps]
    grids = choose_grids(sweep_counts)
    shifts: list[FoundShift] = []
    compared: set[int] = set()
    for grid in grids:
        members = sweeps_with(grid, sweep_counts)
        scaling = _follow_scaling(sweeps, members, grid, shown)
        # An earlier grid has the first word.
        shifts += [shift for shift in scaling.shifts if not any(_adjoin(shift, earlier) for earlier in shifts)]
        if scaling.is_conclusive:
            compared.update(members)

    speed_count = min(grids[0]) if grids else commonest_count(sweep_counts)
    speed_shifts = _follow_speed(sweeps, sweeps_with(frozenset([speed_count]), sweep_counts), speed_count, shown)
    return SweepSequence(
        shifts=sorted([*shifts, *speed_shifts], key=_reporting_order),
        grid=grids[0] if grids else frozenset(),
        speed_count=speed_count,
        compared=compared,
    )


def is_material(shift: FoundShift) -> bool:
    """Whether it moves the time enough to be worth a report."""
    if shift.parameter == Parameter.SPEED:
        return bool(abs(shift.size) >= np.log1p(_MATERIAL_SPEED))
    largest = max(shift.grid) / min(shift.grid)
    time_per_size = 1 - 1 / largest if shift.parameter == Parameter.ALPHA else largest - 1
    time_before = relative_time(np.array(largest), shift.alpha_before, shift.beta_before)
    return bool(abs(shift.size * time_per_size) >= _MATERIAL_SCALING * abs(time_before))


def _follow_scaling(
    sweeps: Sequence[SweepTrials], members: list[int], grid: Grid, shown: ShownEstimates | None
) -> _ScalingHistory:
    """`members` are the positions of the sweeps that have the grid."""
    curves = curves_of([measurements_of([sweeps[member]], grid) for member in members])
    noise = history_noise(curves)
    parameters = free_parameters(curves, noise.variance)
    covariance = np.nan_to_num(parameters.covariance * noise.sweep_factors[:, None, None])

    largest = max(curves.workers[-1] / curves.workers[0], 2)
    usual_alpha, usual_beta = _alpha_and_beta(np.median(parameters.values, axis=0))
    usual_time = max(float(relative_time(np.array(largest), usual_alpha, usual_beta)), 1 / largest)
    usual_spread = _USUAL_SCALING_SPREAD * usual_time * np.array([1, _BETA_SPREAD_SHARE / largest])
    parameter_count = parameters.values.shape[1]
    detection = detect(
        parameters.values,
        covariance,
        _version_numbers(sweeps, members),
        usual_spread[:parameter_count],
        Doubts(of_speed=False, has_repeats=bool(curves.freedom.any())),
        shown.part(members, range(parameter_count)) if shown else None,
    )

    alpha, beta = _alpha_and_beta(detection.levels)
    shifts = [
        _located(shift, COLUMNS[shift.parameter], members, curves, alpha[shift.start - 1], beta[shift.start - 1])
        for shift in detection.shifts
    ]
    return _ScalingHistory(
        shifts=list(filter(is_material, shifts)),
        is_conclusive=noise.is_known and _largest_hidden_step(covariance) < _BLIND_SHARE * usual_time,
    )


def _follow_speed(
    sweeps: Sequence[SweepTrials], members: list[int], count: float, shown: ShownEstimates | None
) -> list[FoundShift]:
    """The material shifts among the sweeps that have the count."""
    grid = frozenset([count])
    curves = curves_of([measurements_of([sweeps[member]], grid) for member in members])
    noise = history_noise(curves)
    covariance = (noise.variance * noise.sweep_factors[:, None])[:, :, None]
    detection = detect(
        curves.log_time,
        covariance,
        _version_numbers(sweeps, members),
        np.array([_USUAL_SPEED_SPREAD]),
        Doubts(of_speed=True, has_repeats=bool(curves.freedom.any())),
        shown.part(members, [COLUMNS.index(Parameter.SPEED)]) if shown else None,
    )
    shifts = [_located(shift, Parameter.SPEED, members, curves) for shift in detection.shifts]
    return list(filter(is_material, shifts))


def _alpha_and_beta(values: Floats) -> tuple[Floats, Floats]:
    """The columns of the values. Two counts give no beta, which is then 0."""
    alpha = values[..., 0]
    return alpha, values[..., 1] if values.shape[-1] > 1 else np.zeros_like(alpha)


def _version_numbers(sweeps: Sequence[SweepTrials], members: list[int]) -> Ints:
    labels = [sweeps[member].version.label for member in members]
    return np.cumsum([0, *(earlier != later for earlier, later in pairwise(labels))])


def _largest_hidden_step(covariance: Floats) -> float:
    """The rise of alpha in the newest sweep that could go unseen; with beta held, as the search tests it."""
    newest_error = 1 / np.sqrt(np.linalg.pinv(covariance[-1])[0, 0] + TINY)
    earlier_sweeps = max(len(covariance) - 1, 1)
    return float(_HIDDEN_ERRORS * newest_error * np.sqrt(1 + 1 / earlier_sweeps))


def _located(
    shift: Shift, parameter: Parameter, members: list[int], curves: Curves, alpha: float = 0.0, beta: float = 0.0
) -> FoundShift:
    """A shift among the members, as one among all the sweeps."""
    return FoundShift(
        parameter=parameter,
        kind=shift.kind,
        previous=members[shift.start - 1],
        start=members[shift.start],
        stop=members[shift.stop],
        sweeps_before=shift.start,
        sweeps_since=len(members) - shift.start,
        size=shift.size,
        error=shift.error,
        grid=frozenset(curves.workers.tolist()),
        has_repeats=bool(curves.freedom.any()),
        alpha_before=float(alpha),
        beta_before=float(beta),
    )


def _adjoin(shift: FoundShift, other: FoundShift) -> bool:
    """Whether they overlap or lie side by side, which on two grids is one change seen twice."""
    return shift.previous <= other.stop + 1 and other.previous <= shift.stop + 1


def _reporting_order(shift: FoundShift) -> tuple[int, int]:
    sweep = shift.stop if shift.kind == ChangeKind.CREEP else shift.start
    return sweep, _ORDER_WITHIN_A_SWEEP.index(shift.parameter)
