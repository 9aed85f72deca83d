from types import SimpleNamespace

import pytest

from scalewatch.analysis.drift.causes import CauseQuestion, question_about_change, question_about_comparison
from scalewatch.domain.answers.explanation import Cause


def question(worse=True, of_speed=False):
    return CauseQuestion(old_sweeps=(1,), new_sweeps=(2, 3), worse=worse, of_speed=of_speed)


@pytest.mark.parametrize(
    ("scaling", "speed", "expected"),
    [
        ("worse", "faster", question(worse=True, of_speed=False)),
        ("better", "slower", question(worse=False, of_speed=False)),
        ("same", "slower", question(worse=True, of_speed=True)),
        ("same", "faster", question(worse=False, of_speed=True)),
        ("same", "same", None),
        ("same", "unknown", None),
        ("unknown", "slower", None),
    ],
)
def test_a_comparison_asks_about_scaling_before_speed(scaling, speed, expected):
    fits = {"1": SimpleNamespace(sweeps=(1,)), "2": SimpleNamespace(sweeps=(2, 3))}
    comparison = SimpleNamespace(old="1", new="2", scaling=scaling, speed=speed, fits=fits)
    assert question_about_comparison(comparison) == expected


@pytest.mark.parametrize(("by_code", "expected"), [(True, question(of_speed=True)), (False, None)])
def test_only_a_change_of_the_code_has_a_cause(by_code, expected):
    change = SimpleNamespace(
        since="1", version="2", parameter="speed", worse=True, by_code=by_code, sweeps_before=(1,), sweeps_after=(2, 3)
    )
    assert question_about_change(change) == expected


def test_speed_is_explained_at_the_smallest_count_and_scaling_at_the_largest():
    assert question(of_speed=True).telling_count({2, 4, 8}) == 2
    assert question(of_speed=False).telling_count({2, 4, 8}) == 8


def test_the_top_cause_points_the_way_of_the_difference():
    gain, loss, small_loss = (Cause("group", seconds, 8, "") for seconds in (-3.0, 2.0, 1.0))
    assert question(worse=True).top_cause([gain, loss, small_loss]) == loss
    assert question(worse=False).top_cause([gain, loss, small_loss]) == gain
    assert question(worse=False).top_cause([loss, small_loss]) is None
