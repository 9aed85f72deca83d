"""Is a share of a running cluster like a real one of that size, and what does a sweep add to its trials?"""

import signal
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure
from scalewatch.domain.measured.trial import PlannedTrial, TrialKind
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from tests.support.clusters import running_cluster
from tests.support.commands import COMMAND, eventually, experiment, scalewatch, sql

UNEVEN = """
def run(trial):
    return [dask.delayed(time.sleep)(0.01 if number % 2 else 0.15) for number in range(trial.size)]
"""
TEN_SECONDS = "def run(trial): return trial.client.map(time.sleep, [1] * 10 * trial.workers, pure=False)"


def settings_for(cluster):
    return f'[cluster]\naddress = "{cluster.address}"'


def share_against_real(folder, large, small):
    def runner_on(cluster):
        return Runner(read_experiment(experiment(folder, UNEVEN, "workers = [2]", settings_for(cluster))))

    planned = PlannedTrial(TrialKind.TIMED, workers=2, round=1, position=1)
    with runner_on(large) as share, runner_on(small) as real:
        share.start()
        real.start()
        for size in (12, 24, 96):
            rounds = [[runner.measure(planned, "", size).wall for runner in (share, real)] for _ in range(12)]
            # The first round warms up.
            share_seconds, real_seconds = map(median, zip(*rounds[1:], strict=True))
            ratio = share_seconds / real_seconds
            yield Figure(
                f"2 of 8 running workers, {size} uneven tasks, median of 11",
                f"{ratio:.3f} ×",
                f"a real 2-worker cluster: {real_seconds:.3f} s",
                "1 ± 0.05",
                abs(ratio - 1) <= 0.05,
            )


def sweep_overhead(folder, kind, settings):
    path = experiment(folder, TEN_SECONDS, "workers = [1, 2, 4, 8]\nrepeats = 2", settings)
    database = folder / f"{kind}.db"
    began = time.perf_counter()
    scalewatch("run", path, "--db", database)
    command_seconds = time.perf_counter() - began
    ((trial_seconds,),) = sql(database, "SELECT sum(wall_seconds) FROM trials")
    return Figure(
        f"The whole `run` command for nine trials of 10 s, {kind} cluster",
        f"{command_seconds / trial_seconds:.3f} ×",
        f"its trials: {trial_seconds:.1f} s",
        "≤ 1.15",
        command_seconds <= 1.15 * trial_seconds,
    )


def recovery(folder, cluster, stop_signal):
    def running_workers():
        return cluster.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.running))

    path = experiment(folder, "def run(trial): time.sleep(600)", "workers = [1]", settings_for(cluster))
    with subprocess.Popen([*COMMAND, "run", path, "--db", folder / "stopped.db"]) as runner:
        eventually(lambda: running_workers() == 1)
        runner.send_signal(stop_signal)
        began = time.perf_counter()
        eventually(lambda: running_workers() == 8)
        runner.kill()
        seconds = time.perf_counter() - began
    what = f"A running cluster is whole again after the runner's {stop_signal.name}"
    return Figure(what, f"{seconds:.1f} s", target="≤ 30 s", met=seconds <= 30)


def measure():
    with tempfile.TemporaryDirectory() as name, running_cluster(8) as large, running_cluster(2) as small:
        folder = Path(name)
        yield from share_against_real(folder, large, small)
        yield sweep_overhead(folder, "local", "")
        yield sweep_overhead(folder, "running", settings_for(large))
        yield recovery(folder, large, signal.SIGKILL)
        yield recovery(folder, large, signal.SIGSTOP)
