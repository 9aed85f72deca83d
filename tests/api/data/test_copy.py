from pathlib import Path

import pytest

import scalewatch
from scalewatch.store.connection.formats import FORMATS
from scalewatch.store.tables import Row
from scalewatch.store.upkeep import copying
from tests.release.test_upgrade import restore
from tests.support import records
from tests.support.commands import sql
from tests.support.databases import rows_by_table, view_digests
from tests.support.postgres import PASSWORD
from tools.keep_database import READING_COMMANDS, READING_METHODS, answer


@pytest.fixture
def other(url, postgres):
    """A place for a database on the other back end."""
    return "other.db" if url.startswith("postgresql") else postgres.new_database()


def test_a_copy_is_the_same_in_every_table_view_and_answer(url, other, cli, request):
    restore(FORMATS[-1], url, request)
    done = cli("db", "copy", other, "--db", url, "--json")
    assert PASSWORD not in done.out + done.err
    assert done.json["rows"].keys() == Row.metadata.tables.keys()
    assert all(done.json["rows"].values())
    assert rows_by_table(other) == rows_by_table(url)
    assert view_digests(other) == view_digests(url)
    for question in (*READING_COMMANDS, *READING_METHODS):
        assert answer(question, other, cli) == answer(question, url, cli), question
    assert scalewatch.connect(other).import_file(records.table(records.rows())).stored == 12


def test_an_older_format_is_backed_up_as_it_is(url, other, request):
    restore(FORMATS[0], url, request)
    assert scalewatch.connect(url).copy(other).format == FORMATS[0]
    assert view_digests(other) == view_digests(url)
    assert scalewatch.connect(other).upgrade().old_format == FORMATS[0]


def test_a_target_that_holds_data_is_left_untouched(url, cli):
    cli("import", records.table(records.rows()))
    sql(url, "CREATE TABLE notes (text TEXT)")
    sql(url, "INSERT INTO notes VALUES ('mine')")
    assert "holds data already (in notes)" in cli("db", "copy", url, status=2).err
    assert "holds data already" in cli("db", "copy", "scalewatch.db", status=2).err
    sql(url, "DROP TABLE notes")
    cli("db", "upgrade", "--db", url)
    sql("scalewatch.db", "CREATE TABLE extra (id INTEGER)")
    assert "left out: extra" in cli("db", "copy", url).out


def test_it_is_one_snapshot_whatever_is_written_meanwhile(store, url, other, monkeypatch):
    records.keep(store, records.sweep(), records.curve())
    before = view_digests(url)
    copy_table = copying._copy_table

    def with_a_writer(*arguments):
        records.keep(store, records.sweep(), [records.trial(1, 2, trace=records.random_trace(5))])
        return copy_table(*arguments)

    monkeypatch.setattr(copying, "_copy_table", with_a_writer)
    scalewatch.connect(url).copy(other)
    assert view_digests(other) == before != view_digests(url)


def test_a_copy_that_differs_is_not_kept(store, url, other, monkeypatch):
    records.keep(store, records.sweep(), [records.trial(1, 2, trace=records.random_trace(5))])
    insert_rows = copying.insert_rows

    def garbling(transaction, table, columns, rows):
        garbled = [(*row[:2], "another key", *row[3:]) for row in rows] if table.name == "task" else rows
        insert_rows(transaction, table, columns, garbled)

    with monkeypatch.context() as patch:
        patch.setattr(copying, "insert_rows", garbling)
        with pytest.raises(scalewatch.DatabaseError, match="table task differs"):
            scalewatch.connect(url).copy(other)
    assert scalewatch.connect(other)._store.format() is None
    assert not list(Path().glob("other.db*"))
    assert scalewatch.connect(url).copy(other).rows["task"] == 5


def test_a_missing_source_makes_no_target(cli):
    assert "no scalewatch database" in cli("db", "copy", "backup.db", status=2).err
    assert list(Path().iterdir()) == []
