"""A fleet of 1,000 simulated services × 100 releases × 30 trials, with 20 million task rows."""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figure import Figure
from benchmarks.simulated_fleet import RELEASES, write_fleet
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.commands import COMMAND, sql
from tests.support.postgres import Postgres

SERVICES, TASK_ROWS = 1000, 20_000_000
# The service that is also stored alone.
LONE_SERVICE = "simulated-0000"


class Usage(NamedTuple):
    seconds: float
    peak_gigabytes: float


def usage_of(*command, output=os.devnull):
    with Path(output).open("w") as file:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Usage(time.perf_counter() - began, usage.ru_maxrss / 1e6)


def side_by_side(*commands, times=5):
    """Each command's median seconds. They take turns, so that a change in the machine hits all alike."""
    rounds = [[usage_of(*command).seconds for command in commands] for _ in range(times)]
    return [median(column) for column in zip(*rounds, strict=True)]


def add_task_rows(url):
    """200 rows for the first trial of every sweep but the one service's, made by the database itself."""
    store = Store(address_of(url))
    rows_each = math.ceil(TASK_ROWS / (RELEASES * (SERVICES - 1)))
    trials = f"SELECT min(trial) AS id FROM trials WHERE service <> '{LONE_SERVICE}' GROUP BY sweep"
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {rows_each - 1})"
    empty = "x''" if store.address.path else "''::bytea"
    columns = "group_number, worker, thread, submitted, start, stop, transfer_seconds, spill_read_seconds"
    sql(
        url,
        f"{numbers} INSERT INTO task (trial_id, number, key, {columns}, spill_write_seconds, output_bytes, failed, "
        f"dependencies) SELECT t.id, i, 'simulated-0123456789abcdef0123456789abcdef-' || i, 0, i % 8, 0, 0.1, i * 0.1, "
        f"i * 0.1 + 0.07, 0, 0, 0, 1024, false, {empty} FROM ({trials}) t CROSS JOIN n",
    )
    return sql(url, "SELECT count(*) FROM task")[0][0]


def of_back_end(name, new_database, files, folder):
    urls, imports, drifts = {}, {}, {}
    for services, file in files.items():
        urls[services] = new_database(services)
        imports[services] = usage_of(*COMMAND, "import", file, "--db", urls[services])
    rows = add_task_rows(urls[SERVICES])
    for services in (SERVICES // 10, SERVICES):
        drifts[services] = usage_of(*COMMAND, "drift", "--json", "--db", urls[services], output=folder / "drift.json")
    for command, usages in (("import", imports), ("drift --json", drifts)):
        tenth, whole = usages[SERVICES // 10], usages[SERVICES]
        yield Figure(
            f"`{command}` of {SERVICES:,} services, {name}",
            f"{whole.seconds / tenth.seconds:.1f} ×, {whole.peak_gigabytes:.2f} GB",
            f"a tenth: {tenth.seconds:.1f} s",
            "≤ 12; < 1 GB",
            whole.seconds <= 12 * tenth.seconds and whole.peak_gigabytes < 1,
        )
    for command in ("fits", "size", "drift"):
        alone, fleet = side_by_side(
            *([*COMMAND, command, LONE_SERVICE, "--db", urls[services]] for services in (1, SERVICES))
        )
        what = f"`{command}` of one service among {SERVICES:,}, with {rows / 1e6:.0f} million task rows, {name}"
        yield Figure(what, f"{fleet / alone:.2f} ×", f"alone: {alone:.2f} s", "≤ 1.5", fleet <= 1.5 * alone)


def measure():
    ours, theirs = side_by_side([*COMMAND, "--help"], [sys.executable, "-c", "import distributed"], times=9)
    yield Figure(
        "`--help`", f"{ours / theirs:.2f} ×", f"`import distributed`: {theirs:.2f} s", "≤ 0.8", ours <= 0.8 * theirs
    )
    with tempfile.TemporaryDirectory() as name, Postgres() as server:
        folder = Path(name)
        files = {number: write_fleet(folder / f"{number}.csv", number) for number in (1, SERVICES // 10, SERVICES)}
        yield from of_back_end("SQLite", lambda number: f"{name}/{number}.db", files, folder)
        yield from of_back_end("PostgreSQL", lambda _: server.new_database(), files, folder)
        drifts = json.loads((folder / "drift.json").read_text())
    # Every tenth service has a rise in alpha.
    changed = [drift["status"] == "worse" for drift in drifts if drift["service"].endswith("0")]
    unchanged = [drift["status"] == "worse" for drift in drifts if not drift["service"].endswith("0")]
    measured = f"{sum(changed)} of {len(changed)} changed, {sum(unchanged)} of {len(unchanged)} unchanged"
    yield Figure("Services of that fleet that `drift` calls worse, in scaling or speed", measured)
