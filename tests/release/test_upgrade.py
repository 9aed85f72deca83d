"""What each released format stored opens, whole, in this release."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.formats import FORMATS
from tests.support.commands import sql

KEPT = Path(__file__).with_name("kept")
# These are rebuilt when a method changes. What the commands say of them is compared instead.
DERIVED = {"alembic_version", "fit", "drift"}


def assert_holds(new, old, place=""):
    """Later releases may add keys and warnings, and reword messages."""
    if place.endswith(".warnings"):
        assert {one["code"] for one in old} <= {one["code"] for one in new}, place
    elif isinstance(old, dict):
        for key in old.keys() - {"message", "remedy", "evidence"}:
            assert_holds(new[key], old[key], f"{place}.{key}")
    elif isinstance(old, list):
        for number, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{place}[{number}]")
    else:
        assert new == (pytest.approx(old, rel=1e-4, abs=1e-7) if isinstance(old, float) else old), place


@pytest.mark.parametrize("format", FORMATS)
def test_every_record_survives(format, url, cli, request):
    kind = "sqlite" if address_of(url).path else "postgresql"
    dump = KEPT / f"{format}.{kind}.sql"
    if kind == "sqlite":
        with closing(sqlite3.connect(url)) as connection:
            connection.executescript(dump.read_text())
    else:
        psql = request.getfixturevalue("postgres").programs / "psql"
        subprocess.run([psql, "-qX", "-vON_ERROR_STOP=1", "-f", dump, url], check=True, capture_output=True)
    schema = sa.inspect(sa.create_engine(address_of(url).url, poolclass=sa.NullPool))
    names = {*schema.get_table_names(), *schema.get_view_names()} - DERIVED
    columns = {name: ", ".join(f'"{one["name"]}"' for one in schema.get_columns(name)) for name in names}

    def everything():
        return {
            name: sorted(map(repr, map(tuple, sql(url, f'SELECT {own} FROM "{name}"'))))
            for name, own in columns.items()
        }

    before = everything()
    assert all(before[name] for name in ("trial", "task", "task_group", "mark", "fits"))
    assert cli("db", "upgrade", "--db", url, "--json").json["old_format"] == format
    assert everything() == before
    for command, said in json.loads(dump.with_suffix(".json").read_text()).items():
        assert_holds(cli(*command.split(), "--db", url, "--json").json, said, command)
