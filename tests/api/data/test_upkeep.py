"""`list`, `set`, `rename` and `delete`, on a database that has a row in every table."""

import io
import json
import shlex
from pathlib import Path

import pytest

import scalewatch
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.domain.config.experiment import Experiment, Production
from scalewatch.domain.config.overrides import Override, Overrides
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.scheduling.recovery import hold_sweep
from tests.release.test_upgrade import restore
from tests.support import records
from tests.support.commands import sql
from tests.support.databases import rows_by_table

PRICE = ("--workers", 8, "--run-time", "1h", "--cost-per-worker-hour", 0.5, "--currency", "EUR", "--runs-per-month", 30)


def history(service="svc", experiment="job", alphas=(0.05, 0.05, 0.15)):
    rows = []
    for number, alpha in enumerate(alphas):
        labels = {"service": service, "experiment": experiment, "version": f"1.{number}"}
        rows += records.rows(labels, alpha=alpha, seed=number)
    return records.table(rows, f"{service}-{experiment}.csv")


@pytest.fixture
def database(url, monkeypatch):
    monkeypatch.setenv("SCALEWATCH_DB", url)
    database = scalewatch.connect()
    database.import_file(history())
    return database


@pytest.fixture
def full(url, request, monkeypatch):
    monkeypatch.setenv("SCALEWATCH_DB", url)
    restore("scalewatch_0005", url, request)
    scalewatch.connect().upgrade()
    return scalewatch.connect()


def test_the_list_has_the_ids_that_other_commands_take(database, cli):
    records.keep(database._store, records.sweep("1.0", "other"), [records.trial(1, 2, trace=records.random_trace(50))])
    sql(database._store.address.with_password(), "UPDATE trial SET tasks = 50 WHERE tasks_kept")
    other, svc = cli("list", "--json").json
    assert (svc["service"], svc["owner"], svc["sweeps"]) == ("svc", None, None)
    assert (svc["amount"]["versions"], svc["amount"]["trials"], other["amount"]["task_rows"]) == (3, 36, 50)
    (detail,) = cli("list", "svc", "--json").json
    assert detail["amount"] == svc["amount"]
    assert [version["version"] for version in detail["versions"]] == ["1.0", "1.1", "1.2"]
    assert len(cli("fits", "--series", detail["series"][0]["id"], "--json").json) == 3
    cli("exclude", "--sweep", detail["sweeps"][1]["id"], "--reason", "noisy")
    assert all(part in cli("list", "svc").out for part in (detail["series"][0]["id"], "excluded", "kB"))
    assert "Did you mean 'svc'" in cli("list", "scv", status=2).err


def test_an_import_gets_an_owner_and_costs(database, cli, url):
    assert cli("compare", "--json").json[0]["monthly_cost"] is None
    assert "--runs-per-month" in cli("set", "svc", "--owner", "Data", "--workers", 8).out
    cli("set", "svc", *PRICE[2:])
    (fit,) = database.fits(version="1.2")
    (comparison,) = database.compare()
    hours_more = 1 - (0.05 + 0.95 / 8) / (0.15 + 0.85 / 8)
    assert comparison.monthly_cost.value == pytest.approx(hours_more * 8 * 0.5 * 30, rel=0.05)
    assert database.drift()[0].currency == comparison.currency == "EUR"
    assert sql(url, "SELECT DISTINCT owner FROM fits") == [("Data",)]
    database.import_file(history(alphas=(0.05,) * 4), experiment="new")
    assert [series.owner for series in database.list(fit.service)[0].series] == ["Data", "Data"]
    cli("set", "svc", "--experiment", "new", "--owner", "Search")
    assert set(sql(url, "SELECT experiment, owner FROM fits")) == {("job", "Data"), ("new", "Search")}
    cli("set", "svc", "--clear")
    assert set(sql(url, "SELECT experiment, owner FROM fits")) == {("job", None), ("new", "Search")}
    assert database.compare(experiment="job")[0].monthly_cost is None


