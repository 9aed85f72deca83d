"""Code or machine: what a release's predecessor showed when it was measured again, interleaved with the release."""

from collections.abc import Sequence
from enum import Enum, auto

from scalewatch.analysis.detection.curves import curves_of
from scalewatch.analysis.detection.shifts import FoundShift
from scalewatch.analysis.drift.gate import DEFAULT_TOLERANCE, difference
from scalewatch.analysis.history.lines import Line
from scalewatch.domain.answers.drift import ChangeKind, Parameter, ScalingVerdict
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of

# A release is cleared where less than this share of its change is left between the two, and the gate sees none.
_SHARE_LEFT = 0.5


class Control(Enum):
    NONE = auto()
    """The two were never interleaved."""
    CODE = auto()
    """They differ also side by side."""
    MACHINE = auto()
    """The predecessor moved too."""


def control_of(shift: FoundShift, line: Line) -> Control:
    old_label, new_label = line.labels[shift.previous], line.labels[shift.stop]
    if shift.kind == ChangeKind.SPIKE:
        return Control.NONE
    if old_label == new_label:
        # A predecessor's second sweep stands before its successor's first, so the change is found within it.
        interleaving = line.sweeps[shift.start].interleaving
        beside_another = any(
            sweep.interleaving == interleaving and sweep.version.label != old_label for sweep in line.sweeps
        )
        return Control.MACHINE if interleaving and beside_another else Control.NONE
    old, new = (
        [sweep for sweep in line.sweeps if sweep.version.label == label and shift.grid <= sweep.counts]
        for label in (old_label, new_label)
    )
    pairs = [
        (first, second)
        for second in new
        for first in old
        if first.interleaving and first.interleaving == second.interleaving
    ]
    if not pairs:
        return Control.NONE
    return Control.MACHINE if _is_cleared(shift, first_seen=(old[0], new[0]), side_by_side=pairs[-1]) else Control.CODE


def _is_cleared(shift: FoundShift, first_seen: Sequence[SweepTrials], side_by_side: Sequence[SweepTrials]) -> bool:
    old, new = (measurements_of([sweep], shift.grid) for sweep in side_by_side)
    direct = difference(old, new, DEFAULT_TOLERANCE)
    if shift.parameter == Parameter.SPEED:
        is_seen = direct.speed == (SpeedVerdict.SLOWER if shift.size > 0 else SpeedVerdict.FASTER)
    else:
        is_seen = direct.scaling == (ScalingVerdict.WORSE if shift.size > 0 else ScalingVerdict.BETTER)
    return not is_seen and _size(shift, side_by_side) < _SHARE_LEFT * _size(shift, first_seen)


def _size(shift: FoundShift, pair: Sequence[SweepTrials]) -> float:
    """Of the shift from the first sweep to the second, in log time. Above 0 is the shift's own direction."""
    before, after = curves_of([measurements_of([sweep], shift.grid) for sweep in pair]).log_time
    change = after - before
    size = change[0] if shift.parameter == Parameter.SPEED else change[-1] - change[0]
    return float(size if shift.size > 0 else -size)
