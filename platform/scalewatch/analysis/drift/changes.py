"""The shifts that were found on a line, as changes with their effects."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from scalewatch.analysis.detection.shifts import FoundShift, is_material
from scalewatch.analysis.drift.agreeing_shifts import agreeing_shifts, estimate_of, worsening
from scalewatch.analysis.drift.control import Control, control_of
from scalewatch.analysis.drift.effects import Effects, difference_of
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.lines import Line, is_provisional
from scalewatch.domain.answers.drift import Change, ChangeBasis, ChangeKind, Effect, MachineEvidence, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.marks import Mark, MarkAction, acceptances, machine_acceptances
from scalewatch.domain.measured.sweep_trials import SweepTrials

# Later changes undo an earlier one only where they take back more than this share of it.
_UNDONE_SHARE = 0.7
# What they leave of it is noise within this many standard errors.
_NOISE_ERRORS = 2
# Half of a 95% interval, in standard errors.
_INTERVAL_ERRORS = 1.96
# Accepting a version in the last of this many parts of a creep covers it; much more of the creep is a new change.
_CREEP_PARTS = 3


class _Values(NamedTuple):
    """A parameter as it is reported."""

    before: float
    after: float
    change: Estimate
    basis: ChangeBasis


class _Event(NamedTuple):
    """The changes of several parameters between the same two states, which have one effect."""

    first: int
    """The position of the last sweep before."""
    last: int
    effect: Effect
    changes: list[Change]


def changes_on(history: ExperimentHistory, line: Line, effects: Effects) -> list[Change]:
    """In the order of the sweeps."""
    describer = _Describer(history, line, effects)
    events = [describer.event(list(together)) for _, together in groupby(describer.shifts, key=_span)]
    return [change for event in events for change in _with_cost(event, events, effects)]


def _span(shift: FoundShift) -> tuple[int, int, ChangeKind]:
    return shift.stop, shift.start, shift.kind


class _Describer:
    def __init__(self, history: ExperimentHistory, line: Line, effects: Effects) -> None:
        self._history = history
        self._line = line
        self._effects = effects
        self._acceptances = acceptances(history.marks, line.sweeps[0].series.id)
        self._machine_acceptances = machine_acceptances(history.marks, line.sweeps[0].series.id)
        self.shifts = sorted(agreeing_shifts(history, line), key=_span)

    def event(self, shifts: Sequence[FoundShift]) -> _Event:
        line = self._line
        # Speed is followed on more sweeps than scaling, so the shift that reaches furthest back sets the sides.
        widest = min(shifts, key=lambda shift: shift.previous)
        sweeps_before, sweeps_after = line.sides_of(widest)
        old, new = self._history.fit_of_sweeps(sweeps_before), self._history.fit_of_sweeps(sweeps_after)
        effect = self._effects.between(old, new)
        assert effect is not None, "a shift is found only on counts that both sides have"
        of_whole_versions = self._history.are_current(sweeps_before) and self._history.are_current(sweeps_after)
        basis = ChangeBasis.VERSIONS if of_whole_versions else ChangeBasis.SOME_SWEEPS
        got_faster = any(shift.parameter == Parameter.SPEED and shift.size < 0 for shift in shifts)
        controls = {control_of(shift, line) for shift in shifts}
        machine = self._machine(shifts, controls)
        last_sweep, by_code = line.sweeps[widest.stop], self._is_by_code(widest) and not machine

        changes = []
        for shift in shifts:
            values, acceptance = _values(shift, old, new, basis), self._acceptance(shift)
            changes.append(
                Change(
                    version=line.labels[widest.stop],
                    since=line.labels[widest.previous],
                    sweep=line.sweeps[widest.start].id,
                    parameter=shift.parameter,
                    kind=shift.kind,
                    before=values.before,
                    after=values.after,
                    change=values.change,
                    worse=shift.size > 0,
                    by_code=by_code,
                    machine=machine,
                    provisional=is_provisional(shift),
                    harmless=shift.size > 0 and got_faster and _is_faster_everywhere(old, new),
                    undone=self._is_undone(shift),
                    accepted=acceptance.reason if acceptance else None,
                    branch=line.is_branch,
                    effect=effect,
                    monthly_cost=None,
                    basis=values.basis,
                    dated=last_sweep.date if by_code else last_sweep.measured_at,
                    first_seen=_first_seen(line.sweeps[widest.previous], line.sweeps[widest.start]),
                    is_controlled=Control.CODE in controls,
                    sweeps_before=_ids(sweeps_before),
                    sweeps_after=_ids(sweeps_after),
                )
            )
        # The search lets a parameter move beyond its bound, where no estimate follows it.
        visible = [change for change in changes if change.after != change.before]
        return _Event(widest.previous, widest.stop, effect, visible or changes)

    def _machine(self, shifts: Sequence[FoundShift], controls: set[Control]) -> MachineEvidence | None:
        if any((mark := self._acceptance(shift)) and mark.action == MarkAction.ACCEPT_MACHINE for shift in shifts):
            return MachineEvidence.MARKED
        return MachineEvidence.MEASURED if controls - {Control.NONE} == {Control.MACHINE} else None

    def _is_by_code(self, shift: FoundShift) -> bool:
        """Whether it lies between versions, and not between the sweeps of one."""
        labels = self._line.labels
        if shift.kind != ChangeKind.SPIKE:
            return labels[shift.previous] != labels[shift.stop]
        begins_with_version = labels[shift.previous] != labels[shift.start]
        ends_with_version = labels[shift.stop] not in labels[shift.stop + 1 :]
        return begins_with_version and ends_with_version

    def _is_undone(self, shift: FoundShift) -> bool:
        """Whether later changes took it back, to within what could be told or would matter."""
        if shift.kind == ChangeKind.SPIKE:
            return True
        later = [
            other
            for other in self.shifts[self.shifts.index(shift) + 1 :]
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

    def _acceptance(self, shift: FoundShift) -> Mark | None:
        labels = self._line.labels
        if shift.kind == ChangeKind.CREEP:
            last_part = (shift.stop - shift.start) // _CREEP_PARTS
            covering = labels[shift.stop - last_part :]
        else:
            covering = [labels[shift.stop]]
        marks = [self._acceptances.get(label) for label in covering]
        if not self._is_by_code(shift):
            marks.insert(0, self._machine_acceptances.get(labels[shift.stop]))
        return next((mark for mark in marks if mark and mark.covers(self._line.sweeps[shift.start].measured_at)), None)


def _first_seen(before: SweepTrials, after: SweepTrials) -> datetime | None:
    """Sweeps of one and the same moment were not measured at it, but stored."""
    return None if after.known_day == before.known_day else after.known_day


def _ids(sweeps: Sequence[SweepTrials]) -> tuple[int, ...]:
    return tuple(sweep.id for sweep in sweeps)


def _values(shift: FoundShift, old: Fit, new: Fit, basis: ChangeBasis) -> _Values:
    """Those of the fits on its two sides. Fits on different counts may not show it, and then the search's serve."""
    before, after = estimate_of(old, shift.parameter), estimate_of(new, shift.parameter)
    # Amdahl's alpha, which is all that two counts give, holds the USL's beta too.
    is_same_law = shift.parameter == Parameter.SPEED or old.law == new.law
    if is_same_law and before and after and before.value is not None and after.value is not None:
        agrees = (after.value - before.value) * worsening(new, shift.parameter) * shift.size >= 0
        if agrees:
            change = difference_of(before, after)
            if change.low is None:
                change = _with_search_interval(shift, after.value - before.value, before.value)
            return _Values(before.value, after.value, change, basis)
    return _searched_values(shift, old)


