"""A result's size is no part of a trial's time."""

import pytest

from tests.support.commands import experiment, sql

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]


@pytest.mark.parametrize(
    "result",
    ["bytes(400_000_000)", "[0.5] * 50_000_000", "numpy.zeros(50_000_000)"],
    ids=["bytes", "floats", "array"],
)
def test_a_result_of_400_mb_is_summarised_outside_the_timeout(cli, tmp_path, result):
    code = f"import numpy\ndef run(trial):\n    trial.client.submit(abs, 1).result()\n    return {{'all': {result}}}"
    cli("run", experiment(tmp_path, code, "workers = [1]\nrepeats = 1\nwarmup = 0\ntimeout = 5"))
    assert sql("scalewatch.db", "SELECT status FROM trials") == [("ok",)]
