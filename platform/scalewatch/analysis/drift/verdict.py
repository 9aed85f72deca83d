"""Whether a version may ship: by one comparison, and by several."""

from collections.abc import Collection

from scalewatch.analysis.drift.gate import Difference
from scalewatch.domain.answers.drift import GateVerdict, ScalingVerdict
from scalewatch.domain.answers.speed import SpeedVerdict


def verdict_on(difference: Difference, *, gate_speed: bool, at_one_count: bool = False) -> GateVerdict:
    """A plain slowdown fails with `gate_speed`, and at one count, where it cannot be told from worse scaling."""
    if difference.speed == SpeedVerdict.SLOWER and (gate_speed or at_one_count):
        return GateVerdict.FAIL
    if difference.faster_everywhere:
        return GateVerdict.PASS
    if difference.scaling == ScalingVerdict.WORSE:
        return GateVerdict.FAIL
    if difference.scaling == ScalingVerdict.UNKNOWN:
        return GateVerdict.UNKNOWN
    if gate_speed and difference.speed == SpeedVerdict.UNKNOWN:
        return GateVerdict.UNKNOWN
    return GateVerdict.PASS


def overall_verdict(verdicts: Collection[GateVerdict], *, allow_unknown: bool) -> GateVerdict:
    """The worst decides. With nothing compared, nothing is known."""
    if GateVerdict.FAIL in verdicts:
        return GateVerdict.FAIL
    undecided = not verdicts or GateVerdict.UNKNOWN in verdicts
    return GateVerdict.UNKNOWN if undecided and not allow_unknown else GateVerdict.PASS
