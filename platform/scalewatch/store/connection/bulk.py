"""Inserting many rows through the driver, which is several times faster than through SQLAlchemy."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from scalewatch.store.connection.store import Transaction
from scalewatch.store.tables import Row, table


def insert_rows(
    transaction: Transaction, row: type[Row], columns: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    """The rows may hold only numbers, text, bytes and None."""
    transaction.flush()
    connection = transaction.connection()
    quote = connection.dialect.identifier_preparer.quote
    target = f"{quote(table(row).name)} ({', '.join(map(quote, columns))})"
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        driver.executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(columns))})", rows)
        return
    with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for values in rows:
            copy.write_row(values)


def cells(values: Any) -> Any:
    """An array as a list for `insert_rows`, with None for NaN."""
    if values.dtype.kind == "f" and (missing := np.isnan(values)).any():
        values = values.astype(object)
        values[missing] = None
    return values.tolist()
