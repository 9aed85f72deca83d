import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import scalewatch
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.formats import FORMATS
from scalewatch.store.tables import Row
from tests.support import records
from tests.support.commands import sql
from tests.support.postgres import PASSWORD


def differences(store):
    with store.reading() as transaction:
        return compare_metadata(MigrationContext.configure(transaction.connection()), Row.metadata)


def test_the_models_and_the_migrations_agree(store, url):
    store.upgrade()
    assert differences(store) == []
    sql(url, "ALTER TABLE service ADD COLUMN stray INTEGER")
    assert len(differences(store)) == 1


def test_the_known_formats_are_the_migrations():
    config = Config()
    config.set_main_option("script_location", "scalewatch_migrations:.")
    assert tuple(script.revision for script in ScriptDirectory.from_config(config).walk_revisions())[::-1] == FORMATS


def test_several_processes_may_create_one_database_at_once(url):
    code = (
        "import sys, alembic.command, scalewatch; db = scalewatch.connect(sys.argv[1]); "
        "print(flush=True); input(); db.upgrade()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    racers = [subprocess.Popen([sys.executable, "-c", code, url], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert sql(url, "SELECT version_num FROM alembic_version") == [(FORMATS[-1],)]


def test_a_newer_format_is_refused_untouched(store, url):
    records.keep(store, records.sweep(), records.curve())
    sql(url, "UPDATE alembic_version SET version_num = 'scalewatch_9999'")
    before = store.address.path and store.address.path.read_bytes()
    for use in (scalewatch.connect(url).fits, scalewatch.connect(url).upgrade):
        with pytest.raises(scalewatch.DatabaseError, match="newer release"):
            use()
    assert sql(url, "SELECT version_num FROM alembic_version") == [("scalewatch_9999",)]
    assert before == (store.address.path and store.address.path.read_bytes())


def test_another_programs_tables_are_left_alone(store, url):
    sql(url, "CREATE TABLE task (id INTEGER)")
    with pytest.raises(scalewatch.DatabaseError, match=r"another program's tables \(task\)"):
        store.upgrade()


def test_reading_creates_nothing(store, url, tmp_path):
    with pytest.raises(scalewatch.InputError, match="no scalewatch database"):
        scalewatch.connect(url).fits()
    assert list(tmp_path.iterdir()) == []
    assert sa.inspect(sa.create_engine(store.address.url, poolclass=sa.NullPool)).get_table_names() == []


def test_a_reader_cannot_write(store):
    store.upgrade()
    with pytest.raises(scalewatch.DatabaseError, match=r"read.?only"), store.reading() as transaction:
        transaction.connection().exec_driver_sql("DELETE FROM service")


def test_a_file_that_is_no_database_is_named_and_kept():
    Path("notes.db").write_text("my notes " * 100)
    with pytest.raises(scalewatch.DatabaseError, match="not a database"):
        scalewatch.connect("notes.db").upgrade()
    assert Path("notes.db").read_text() == "my notes " * 100


@pytest.mark.parametrize("name", ["a b?c#d%20.db", "sqlite:///plain.db"])
def test_any_path_is_a_path(name):
    scalewatch.connect(name).upgrade()
    assert [path.name for path in Path().iterdir()] == [name.removeprefix("sqlite:///")]


def test_the_environment_names_the_default_database(monkeypatch, tmp_path):
    assert address_of(None).path == tmp_path / "scalewatch.db"
    monkeypatch.setenv("SCALEWATCH_DB", "other.db")
    assert (address_of(None).path.name, address_of("given.db").path.name) == ("other.db", "given.db")


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://watcher:{pw}x@127.0.0.1:{port}/postgres",
        "postgres://watcher:{pw}@127.0.0.1:{port}/absent",
        "postgresql://watcher@127.0.0.1:{port}/absent?password={pw}",
        "postgresql://watcher:a@{pw}@127.0.0.1:{port}/postgres",
        "postgresql://watcher:{pw}@127.0.0.1:port/postgres",
        "postgresql:/watcher:{pw}@127.0.0.1/postgres",
        "mysql://watcher:{pw}@127.0.0.1/db",
    ],
)
def test_no_error_shows_a_password(postgres, form):
    with pytest.raises(scalewatch.ScalewatchError) as raised:
        scalewatch.connect(form.format(pw=PASSWORD, port=postgres.port)).fits()
    assert PASSWORD not in str(raised.value)
    assert PASSWORD not in repr(scalewatch.connect(postgres.url()))
