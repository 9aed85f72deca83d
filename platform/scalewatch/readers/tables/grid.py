"""A table as rows of text, and where its header is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from scalewatch.readers.vocabulary import folded, is_count, unit_meaning

Row = tuple[int, list[str]]
# Gives the rows with their line numbers, from the top on every call.
Source = Callable[[], Iterator[Row]]

_LOOKED_AT = 100
_NUMERIC = re.compile(r"[-+]?[.,]?\d[\d.,:e+\- ]*(?:[a-zµ%]{1,3})?", re.IGNORECASE)


class Typed(str):
    """A workbook's number as it is shown. Its value needs no decimal mark."""

    value: float


@dataclass(frozen=True)
class Grid:
    """`sure` is whether the header names a worker count, and `aligned` how many first rows are as wide."""

    kind: str
    source: Source
    header: list[str]
    header_line: int
    sure: bool
    aligned: int

    def rows(self) -> Iterator[Row]:
        """Those below the header that hold anything."""
        return (row for row in self.source() if row[0] > self.header_line and any(map(str.strip, row[1])))


def find_grid(kind: str, source: Source, workers_column: str | None) -> Grid | None:
    """The table in the rows, under whatever title and notes."""
    filled = ((line, [cell.strip() for cell in cells]) for line, cells in source())
    top = list(islice((row for row in filled if any(row[1])), _LOOKED_AT))
    wide = [(line, cells) for line, cells in top if sum(map(bool, cells)) > 1]
    if not wide:
        return None

    def names_count(cell: str) -> bool:
        return folded(cell) == folded(workers_column) if workers_column else is_count(cell)

    naming = [row for row in wide if any(map(names_count, row[1]))]
    # A note such as "Workers, 16" above the table names a count too.
    candidates = [row for row in naming if not _numbers(row[1])] or naming
    first_data = next((place for place, row in enumerate(wide) if _numbers(row[1]) > 1), 1)
    above_data = [row for row in candidates if row[0] < wide[min(first_data, len(wide) - 1)][0]]
    widest = sorted(above_data, key=lambda row: (sum(map(bool, row[1])), row[0]), reverse=True)
    line, header = (widest or candidates or [wide[max(first_data - 1, 0)]])[0]
    below = [row for row in top if row[0] > line]
    if below and _only_units(below[0][1]):
        line, units = below[0]
        named = zip(header, [*units, *[""] * len(header)], strict=False)
        header = [f"{name} ({unit.strip('()[]')})" if unit_meaning(unit).metric else name for name, unit in named]
    return Grid(kind, source, header, line, bool(naming), sum(len(cells) == len(header) for _, cells in below))


def _numbers(cells: Sequence[str]) -> int:
    return sum(len(cell) < 50 and bool(_NUMERIC.fullmatch(cell)) for cell in cells)


def _only_units(cells: Sequence[str]) -> bool:
    return not _numbers(cells) and any(unit_meaning(cell).metric for cell in cells)
