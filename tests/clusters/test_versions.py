"""The oldest Dask that is allowed, and the packages that narrow the choice. These download from the package index."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.clusters

ROOT = Path(__file__).parents[2]
OLDEST = re.search(r'"dask\[?[\w,]*\]?>=([\d.]+)', (ROOT / "pyproject.toml").read_text())[1]


def run(*command, **variables):
    done = subprocess.run(command, cwd=ROOT, env={**os.environ, **variables}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr
    return done.stdout


def pip(*arguments):
    return run(sys.executable, "-m", "pip", *arguments)


def environment(folder, *requirements):
    """Gives the Python of a new one, with the oldest Dask."""
    python = folder / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip("--python", python, "install", f"dask[complete]=={OLDEST}", *requirements)
    return python


def test_the_oldest_dask_in_the_services_environment(tmp_path):
    python = environment(tmp_path / "service", "threadpoolctl")
    assert " passed" in run(sys.executable, "-m", "pytest", "tests/runner/test_runner.py", SERVICE_PYTHON=python)


def test_the_oldest_dask_in_scalewatchs_environment(tmp_path):
    tools = ("pytest", "pytest-xdist", "hypothesis", "dask-jobqueue")
    python = environment(tmp_path / "own", "--editable", ROOT, *tools)
    tests = [f"tests/e2e/test_{name}.py" for name in ("run", "running_cluster", "managers")]
    options = ("-m", "not slow", "--numprocesses", "3", "--dist", "loadfile")
    assert " passed" in run(python, "-m", "pytest", *tests, "tests/clusters/test_adaptive.py", *options)


@pytest.mark.parametrize(
    "others",
    [
        ("dask-cuda==26.10.*",),
        ("dask-kubernetes>=2026.3", "dask<=2026.3.0"),
        ("dask-gateway>=2026.3", "dask<=2026.3.0"),
    ],
    ids=["dask-cuda", "dask-kubernetes", "dask-gateway"],
)
def test_it_resolves_beside(others):
    said = pip("install", "--dry-run", "--ignore-installed", ROOT, *others)
    assert re.search(r"Would install .*\bscalewatch-", said)