def test_what_was_set_wins_over_the_file_key_by_key():
    of_file = Production(workers=8, run_time=60.0, cost_per_worker_hour=1, cost_per_gpu_worker_hour=3, currency="EUR")
    of_service = Override("A", Production(cost_per_worker_hour=2))
    overrides = Overrides({None: of_service, "big": Override("B", Production(workers=32, cost_per_worker_hour=5))})
    assert overrides.production("job", of_file) == of_file.model_copy(update={"cost_per_worker_hour": 2})
    assert overrides.production("job", of_file).on("gpu").cost_per_worker_hour == 3
    big = overrides.production("big", of_file).on("gpu")
    assert (big.workers, big.run_time, big.cost_per_worker_hour, big.currency) == (32, None, 5, "EUR")
    assert [overrides.owner(name, "file") for name in ("job", "big")] == ["A", "B"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("set svc", "Give something to set"),
        ("set svc --workers 0", "--workers must"),
        ("set svc --cost-per-worker-hour -1", "--cost-per-worker-hour must"),
        ("set svc --runs-per-month nan", "--runs-per-month must"),
        ("set svc --run-time soon", "--run-time"),
        ("set svc --owner ' '", "is empty"),
        ("set svc --experiment jbo --owner A", "Did you mean 'job'"),
        ("rename svc svc", "is taken"),
        ("rename svc ''", "is empty"),
        ("rename scv new", "Did you mean 'svc'"),
        ("delete svc --version 9 --yes", "No version '9'"),
        ("delete svc --sweep 99999999999 --yes", "has no sweep"),
        ("delete svc --version 1.0 --sweep 2 --yes", "svc 1.0 has no sweep 2"),
    ],
)
def test_bad_input_changes_nothing(cli, words, message):
    cli("import", history())
    before = rows_by_table("scalewatch.db")
    assert message in cli(*shlex.split(words), status=2).err
    assert rows_by_table("scalewatch.db") == before


def answers(cli, database):
    said = [cli(command, "--json").json for command in ("fits", "drift", "compare", "explain", "export")]
    said += [cli("status", "--json", status=1).json, database.offloads().to_json(), database.rooflines().to_json()]
    return json.dumps(said, ensure_ascii=False)


def test_renaming_changes_only_the_name(full, cli, url):
    before = answers(cli, full)
    for stored in full.list():
        full.rename(stored.service, f"{stored.service}!")
    after = answers(cli, full)
    assert after != before
    assert after.replace("!", "") == before
    assert all(stored.service == f"{stored.former_names[0]}!" for stored in full.list())


def test_a_renamed_service_goes_on_under_either_name(database, cli):
    database.accept("svc", version="1.2", reason="planned")
    (series,) = database.list("svc")[0].series
    cli("rename", "svc", "etl")
    assert "was renamed to 'etl'" in cli("fits", "svc", status=2).err
    cli("compare", "etl", "--gate")
    again = database.import_file(history())
    assert (again.stored, [warning.code for warning in again.warnings]) == (0, ["renamed"])
    assert database.import_file(history("etl", alphas=(0.05, 0.05, 0.15, 0.15))).stored == 12
    assert [fit.series.id for fit in database.fits()] == [series.id] * 4
    assert database.rename("etl", "svc").former_names == ("etl",)


def test_a_former_name_may_pass_to_another_service_whose_ids_stay_its_own(database):
    database.rename("svc", "legacy")
    database.import_file(history("fresh", "other"))
    database.rename("fresh", "svc")
    database.import_file(history())
    database.import_file(history(alphas=(0.05, 0.05, 0.15, 0.15)))
    ids = [series.id for name in ("legacy", "svc") for series in database.list(name)[0].series]
    assert len(set(ids)) == len(ids) == 3
    assert [len(database.fits(name, experiment="job")) for name in ("legacy", "svc")] == [3, 4]


@pytest.mark.parametrize(("typed", "status"), [("y\n", 0), ("n\n", 2), ("\n", 2), ("", 2)])
def test_deleting_shows_what_would_go_and_asks(cli, monkeypatch, typed, status):
    cli("import", history())
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    done = cli("delete", "svc", "--version", "1.2", status=status)
    assert "This would delete 1 sweep of svc" in done.out
    assert len(scalewatch.connect().fits()) == (3 if status else 2)


