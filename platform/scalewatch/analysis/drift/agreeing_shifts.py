"""A line's shifts, held to the estimates that people see beside them."""

from dataclasses import replace

import numpy as np

from scalewatch.analysis.detection.directions import ShownEstimates
from scalewatch.analysis.detection.shifts import COLUMNS, FoundShift, find_changes
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.lines import Line
from scalewatch.domain.answers.drift import ChangeKind, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit


def agreeing_shifts(history: ExperimentHistory, line: Line) -> list[FoundShift]:
    """The line's own. Where one points against the fits on its two sides, the best explanation that does not."""
    shifts = _worth_telling(line.sequence.shifts, line)
    if not shifts:
        return []
    shown = _shown_estimates(history, line)
    if any(_points_against(shift, shown) for shift in shifts):
        shifts = _worth_telling(find_changes(line.sweeps, shown).shifts, line)
    alpha_places = {shift.stop for shift in shifts if shift.parameter == Parameter.ALPHA}
    return [shift if shift.stop in alpha_places else _as_the_fits_show_it(shift, shown) for shift in shifts]


def _worth_telling(shifts: list[FoundShift], line: Line) -> list[FoundShift]:
    """A spike of a single sweep without repeats is one odd run."""
    return [
        shift
        for shift in shifts
        if line.is_own(shift) and (shift.has_repeats or shift.kind != ChangeKind.SPIKE or shift.stop > shift.start)
    ]


def estimate_of(fit: Fit, parameter: Parameter) -> Estimate | None:
    """The one that is shown for a version."""
    match parameter:
        case Parameter.ALPHA:
            return fit.alpha
        case Parameter.BETA:
            return fit.usl.beta if fit.usl else None
        case Parameter.SPEED:
            return fit.single_worker


def worsening(fit: Fit, parameter: Parameter) -> int:
    """The sign of a change for the worse."""
    return -1 if parameter == Parameter.SPEED and fit.metric == "throughput" else 1


def _shown_estimates(history: ExperimentHistory, line: Line) -> ShownEstimates:
    firsts = np.flatnonzero(np.diff(line.stretches, prepend=-1)).tolist()
    ends = [*firsts[1:], len(line.sweeps)]
    fits = [history.fit_of_sweeps(line.sweeps[first:end]) for first, end in zip(firsts, ends, strict=True)]
    values = np.array([[_higher_is_worse(fit, parameter) for parameter in COLUMNS] for fit in fits])
    numbers: dict[tuple[float, ...], int] = {}
    count_sets = [numbers.setdefault(tuple(point.workers for point in fit.points), len(numbers)) for fit in fits]
    return ShownEstimates(values[line.stretches], line.stretches, np.array(count_sets)[line.stretches])


def _higher_is_worse(fit: Fit, parameter: Parameter) -> float:
    estimate = estimate_of(fit, parameter)
    return np.nan if estimate is None or estimate.value is None else estimate.value * worsening(fit, parameter)


def _as_the_fits_show_it(shift: FoundShift, shown: ShownEstimates) -> FoundShift:
    """Noise can pass a change of alpha off as beta's. It is alpha's where both fits have a beta of 0."""
    alpha_change, beta_change, _ = (shown.values[shift.stop] - shown.values[shift.previous]).tolist()
    if shift.parameter == Parameter.BETA and beta_change == 0 and alpha_change * shift.size > 0:
        error = shift.error * alpha_change / shift.size
        return replace(shift, parameter=Parameter.ALPHA, size=alpha_change, error=error)
    return shift


def _points_against(shift: FoundShift, shown: ShownEstimates) -> bool:
    (signs,) = shown.signs(np.array([shift.previous]), np.array([shift.stop]))
    return bool(signs[COLUMNS.index(shift.parameter)] * shift.size < 0)
