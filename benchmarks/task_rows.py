"""Storing a trial's task rows, against the bare driver with the same rows ready made."""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psycopg

from benchmarks.figure import Figure
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.traces import TASK_COLUMNS, task_rows
from scalewatch.store.measurements.trials import add_trial
from tests.support import records
from tests.support.postgres import Postgres

ROWS = 200_000
COLUMNS = ", ".join(TASK_COLUMNS)


def bare_sqlite(url, rows):
    with closing(sqlite3.connect(url)) as connection, connection:
        connection.executemany(f"INSERT INTO task ({COLUMNS}) VALUES ({', '.join('?' * len(TASK_COLUMNS))})", rows)


def bare_postgres(url, rows):
    with psycopg.connect(url) as connection, connection.cursor().copy(f"COPY task ({COLUMNS}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def compare(name, url, bare):
    store, trace = Store(address_of(url)), records.random_trace(ROWS)
    store.upgrade()
    ours, theirs = [], []
    for _ in range(5):
        with store.writing() as transaction:
            (sweep,) = add_sweeps(transaction, [records.sweep()], SweepStatus.COMPLETE)
            rows = list(task_rows(add_trial(transaction, sweep.id, records.trial(1, 1.0)), trace.tasks))
        began = time.perf_counter()
        bare(url, rows)
        theirs.append(time.perf_counter() - began)
        del rows
        began = time.perf_counter()
        with store.writing() as transaction:
            add_trial(transaction, sweep.id, records.trial(1, 1.0, trace=trace))
        ours.append(time.perf_counter() - began)
    ratio = median(theirs) / median(ours)
    baseline = f"the bare driver: {ROWS / median(theirs):,.0f} rows/s"
    return Figure(f"Storing {ROWS:,} task rows, {name}", f"{ratio:.2f} × the speed", baseline, "≥ 0.5", ratio >= 0.5)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        yield compare("SQLite", str(Path(folder) / "rows.db"), bare_sqlite)
    with Postgres(durable=True) as server:
        yield compare("PostgreSQL", server.new_database(), bare_postgres)
