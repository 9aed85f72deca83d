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
TIMES_SIGNS = ("x", "X", "×")

_TWO_PART_CLOCK = re.compile(r"(?P<large>\d+):(?P<small>[0-5]\d)(?P<fraction>\.\d+)?")
_MINUTE, _HOUR = SECONDS_IN["min"], SECONDS_IN["h"]
_REMARKS = re.compile(r"^[~≈*]+|\*+$| ?(?:±|\+/-|\+-) ?[\d.,]+(?:e[+-]?\d+)?%?| ?\([^()]*\)$")
_UNIT_TWICE = re.compile(r"(?<=[\d ])([a-zµμ]+) ?\1$")
_NUMBER_AND_UNIT = re.compile(r"(?P<number>[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?) ?(?P<unit>.*)")
_MULTIPLIER = re.compile(r"(?P<prefix>[kKMGT]i?)(?=$|[ /Bb]|ops?|req|(?i:flop)) ?(?P<rest>.*)")
_POWERS = {"K": 1, "M": 2, "G": 3, "T": 4}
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


def bare(text: str) -> str:
    """Without an error bar, or a remark such as `(1.9x)`."""
    if isinstance(text, NumberCell):
        return text
    text, removed = _REMARKS.subn("", text[:_LONGEST_CELL].strip())
    return _UNIT_TWICE.sub(r"\1", text) if removed else text


def split_unit(text: str, mark: str) -> tuple[float | None, str]:
    """The number that a cell begins with, and what follows it."""
    if isinstance(text, NumberCell):
        return text.value, ""
    parts = _NUMBER_AND_UNIT.fullmatch(_with_point(bare(text), mark))
    return (float(parts["number"]), parts["unit"]) if parts else (None, "")


def parse_rate(text: str, mark: str, unit: str | None) -> float | None:
    """A throughput such as `1.2k`, `900 MB/s` or `1.9x`, in the column's unit. None where it has another."""
    number, own_unit = split_unit(text, mark)
    if number is None or own_unit in ("", *TIMES_SIGNS):
        return number
    factor, base = _without_multiplier(own_unit)
    if not base:
        return number * factor
    column_factor, column_base = _without_multiplier(unit or "")
    return (
        number * factor / column_factor
        if base.lower() == column_base.lower() and ("B" in base) == ("B" in column_base)
        else None
    )


def rate_unit(suffix: str) -> str:
    """`req/s` of `k req/s`, where the k belongs to the number."""
    return _without_multiplier(suffix)[1] if suffix[1:2] == " " else suffix


def _without_multiplier(unit: str) -> tuple[float, str]:
    if not (parts := _MULTIPLIER.fullmatch(unit)):
        return 1, unit
    return (1024 if "i" in parts["prefix"] else 1000) ** _POWERS[parts["prefix"][0].upper()], parts["rest"]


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
