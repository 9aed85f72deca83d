"""Replay from a trace at 2 workers against real runs at more, and the graph's alpha against a planted one."""

import tempfile
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure
from tests.support.commands import experiment

WORKLOAD = """
def work(*_):
    time.sleep(0.09)

def step(*_):
    time.sleep(0.48)

def fold(*_):
    time.sleep(0.075)

def run(trial):
    parts = [dask.delayed(work)(number) for number in range(48)]
    if trial.version == "step":
        return dask.delayed(step)(*parts)
    total = None
    for first in range(0, 48, 4):
        total = dask.delayed(fold)(total, *parts[first : first + 4])
    return total
"""


def replay_errors(database, version, threads, targets):
    (explanation,) = database.explain(version=version, at=targets)
    _source, *checks = explanation.replay
    errors = [check.replayed / check.measured - 1 for check in checks]
    return Figure(
        f"Replay from 2 workers of {threads} thread(s) to {targets}; a map and a serial {version}",
        ", ".join(f"{error:+.1%}" for error in errors),
        ", ".join(f"measured {check.measured:.2f} s" for check in checks),
        "± 20%",
        max(map(abs, errors)) <= 0.2,
    )


def graph_alpha(database, threads):
    planted = 0.48 / (0.48 + 48 * 0.09 / threads)
    (explanation,) = database.explain(version="step")
    return Figure(
        f"`graph_alpha` with {threads} thread(s)",
        f"{explanation.graph_alpha:.4f}",
        f"planted: {planted:.4f}",
        "± 0.005",
        abs(explanation.graph_alpha - planted) <= 0.005,
    )


def measure():
    with tempfile.TemporaryDirectory() as name:
        for threads, targets in ((1, [8, 16]), (4, [4, 6])):
            folder = Path(name, str(threads))
            path = experiment(
                folder, WORKLOAD, f"workers = {[2, *targets]}\nrepeats = 3", f"[cluster]\nthreads = {threads}"
            )
            database = scalewatch.connect(folder / "replay.db")
            database.run(path, version=["step", "fold"])
            yield replay_errors(database, "step", threads, targets)
            yield replay_errors(database, "fold", threads, targets)
            yield graph_alpha(database, threads)
