"""The shifts that were found, as changes with their effects."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.detection.shifts import FoundShift, SweepSequence, is_material
from scalewatch.analysis.drift.effects import CurveState, effect_of, size_with_interval
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.domain.answers.drift import Change, ChangeKind, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials

# Later changes undo an earlier one only where they take back more than this share of it.
_UNDONE_SHARE = 0.7
# What they leave of it is noise within this many standard errors.
_NOISE_ERRORS = 2
# A step is provisional until this many sweeps show it, as a single sweep may be a spike.
_CONFIRMING_SWEEPS = 2
# Accepting a version in the last of this many parts of a creep covers it; much more of the creep is a new change.
_CREEP_PARTS = 3


class _Values(NamedTuple):
    """A parameter as it is reported."""

    before: float
    after: float
    change: Estimate


class ChangeDescriber:
    """`sequence` is what was found in `sweeps`."""

    def __init__(
        self, history: ExperimentHistory, series: Series, sweeps: Sequence[SweepTrials], sequence: SweepSequence
    ) -> None:
        self._series = series
        self._sweeps = sweeps
        self._sequence = sequence
        self._labels = [sweep.version.label for sweep in sweeps]
        self._production = history.production[series]
        self._acceptances = acceptances(history.marks, series.id)
        self._largest_count = max(sequence.grid, default=sequence.speed_count)
        self._today = self._state_at(len(sweeps) - 1)

    def describe(self, shift: FoundShift) -> Change:
        simultaneous = [
            other for other in self._sequence.found if (other.start, other.stop) == (shift.start, shift.stop)
        ]
        parts = _parts_of_change(shift, simultaneous)
        # Changes of one version add up: each starts where the one before it ended.
        before_all = self._state_before(shift)
        before = before_all.after(simultaneous[: simultaneous.index(parts[0])])
        effect, monthly_cost = effect_of(
            parts,
            before=before,
            today=self._today,
            series=self._series,
            production=self._production,
            default_workers=self._largest_count if shift.parameter == Parameter.SPEED else max(shift.grid),
        )
        values = self._speed_values(shift, before) if shift.parameter == Parameter.SPEED else _scaling_values(shift)
        worse = shift.size > 0
        # Parts that share an effect share its cost, which is given with the part that got worse.
        bears_cost = worse or len(parts) == 1
        return Change(
            version=self._labels[shift.stop],
            since=self._labels[shift.previous],
            sweep=self._sweeps[shift.start].id,
            parameter=shift.parameter,
            kind=shift.kind,
            before=values.before,
            after=values.after,
            change=values.change,
            worse=worse,
            by_code=self._is_by_code(shift),
            provisional=shift.kind == ChangeKind.STEP and shift.sweeps_since < _CONFIRMING_SWEEPS,
            harmless=worse and self._is_faster_everywhere(shift, before_all, before_all.after(simultaneous)),
            undone=self._is_undone(shift),
            accepted=self._acceptance_reason(shift),
            effect=effect,
            monthly_cost=monthly_cost if bears_cost else None,
        )

    def _state_at(self, sweep: int) -> CurveState:
        return CurveState(
            alpha=_nearest_known(self._sequence.alpha, sweep),
            beta=_nearest_known(self._sequence.beta, sweep),
            log_time=_nearest_known(self._sequence.log_time, sweep),
            count=self._sequence.speed_count,
        )

    def _state_before(self, shift: FoundShift) -> CurveState:
        """A shift of alpha or beta starts from their values on its own grid."""
        state = self._state_at(shift.previous)
        if shift.parameter == Parameter.SPEED:
            return state
        return replace(state, alpha=shift.alpha_before, beta=shift.beta_before)

    def _speed_values(self, shift: FoundShift, before: CurveState) -> _Values:
        """A single worker's time or throughput. With a lone count other than 1, that count's."""
        timed = self._series.metric == "time"
        if self._sequence.grid:
            time = before.unit_time(1)
        elif timed and self._series.mode == "weak":
            time = math.exp(before.log_time) * before.count
        else:
            time = math.exp(before.log_time)
        power = 1 if timed else -1
        speed = time**power
        change, *ends = (speed * math.expm1(power * size) for size in size_with_interval(shift))
        return _Values(speed, speed + change, Estimate(change, min(ends), max(ends)))

    def _is_by_code(self, shift: FoundShift) -> bool:
        """Whether it lies between versions, and not between the sweeps of one."""
        labels = self._labels
        if shift.kind != ChangeKind.SPIKE:
            return labels[shift.previous] != labels[shift.stop]
        begins_with_version = labels[shift.previous] != labels[shift.start]
        ends_with_version = labels[shift.stop] not in labels[shift.stop + 1 :]
        return begins_with_version and ends_with_version

    def _is_faster_everywhere(self, shift: FoundShift, before: CurveState, after: CurveState) -> bool:
        return all(after.unit_time(count) < before.unit_time(count) for count in (*shift.grid, self._largest_count))

    def _is_undone(self, shift: FoundShift) -> bool:
        """Whether later changes took it back, to within what could be told or would matter."""
        if shift.kind == ChangeKind.SPIKE:
            return True
        shifts = self._sequence.found
        later = [
            other
            for other in shifts[shifts.index(shift) + 1 :]
            if other.parameter == shift.parameter and other.kind != ChangeKind.SPIKE
        ]
        remainder = shift.size + sum(other.size for other in later)
        share_left = remainder / shift.size
        if share_left <= 0:
            return True
        if share_left >= 1 - _UNDONE_SHARE:
            return False
        noise = _NOISE_ERRORS * math.hypot(shift.error, *(other.error for other in later))
        return abs(remainder) < noise or not is_material(replace(shift, size=remainder))

    def _acceptance_reason(self, shift: FoundShift) -> str | None:
        if shift.kind == ChangeKind.CREEP:
            last_part = (shift.stop - shift.start) // _CREEP_PARTS
            covering = self._labels[shift.stop - last_part :]
        else:
            covering = [self._labels[shift.stop]]
        mark = next((self._acceptances[label] for label in covering if label in self._acceptances), None)
        return mark.reason if mark and mark.covers(self._sweeps[shift.start].measured_at) else None


def _parts_of_change(shift: FoundShift, simultaneous: Sequence[FoundShift]) -> list[FoundShift]:
    """Alpha and beta that move against each other are one change of shape, with one effect."""
    scaling = [other for other in simultaneous if other.parameter != Parameter.SPEED]
    opposed = any(other.size > 0 for other in scaling) and any(other.size < 0 for other in scaling)
    return scaling if opposed and shift in scaling else [shift]


def _scaling_values(shift: FoundShift) -> _Values:
    """The search lets a parameter pass its bounds, which no law can."""
    is_alpha = shift.parameter == Parameter.ALPHA
    unbounded = shift.alpha_before if is_alpha else shift.beta_before
    upper_bound = 1 if is_alpha else math.inf
    return _Values(
        before=min(max(unbounded, 0), upper_bound),
        after=min(max(unbounded + shift.size, 0), upper_bound),
        change=Estimate(*size_with_interval(shift)),
    )


def _nearest_known(values: Floats, sweep: int) -> float:
    """From the nearest sweep at or before this that was compared, else the nearest after it, else 0."""
    known = np.flatnonzero(np.isfinite(values))
    if not len(known):
        return 0.0
    earlier = known[known <= sweep]
    return float(values[earlier[-1] if len(earlier) else known[0]])