def test_in_python_it_needs_yes(database):
    with pytest.raises(scalewatch.InputError, match="yes=True"):
        database.delete("svc")
    assert not database.delete("svc", dry_run=True, yes=True).deleted
    assert database.services() == ["svc"]


def test_a_deleted_version_is_as_if_it_had_never_been(database):
    database.accept("svc", version="1.2", reason="planned")
    database.mute("svc", reason="flaky")
    deletion = database.delete("svc", version="1.2", yes=True)
    assert (deletion.versions, deletion.marks, deletion.amount.trials) == (("1.2",), 1, 12)
    (drift,) = database.drift()
    assert ([version.version for version in drift.versions], drift.changes, drift.muted) == (
        ["1.0", "1.1"],
        (),
        "flaky",
    )
    assert database.import_file(history()).stored == 12
    assert [mark.action for mark in database.drift()[0].marks] == ["mute"]


def test_deleting_sweep_by_sweep_keeps_every_answer_working_and_leaves_nothing(full, cli, url):
    sql(url, "UPDATE lease SET expires_at = '2020-01-01 00:00:00.000000'")
    full.set("simulated-tasks", owner="A")
    full.rename("simulated-tasks", "renamed")
    for stored in full.list():
        for sweep in full.list(stored.service)[0].sweeps[:-1]:
            full.delete(stored.service, sweep=sweep.id, yes=True)
            assert all(sweep.id not in fit.sweeps for fit in full.fits(stored.service))
            full.explain(stored.service), full.drift(stored.service)
        assert full.delete(stored.service, yes=True).whole_service
    # These belong to no service: a file that cannot be read, its alert, and a lease that its holder left.
    assert {table for table, rows in rows_by_table(url).items() if rows} <= {
        "schedule_entry",
        "schedule_alert",
        "lease",
    }
    assert full.list() == []


def test_a_repeated_sweep_is_refused_and_not_dropped(database, cli):
    before = database.list()[0].amount.sweeps
    assert "one --version or --sweep" in cli("delete", "svc", "--sweep", 1, "--sweep", 2, "--yes", status=2).err
    assert database.list()[0].amount.sweeps == before


def test_what_a_running_sweep_holds_is_refused(database, store):
    experiment = Experiment(service="svc", name="job", workers=[1], workload={"function": "a:b"})
    with HeldLease.begun(store, experiment, print) as lease:
        for refused in (lambda: database.delete("svc", yes=True), lambda: database.rename("svc", "etl")):
            with pytest.raises(scalewatch.InputError, match="under way"):
                refused()
        with store.writing() as transaction:
            (key,) = add_sweeps(transaction, [records.sweep("1.2")], "running")
            hold_sweep(transaction, key.id, lease.id, None)
        with pytest.raises(scalewatch.InputError, match=f"Sweep {key.id} of svc is running"):
            database.delete("svc", version="1.2", yes=True)
        assert database.delete("svc", version="1.0", yes=True).deleted
    assert database.delete("svc", yes=True).deleted


def test_only_what_was_shown_is_deleted(database):
    def confirm(_):
        return database.import_file(history(alphas=(0.05, 0.05, 0.15, 0.15))).stored

    with pytest.raises(scalewatch.InputError, match="changed in the meantime"):
        database._delete("svc", None, None, confirm)
    assert len(database.fits()) == 4


def test_a_mark_records_who_made_it(database, cli, monkeypatch):
    monkeypatch.setenv("LOGNAME", "first-user")
    assert "by first-user: planned" in cli("accept", "svc", "--version", "1.2", "--reason", "planned").out
    monkeypatch.setenv("LOGNAME", "second-user")
    database.exclude(sweep=1, reason="noisy")
    assert [mark["marked_by"] for mark in cli("drift", "--json").json[0]["marks"]] == ["first-user", "second-user"]


def test_the_help_has_every_command_under_a_purpose(cli):
    surface = (Path(__file__).parents[2] / "release" / "surface.txt").read_text().splitlines()
    commands = {line.split()[1] for line in surface if line.startswith("command ") and line[8] != "-"}
    _, _, groups = cli("--help").out.partition("Get started:")
    assert sorted(line.split()[0] for line in groups.splitlines() if line.startswith("  ")) == sorted(commands)
    assert "..." not in groups
