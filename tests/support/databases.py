"""Comparing whole databases."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa

from scalewatch.store.connection.address import address_of
from scalewatch.store.tables import Row

VIEWS = ("fits", "trials", "task_groups", "tasks")
_JSON_COLUMNS = ("hardware", "libraries", "hosts")


def _engine(url):
    return sa.create_engine(address_of(url).url, poolclass=sa.NullPool)


def rows_by_table(url):
    with _engine(url).connect() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(sa.select(table))), key=str)
            for table in Row.metadata.sorted_tables
        }


def _alike_on_both_back_ends(column, cell):
    if isinstance(cell, str) and column in _JSON_COLUMNS:
        cell = json.loads(cell)
    if isinstance(cell, str) and column.endswith("_at"):
        return datetime.fromisoformat(cell).replace(tzinfo=UTC)
    return json.dumps(cell) if isinstance(cell, dict | list) else cell


def view_digests(url):
    """Of each view, its number of rows and a checksum, which holds within one process."""
    digests = {}
    with _engine(url).connect() as connection:
        for view in VIEWS:
            rows = connection.execute(sa.text(f"SELECT * FROM {view}").execution_options(yield_per=10_000))
            columns, count, checksum = list(rows.keys()), 0, 0
            for row in rows:
                count += 1
                checksum += hash(tuple(row if view == "tasks" else map(_alike_on_both_back_ends, columns, row)))
            digests[view] = count, checksum
    return digests
