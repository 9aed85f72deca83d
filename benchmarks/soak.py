"""SIGKILL at random moments of sweeps and imports: is anything lost, doubled, torn or left behind?"""

import math
import random
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import scalewatch
from benchmarks.figure import Figure
from tests.support import records
from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql
from tests.support.postgres import Postgres

TASKS, ROUNDS, ROWS = 200, 12, 60_000
WORKLOAD = f"def run(trial): return trial.client.map(abs, range({TASKS}))"
SETTINGS = f"workers = [1, 2]\nrepeats = {ROUNDS}\nwarmup = 0"
TRIALS = 2 * ROUNDS
# The rest of the kills go to imports.
SWEEP_SHARE = 0.7
# In seconds: long enough for any command here to end by itself.
UNHURRIED = 600


class Damage(NamedTuple):
    lost_trials: int
    wrong_sweeps: int
    torn_traces: int
    unfinished_sweeps: int


def kill_after(folder, url, seconds, *arguments):
    """Whether the command was still running when its time was up, and what it said until then."""
    with subprocess.Popen(
        [*COMMAND, *arguments, "--db", url], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            process.kill()
        errors = process.stderr.read()
    assert process.returncode in (0, -signal.SIGKILL), errors
    eventually(lambda: not processes_in(folder), 20)
    return process.returncode == -signal.SIGKILL, errors


def kill_sweeps(folder, url, rng, kills):
    """Returns how many finished trials were lost."""
    path = experiment(folder, WORKLOAD, SETTINGS)
    lost = 0
    while kills > 0:
        before = set(sql(url, "SELECT trial, value FROM trials"))
        was_killed, progress = kill_after(folder, url, rng.uniform(0.5, 5), "run", path, "--resume")
        after = set(sql(url, "SELECT trial, value FROM trials"))
        # Each line of progress but the last stands for a trial that was finished.
        finished = progress.count(", round ") - 1
        lost += len(before - after) + max(finished - len(after - before), 0)
        kills -= was_killed
    kill_after(folder, url, UNHURRIED, "run", path, "--resume")
    return lost


def kill_imports(folder, url, rng, kills):
    """The first import runs to its end, and shows how long one takes."""
    whole_seconds = None
    number = 0
    while kills > 0:
        number += 1
        table = records.table(records.rows({"service": f"file{number}"}, repeats=ROWS // 4), folder / "rows.csv")
        seconds = rng.uniform(0.3, 1) * whole_seconds if whole_seconds else UNHURRIED
        began = time.perf_counter()
        was_killed, _ = kill_after(folder, url, seconds, "import", table)
        whole_seconds = whole_seconds or time.perf_counter() - began
        kills -= was_killed


def is_whole(service, trials, places):
    """A measured sweep has each place of each round once, and an imported one has every row."""
    return trials == places == TRIALS if service == "svc" else trials == ROWS


def soak(folder, url, kills):
    rng = random.Random(7)
    scalewatch.connect(url).upgrade()
    sweep_kills = math.ceil(kills * SWEEP_SHARE)
    lost = kill_sweeps(folder, url, rng, sweep_kills)
    kill_imports(folder, url, rng, kills - sweep_kills)
    scalewatch.connect(url).upgrade()
    sweeps = sql(
        url, "SELECT service, count(*), count(DISTINCT round * 9 + position) FROM trials GROUP BY service, sweep"
    )
    measured_trials = sum(trials for service, trials, _ in sweeps if service == "svc")
    traces = sql(url, "SELECT count(*) FROM tasks GROUP BY trial")
    return Damage(
        lost_trials=lost,
        wrong_sweeps=sum(not is_whole(*sweep) for sweep in sweeps),
        torn_traces=sum(tasks != TASKS for (tasks,) in traces) + abs(len(traces) - measured_trials),
        unfinished_sweeps=len(sql(url, "SELECT id FROM sweep WHERE status <> 'complete'")),
    )


def outage(folder, server):
    """The exit status and the trials of a sweep whose database is away for 65 s."""
    url = server.new_database()
    path = experiment(folder, WORKLOAD, SETTINGS)
    with subprocess.Popen(
        [*COMMAND, "run", path, "--db", url], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as runner:
        next(line for line in runner.stderr if "round 3" in line)
        server.stop()
        time.sleep(65)
        server.start()
        runner.stderr.read()
    return runner.returncode, len(sql(url, "SELECT trial FROM trials WHERE sweep_status = 'complete'"))


def measure(kills=50):
    with Postgres(durable=True) as server:
        with tempfile.TemporaryDirectory() as folder:
            status, trials = outage(Path(folder), server)
        measured = f"exit status {status}, {trials} of {TRIALS} trials"
        met = status == 0 and trials == TRIALS
        yield Figure("A sweep with PostgreSQL stopped for 65 s", measured, target="complete", met=met)
        for name in ("SQLite", "PostgreSQL"):
            with tempfile.TemporaryDirectory() as folder:
                url = f"{folder}/soak.db" if name == "SQLite" else server.new_database()
                damage = soak(Path(folder), url, kills)
            measured = (
                f"{damage.lost_trials} trials lost, {damage.wrong_sweeps} sweeps short or doubled, "
                f"{damage.torn_traces} traces torn, {damage.unfinished_sweeps} sweeps unfinished; no process left"
            )
            yield Figure(
                f"{kills} SIGKILLs of sweeps and imports, {name}", measured, target="none", met=not any(damage)
            )
