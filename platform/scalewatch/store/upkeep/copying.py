"""Copying a whole database, from either back end to either.

The tables are those that the migrations make, so a new one needs nothing here.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from scalewatch.domain.answers.inventory import Copied
from scalewatch.domain.errors import DatabaseError, InputError
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.domain.words import abridged
from scalewatch.log import logger_for
from scalewatch.store.connection.bulk import insert_rows
from scalewatch.store.connection.formats import FORMAT_TABLE, FORMATS, format_of, migrate
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.table_objects import SWEEP
from scalewatch.store.tables import Row

_log = logger_for(__name__)

# Rows are held so many at a time. Those of the derived tables can be a megabyte each.
_NARROW_ROWS, _WIDE_ROWS = 10_000, 50
_MOST_TABLES_NAMED = 5


class _Contents(NamedTuple):
    """Of a table, whatever the order of its rows. It can be compared only within one process."""

    rows: int = 0
    checksum: int = 0

    def plus(self, rows: Sequence[tuple[Any, ...]]) -> "_Contents":
        return _Contents(self.rows + len(rows), self.checksum + sum(map(hash, rows)))


def copy_database(source: Store, target: Store) -> Copied:
    """From one snapshot, in one transaction, and in the source's format. So it is also the backup before an upgrade."""
    with source.snapshot() as (reader, source_format), _removed_on_failure(target):
        # Before the target is opened for writing, which would change how SQLite keeps somebody's file.
        if target.address.path is None or target.address.path.exists():
            with target.in_any_format(writes=False) as before:
                _check_empty(before, target, source_format)
        with target.in_any_format(writes=True) as writer:
            _check_empty(writer, target, source_format)
            migrate(writer.connection(), source_format)
            columns_by_table = _columns_of_format(writer)
            rows = {table.name: _copy_table(reader, writer, table, names) for table, names in columns_by_table.items()}
        return Copied(
            target=str(target.address),
            format=source_format,
            rows=dict(sorted(rows.items())),
            running_sweeps=reader.connection()
            .execute(_count(SWEEP).filter_by(status=SweepStatus.RUNNING))
            .scalar_one(),
            left_out=tuple(sorted(_table_names(reader) - rows.keys())),
        )


def _count(table: sa.Table) -> sa.Select[int]:
    return sa.select(sa.func.count()).select_from(table)


@contextmanager
def _removed_on_failure(target: Store) -> Iterator[None]:
    """A file that the copy made, and that has nothing in it."""
    path = target.address.path
    is_new = path is not None and not path.exists()
    try:
        yield
    except BaseException:
        if is_new and path is not None and path.exists() and target.format() is None:
            for suffix in ("", "-wal", "-shm"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
        raise


def _table_names(transaction: Transaction) -> set[str]:
    return set(sa.inspect(transaction.connection()).get_table_names()) - {FORMAT_TABLE}


def _check_empty(transaction: Transaction, target: Store, source_format: str) -> None:
    connection = transaction.connection()
    filled = [
        name
        for name in sorted(_table_names(transaction))
        if connection.scalar(sa.select(sa.literal(1)).select_from(sa.table(name)).limit(1))
    ]
    if filled:
        raise InputError(
            f"{target.address} holds data already (in {abridged(filled, _MOST_TABLES_NAMED)}), and was left untouched. "
            "Copy to a new file, or to an empty database."
        )
    target_format = format_of(connection, target.address)
    if target_format and FORMATS.index(target_format) > FORMATS.index(source_format):
        raise InputError(
            f"{target.address} has a newer format than the source. Copy to a database without tables, "
            "or run `scalewatch db upgrade` on the source first."
        )


def _columns_of_format(transaction: Transaction) -> dict[sa.Table, list[str]]:
    """A table comes after those that it refers to. An older format has fewer of both."""
    schema = sa.inspect(transaction.connection())
    names = _table_names(transaction)
    return {
        table: [column["name"] for column in schema.get_columns(table.name)]
        for table in Row.metadata.sorted_tables
        if table.name in names
    }


def _copy_table(reader: Transaction, writer: Transaction, table: sa.Table, columns: Sequence[str]) -> int:
    """Gives the number of rows, once they have been read back."""
    _log.info("Copying the table %s", table.name)
    sent = _Contents()
    for rows in _chunks(reader, table, columns):
        sent = sent.plus(rows)
        insert_rows(writer, table, columns, _for_the_driver(writer, table, columns, rows))
    arrived = _Contents()
    for rows in _chunks(writer, table, columns):
        arrived = arrived.plus(rows)
    if arrived != sent:
        raise DatabaseError(f"The copy of the table {table.name} differs from its source, so nothing was kept.")
    _continue_ids(writer, table)
    return sent.rows


def _chunks(transaction: Transaction, table: sa.Table, columns: Sequence[str]) -> Iterator[list[tuple[Any, ...]]]:
    """JSON stays the text that it is."""
    selected = [
        sa.cast(column, sa.Text) if isinstance(column.type, sa.JSON) else column
        for column in (table.c[name] for name in columns)
    ]
    size = _WIDE_ROWS if "record" in columns else _NARROW_ROWS
    query = sa.select(*selected).order_by(*table.primary_key).execution_options(yield_per=size)
    for rows in transaction.connection().execute(query).partitions(size):
        yield list(map(tuple, rows))


def _for_the_driver(
    transaction: Transaction, table: sa.Table, columns: Sequence[str], rows: list[tuple[Any, ...]]
) -> Sequence[Sequence[Any]]:
    """With times as SQLAlchemy would write them."""
    dialect = transaction.connection().dialect
    cells_by_column: list[Any] = list(zip(*rows, strict=True))
    for place, name in enumerate(columns):
        kind = table.c[name].type
        is_time = isinstance(getattr(kind, "impl", kind), sa.DateTime)
        if is_time and (written := kind.dialect_impl(dialect).bind_processor(dialect)):
            cells_by_column[place] = map(written, cells_by_column[place])
    return list(zip(*cells_by_column, strict=True))


def _continue_ids(transaction: Transaction, table: sa.Table) -> None:
    """PostgreSQL would else give the next row the id 1."""
    connection, column = transaction.connection(), table.autoincrement_column
    if connection.dialect.name == "postgresql" and column is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.coalesce(sa.func.max(column), 0) + 1, False)))
