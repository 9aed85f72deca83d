"""Loading and explaining a simulated trace of a million tasks, beside the time that Dask needs to run them."""

import subprocess
import sys
import tempfile
from pathlib import Path

import scalewatch
from benchmarks.capture import WORKLOAD
from benchmarks.figure import Figure
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support import records, traces
from tests.support.commands import experiment

# In a process of its own, so that the peak memory is its alone.
EXPLAIN = """
import pathlib, sys, time, scalewatch.api.answers.explain
began = time.perf_counter()
scalewatch.connect(sys.argv[1]).explain()
print(time.perf_counter() - began, pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def explained(folder, tasks):
    """The seconds that it takes, and the peak memory in GB."""
    path = folder / f"{tasks}.db"
    records.keep(Store(address_of(path)), records.sweep(), [traces.large_trial(tasks)])
    seconds, kilobytes = subprocess.check_output([sys.executable, "-c", EXPLAIN, path]).split()
    return float(seconds), int(kilobytes) * 1024 / 1e9


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = experiment(folder, WORKLOAD, "workers = [2]\nwarmup = 0\nrepeats = 1\nsize = 17_500")
        (fit,) = scalewatch.connect(folder / "dask.db").run(path)
        (seconds,) = fit.points[0].values
        # A million tasks are 50 times as many.
        dask = seconds * 50
        small, _ = explained(folder, 100_000)
        large, memory = explained(folder, 1_000_000)
    yield Figure(
        "Loading and explaining a simulated trace of a million tasks",
        f"1/{dask / large:.0f} of Dask's time; {memory:.2f} GB; {large / small:.1f} × the time of 100,000",
        f"Dask, scaled from 20,003 tasks: {dask:.0f} s",
        "≤ 1/20; ≤ 1.5 GB; ≤ 13 ×",
        large <= dask / 20 and memory <= 1.5 and large <= 13 * small,
    )
