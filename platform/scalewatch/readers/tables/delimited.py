"""CSV, TSV and their kin."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from scalewatch.domain import limits
from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.errors import InputError
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import NO_TABLE, Grid, Row, Separator, find_grid
from scalewatch.readers.tables.known import read_grid

NAME = "a table"
FORMATS = ("table", "csv", "tsv", "sacct")

# An export repeats an experiment's parameters in one cell, where escapes make them longer.
_LONGEST_CELL = 8 * limits.EXPERIMENT_BYTES

_RULE_CHARACTERS = "-=+: "
# A line of dashes under each column's name. It is looked for in so many bytes.
_RULER = re.compile(rb"(?m)^ *-{2,}(?: +-{2,})+ *\r?$")
_RULER_WITHIN = 10_000
_GAP = re.compile(r"[ \t]{2,}")
_COMMENT_SIGNS = ("#", "##", "%", "//")


def recognises(file: MeasurementFile) -> bool:
    return not file.is_json


def read(file: MeasurementFile, collector: Collector) -> str:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    return read_grid(_best_grid(file.data, collector), collector)


def _best_grid(data: bytes, collector: Collector) -> Grid:
    """The separator is the one that gives a header with a worker count, and rows to match."""
    if grid := _ruled_grid(data, collector):
        return grid
    grids, faults = [], []
    for separator in Separator:
        source = partial(_rows, data, separator, collector)
        description = f"{NAME} with {separator.name.lower()}"
        try:
            if grid := find_grid(source, collector, description, separator):
                grids.append(grid)
        except InputError as fault:
            faults.append(fault)
    if not grids:
        raise faults[0] if faults else collector.refuse(NO_TABLE)
    # Names with spaces would let the space win, so it is the last resort.
    not_spaced = [grid for grid in grids if not (grid.separator and grid.separator.is_blank)]
    has_named_count = any(grid.names_workers and grid.aligned_rows for grid in grids)
    likely = [
        grid
        for grid in not_spaced
        if grid.names_workers or (grid.aligned_rows and (grid.has_header or not has_named_count))
    ]
    return max(likely or grids, key=lambda grid: (grid.names_workers, grid.aligned_rows))


def _ruled_grid(data: bytes, collector: Collector) -> Grid | None:
    """Columns of fixed widths, as sacct prints them, whose cells may be blank or hold spaces."""
    ruler = _RULER.search(data, 0, _RULER_WITHIN)
    if not ruler:
        return None
    starts = [dashes.start() for dashes in re.finditer(rb"-+", ruler[0])][1:]

    def rows() -> Iterator[Row]:
        for line, text in enumerate(io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig"), 1):
            if text.strip(_RULE_CHARACTERS + "\n"):
                yield Row(line, [text[start:stop].strip() for start, stop in pairwise([0, *starts, None])])

    grid = find_grid(rows, collector, f"{NAME} with fixed widths")
    # A ruler that was typed may not line up with the cells.
    is_aligned = (
        grid and grid.names_workers and not any(re.search(r"\d +\d", cell) for row in grid.sample for cell in row)
    )
    return grid if is_aligned else None


def _rows(data: bytes, separator: Separator, collector: Collector) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")
    is_spaced = separator == Separator.SPACES
    texts = (line.replace("\t", " ") for line in lines) if is_spaced else lines
    if separator == Separator.GAPS:
        texts = (_GAP.sub("\t", line.strip()) for line in lines)
    delimiter = "\t" if separator == Separator.GAPS else separator.value
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            spans_lines = reader.line_num > line
            if spans_lines and _ends_in_swallowed_rows(cells, separator):
                raise collector.refuse(f"line {line} opens a quote that is not closed.")
            if is_spaced:
                cells = _with_units_attached([cell for cell in cells if cell])
            if len(cells) > 1 and cells[0] in _COMMENT_SIGNS and delimiter.isspace():
                cells = [f"# {cells[1]}", *cells[2:]]
            if not _is_rule(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise collector.refuse(f"line {line} cannot be read: {error}.") from None


def _ends_in_swallowed_rows(cells: Sequence[str], separator: Separator) -> bool:
    """A quote that is never closed makes one cell of all the rows after it."""
    last_cell = cells[-1] if cells else ""
    return last_cell.endswith("\n") and last_cell.count(separator.value) > 1


def _with_units_attached(words: Sequence[str]) -> list[str]:
    """In `time (s)` and `1.5 ms`, the space parts no cells."""
    cells: list[str] = []
    for word in words:
        is_unit = word[0] in "([" or (word in SECONDS_IN and cells[-1:] and cells[-1][-1].isdigit())
        if cells and is_unit:
            cells[-1] += f" {word}"
        else:
            cells.append(word)
    return cells


def _is_rule(cells: Sequence[str]) -> bool:
    if not cells or cells[0].strip(_RULE_CHARACTERS):
        return False
    return not "".join(cells).strip(_RULE_CHARACTERS)
