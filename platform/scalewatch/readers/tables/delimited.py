"""CSV, TSV and their kin."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.grid import Grid, Row, find_grid

SEMICOLONS, TABS, SPACES = (f"a table with {name}" for name in ("semicolons", "tabs", "spaces"))
_SEPARATORS = {",": "a table with commas", ";": SEMICOLONS, "\t": TABS, "|": "a table with bars", " ": SPACES}


def delimited_grid(data: bytes, collector: Collector) -> Grid:
    """The separator is the one that gives a header with a worker count, and rows to match."""
    # An export repeats an experiment's parameters in one cell.
    csv.field_size_limit(max(csv.field_size_limit(), 8 * limits.EXPERIMENT_BYTES))
    grids, faults = [], []
    for separator, kind in _SEPARATORS.items():
        try:
            grids.append(find_grid(kind, partial(_rows, data, separator, collector), collector.options.workers_column))
        except InputError as fault:
            faults.append(fault)
    found = [grid for grid in grids if grid]
    # Names with spaces would let the space win, so it is the last resort.
    usual = [grid for grid in found if grid.kind != SPACES and (grid.aligned or grid.sure)]
    with suppress(ValueError):
        return max(usual or found, key=lambda grid: (grid.sure, grid.aligned))
    raise faults[0] if faults else collector.refuse("it holds no table with a header and at least two columns.")


def _rows(data: bytes, separator: str, collector: Collector) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A quote that is never closed would swallow the rows after it.
            if reader.line_num > line and any(cell.endswith("\n") and cell.count(separator) > 1 for cell in cells[-1:]):
                raise collector.refuse(f"line {line} opens a quote that is not closed.")
            # gnuplot and its kin start the header with a comment sign.
            yield line, [cell for cell in cells if cell not in ("", "#")] if separator == " " else cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise collector.refuse(f"line {line} cannot be read: {error}.") from None
