"""What each released format stored opens, whole, in this release."""

import json
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa

from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.formats import FORMATS
from tools.keep_database import KEPT, answer, empty_tables, keep

BACK_ENDS = ("sqlite", "postgresql")
# Each is a format, which a further name may follow after a dot.
KEPT_NAMES = sorted({dump.name.rsplit(".", 2)[0] for dump in KEPT.glob("*.sql")})
# These are rebuilt when a method changes. What the commands say of them is compared instead.
DERIVED_TABLES = {"alembic_version", "fit", "fits", "drift"}
# An upgrade renews the leases that are held.
RENEWED_COLUMN = ("lease", "expires_at")
# The kept answers blame the coordinator for the idling behind a transfer or a spill.
CORRECTED = ("coordinator", "transfer", "spill")


def assert_holds(new, old, place=""):
    """Later releases may add keys and warnings, and reword messages."""
    if place.endswith(".warnings"):
        assert {warning["code"] for warning in old} <= {warning["code"] for warning in new}, place
    elif place.endswith(".findings"):
        assert_holds(
            *([each for each in findings if each["pattern"] not in CORRECTED] for findings in (new, old)), f"{place}:"
        )
    elif isinstance(old, dict):
        for key in old.keys() - {"message", "remedy", "evidence"}:
            assert_holds(new[key], old[key], f"{place}.{key}")
    elif isinstance(old, list):
        for number, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{place}[{number}]")
    else:
        assert new == (pytest.approx(old, rel=1e-4, abs=1e-7) if isinstance(old, float) else old), place


def restore(name, url, request):
    return load_kept(name, url, None if address_of(url).path else request.getfixturevalue("postgres"))


def load_kept(name, url, postgres):
    """Load a kept database on the URL's back end, and give the answers that were kept with it."""
    if address_of(url).path:
        dump = KEPT / f"{name}.sqlite.sql"
        with closing(sqlite3.connect(url)) as connection:
            connection.executescript(dump.read_text())
    else:
        dump = KEPT / f"{name}.postgresql.sql"
        psql = postgres.programs / "psql"
        subprocess.run([psql, "-qX", "-vON_ERROR_STOP=1", "-f", dump, url], check=True, capture_output=True)
    return json.loads(dump.with_suffix(".json").read_text())


def lasting_columns(engine):
    """By table or view, the columns that an upgrade must leave as they are."""
    schema = sa.inspect(engine)
    return {
        table: [column["name"] for column in schema.get_columns(table) if (table, column["name"]) != RENEWED_COLUMN]
        for table in {*schema.get_table_names(), *schema.get_view_names()} - DERIVED_TABLES
    }


def contents(engine, columns):
    rows = {}
    with engine.connect() as connection:
        for table, names in columns.items():
            query = sa.select(sa.table(table, *map(sa.column, names)))
            rows[table] = sorted(repr(tuple(row)) for row in connection.execute(query))
    return rows


def estimates_in_view(engine):
    """The ends of an interval are searched for, and come out a little apart each time."""
    with engine.connect() as connection:
        rows = connection.execute(sa.text("SELECT * FROM fits ORDER BY series, version")).mappings()
        return [dict(row) for row in rows]


@pytest.mark.parametrize("name", KEPT_NAMES)
def test_every_record_survives(name, url, cli, request):
    kept_answers = restore(name, url, request)
    engine = sa.create_engine(address_of(url).url, poolclass=sa.NullPool)
    columns = lasting_columns(engine)
    before = contents(engine, columns)
    assert all(before[table] for table in ("trial", "task", "task_group", "mark"))
    view_before = estimates_in_view(engine)
    assert cli("db", "upgrade", "--db", url, "--json").json["old_format"] == name.partition(".")[0]
    assert contents(engine, columns) == before
    assert view_before
    for after, earlier in zip(estimates_in_view(engine), view_before, strict=True):
        assert after == {
            column: pytest.approx(value, rel=1e-3) if isinstance(value, float) else value
            for column, value in earlier.items()
        }
    for question, kept_answer in kept_answers.items():
        assert_holds(answer(question, url, cli), kept_answer, question)


@pytest.mark.parametrize("back_end", BACK_ENDS)
@pytest.mark.parametrize("format", FORMATS)
def test_each_format_is_kept_with_a_row_in_every_table(format, back_end):
    empty_by_dump = {dump.name: empty_tables(dump.read_text()) for dump in KEPT.glob(f"{format}*.{back_end}.sql")}
    assert set() in empty_by_dump.values()


@pytest.mark.parametrize("back_end", BACK_ENDS)
def test_a_database_with_an_empty_table_is_not_kept(back_end, tmp_path):
    dump = (KEPT / f"scalewatch_0002.{back_end}.sql").read_text()
    with pytest.raises(SystemExit, match=r"no row: lease, offload, schedule_alert, trace_summary\."):
        keep(tmp_path / "kept", dump, "{}")
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_names_its_machine_is_not_kept(tmp_path):
    dump = (KEPT / "scalewatch_0001.sqlite.sql").read_text()
    with pytest.raises(SystemExit, match="names this machine"):
        keep(tmp_path / "kept", dump, json.dumps({"hosts": [socket.gethostname()]}))
    assert list(tmp_path.iterdir()) == []
