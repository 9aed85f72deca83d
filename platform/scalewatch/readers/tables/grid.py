"""A table as rows of text, and where its header is."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from scalewatch.readers.collector import Collector
from scalewatch.readers.vocabulary import folded, is_count, is_same_name, latency_statistic, unit_meaning

# The header is looked for among this many rows that hold anything.
_TOP_ROWS = 100
# So many rows are looked at for evidence of what a column holds.
_SAMPLE_ROWS = 500
_MOST_TABLES_OFFERED = 20
# A longer cell is prose, whatever its characters.
_LONGEST_NUMBER = 49
_NUMERIC = re.compile(r"[-+]?[.,]?\d[\d.,:e+\- ]*(?:[a-zµ%]{1,3})?", re.IGNORECASE)
_COUNT_HEAD = re.compile(r"(?P<before>\D*?)[ =:_-]*(?P<count>\d{1,8})[ _-]*(?P<after>[^\d(\[]*?) ?(?P<unit>[(\[].*)?")
# Columns that together show the header of a benchmark tool's table, which need not name a count.
_TOOL_HEADERS = ({"real time", "time unit"}, {"command", "mean", "stddev"}, {"command", "relative"})

HEADER = "header"
"""As --workers-column, it says that the counts are the heads of the columns."""
NO_TABLE = "it holds no table with a header and at least two columns."


class Separator(Enum):
    """What parts the cells of a text. Messages use the names, and of two that fit equally the first wins."""

    COMMAS = ","
    SEMICOLONS = ";"
    TABS = "\t"
    BARS = "|"
    SPACES = " "
    GAPS = "  "
    """Several spaces or a tab, so that a name may have several words."""

    @property
    def is_blank(self) -> bool:
        return self.value.startswith(" ")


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
    has_header: bool = True
    """Without one, the columns are named by their numbers."""
    series_columns: tuple[int, ...] = ()
    """Those that mark series by the way in which the table is laid out."""

    @cached_property
    def sample(self) -> list[list[str]]:
        """The cells of the first rows that fit the header."""
        width = len(self.header)
        rows = (row.cells for row in islice(self.rows(), _SAMPLE_ROWS) if not any(map(str.strip, row.cells[width:])))
        return [
            [*(cell if isinstance(cell, NumberCell) else cell.strip() for cell in cells), *[""] * width][:width]
            for cells in rows
        ]

    def rows(self) -> Iterator[Row]:
        """Those below the header that hold anything."""
        return (row for row in self.source() if row.line > self.header_line and any(map(str.strip, row.cells)))


class CountHead(NamedTuple):
    """The head of a column that holds the measurements at one count."""

    word: str
    """What it counts; empty where the head is a bare number."""
    workers: str
    unit: str
    """With its brackets; empty where there is none."""


def count_head(cell: str) -> CountHead | None:
    """Such as `np=4`, `4 threads (ms)` or `4`."""
    head = _COUNT_HEAD.fullmatch(cell) if len(cell) <= _LONGEST_NUMBER else None
    if not head:
        return None
    words = [word for word in (head["before"].strip(), head["after"].strip()) if word]
    if len(words) > 1 or not all(map(is_count, words)) or latency_statistic(cell) or not int(head["count"]):
        return None
    return CountHead("".join(words), head["count"], head["unit"] or "")


def find_grid(
    source: RowSource, collector: Collector, description: str, separator: Separator | None = None
) -> Grid | None:
    """The table in the rows, under whatever title and notes. None where no row has the cells for one."""
    stripped = (Row(line, [cell.strip() for cell in cells]) for line, cells in source())
    top_rows = list(islice((row for row in stripped if any(row.cells)), _TOP_ROWS))
    wide_rows = [row for row in top_rows if filled_cells(row) > 1]
    if not wide_rows and collector.count_of_file:
        wide_rows = top_rows
    if not wide_rows:
        return None
    naming_workers = [row for row in wide_rows if _names_workers(row, collector.options.workers_column)]
    header_row = next(filter(_is_of_a_tool, wide_rows), None) or _header_row(wide_rows, naming_workers)
    header_line, header = header_row
    below = [row for row in top_rows if row.line > header_line]
    data = next((row for row in wide_rows if _is_data(row)), None)
    is_title = is_comment(header_row) and data and len(data.cells) != len(header)
    has_header = not (data and (data is header_row or is_title)) or bool(naming_workers)
    has_header |= collector.options.workers_column == HEADER
    if data and not has_header:
        header_line, header = data.line - 1, [str(number) for number in range(1, len(data.cells) + 1)]
        below = [row for row in top_rows if row.line > header_line]
    elif below and _is_row_of_units(below[0]):
        header_line, units = below[0]
        header = _with_units(header, units)
    return Grid(
        description=description,
        separator=separator,
        source=source,
        header=header,
        header_line=header_line,
        names_workers=bool(naming_workers) or _is_of_a_tool(header_row),
        aligned_rows=sum(len(row.cells) == len(header) for row in below),
        has_header=has_header,
    )


def chosen_grid(grids: Mapping[str, Grid], collector: Collector, flag: str) -> Grid:
    """Of several in a file, by the names that `flag` takes, the only one that has worker counts."""
    names = [name for name, grid in grids.items() if grid.names_workers] or list(grids)
    if not names:
        raise collector.refuse(NO_TABLE)
    if len(names) > 1:
        readings = {f"you mean {grids[name].description}": [flag, name] for name in names[:_MOST_TABLES_OFFERED]}
        raise collector.ask(f"it holds {len(names)} tables. Choose one with {flag}.", readings)
    return grids[names[0]]


def is_comment(row: Row) -> bool:
    return bool(row.cells) and row.cells[0].lstrip().startswith(("#", "//", "%"))


def is_numeric(cell: str) -> bool:
    return len(cell) <= _LONGEST_NUMBER and bool(_NUMERIC.fullmatch(cell))


def _is_data(row: Row) -> bool:
    return _numeric_cells(row) >= min(len(row.cells), 2) and not is_comment(row)


def _is_of_a_tool(row: Row) -> bool:
    names = set(map(folded, row.cells))
    return any(columns <= names for columns in _TOOL_HEADERS)


def _names_workers(row: Row, workers_column: str | None) -> bool:
    if workers_column and not workers_column.isdecimal() and workers_column != HEADER:
        return any(is_same_name(cell, workers_column) for cell in row.cells)
    heads = [head for cell in row.cells if (head := count_head(cell)) and head.word]
    return len(heads) > 1 or any(map(is_count, row.cells))


def _header_row(wide_rows: Sequence[Row], naming_workers: Sequence[Row]) -> Row:
    """The widest row above the data that names a worker count; where none does, the row just above the data."""
    data_start = next((index for index, row in enumerate(wide_rows) if _is_data(row)), 1)
    if not naming_workers:
        return wide_rows[max(data_start - 1, 0)]
    # A note such as "Workers, 16" above the table names a count too.
    candidates = [row for row in naming_workers if not _numeric_cells(row)] or naming_workers
    first_data_row = wide_rows[min(data_start, len(wide_rows) - 1)]
    above_data = [row for row in candidates if row.line < first_data_row.line]
    return max(above_data, key=lambda row: (filled_cells(row), row.line), default=candidates[0])


def _with_units(header: Sequence[str], units: Sequence[str]) -> list[str]:
    names = list(header)
    for column, unit in enumerate(units[: len(header)]):
        if unit_meaning(unit).metric:
            names[column] += f" ({unit.strip('()[]')})"
    return names


def filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _numeric_cells(row: Row) -> int:
    return sum(map(is_numeric, row.cells))


def _is_row_of_units(row: Row) -> bool:
    return not _numeric_cells(row) and any(unit_meaning(cell).metric for cell in row.cells)
