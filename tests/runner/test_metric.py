import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch.domain.config.experiment import OutputMetric
from scalewatch.domain.config.placeholders import arguments
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError
from scalewatch.runner.metric import value_in

RATE = OutputMetric(kind="throughput", pattern=r"rate (\S+)")


@pytest.mark.parametrize(
    ("text", "value"), [("12.5.", 12.5), ("1,234.5", 1234.5), ("1,234,567", 1234567), ("2e3", 2000)]
)
def test_numbers_as_programs_print_them(text, value):
    assert value_in(["", f"rate 1\r\nrate {text}\r\n"], RATE) == value


@pytest.mark.parametrize(
    ("text", "cause"), [("1,234", "decimal mark"), ("0", "no measurement"), ("nan", "no measurement")]
)
def test_a_doubtful_number_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        value_in([f"rate {text}"], RATE)


@given(st.text(" ;$\"'{}()a1/", min_size=1))
def test_any_label_is_one_argument(label):
    filled = arguments("run 'x {trial}' {version}", {"version": f"v{label}", "trial": 1}, Secrets({}), "key")
    assert filled == ["run", "x 1", f"v{label}"]


@pytest.mark.parametrize("command", ["env bash -c 'echo {version}'", "/usr/bin/ssh host echo {version}"])
def test_a_label_is_kept_from_a_shell(command):
    with pytest.raises(InputError, match="would reach a shell"):
        arguments(command, {"version": "a; rm x"}, Secrets({}), "key")
    assert arguments("sh build.sh {version}", {"version": "a; rm x"}, Secrets({}), "key")[2] == "a; rm x"
