"""The sweeps of one line of releases, and the stretches into which changes divide its versions."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from scalewatch.analysis.detection.shifts import FoundShift, SweepSequence, find_changes
from scalewatch.domain.answers.drift import ChangeKind
from scalewatch.domain.measured.measurements import Ints
from scalewatch.domain.measured.sweep_trials import SweepTrials

# A step is provisional until this many sweeps show it, as a single sweep may be a spike.
_CONFIRMING_SWEEPS = 2
# So may the first one, where it has no repeats and so many others differ from it.
_SWEEPS_AGAINST_THE_FIRST = 7
# After a creep within one version, the last of this many parts of it stands for how things are.
_CREEP_PARTS = 5


def is_provisional(shift: FoundShift) -> bool:
    first_may_be_odd = (
        not shift.has_repeats and shift.sweeps_before == 1 and shift.sweeps_since >= _SWEEPS_AGAINST_THE_FIRST
    )
    return shift.kind == ChangeKind.STEP and (shift.sweeps_since < _CONFIRMING_SWEEPS or first_may_be_odd)


class Line:
    """The main line, or a branch after the sweeps that it grew from. Positions are in `sweeps`."""

    def __init__(self, before: Sequence[SweepTrials], own: Sequence[SweepTrials], *, is_branch: bool) -> None:
        self.sweeps = [*before, *own]
        """By version, and then by time."""
        self.labels = [sweep.version.label for sweep in self.sweeps]
        self.is_branch = is_branch
        self._first_own = len(before)

    @cached_property
    def sequence(self) -> SweepSequence:
        return find_changes(self.sweeps)

    def is_own(self, shift: FoundShift) -> bool:
        """A shift that was complete before a branch began belongs to the line that it grew from."""
        return shift.stop >= self._first_own

    def first_current_sweeps(self) -> dict[str, SweepTrials]:
        """For each version within which a change was confirmed, the first sweep after the last such change."""
        confirmed = [shift for shift in self._within_versions() if self.is_own(shift) and not is_provisional(shift)]
        return {self.labels[first]: self.sweeps[first] for first in sorted(map(_first_after, confirmed))}

    @cached_property
    def stretches(self) -> Ints:
        """Numbers each sweep's stretch: the sweeps of a version that no change within it parts."""
        begins = np.array([True, *(old != new for old, new in zip(self.labels, self.labels[1:], strict=False))])
        begins[[_first_after(shift) for shift in self._within_versions()]] = True
        numbers: Ints = np.cumsum(begins) - 1
        return numbers

    def stretch_at(self, position: int) -> list[int]:
        return [int(other) for other in np.flatnonzero(self.stretches == self.stretches[position])]

    def sides_of(self, shift: FoundShift) -> tuple[list[SweepTrials], list[SweepTrials]]:
        """The sweeps that show the state before a shift, and those that show it after."""
        before, after = self.stretch_at(shift.previous), self.stretch_at(shift.stop)
        if shift.kind == ChangeKind.SPIKE:
            after = list(range(shift.start, shift.stop + 1))
        if self.labels[shift.previous] == self.labels[shift.stop]:
            before = [position for position in before if position <= shift.previous]
            after = [position for position in after if position >= shift.start]
        return [self.sweeps[position] for position in before], [self.sweeps[position] for position in after]

    def _within_versions(self) -> list[FoundShift]:
        """The lasting shifts that lie between sweeps of one version."""
        return [
            shift
            for shift in self.sequence.shifts
            if shift.kind != ChangeKind.SPIKE and self.labels[shift.previous] == self.labels[shift.stop]
        ]


def _first_after(shift: FoundShift) -> int:
    return shift.stop - (shift.stop - shift.start) // _CREEP_PARTS
