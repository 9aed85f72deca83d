"""Writers side by side, and databases as they are really deployed."""

import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import scalewatch
from scalewatch.api.answers import derive, drift
from scalewatch.api.data import importing, rehearsal
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.domain.config.experiment import Experiment
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.locks import SCHEDULE, Scope
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.trials import add_trial
from scalewatch.store.scheduling import leases
from tests.support import records
from tests.support.commands import COMMAND, eventually, sql
from tests.support.pgbouncer import pgbouncer
from tests.support.programs import needed

WAITING = "SELECT 1 FROM pg_locks JOIN pg_database ON oid = database WHERE NOT granted AND datname = current_database()"


def lease_of(store, service):
    return HeldLease.begun(
        store, Experiment(service=service, name="e", workers=[1], workload={"function": "a:b"}), print
    )


def store_a_trial(lease):
    def write(transaction):
        (key,) = add_sweeps(transaction, [records.sweep(service=lease.service)], "complete")
        return add_trial(transaction, key.id, records.trial(1, 2))

    return lease.write(write)


def releases(services, count=8):
    labels = [{"service": service, "version": f"1.{number}"} for service in services for number in range(count)]
    rows = [
        row for seed, each in enumerate(labels) for row in records.rows(each, seed=seed, alpha=0.1 + seed // 5 / 10)
    ]
    return records.table(rows, f"{'-'.join(services)}.csv")


@pytest.fixture
def server_url(postgres):
    url = postgres.new_database()
    scalewatch.connect(url).upgrade()
    return url


def test_only_writers_of_the_same_service_wait(server_url):
    store = Store(address_of(server_url))
    with ThreadPoolExecutor() as pool, lease_of(store, "held") as held:
        with store.writing(Scope(["held", "too"])):
            with lease_of(store, "free") as free:
                assert store_a_trial(free)
            assert scalewatch.connect(server_url).import_file(releases(["other"])).stored
            scalewatch.connect(server_url).exclude(sweep=2, reason="noisy")
            waiter = pool.submit(store_a_trial, held)
            eventually(lambda: sql(server_url, WAITING))
            # Its holder may only be waiting, so it is not taken for dead.
            with store.writing(SCHEDULE) as transaction:
                assert list(leases.reap(transaction, lambda _: True)) == [held.id]
        assert waiter.result()


def test_imports_of_the_same_services_in_any_order_store_each_trial_once(url):
    database = scalewatch.connect(url)
    database.upgrade()
    rows = {service: records.rows({"service": service}) for service in "abcd"}
    files = [
        records.table([row for name in order for row in rows[name]], f"{order}.csv")
        for order in ("abcd", "dcba", "ca", "bd")
    ]
    with ThreadPoolExecutor() as pool:
        assert sum(imported.stored for imported in pool.map(database.import_file, files)) == 48


@pytest.mark.parametrize("most_in_memory", [0, 1000])
def test_a_long_import_computes_outside_sqlites_lock_and_gives_the_same(monkeypatch, most_in_memory):
    file = releases(["a", "b"])
    scalewatch.connect("plain.db").import_file(file)
    monkeypatch.setattr(importing, "LONG_IMPORT_SWEEPS", 2)
    monkeypatch.setattr(rehearsal, "_MOST_SWEEPS_IN_MEMORY", most_in_memory)
    unlocked_calls = []

    def only_unlocked(function):
        def call(*arguments):
            if arguments[0] != []:
                with closing(sqlite3.connect("scalewatch.db", timeout=0)) as connection:
                    connection.execute("BEGIN IMMEDIATE")
                unlocked_calls.append(function.__name__)
            return function(*arguments)

        return call

    monkeypatch.setattr(derive, "fit_all", only_unlocked(derive.fit_all))
    monkeypatch.setattr(drift, "derive_drift", only_unlocked(drift.derive_drift))
    scalewatch.connect().import_file(file)
    assert unlocked_calls == ["fit_all"] * 2 + ["derive_drift"] * 2
    assert sql("scalewatch.db", "SELECT method FROM drift") == sql("plain.db", "SELECT method FROM drift")
    for database in ("scalewatch.db", "plain.db"):
        assert [each.status for each in scalewatch.connect(database).drift()] == ["worse"] * 2
    ahead, plain = (
        [fit.alpha.value for fit in scalewatch.connect(name).fits()] for name in ("scalewatch.db", "plain.db")
    )
    assert ahead == pytest.approx(plain)


def test_a_drift_that_is_outdated_before_it_is_stored_is_dropped(monkeypatch):
    monkeypatch.setattr(importing, "LONG_IMPORT_SWEEPS", 2)
    summarise = rehearsal.summarise_series

    def meanwhile(series_drift):
        scalewatch.connect().mute("a", reason="flaky")
        return summarise(series_drift)

    monkeypatch.setattr(rehearsal, "summarise_series", meanwhile)
    scalewatch.connect().import_file(releases(["a"]))
    assert scalewatch.connect().drift()[0].muted == "flaky"


def test_everything_works_through_pgbouncer(postgres, cli, monkeypatch):
    with pgbouncer(postgres) as bounced:
        monkeypatch.setenv("SCALEWATCH_DB", bounced(postgres.new_database()))
        for service in "abc":
            cli("import", releases([service]))
        store = Store(address_of(None))
        records.keep(store, records.sweep(), [*records.curve(), records.trial(1, 2, trace=records.random_trace(9))])
        with lease_of(store, "a") as lease:
            assert len({store_a_trial(lease) for _ in range(8)}) == 8
        for words in ("drift", "export", "rename b z", "delete c --yes", "db prune", "db copy back.db", "status"):
            cli(*words.split())
        cli("db", "copy", bounced(postgres.new_database()))
    assert scalewatch.connect("back.db").services() == ["a", "svc", "z"]


@pytest.mark.parametrize("limit", ["statement_timeout", "lock_timeout"])
def test_a_servers_time_limit_costs_no_trial(server_url, limit):
    store = Store(address_of(server_url))
    sql(server_url, f"ALTER DATABASE {server_url.rpartition('/')[2]} SET {limit} = '300ms'")
    with ThreadPoolExecutor() as pool, lease_of(store, "a") as lease:
        with store.writing() as transaction:
            waiter = pool.submit(store_a_trial, lease)
            eventually(lambda: sql(server_url, WAITING))
            transaction.connection().exec_driver_sql("SELECT pg_sleep(0.7)")
        assert waiter.result()


def test_a_write_that_was_cancelled_is_tried_again(server_url):
    store = Store(address_of(server_url))
    with ThreadPoolExecutor() as pool, lease_of(store, "a") as lease:
        with store.writing():
            waiter = pool.submit(store_a_trial, lease)
            eventually(lambda: sql(server_url, WAITING.replace("SELECT 1", "SELECT pg_cancel_backend(pid)")))
        assert waiter.result()
    assert len(sql(server_url, "SELECT * FROM trials")) == 1


def without_privileges(*arguments):
    """Root would write whatever the permissions say."""
    drop = [needed("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    return subprocess.run([*drop, *COMMAND, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("beside", [(), ("-wal",), ("-wal", "-shm")], ids=str)
def test_a_database_in_a_read_only_folder_is_read(beside):
    scalewatch.connect().upgrade()
    archive = Path("archive")
    archive.mkdir()
    with closing(sqlite3.connect("scalewatch.db")) as holder:
        if beside:
            # While a connection is open, what is written stays in the log.
            holder.execute("SELECT * FROM service").fetchall()
        scalewatch.connect().import_file(releases(["a"]))
        for suffix in ("", *beside):
            Path(shutil.copy(f"scalewatch.db{suffix}", archive)).chmod(0o444)
    archive.chmod(0o555)
    try:
        copied = without_privileges("db", "copy", "back.db", "--db", "archive/scalewatch.db")
        assert copied.returncode == 0, copied.stderr
        assert len(scalewatch.connect("back.db").fits()) == 8
        if not beside:
            assert "a: " in without_privileges("drift", "--db", "archive/scalewatch.db").stdout
            refused = without_privileges("rename", "a", "b", "--db", "archive/scalewatch.db")
            assert (refused.returncode, "is read-only" in refused.stderr) == (3, True)
    finally:
        archive.chmod(0o755)