def _searched_values(shift: FoundShift, old: Fit) -> _Values:
    if shift.parameter == Parameter.SPEED:
        point = old.point_at(min(shift.grid))
        assert point is not None
        before = point.typical.value or 0.0
        after = before * math.exp(shift.size * worsening(old, shift.parameter))
    else:
        before, after = shift.per_worker()
    return _Values(before, after, _with_search_interval(shift, after - before, before), ChangeBasis.SHARED_COUNTS)


def _with_search_interval(shift: FoundShift, change: float, before: float) -> Estimate:
    half_width = _INTERVAL_ERRORS * shift.error
    if shift.parameter == Parameter.SPEED:
        after = before + change
        return Estimate(change, after * math.exp(-half_width) - before, after * math.exp(half_width) - before)
    if min(shift.grid) != 1:
        # The search's unit is then another than the fits'.
        half_width *= abs(change / shift.size)
    return Estimate(change, change - half_width, change + half_width)


def _is_faster_everywhere(old: Fit, new: Fit) -> bool:
    sign = worsening(new, Parameter.SPEED)
    pairs = [(earlier, point) for point in new.points if (earlier := old.point_at(point.workers))]
    return all(sign * ((point.typical.value or 0) - (earlier.typical.value or 0)) < 0 for earlier, point in pairs)


def _with_cost(event: _Event, events: Sequence[_Event], effects: Effects) -> list[Change]:
    """An event's cost is given once, with the change that leads it, so that costs can be added up."""
    lead = min(event.changes, key=Change.leading_first)
    cost = effects.monthly_cost(event.effect, _seconds_counted_elsewhere(event, events))
    return [replace(change, monthly_cost=cost) if change is lead else change for change in event.changes]


def _seconds_counted_elsewhere(event: _Event, events: Sequence[_Event]) -> float:
    """A creep's whole change holds the shorter events within it. Of one that overlaps, it holds that share."""
    seconds = 0.0
    for other in events:
        is_shorter = (other.last - other.first, other.first) < (event.last - event.first, event.first)
        overlap = min(event.last, other.last) - max(event.first, other.first)
        if is_shorter and overlap > 0 and other.changes[0].kind != ChangeKind.SPIKE:
            added = (other.effect.run_time_after or 0) - (other.effect.run_time_before or 0)
            seconds += (added - _seconds_counted_elsewhere(other, events)) * overlap / (other.last - other.first)
    return seconds
