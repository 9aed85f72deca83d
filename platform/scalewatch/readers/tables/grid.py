"""A table as rows of text, and where its header is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import NamedTuple

from scalewatch.readers.vocabulary import folded, is_count, unit_meaning

# The header is looked for among this many rows that hold anything.
_TOP_ROWS = 100
# A longer cell is prose, whatever its characters.
_LONGEST_NUMBER = 49
_NUMERIC = re.compile(r"[-+]?[.,]?\d[\d.,:e+\- ]*(?:[a-zµ%]{1,3})?", re.IGNORECASE)

NO_TABLE = "it holds no table with a header and at least two columns."


class Separator(Enum):
    """What parts the cells of a text. Messages use the names, and of two that fit equally the first wins."""

    COMMAS = ","
    SEMICOLONS = ";"
    TABS = "\t"
    BARS = "|"
    SPACES = " "


class Row(NamedTuple):
    line: int
    cells: list[str]


# Gives the rows from the top on every call.
RowSource = Callable[[], Iterator[Row]]


class NumberCell(str):
    """A workbook's number as it is shown. Its value needs no decimal mark."""

    value: float


@dataclass(frozen=True, kw_only=True)
class Grid:
    """A table whose header has been found."""

    description: str
    """As the account names it, such as "a table with commas"."""
    separator: Separator | None
    """None for a workbook."""
    source: RowSource
    header: list[str]
    """The columns' names. Units from a row of their own have been added in brackets."""
    header_line: int
    """The last line of the header."""
    names_workers: bool
    """Whether the header names a worker count."""
    aligned_rows: int
    """How many of the first rows have as many cells as the header."""

    def rows(self) -> Iterator[Row]:
        """Those below the header that hold anything."""
        return (row for row in self.source() if row.line > self.header_line and any(map(str.strip, row.cells)))


def find_grid(
    source: RowSource, workers_column: str | None, description: str, separator: Separator | None = None
) -> Grid | None:
    """The table in the rows, under whatever title and notes. None where no row has two cells."""
    stripped = (Row(line, [cell.strip() for cell in cells]) for line, cells in source())
    top_rows = list(islice((row for row in stripped if any(row.cells)), _TOP_ROWS))
    wide_rows = [row for row in top_rows if _filled_cells(row) > 1]
    if not wide_rows:
        return None
    naming_workers = [row for row in wide_rows if any(_names_workers(cell, workers_column) for cell in row.cells)]
    header_line, header = _header_row(wide_rows, naming_workers)
    below = [row for row in top_rows if row.line > header_line]
    if below and _is_row_of_units(below[0]):
        header_line, units = below[0]
        header = _with_units(header, units)
    return Grid(
        description=description,
        separator=separator,
        source=source,
        header=header,
        header_line=header_line,
        names_workers=bool(naming_workers),
        aligned_rows=sum(len(row.cells) == len(header) for row in below),
    )


def _names_workers(cell: str, workers_column: str | None) -> bool:
    return folded(cell) == folded(workers_column) if workers_column else is_count(cell)


def _header_row(wide_rows: Sequence[Row], naming_workers: Sequence[Row]) -> Row:
    """The widest row above the data that names a worker count; where none does, the row just above the data."""
    data_start = next((index for index, row in enumerate(wide_rows) if _numeric_cells(row) > 1), 1)
    if not naming_workers:
        return wide_rows[max(data_start - 1, 0)]
    # A note such as "Workers, 16" above the table names a count too.
    candidates = [row for row in naming_workers if not _numeric_cells(row)] or naming_workers
    first_data_row = wide_rows[min(data_start, len(wide_rows) - 1)]
    above_data = [row for row in candidates if row.line < first_data_row.line]
    return max(above_data, key=lambda row: (_filled_cells(row), row.line), default=candidates[0])


def _with_units(header: Sequence[str], units: Sequence[str]) -> list[str]:
    names = list(header)
    for column, unit in enumerate(units[: len(header)]):
        if unit_meaning(unit).metric:
            names[column] += f" ({unit.strip('()[]')})"
    return names


def _filled_cells(row: Row) -> int:
    return sum(map(bool, row.cells))


def _numeric_cells(row: Row) -> int:
    return sum(len(cell) <= _LONGEST_NUMBER and bool(_NUMERIC.fullmatch(cell)) for cell in row.cells)


def _is_row_of_units(row: Row) -> bool:
    return not _numeric_cells(row) and any(unit_meaning(cell).metric for cell in row.cells)
