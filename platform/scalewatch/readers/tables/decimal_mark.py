"""Whether a table's decimal mark is the point or the comma."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scalewatch.readers.collector import Collector, Readings
from scalewatch.readers.tables.grid import Grid, NumberCell, Separator, is_numeric
from scalewatch.readers.tables.numbers import DIGITS, GROUP_LENGTH, OTHER_MARK
from scalewatch.readers.vocabulary import header_meaning, is_derived, latency_statistic

_MARKS = ".,"
# By mark, a number in which it may stand between thousands.
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+") for mark in _MARKS}
# Where commas are decimal marks, files have these between their cells.
_SEPARATORS_WITH_DECIMAL_COMMAS = (Separator.SEMICOLONS, Separator.TABS)


class _Cell(NamedTuple):
    line: int
    text: str


def find_decimal_mark(grid: Grid, columns: Sequence[int], collector: Collector, is_plain: bool = False) -> str:
    """From the first number that shows it. 1,234 does not: it may be about one or about a thousand."""
    first_doubtful: dict[str, _Cell] = {}
    # A column with both 1.200 and 650 suggests that the point stands between thousands.
    columns_with_thousands: set[int] = set()
    columns_with_hundreds: set[int] = set()
    for line, column, text in _text_cells(grid, columns):
        if text.isdigit():
            if len(text) == GROUP_LENGTH:
                columns_with_hundreds.add(column)
            continue
        digits = _leading_digits(text)
        marks = [character for character in digits if character in _MARKS]
        if shown := _mark_in_clock_time(text) or _mark_in_number(text, digits, marks):
            return shown
        if marks:
            (mark,) = marks
            first_doubtful.setdefault(mark, _Cell(line, text))
            if digits.index(mark) < GROUP_LENGTH:
                columns_with_thousands.add(column)

    if first_doubtful and (shown := _mark_in_other_columns(grid)):
        return shown
    points_may_group = grid.separator in _SEPARATORS_WITH_DECIMAL_COMMAS
    if "," in first_doubtful:
        raise collector.ask(*_doubt_about(first_doubtful[","]))
    if "." in first_doubtful and points_may_group and columns_with_thousands & columns_with_hundreds:
        raise collector.ask(*_doubt_about(first_doubtful["."]))
    # Semicolons are used where the comma is the decimal mark.
    if "." in first_doubtful and grid.separator == Separator.SEMICOLONS:
        collector.doubt(*_doubt_about(first_doubtful["."]), is_plain)
    return "."


def _mark_in_other_columns(grid: Grid) -> str | None:
    """Only figures count, as a version such as 1.2 shows nothing."""
    shown = set()
    for cells in grid.sample:
        for name, text in zip(grid.header, cells, strict=True):
            is_figure = header_meaning(name).metric or is_derived(name) or latency_statistic(name)
            if is_figure and is_numeric(text) and not isinstance(text, NumberCell) and text.count(".") < 2:
                digits = _leading_digits(text)
                shown.add(_mark_in_number(text, digits, [character for character in digits if character in _MARKS]))
    shown.discard(None)
    return shown.pop() if len(shown) == 1 else None


def _text_cells(grid: Grid, columns: Sequence[int]) -> Iterator[tuple[int, int, str]]:
    """The line, column and text of each cell in the columns, but for a workbook's numbers."""
    for line, cells in grid.rows():
        for column in columns:
            if column < len(cells) and not isinstance(cells[column], NumberCell):
                yield line, column, cells[column].strip().lstrip("~≈*")


def _leading_digits(text: str) -> str:
    digits = DIGITS.match(unicodedata.normalize("NFKC", text))
    return digits.group() if digits else ""


def _mark_in_clock_time(text: str) -> str | None:
    """A time such as 1:30.25 has no thousands."""
    if ":" not in text:
        return None
    return next((mark for mark in _MARKS if mark in text), None)


def _mark_in_number(text: str, digits: str, marks: Sequence[str]) -> str | None:
    """None where it has no mark, or a single one that may stand between thousands."""
    if not marks:
        return None
    last_mark = marks[-1]
    has_exponent = text[len(digits) :][:1] in ("e", "E") and not text[len(digits) + 1 :][:1].isalpha()
    if has_exponent or not _GROUPED[last_mark].fullmatch(digits):
        return last_mark
    # A mark that comes twice stands between thousands.
    return OTHER_MARK[last_mark] if len(marks) > 1 else None


def _doubt_about(cell: _Cell) -> tuple[str, Readings]:
    why = f"line {cell.line} has {cell.text}, whose mark may be for decimals or thousands. Give --decimal."
    return why, {"the decimal mark is the comma": ["--decimal", ","], "it is the point": ["--decimal", "."]}
