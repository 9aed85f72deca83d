"""A team's database: copying it, writers side by side, and the speed of `import` and `fits` against a release."""

import itertools
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from benchmarks.fleet import side_by_side, usage_of
from benchmarks.simulated_fleet import write_fleet
from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.settle import settle
from scalewatch.api.measuring import lease as leasing
from scalewatch.domain.config.experiment import Experiment
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.sweeps import add_sweeps, end_sweep
from scalewatch.store.measurements.trials import add_trial
from scalewatch.store.scheduling.recovery import hold_sweep
from tests.release.test_upgrade import load_kept
from tests.support import records
from tests.support.commands import COMMAND, sql
from tests.support.databases import view_digests
from tests.support.postgres import Postgres
from tools.keep_database import READING_COMMANDS, READING_METHODS, ROOT, answer

RELEASE = "7d1d35a"
TRACES, TASKS_EACH = 20, 50_000
WRITERS, SWEEPS_EACH = 16, 5


def copying(folder, server):
    """From SQLite to PostgreSQL and back. The source has a row in every table."""
    urls = [f"{folder}/source.db", server.new_database(), f"{folder}/back.db"]
    load_kept("scalewatch_0006", urls[0], server)
    store = Store(address_of(urls[0]))
    for number in range(TRACES):
        # Warm-ups, as `explain` could make nothing of random tasks.
        trial = records.trial(1, 2, kind="warm-up", trace=records.random_trace(TASKS_EACH, number))
        records.keep(store, records.sweep(f"1.{number}", "large"), [trial, *records.curve(seed=number)])
    usages = [usage_of(*COMMAND, "db", "copy", target, "--db", source) for source, target in itertools.pairwise(urls)]
    views = [view_digests(url) for url in urls]
    answers = [[answer(question, url) for question in (*READING_COMMANDS, *READING_METHODS)] for url in urls]
    are_same = views[0] == views[1] == views[2] and answers[0] == answers[1] == answers[2]
    peak = max(usage.peak_gigabytes for usage in usages)
    yield Figure(
        f"`db copy` of {views[0]['tasks'][0] / 1e6:.1f} million task rows, to PostgreSQL and back",
        f"{'the same' if are_same else 'different'} views and JSON; {1000 * peak:.0f} MB; "
        + " and ".join(f"{usage.seconds:.0f} s" for usage in usages),
        target="the same; < 500 MB",
        met=are_same and peak < 0.5,
    )


def store_sweep(url, service, version, pause=0.0):
    """As a run does it. Gives the seconds that each trial took to store."""
    experiment = Experiment(service=service, name="job", workers=[1], workload={"function": "a:b"})
    seconds = []
    with leasing.HeldLease.begun(Store(address_of(url)), experiment, print) as lease:
        (key,) = lease.write(lambda writer: add_sweeps(writer, [records.sweep(version, service)], "running"))
        lease.write(lambda writer: hold_sweep(writer, key.id, lease.id, None))
        for trial in records.curve():
            time.sleep(pause)
            began = time.perf_counter()
            lease.write(lambda writer, trial=trial: (add_trial(writer, key.id, trial), refit(writer, key.fit)))
            seconds.append(time.perf_counter() - began)
        lease.write(lambda writer: (end_sweep(writer, key.id, "complete", None), settle(writer, service, [key.fit])))
    return seconds


def beside_an_import(folder, name, url):
    file = write_fleet(folder / "hundred.csv", 100)
    scalewatch.connect(url).upgrade()
    versions = map(str, itertools.count())

    def sweep():
        return store_sweep(url, "measured", next(versions), pause=0.1)

    sweep()
    usual = [*sweep(), *sweep(), *sweep()]
    during = []
    began = time.perf_counter()
    with subprocess.Popen([*COMMAND, "import", file, "--db", url], stdout=subprocess.DEVNULL) as importer:
        while importer.poll() is None:
            during += sweep()
    import_seconds = time.perf_counter() - began
    assert importer.returncode == 0
    usual += [*sweep(), *sweep(), *sweep()]
    ratio = median(during) / median(usual)
    yield Figure(
        f"Storing a trial during another's import of 100 services, {name}",
        f"{ratio:.2f} × (median of {len(during)}); the slowest took {max(during):.2f} s of the {import_seconds:.0f} s",
        f"usually {1000 * median(usual):.0f} ms; the slowest {max(usual):.2f} s",
        "≤ 2" if name == "PostgreSQL" else "",
        ratio <= 2 if name == "PostgreSQL" else None,
    )


