"""SIGKILL at random moments of sweeps and imports: is anything lost, doubled, torn or left behind?"""

import random
import subprocess
import tempfile
import time
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure
from tests.support import records
from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql
from tests.support.postgres import Postgres

TASKS, ROUNDS, ROWS = 200, 12, 60_000
WORKLOAD = f"def run(trial): return trial.client.map(abs, range({TASKS}))"


def killed(folder, url, seconds, *arguments):
    """Whether the command was still running when its time was up, and what it said until then."""
    with subprocess.Popen(
        [*COMMAND, *arguments, "--db", url], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            process.kill()
        said = process.stderr.read()
    assert process.returncode in (0, -9), said
    eventually(lambda: not processes_in(folder), 20)
    return process.returncode == -9, said


def soak(folder, url, kills):
    rng, path = random.Random(7), experiment(folder, WORKLOAD, f"workers = [1, 2]\nrepeats = {ROUNDS}\nwarmup = 0")
    scalewatch.connect(url).upgrade()
    lost, done, number = 0, 0, 0
    while done < kills * 0.7:
        before = set(sql(url, "SELECT trial, value FROM trials"))
        hit, said = killed(folder, url, rng.uniform(0.5, 5), "run", path, "--resume")
        after = set(sql(url, "SELECT trial, value FROM trials"))
        # Each line of progress but the last stands for a trial that was finished.
        lost += len(before - after) + max(said.count(", round ") - 1 - len(after - before), 0)
        done += hit
    killed(folder, url, 600, "run", path, "--resume")
    took = None
    while done < kills:
        number += 1
        table = records.table(records.rows({"service": f"file{number}"}, repeats=ROWS // 4), folder / "rows.csv")
        began = time.perf_counter()
        done += killed(folder, url, rng.uniform(0.3, 1) * took if took else 600, "import", table)[0]
        took = took or time.perf_counter() - began
    scalewatch.connect(url).upgrade()
    sweeps = sql(
        url, "SELECT service, count(*), count(DISTINCT round * 9 + position) FROM trials GROUP BY service, sweep"
    )
    wrong = sum(
        (count, slots) != (2 * ROUNDS,) * 2 if name == "svc" else count != ROWS for name, count, slots in sweeps
    )
    traces = sql(url, "SELECT count(*) FROM tasks GROUP BY trial")
    torn = sum(count != TASKS for (count,) in traces) + abs(len(traces) - sum(s[1] for s in sweeps if s[0] == "svc"))
    return lost, wrong, torn, len(sql(url, "SELECT id FROM sweep WHERE status <> 'complete'"))


def outage(folder, server):
    """The exit status and the trials of a sweep whose database is away for 65 s."""
    url, path = server.new_database(), experiment(folder, WORKLOAD, f"workers = [1, 2]\nrepeats = {ROUNDS}\nwarmup = 0")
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
        measured, met = f"exit status {status}, {trials} of {2 * ROUNDS} trials", (status, trials) == (0, 2 * ROUNDS)
        yield Figure("A sweep with PostgreSQL stopped for 65 s", measured, "", "complete", met)
        for name in ("SQLite", "PostgreSQL"):
            with tempfile.TemporaryDirectory() as folder:
                found = soak(Path(folder), f"{folder}/soak.db" if name == "SQLite" else server.new_database(), kills)
            words = "{} trials lost, {} sweeps short or doubled, {} traces torn, {} sweeps unfinished; no process left"
            yield Figure(
                f"{kills} SIGKILLs of sweeps and imports, {name}", words.format(*found), "", "none", not any(found)
            )
