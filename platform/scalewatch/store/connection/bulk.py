"""Moving many rows through the driver, which is several times faster than through SQLAlchemy."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Select, Table, literal

from scalewatch.store.connection.store import Transaction

# Rows are read this many at a time, so that a large answer is never all objects.
_CHUNK_ROWS = 50_000


def insert_rows(
    transaction: Transaction,
    table: Table,
    columns: Sequence[str],
    rows: Iterable[Sequence[Any]],
    constants: Mapping[str, Any] | None = None,
) -> None:
    """The rows may hold only numbers, text, bytes and None. `constants` are further cells, the same in each row."""
    transaction.flush()
    connection, constants = transaction.connection(), constants or {}
    quote = connection.dialect.identifier_preparer.quote
    target = f"{quote(table.name)} ({', '.join(map(quote, [*columns, *constants]))})"
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        written_out = [
            literal(cell).compile(connection, compile_kwargs={"literal_binds": True}) for cell in constants.values()
        ]
        places = ", ".join(map(str, ["?"] * len(columns) + written_out))
        driver.executemany(f"INSERT INTO {target} VALUES ({places})", rows)
        return
    further = tuple(constants.values())
    with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for values in rows:
            copy.write_row((*values, *further) if further else values)


def number_rows(transaction: Transaction, query: Select[*tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    """The rows of a query whose columns are all numbers, which need no converting."""
    connection = transaction.connection()
    if connection.dialect.name == "sqlite":
        with connection.execute(query) as result:
            cursor: Any = result.cursor
            yield from cursor
    else:
        yield from map(tuple, connection.execute(query.execution_options(yield_per=_CHUNK_ROWS)))


def insert_returning_ids(
    transaction: Transaction, table: Table, rows: Sequence[Mapping[str, Any]], by: str
) -> dict[Any, int]:
    """Gives their ids, which rise in the order given, by the column `by`. The rows must all have the same keys."""
    if not rows:
        return {}
    inserted = transaction.connection().execute(table.insert().returning(table.c[by], table.c.id), rows)
    return dict(inserted.all())


def cells(values: Any) -> Any:
    """An array as a list for `insert_rows`, with None for NaN."""
    if values.dtype.kind == "f" and (missing := np.isnan(values)).any():
        values = values.astype(object)
        values[missing] = None
    return values.tolist()
