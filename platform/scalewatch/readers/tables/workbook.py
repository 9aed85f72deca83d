"""xlsx workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

import openpyxl
from openpyxl.utils.datetime import to_excel

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError, suggest
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.grid import Grid, Row, Typed, find_grid

SHEET = "the sheet"


def workbook_grid(data: bytes, collector: Collector) -> Grid:
    """The sheet named, or else the only one that has a column of worker counts."""
    wanted = collector.options.sheet
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > limits.IMPORT_BYTES:
            raise collector.refuse(f"unpacked, it is larger than the limit of {limits.IMPORT_BYTES // 10**6} MB.")
        # openpyxl warns of styles and extensions, which do not matter here.
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    except InputError:
        raise
    except Exception as error:
        raise _damaged(collector, error) from None
    titles = [sheet.title for sheet in sheets]
    if wanted is not None and wanted not in titles:
        raise collector.refuse(f"it has no sheet {wanted!r}. {suggest(wanted, titles, 'sheets')}")
    grids = {
        sheet.title: grid
        for sheet in sheets
        if wanted in (None, sheet.title)
        if (
            grid := find_grid(
                f"{SHEET} {sheet.title!r}", partial(_rows, sheet, collector), collector.options.workers_column
            )
        )
    }
    chosen = [title for title, grid in grids.items() if grid.sure] or list(grids)
    if not chosen:
        raise collector.refuse("it holds no table with a header and at least two columns.")
    if len(chosen) > 1:
        raise collector.refuse(f"several sheets hold a table: {', '.join(chosen)}. Choose one with --sheet.")
    return grids[chosen[0]]


def _damaged(collector: Collector, error: Exception) -> InputError:
    return collector.refuse(f"it is no xlsx workbook, or is damaged ({error!s:.100}). Save it as xlsx or CSV.")


def _rows(sheet: Any, collector: Collector) -> Iterator[Row]:
    # The size that a sheet states may be wrong, or be every cell that it could have.
    sheet.reset_dimensions()
    try:
        for line, cells in enumerate(sheet.iter_rows(), 1):
            yield line, [_text(cell) for cell in cells]
    except Exception as error:
        raise _damaged(collector, error) from None


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    shown = cell.number_format or ""
    if isinstance(value, datetime) and not re.search("[dy]", shown):
        # A time of more than a day, which Excel counts from its own first date.
        value = timedelta(days=to_excel(value))
    if isinstance(value, time):
        # Excel takes a typed 12:30 for hours and minutes, whatever was meant.
        return value.isoformat("auto" if "s" in shown else "minutes")
    if isinstance(value, timedelta):
        return f"{value.total_seconds()} s"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if "%" in shown:
        return f"{value * 100:g}%"
    # The version 1.10 is stored as 1.1, and only its format tells.
    typed = Typed(f"{value:.{len(shown) - 2}f}" if re.fullmatch(r"0\.0+", shown) else value)
    typed.value = value
    return typed
