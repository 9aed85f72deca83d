"""SIGKILL at random moments of the commands that write: is anything lost, doubled, torn or left behind?"""

import random
import signal
import subprocess
import tempfile
import time
import uuid
from functools import partial
from pathlib import Path
from typing import NamedTuple

import scalewatch
from benchmarks.figure import Figure
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support import records
from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql
from tests.support.databases import view_digests
from tests.support.postgres import Postgres

TASKS, ROUNDS, ROWS = 200, 12, 60_000
WORKLOAD = f"def run(trial): return trial.client.map(abs, range({TASKS}))"
SETTINGS = f"workers = [1, 2]\nrepeats = {ROUNDS}\nwarmup = 0"
TRIALS = 2 * ROUNDS
# Each gets as many kills.
COMMANDS = ("run", "import", "db copy", "rename", "delete")
# Of the service that is copied, renamed and deleted.
RELEASES, TASKS_EACH = 6, 5000
# In seconds: long enough for any command here to end by itself.
UNHURRIED = 600


class Damage(NamedTuple):
    lost_trials: int
    wrong_sweeps: int
    torn_traces: int
    unfinished_sweeps: int
    half_done: int
    """Copies, renamings and deletions."""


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
        was_killed, log = kill_after(folder, url, rng.uniform(0.5, 5), "run", path, "--resume", "--verbose")
        after = set(sql(url, "SELECT trial, value FROM trials"))
        # Each trial that the log announces, but the last, was finished.
        finished = sum(" INFO " in line and ", round " in line for line in log.splitlines()) - 1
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


def seed_service(url, name):
    store = Store(address_of(url))
    for number in range(RELEASES):
        trial = records.trial(1, 2, kind="warm-up", trace=records.random_trace(TASKS_EACH, number))
        records.keep(store, records.sweep(f"0.{number}", name), [trial, *records.curve()])


def kill_while_writing(folder, url, rng, seconds, *arguments):
    """At a random moment after the database was first opened. Gives None, or the seconds that a whole one took."""
    command = [*COMMAND, *arguments, "--db", url, "--verbose"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "Opened" in line or "Copying" in line)
        began = time.perf_counter()
        try:
            process.wait(rng.uniform(0, seconds) if seconds else UNHURRIED)
        except subprocess.TimeoutExpired:
            process.kill()
        errors = process.stderr.read()
    assert process.returncode in (0, -signal.SIGKILL), errors
    return time.perf_counter() - began if process.returncode == 0 else None


def kill_upkeep(folder, new_database, rng, kills):
    """Returns how many were left half done. The first of each kind runs to its end, and shows how long one takes."""
    url = new_database()
    seed_service(url, "old")
    database = scalewatch.connect(url)
    database.accept("old", version="0.1", reason="planned")
    whole, half_done = view_digests(url), 0

    def copy(kill):
        target = new_database()
        seconds = kill("db", "copy", target)
        return seconds, Store(address_of(target)).format() is None or view_digests(target) == whole

    def rename(kill):
        before = database.list("old")[0].series, database.drift("old").to_json()
        seconds = kill("rename", "old", "new")
        if database.services() == ["new"]:
            database.rename("new", "old")
        is_same = (database.list("old")[0].series, database.drift("old").to_json()) == before
        return seconds, is_same and view_digests(url) == whole

    def delete(kill):
        if "doomed" not in database.services():
            seed_service(url, "doomed")
        before = view_digests(url)
        seconds = kill("delete", "doomed", "--yes")
        return seconds, view_digests(url) == (before if "doomed" in database.services() else whole)

    for step in (copy, rename, delete):
        left, longest = kills, None
        while left:
            seconds, is_sound = step(partial(kill_while_writing, folder, url, rng, longest))
            longest = longest or seconds
            left -= seconds is None
            half_done += not is_sound
    return half_done


def is_whole(service, trials, places):
    """A measured sweep has each place of each round once, and an imported one has every row."""
    return trials == places == TRIALS if service == "svc" else trials == ROWS


def soak(folder, new_database, kills_each):
    rng, url = random.Random(7), new_database()
    scalewatch.connect(url).upgrade()
    lost = kill_sweeps(folder, url, rng, kills_each)
    kill_imports(folder, url, rng, kills_each)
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
        half_done=kill_upkeep(folder, new_database, rng, kills_each),
    )


def outage(folder, server):
    """The exit status and the trials of a sweep whose database is away for 65 s."""
    url = server.new_database()
    path = experiment(folder, WORKLOAD, SETTINGS)
    with subprocess.Popen(
        [*COMMAND, "run", path, "--db", url, "--verbose"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as runner:
        next(line for line in runner.stderr if "round 3" in line)
        server.stop()
        time.sleep(65)
        server.start()
        runner.stderr.read()
    return runner.returncode, len(sql(url, "SELECT trial FROM trials WHERE sweep_status = 'complete'"))


def new_file(folder):
    return f"{folder}/{uuid.uuid4().hex}.db"


def measure(kills=200):
    with Postgres(durable=True) as server:
        with tempfile.TemporaryDirectory() as folder:
            status, trials = outage(Path(folder), server)
        measured = f"exit status {status}, {trials} of {TRIALS} trials"
        met = status == 0 and trials == TRIALS
        yield Figure("A sweep with PostgreSQL stopped for 65 s", measured, target="complete", met=met)
        for name in ("SQLite", "PostgreSQL"):
            with tempfile.TemporaryDirectory() as folder:
                new_database = partial(new_file, folder) if name == "SQLite" else server.new_database
                damage = soak(Path(folder), new_database, kills // len(COMMANDS))
            measured = (
                f"{damage.lost_trials} trials lost, {damage.wrong_sweeps} sweeps short or doubled, "
                f"{damage.torn_traces} traces torn, {damage.unfinished_sweeps} sweeps unfinished, "
                f"{damage.half_done} copies, renamings or deletions half done; no process left"
            )
            yield Figure(
                f"{kills} SIGKILLs of `{'`, `'.join(COMMANDS)}`, {name}", measured, target="none", met=not any(damage)
            )
