"""Is a share of a running cluster like a real one of that size, and what does a sweep add to its trials?"""

import signal
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure
from scalewatch.domain.measured.trial import PlannedTrial
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from tests.support.clusters import running_cluster
from tests.support.commands import COMMAND, eventually, experiment, scalewatch, sql

UNEVEN = """
def run(trial):
    return [dask.delayed(time.sleep)(0.01 if number % 2 else 0.15) for number in range(trial.size)]
"""
TEN_SECONDS = "def run(trial): return trial.client.map(time.sleep, [1] * 10 * trial.workers, pure=False)"


def measure():
    with tempfile.TemporaryDirectory() as name, running_cluster(8) as large, running_cluster(2) as small:

        def runner(cluster):
            settings = f'[cluster]\naddress = "{cluster.address}"'
            return Runner(read_experiment(experiment(Path(name), UNEVEN, "workers = [2]", settings)))

        with runner(large) as share, runner(small) as real:
            share.start(), real.start()
            for size in (12, 24, 96):
                times = [
                    [one.measure(PlannedTrial("timed", 2, 1, 1), "", size).wall for one in (share, real)]
                    for _ in range(12)
                ]
                ours, theirs = (median(column[1:]) for column in zip(*times, strict=True))
                what = f"2 of 8 running workers, {size} uneven tasks, median of 11"
                met = abs(ours / theirs - 1) <= 0.05
                yield Figure(
                    what, f"{ours / theirs:.3f} ×", f"a real 2-worker cluster: {theirs:.3f} s", "1 ± 0.05", met
                )

        for kind, settings in (("local", ""), ("running", f'[cluster]\naddress = "{large.address}"')):
            path = experiment(Path(name), TEN_SECONDS, "workers = [1, 2, 4, 8]\nrepeats = 2", settings)
            database, began = Path(name, f"{kind}.db"), time.perf_counter()
            scalewatch("run", path, "--db", database)
            took, ((trials,),) = time.perf_counter() - began, sql(database, "SELECT sum(wall_seconds) FROM trials")
            what = f"The whole `run` command for nine trials of 10 s, {kind} cluster"
            yield Figure(what, f"{took / trials:.3f} ×", f"its trials: {trials:.1f} s", "≤ 1.15", took <= 1.15 * trials)

        for stop in (signal.SIGKILL, signal.SIGSTOP):
            seconds = _restored_after(stop, large, Path(name))
            yield Figure(
                f"A running cluster is whole again after the runner's {stop.name}",
                f"{seconds:.1f} s",
                "",
                "≤ 30 s",
                seconds <= 30,
            )


def _restored_after(stop, cluster, folder):
    def running():
        return cluster.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.running))

    path = experiment(
        folder, "def run(trial): time.sleep(600)", "workers = [1]", f'[cluster]\naddress = "{cluster.address}"'
    )
    with subprocess.Popen([*COMMAND, "run", path, "--db", folder / "stopped.db"]) as runner:
        eventually(lambda: running() == 1)
        runner.send_signal(stop)
        began = time.perf_counter()
        eventually(lambda: running() == 8)
        runner.kill()
        return time.perf_counter() - began
