import csv
import dataclasses
import io
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scalewatch
from scalewatch.domain.spreadsheet import escape_formula, unescape_formula
from tests.api.databases import default_database
from tests.api.usage import usage_with
from tests.support.commands import sql
from tests.support.records import curve, keep, rows, sweep, table

SATURATED = usage_with(hosts=("host",), host_cpu_share=0.99, cpu_wait_share=0.5)


def exported(url, path="export.csv"):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        scalewatch.connect(url).export(file)
    return Path(path).read_text(encoding="utf-8")


def test_a_file_is_stored_once_however_it_is_saved_or_grows(url):
    database, first = scalewatch.connect(url), rows()
    outcomes = [database.import_file(table(saved)) for saved in (first, first[::-1], first + rows(seed=1)[:4], first)]
    assert [(outcome.stored, outcome.known) for outcome in outcomes] == [(12, 0), (0, 12), (4, 12), (0, 12)]
    assert sql(url, "SELECT count(DISTINCT sweep), count(*) FROM trials") == [(1, 16)]
    assert database.import_file(table(rows(seed=2))).stored == 12
    assert sql(url, "SELECT trials FROM fits") == [(28,)]


def test_files_that_were_joined_or_corrected_are_not_stored_twice():
    database, trials = default_database(), rows()
    assert [database.import_file(table(part)).stored for part in (trials[:4], trials[4:], trials)] == [4, 8, 0]
    corrected = table([*trials[4:-1], {**trials[-1], "seconds": 20}])
    with pytest.raises(scalewatch.InputError, match="exclude --sweep 2"):
        database.import_file(corrected)
    database.exclude(sweep=2, reason="a typo")
    assert database.import_file(corrected).stored == 8


def test_an_import_is_all_or_nothing(url):
    database = scalewatch.connect(url)
    database.import_file(table(rows({"service": "b", "version": "1"})))
    both = rows({"service": "a", "version": "1"}) + rows({"service": "b", "version": "1"}, seed=1)
    with pytest.raises(scalewatch.InputError, match="already a release"):
        database.import_file(table(both), candidate=True)
    assert database.services() == ["b"]


def test_a_refused_file_creates_no_database(cli):
    Path("bad.csv").write_text("workers,seconds\n1,0")
    cli("import", "bad.csv", status=2)
    cli("fit", table(rows()))
    assert not Path("scalewatch.db").exists()


def test_a_file_gives_the_same_fits_with_and_without_a_database():
    path = table(rows({"version": "1.10"}) + rows({"version": "1.9"}, alpha=0.2))
    stored = [dataclasses.replace(fit, measured_at=None) for fit in default_database().import_file(path).fits()]
    assert stored == scalewatch.fit_file(path)


def test_export_then_import_gives_the_same_series_sweeps_and_fits(store, url):
    released = datetime(2025, 1, 1, tzinfo=UTC)
    busy = [dataclasses.replace(trial, usage=SATURATED) for trial in curve()]
    keep(store, sweep("zeta", mode="weak", size=2.5, params={"a": [1, {"b": "ü"}]}, revision=3), busy)
    keep(store, sweep("=cmd()", "@svc", released, environment="-x; =1", experiment="'quoted"), curve(seed=1))
    for _ in range(2):
        keep(store, sweep("alpha"), curve(seed=2))
    keep(store, sweep("+pr", candidate=True, metric="throughput", unit="rows/s"), curve(seed=3))
    text = exported(url)
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(text)) for cell in row)

    copy = scalewatch.connect("copy.db")
    assert copy.import_file("export.csv").warnings == ()
    assert copy.fits().to_json() == scalewatch.connect(url).fits().to_json()
    assert "host-saturated" in copy.fits().to_json()
    assert exported("copy.db", "again.csv") == text
    assert scalewatch.connect(url).import_file("export.csv").stored == 0


@given(st.text("=+-@' a", max_size=5))
def test_guarding_a_cell_can_be_undone(text):
    assert unescape_formula(escape_formula(text)) == text


def test_the_commands(cli):
    path = table([{"Threads": row["workers"], "ms": row["seconds"]} for row in rows()], "bench.csv")
    assert "'Threads' as the workers; 'ms' as the time in ms" in cli("import", path, "--version", "2").out
    assert cli("import", path, "--version", "2", "--json").json == cli("fits", "bench", "--json").json
    assert cli("export").out.startswith("service,experiment,version,workers,seconds,")
    assert [row["workers"] for row in cli("export", "--json").json] == [1, 2, 4, 8] * 3
    (fit,) = cli("fit", path, "--at", 32, "--at", 3, "--json").json
    assert [forecast["workers"] for forecast in fit["forecasts"]] == [3, 32]
    assert [warning["code"] for warning in fit["warnings"]] == ["extrapolated"]


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_a_long_import_tells_the_planner_of_its_trials_before_it_reads_them(url, monkeypatch):
    known = []

    def settle(transaction, *_):
        query = "SELECT reltuples FROM pg_class WHERE relname = 'trial'"
        known.append(transaction.connection().exec_driver_sql(query).scalar())

    measured = [list(rows({"service": name})) for name in "abcd"]
    each = len(measured[0])
    monkeypatch.setattr("scalewatch.api.data.importing._FIRST_STATISTICS_AT", 2 * each)
    monkeypatch.setattr("scalewatch.api.data.importing.settle", settle)
    scalewatch.connect(url).import_file(table([row for of_service in measured for row in of_service]))
    assert known[1:] == [2 * each, 2 * each, 4 * each]
