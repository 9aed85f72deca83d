import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch import whatif


@pytest.mark.parametrize(
    ("command", "key", "answer"),
    [
        ("stage --share 0.3 --speedup 4", "speedup", 1.290323),
        ("stage --share 30% --speedup 4 --overhead 0.02", "speedup", 1.257862),
        ("stage --share 0.08 --speedup 10", "speedup", 1.077586),
        ("stage --share 0.08 --speedup 10", "limit", 1.086957),
        ("stage --share 0.4 --speedup 2", "speedup", 1.25),
        ("stage --share 1 --speedup 2", "limit", None),
        ("stage --share 0.01 --speedup 2 --overhead 0.02", "break_even", None),
        ("offload --cpu-time 10 --factor 80 --overhead 30", "speedup", 0.331950),
        ("offload --cpu-time 10 --factor 80 --overhead 30", "verdict", "not worthwhile"),
        ("offload --cpu-time 1000 --factor 80 --overhead 30", "speedup", 23.529412),
        ("offload --cpu-time 2m --factor 40 --overhead 8", "speedup", 10.909091),
        ("offload --cpu-time 12 --factor 2 --overhead 4", "verdict", "marginal"),
        ("offload --cpu-time 12 --factor 2 --overhead 4", "break_even_cpu_time", 8),
        ("profile --share 0.06 --workers 32", "alpha", 0.0019907),
        ("profile --share 0.671329 --workers 32", "limit", 16.66664),
        ("mix --group 0.5:10:10 --group 0.5:90:1", "speedup", 100 / 91),
        ("mix --group 3:10:2 --group 1:30:3 --overhead 5%", "speedup", 60 / 28),
    ],
)
def test_known_answers(cli, command, key, answer):
    assert cli("whatif", *command.split(), "--json").json[key] == (
        answer if isinstance(answer, str | None) else pytest.approx(answer, rel=2e-5)
    )
    assert "as fast" in cli("whatif", *command.split()).out


@given(st.floats(0.1, 0.99), st.floats(1, 1000), st.floats(0, 0.09))
def test_the_limit_and_the_break_even_point_are_what_they_say(share, speedup, overhead):
    result = whatif.stage(share, speedup, overhead)
    assert whatif.stage(share, result.break_even, overhead).speedup == pytest.approx(1)
    assert whatif.stage(share, 1e12, overhead).speedup == pytest.approx(result.limit)
    assert [step.total for step in result.table] == sorted(step.total for step in result.table)


@pytest.mark.parametrize(
    "command",
    [
        "stage --share 30 --speedup 2",
        "stage --speedup 0 --share 0.3",
        "stage --overhead -1 --share 0.3 --speedup 2",
        "profile --workers 0 --share 0.3",
        "offload --factor nan --cpu-time 1",
        "mix --group 1:2",
    ],
)
def test_bad_numbers_exit_with_2(cli, command):
    assert command.split()[1] in cli("whatif", *command.split(), status=2).err
