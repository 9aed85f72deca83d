import pytest

from scalewatch.analysis.drift.gate import Difference
from scalewatch.analysis.drift.verdict import overall_verdict, verdict_on
from scalewatch.domain.answers.drift import GateVerdict, ScalingVerdict
from scalewatch.domain.answers.speed import SpeedVerdict

PASS, FAIL, UNKNOWN = GateVerdict.PASS, GateVerdict.FAIL, GateVerdict.UNKNOWN


@pytest.mark.parametrize(
    ("verdicts", "strictly", "allowing_unknown"),
    [
        ([PASS, PASS], PASS, PASS),
        ([PASS, FAIL], FAIL, FAIL),
        ([UNKNOWN, FAIL], FAIL, FAIL),
        ([PASS, UNKNOWN], UNKNOWN, PASS),
        ([], UNKNOWN, PASS),
    ],
)
def test_the_worst_comparison_decides(verdicts, strictly, allowing_unknown):
    assert overall_verdict(verdicts, allow_unknown=False) == strictly
    assert overall_verdict(verdicts, allow_unknown=True) == allowing_unknown


@pytest.mark.parametrize(
    ("scaling", "speed", "on_scaling", "on_speed_too"),
    [
        ("same", "same", PASS, PASS),
        ("worse", "faster", FAIL, FAIL),
        ("better", "slower", PASS, FAIL),
        ("same", "unknown", PASS, UNKNOWN),
        ("unknown", "same", UNKNOWN, UNKNOWN),
        ("unknown", "slower", UNKNOWN, FAIL),
    ],
)
def test_speed_counts_only_where_it_is_gated(scaling, speed, on_scaling, on_speed_too):
    difference = Difference(scaling=ScalingVerdict(scaling), speed=SpeedVerdict(speed))
    assert verdict_on(difference, gate_speed=False) == on_scaling
    assert verdict_on(difference, gate_speed=True) == on_speed_too


def test_a_slowdown_at_one_count_always_fails():
    assert verdict_on(Difference(speed=SpeedVerdict.SLOWER), gate_speed=False, at_one_count=True) == FAIL


def test_worse_scaling_passes_where_every_count_got_faster():
    difference = Difference(scaling=ScalingVerdict.WORSE, speed=SpeedVerdict.FASTER, faster_everywhere=True)
    assert verdict_on(difference, gate_speed=True) == PASS
