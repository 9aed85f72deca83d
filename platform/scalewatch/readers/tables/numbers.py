"""Numbers and times as they are typed in a cell, with either decimal mark."""

import re
import unicodedata

from scalewatch.domain.config.units import SECONDS_IN, duration_seconds
from scalewatch.readers.tables.grid import NumberCell

# The digits that a cell begins with, and the marks among them.
DIGITS = re.compile(r"[-+]?[\d.,]*\d(?:[ '’]\d{3}[\d.,]*)*")
OTHER_MARK = {".": ",", ",": "."}
# The digits between two thousands marks.
GROUP_LENGTH = 3

_TWO_PART_CLOCK = re.compile(r"(?P<large>\d+):(?P<small>[0-5]\d)(?P<fraction>\.\d+)?")
_MINUTE, _HOUR = SECONDS_IN["min"], SECONDS_IN["h"]
# No more of a cell is searched for a number.
_LONGEST_CELL = 100


class AmbiguousError(Exception):
    """A cell that can be read in two ways. The message says how to settle it."""


def parse_number(text: str, mark: str) -> float | None:
    """None where the cell is no plain number. `mark` is the decimal mark."""
    if isinstance(text, NumberCell):
        return text.value
    # Python would read 1_000.
    if "_" in text:
        return None
    # Most cells need no more than this, which is far quicker than `_with_point`.
    if OTHER_MARK[mark] not in text:
        try:
            return float(text.replace(",", "."))
        except ValueError:
            pass
    try:
        return float(_with_point(text, mark))
    except ValueError:
        return None


def parse_seconds(text: str, mark: str, unit_seconds: float | None) -> float | None:
    """A time that brings its own unit, such as `250 ms` or `1:02:03`. The column's unit settles one like `10:30`."""
    text = _with_point(text, mark)
    clock = _TWO_PART_CLOCK.fullmatch(text)
    if not clock:
        return duration_seconds(text)
    if not clock["fraction"] and unit_seconds not in (_MINUTE, _HOUR):
        raise AmbiguousError("may be m:ss or h:mm. Give --unit min or --unit h")
    sixtieths = float(clock["small"] + (clock["fraction"] or ""))
    return (int(clock["large"]) + sixtieths / 60) * (_HOUR if unit_seconds == _HOUR else _MINUTE)


def _with_point(text: str, mark: str) -> str:
    """Without thousands marks, and with a decimal point."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST_CELL]).strip().replace("−", "-")
    digits = DIGITS.match(text)
    if not digits:
        return text
    thousands_mark = OTHER_MARK[mark]
    whole, point, decimals = digits.group().partition(mark)
    groups = re.split(rf"[{thousands_mark} '’]", whole)
    is_regular = _are_thousands(groups)
    if thousands_mark in decimals or (thousands_mark in whole and not is_regular):
        raise AmbiguousError(f"does not fit the decimal mark {mark!r} of the other numbers. Spell them alike")
    if len(groups) > 1 and not is_regular:
        return text
    rest = text[digits.end() :].replace(mark, ".")
    return "".join(groups) + ("." if point else "") + decimals + rest


def _are_thousands(groups: list[str]) -> bool:
    first, *others = groups
    return 0 < len(first.lstrip("+-0")) <= GROUP_LENGTH and all(len(group) == GROUP_LENGTH for group in others)
