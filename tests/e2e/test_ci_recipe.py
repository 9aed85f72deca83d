"""The manual's recipe for a CI runner that keeps nothing, run as it is written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import experiment

CODE = """
def run(trial):
    return dask.delayed(lambda _: time.sleep({}))([dask.delayed(time.sleep)(0.1) for _ in range(8)])
"""


@pytest.mark.slow
def test_a_pull_request_that_adds_a_serial_step_fails(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "drift.md").read_text()
    recipe = re.search(r"```sh\n(git worktree.*?)```", manual, re.DOTALL)[1]
    checkout = tmp_path / "checkout"
    for serial, start in ((0, "git init -qb main"), (0.6, "git switch -qc change")):
        experiment(checkout, CODE.format(serial), "workers = [1, 4]\nrepeats = 4", name="scaling")
        commit = "git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm change"
        subprocess.run(f"{start} && {commit}", shell=True, cwd=checkout, check=True)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(["sh", "-ec", recipe], cwd=checkout, env={**os.environ, "PATH": path})
    assert done.returncode == 1
    assert "pull-request scales worse than base" in (checkout / "comment.md").read_text()
