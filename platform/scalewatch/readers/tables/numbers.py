"""Numbers as they are typed in a table, with either decimal mark."""

import re
import unicodedata
from collections.abc import Sequence

from scalewatch.domain.config.units import duration_seconds
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.delimited import SEMICOLONS, TABS
from scalewatch.readers.tables.grid import Grid, Typed

_DIGITS = re.compile(r"[-+]?[\d.,]*\d(?:[ '’]\d{3}[\d.,]*)*")
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+") for mark in ".,"}
_OTHER = {".": ",", ",": "."}
_TWO_PARTS = re.compile(r"(\d+):([0-5]\d)(\.\d+)?")


class AmbiguousError(Exception):
    """A cell that can be read in two ways. The message says how to settle it."""


def decimal_mark(grid: Grid, columns: Sequence[int], collector: Collector) -> str:
    """From the first number that shows it. 1,234 does not: it may be about one or about a thousand."""
    if collector.options.decimal:
        return collector.options.decimal
    doubt: dict[str, tuple[int, str]] = {}
    grouped: set[int] = set()
    hundreds: set[int] = set()
    for line, cells in grid.rows():
        for column in columns:
            text = cells[column].strip() if column < len(cells) and not isinstance(cells[column], Typed) else ""
            if text.isdigit():
                hundreds.update([column] if len(text) == 3 else [])
            elif ":" in text and (marks := [mark for mark in ".," if mark in text]):
                return marks[0]
            elif digits := _DIGITS.match(unicodedata.normalize("NFKC", text)):
                marks = [character for character in digits[0] if character in ".,"]
                if not marks:
                    continue
                if not _GROUPED[marks[-1]].fullmatch(digits[0]) or "e" in text.lower():
                    return marks[-1]
                if len(marks) > 1:
                    return _OTHER[marks[-1]]
                doubt.setdefault(marks[0], (line, text))
                grouped.update([column] if digits[0].index(marks[0]) < 3 else [])
    # Where commas are decimal marks, files have semicolons or tabs; there 1.200 above 650 is suspect.
    suspect = doubt.get(",") or (doubt.get(".") if grid.kind in (SEMICOLONS, TABS) and grouped & hundreds else None)
    if suspect:
        raise collector.refuse(
            f"line {suspect[0]} has {suspect[1]}, in which the mark may stand before decimals or between "
            "thousands. Name the decimal mark with --decimal . or --decimal ,"
        )
    return "."


def number(text: str, mark: str) -> float | None:
    if isinstance(text, Typed):
        return text.value
    if "_" in text:
        return None
    if _OTHER[mark] not in text:
        try:
            return float(text.replace(",", "."))
        except ValueError:
            pass
    try:
        return float(_with_point(text, mark))
    except ValueError:
        return None


def seconds(text: str, mark: str, unit_seconds: float | None) -> float | None:
    """A time that brings its own unit, such as `250 ms` or `1:02:03`."""
    text = _with_point(text, mark)
    if parts := _TWO_PARTS.fullmatch(text):
        if not parts[3] and unit_seconds not in (60, 3600):
            raise AmbiguousError("may be m:ss or h:mm. Give --unit min or --unit h")
        lead = 3600 if unit_seconds == 3600 else 60
        return (int(parts[1]) + float(parts[2] + (parts[3] or "")) / 60) * lead
    return duration_seconds(text)


def _with_point(text: str, mark: str) -> str:
    """Without thousands marks, and with a decimal point."""
    text = unicodedata.normalize("NFKC", text[:100]).strip().replace("−", "-")
    digits = _DIGITS.match(text)
    if not digits:
        return text
    whole, point, decimals = digits[0].partition(mark)
    groups = re.split(rf"[{_OTHER[mark]} '’]", whole)
    regular = all(len(group) == 3 for group in groups[1:]) and 0 < len(groups[0].lstrip("+-0")) <= 3
    if _OTHER[mark] in decimals or (_OTHER[mark] in whole and not regular):
        raise AmbiguousError(f"does not fit the decimal mark {mark!r} of the other numbers. Spell them alike")
    if len(groups) > 1 and not regular:
        return text
    return "".join(groups) + ("." if point else "") + decimals + text[digits.end() :].replace(mark, ".")