def _write_as_one_of_many(url, number, folder):
    """Two writers share each service, and all import into the same four, each in its own order."""
    # A write that had to be tried again is an error here.
    leasing.PATIENCE_SECONDS = 0
    for round in range(SWEEPS_EACH):
        version = f"{number}.{round}"
        store_sweep(url, f"own-{number // 2}", version)
        services = [f"shared-{(number + step * (-1) ** number) % 4}" for step in range(4)]
        rows = [row for service in services for row in records.rows({"service": service, "version": version})]
        scalewatch.connect(url).import_file(records.table(rows, folder / f"{number}.csv"))


def many_writers(folder, name, url):
    scalewatch.connect(url).upgrade()
    with ProcessPoolExecutor(WRITERS, get_context("fork")) as pool:
        futures = [pool.submit(_write_as_one_of_many, url, number, folder) for number in range(WRITERS)]
        errors = [future.exception() for future in futures if future.exception()]
    expected = WRITERS * SWEEPS_EACH * 5 * len(records.curve())
    ((stored,),), ((fitted,),) = sql(url, "SELECT count(*) FROM trials"), sql(url, "SELECT sum(trials) FROM fits")
    yield Figure(
        f"{WRITERS} writers that sweep and import, {name}",
        f"{stored:,} of {expected:,} trials stored, {fitted:,} in fits; {len(errors)} errors or deadlocks",
        target="all; none",
        met=stored == fitted == expected and not errors,
    )


def against_the_release(folder):
    (folder / "release").mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE, "platform", "migrations"])
    subprocess.run(["tar", "-x", "-C", folder / "release"], input=archive, check=True)
    path = os.pathsep.join(str(folder / "release" / part) for part in ("platform", "migrations"))
    commands = {"now": COMMAND, "release": ["env", f"PYTHONPATH={path}", *COMMAND]}
    files = {services: write_fleet(folder / f"{services}.csv", services) for services in (1, 41)}
    per_service = {name: [] for name in commands}
    for round, (name, command) in itertools.product(range(3), commands.items()):
        one, many = (
            usage_of(*command, "import", file, "--db", folder / f"{name}-{services}-{round}.db").seconds
            for services, file in files.items()
        )
        per_service[name].append((many - one) / 40)
    now, then = map(median, per_service.values())
    yield Figure(
        "`import`, per service", f"{then / now:.2f} × as fast", f"{RELEASE}: {then:.2f} s", "≥ 2", then >= 2 * now
    )
    libraries = [sys.executable, "-c", "import numpy, rich.console, sqlmodel, typer"]
    fits = [[*command, "fits", "--db", folder / f"{name}-1-0.db"] for name, command in commands.items()]
    now, then, floor = side_by_side(*fits, libraries, times=9)
    baseline = f"{RELEASE}: {then:.2f} s; importing its libraries alone: {floor:.2f} s"
    yield Figure(
        "`fits` of one service, with its start", f"{then / now:.2f} × as fast", baseline, "≥ 2", then >= 2 * now
    )


def measure():
    with tempfile.TemporaryDirectory() as name, Postgres(durable=True) as server:
        folder = Path(name)
        yield from against_the_release(folder)
        yield from copying(folder, server)
        for test in (beside_an_import, many_writers):
            yield from test(folder, "PostgreSQL", server.new_database())
            yield from test(folder, "SQLite", f"{name}/{test.__name__}.db")
