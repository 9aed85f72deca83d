"""CSV, TSV and their kin."""

import csv
import io
from collections.abc import Iterator, Sequence
from functools import partial

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import NO_TABLE, Grid, Row, Separator, find_grid
from scalewatch.readers.tables.table import read_table

NAME = "a table"

# An export repeats an experiment's parameters in one cell, where escapes make them longer.
_LONGEST_CELL = 8 * limits.EXPERIMENT_BYTES


def recognises(file: MeasurementFile) -> bool:
    return not file.is_json


def read(file: MeasurementFile, collector: Collector) -> str:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    return read_table(_best_grid(file.data, collector), collector)


def _best_grid(data: bytes, collector: Collector) -> Grid:
    """The separator is the one that gives a header with a worker count, and rows to match."""
    grids, faults = [], []
    for separator in Separator:
        source = partial(_rows, data, separator, collector)
        description = f"{NAME} with {separator.name.lower()}"
        try:
            if grid := find_grid(source, collector.options.workers_column, description, separator):
                grids.append(grid)
        except InputError as fault:
            faults.append(fault)
    if not grids:
        raise faults[0] if faults else collector.refuse(NO_TABLE)
    # Names with spaces would let the space win, so it is the last resort.
    not_spaced = [grid for grid in grids if grid.separator != Separator.SPACES]
    likely = [grid for grid in not_spaced if grid.aligned_rows or grid.names_workers]
    return max(likely or grids, key=lambda grid: (grid.names_workers, grid.aligned_rows))


def _rows(data: bytes, separator: Separator, collector: Collector) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")
    reader = csv.reader(lines, delimiter=separator.value, skipinitialspace=True)
    is_spaced = separator == Separator.SPACES
    line = 1
    try:
        for cells in reader:
            spans_lines = reader.line_num > line
            if spans_lines and _ends_in_swallowed_rows(cells, separator):
                raise collector.refuse(f"line {line} opens a quote that is not closed.")
            if is_spaced:
                # gnuplot and its kin start the header with a comment sign.
                cells = [cell for cell in cells if cell not in ("", "#")]
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise collector.refuse(f"line {line} cannot be read: {error}.") from None


def _ends_in_swallowed_rows(cells: Sequence[str], separator: Separator) -> bool:
    """A quote that is never closed makes one cell of all the rows after it."""
    last_cell = cells[-1] if cells else ""
    return last_cell.endswith("\n") and last_cell.count(separator.value) > 1
