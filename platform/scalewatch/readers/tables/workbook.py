"""xlsx workbooks. openpyxl is slow to import, so it is imported only once a workbook is read."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError, suggest
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import Grid, NumberCell, Row, chosen_grid, find_grid
from scalewatch.readers.tables.known import read_grid

NAME = "xlsx workbook"
FORMATS = ("xlsx",)

_ZIP_SIGNATURE = b"PK\x03\x04"
_FIXED_DECIMALS = re.compile(r"0\.(?P<decimals>0+)")


def recognises(file: MeasurementFile) -> bool:
    return file.data.startswith(_ZIP_SIGNATURE) or file.suffix in (".xlsx", ".xls")


def read(file: MeasurementFile, collector: Collector) -> str:
    if file.suffix == ".xls" and not file.data.startswith(_ZIP_SIGNATURE):
        raise collector.refuse("the old xls format is not read. Save it as xlsx or CSV.")
    return read_grid(_chosen_grid(_sheets(file.data, collector), collector), collector)


def _sheets(data: bytes, collector: Collector) -> dict[str, Any]:
    """By title."""
    import openpyxl

    try:
        unpacked_bytes = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked_bytes > limits.IMPORT_BYTES:
            raise collector.refuse(f"unpacked, it is larger than the limit of {limits.IMPORT_BYTES // 10**6} MB.")
        # openpyxl warns of styles and extensions, which do not matter here.
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    except InputError:
        raise
    except Exception as error:
        raise _damaged(collector, error) from None
    return {sheet.title: sheet for sheet in sheets}


def _chosen_grid(sheets: dict[str, Any], collector: Collector) -> Grid:
    """The sheet named, or else the only one that has a column of worker counts."""
    wanted = collector.options.sheet
    if wanted is not None:
        if wanted not in sheets:
            raise collector.refuse(f"it has no sheet {wanted!r}. {suggest(wanted, sheets, 'sheets')}")
        sheets = {wanted: sheets[wanted]}
    grids = {}
    for title, sheet in sheets.items():
        source = partial(_rows, sheet, collector)
        if grid := find_grid(source, collector, f"the sheet {title!r}"):
            grids[title] = grid
    return chosen_grid(grids, collector, "--sheet")


def _damaged(collector: Collector, error: Exception) -> InputError:
    return collector.refuse(f"it is no {NAME}, or is damaged ({error!s:.100}). Save it as xlsx or CSV.")


def _rows(sheet: Any, collector: Collector) -> Iterator[Row]:
    # The size that a sheet states may be wrong, or be every cell that it could have.
    sheet.reset_dimensions()
    try:
        for line, cells in enumerate(sheet.iter_rows(), 1):
            yield Row(line, [_text(cell) for cell in cells])
    except Exception as error:
        raise _damaged(collector, error) from None


def _text(cell: Any) -> str:
    """The cell as it would be written in a CSV."""
    value = cell.value
    if value is None:
        return ""
    number_format = cell.number_format or ""
    if isinstance(value, datetime) and not re.search("[dy]", number_format):
        from openpyxl.utils.datetime import to_excel

        # A time of more than a day, which Excel counts from its own first date.
        value = timedelta(days=to_excel(value))
    if isinstance(value, time):
        # Excel takes a typed 12:30 for hours and minutes, whatever was meant.
        return value.isoformat("auto" if "s" in number_format else "minutes")
    if isinstance(value, timedelta):
        return f"{value.total_seconds()} s"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if "%" in number_format:
        return f"{value * 100:g}%"
    return _number_cell(value, number_format)


def _number_cell(value: float, number_format: str) -> NumberCell:
    # The version 1.10 is stored as 1.1, and only its format tells.
    fixed = _FIXED_DECIMALS.fullmatch(number_format)
    cell = NumberCell(f"{value:.{len(fixed['decimals'])}f}" if fixed else value)
    cell.value = value
    return cell
