"""What it adds to a trial to record the lines of its groups.

A difference between whole runs would drown in their noise, so each part is timed, and all are added up.
"""

import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

import dask
import dask.array as da

import scalewatch
from benchmarks.figure import Figure
from scalewatch.probe.common.own_code import OwnCode
from scalewatch.probe.driver.lines import BuildingLines
from scalewatch.probe.messages.readings import CaptureTotals
from scalewatch.probe.messages.settings import Code
from tests.support.commands import experiment, sql

ROUNDS = 15
WORKLOAD = """
import threading
from benchmarks.lines import GRAPHS

def time_the_search(dask_worker):
    lines = dask_worker.extensions["scalewatch"].lines
    def take():
        began = time.thread_time()
        taken = type(lines).take(lines)
        lines.spent = time.thread_time() - began
        return taken
    lines.take = take

def spent(dask_worker):
    (sampler,) = (thread for thread in threading.enumerate() if thread.name == "scalewatch-lines")
    sampling = time.clock_gettime(time.pthread_getcpuclockid(sampler.ident))
    return sampling + dask_worker.extensions["scalewatch"].lines.spent

def setup(trial):
    trial.client.run(time_the_search)

def teardown(trial):
    with open("spent", "a") as file:
        print(max(trial.client.run(spent).values()), file=file)

def run(trial):
    return GRAPHS[trial.params["graph"]]()
"""


def count_up(limit):
    total = 0
    for number in range(limit):
        total += number
    return total


def many_operations():
    array = da.ones(4000, chunks=100)
    for _ in range(100):
        array = (array + 1).rechunk(100).cumsum(0) / 4000
    return array.sum()


GRAPHS = {
    "8 long tasks of pure Python": lambda: [dask.delayed(count_up)(10_000_000) for _ in range(8)],
    "3,000 trivial delayed calls": lambda: dask.delayed(sum)([dask.delayed(abs)(number) for number in range(3000)]),
    "300 operations on a small array": many_operations,
}


def driver_seconds(build):
    """The least time to build the graph and sort its lines while they are watched, less that without."""

    def seconds(watched):
        lines = BuildingLines(
            OwnCode(Code(folder=str(Path(__file__).parent), functions={}, include=[], roots=[]), None)
        )
        began = time.thread_time()
        with lines.watching() if watched else nullcontext():
            build()
        lines.of_groups(CaptureTotals(0, [], [], 0, None, None, None, 0, None, None))
        return time.thread_time() - began

    with_lines, without = zip(*((seconds(True), seconds(False)) for _ in range(ROUNDS)), strict=True)
    return max(min(with_lines) - min(without), 0)


def measure():
    for name, build in GRAPHS.items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            keys = f'setup = "job.py:setup"\nteardown = "job.py:teardown"\nparams.graph = "{name}"\n'
            path = experiment(folder, WORKLOAD, "workers = [2]", f'{keys}include = ["{Path(__file__).parent}"]')
            scalewatch.connect(folder / "lines.db").run(path)
            wall = median(
                seconds for (seconds,) in sql(folder / "lines.db", "SELECT value FROM trials WHERE round > 0")
            )
            on_a_worker = median(map(float, (folder / "spent").read_text().split()))
        in_driver = driver_seconds(build)
        share = (on_a_worker + in_driver) / wall
        yield Figure(
            f"Recording the lines of {name}",
            f"{share:.2%}: {on_a_worker * 1000:.1f} ms on a worker, {in_driver * 1000:.1f} ms in the driver",
            f"the trial: {wall:.2f} s",
            "≤ 1%",
            share <= 0.01,
        )
