"""Durations, sizes and dates as people write them."""

import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pydantic import ByteSize, TypeAdapter, ValidationError

from scalewatch.domain.errors import InputError, excerpt

_SPELLINGS = {
    1e-9: "ns nsec nanos nanosecond nanoseconds",
    1e-6: "us µs μs usec micros microsecond microseconds",
    1e-3: "ms msec msecs millis millisecond milliseconds",
    1.0: "s sec secs second seconds",
    60.0: "m min mins minute minutes",
    3600.0: "h hr hrs hour hours",
    86400.0: "d day days",
}
SECONDS_IN = {word: seconds for seconds, words in _SPELLINGS.items() for word in words.split()}
"""The seconds in each unit of time, by every spelling of it."""

# Longer text is no duration, and is not searched.
_LONGEST_DURATION_TEXT = 100
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?"
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?")
_PART = re.compile(rf"({_NUMBER})\s*([a-zµμ]+)\s*")
# Hours, minutes and seconds, after any days as Slurm writes them: 2-01:30:00.
_CLOCK = re.compile(r"(?:(\d+)-)?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_DOTTED_DATE = re.compile(r"\d\d?\. ?\d\d?\.")
_TIME_OF_DAY = re.compile(r"\d:\d|\d[T ]\d\d$|\dT\d|[ap]m\b", re.IGNORECASE)
_DEFAULT_DATES = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-02"))


def duration_seconds(text: str) -> float | None:
    """The seconds in `1h 30m`, `250 ms` or `1:30:00`; None for anything else, a bare number too."""
    text = text.strip().lower()
    if len(text) > _LONGEST_DURATION_TEXT:
        return None
    if clock := _CLOCK.fullmatch(text):
        days, hours, minutes, seconds = (float(part or 0) for part in clock.groups())
        return ((days * 24 + hours) * 60 + minutes) * 60 + seconds
    parts = _PART.findall(text)
    left_over = _PART.sub("", text)
    if not parts or left_over or any(unit not in SECONDS_IN for _, unit in parts):
        return None
    return sum(float(number) * SECONDS_IN[unit] for number, unit in parts)


def parse_duration(value: object) -> object:
    """Text as seconds, which is also what a bare number means."""
    if not isinstance(value, str):
        return value
    seconds = float(value) if re.fullmatch(_NUMBER, value.strip()) else duration_seconds(value)
    if seconds is None:
        raise ValueError(f'must be a duration such as "90s", "10m" or "1h30m", not {excerpt(value)}')
    return seconds


def typed_number(text: str) -> float | None:
    """As typed into a field: `8000`, `8,000`, `8 000`, `2.5` or `2,5`. None for anything else, a negative one too."""
    text = text.strip().lower()
    if _IN_THOUSANDS.fullmatch(text):
        text = re.sub(r"[,\s]", "", text)
    text = text.replace(",", ".")
    return float(text) if re.fullmatch(_NUMBER, text) else None


def parse_bytes(value: object) -> object:
    """Text such as `4GB` as bytes."""
    if not isinstance(value, str):
        return value
    try:
        return int(TypeAdapter(ByteSize).validate_python(value))
    except ValidationError:
        raise ValueError(f'must be a size such as "4GB" or "512MiB", not {excerpt(value)}') from None


def parse_moment(value: str | date, what: str, end_of_day: bool = False, day_first: bool | None = None) -> datetime:
    """A date or time in any spelling that has one meaning, in UTC unless it names another zone.

    With `end_of_day`, a date is its last moment. `day_first` settles one like 03/04/2026.
    """
    text = str(value).strip()
    try:
        meanings = {moment for order, moment in date_meanings(text).items() if day_first in (None, order)}
        if len(meanings) > 1:
            first, second = sorted(moment.date() for moment in meanings)
            raise InputError(f"{what} {excerpt(text)} may be {first} or {second}. Write it like one of these.")
        (moment,) = meanings
        if end_of_day and not _TIME_OF_DAY.search(text):
            moment += timedelta(days=1, microseconds=-1)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InputError(f"{what} must be a date such as 2026-03-31, not {excerpt(str(value))}.") from None


def date_meanings(text: str) -> dict[bool, datetime]:
    """By whether the day stands before the month. Empty where it is no whole date with its century."""
    with suppress(ValueError):
        return dict.fromkeys((True, False), datetime.fromisoformat(text))
    if len(text) > _LONGEST_DURATION_TEXT or not _YEAR.search(text):
        return {}
    from dateutil import parser

    # A year is followed by its month, and with dots the day comes first, wherever they are written.
    is_year_first, is_dotted = bool(_YEAR.match(text)), bool(_DOTTED_DATE.match(text))
    meanings = {}
    for day_first in (True, False):
        order = not is_year_first and (is_dotted or day_first)
        # A part that is missing comes from the default, and so differs between two. An unknown zone only warns.
        with suppress(ValueError, OverflowError, Warning), warnings.catch_warnings(action="error"):
            one, other = (parser.parse(text, default=default, dayfirst=order) for default in _DEFAULT_DATES)
            if one == other:
                meanings[day_first] = one
    return meanings


def seconds_of(value: str | float | timedelta, option: str) -> float:
    """A duration that was given for an option, which an error names."""
    if isinstance(value, timedelta):
        return value.total_seconds()
    return float(_parsed_option(parse_duration, value, option))


def bytes_of(value: str | int, option: str) -> int:
    """An amount of memory that was given for an option, which an error names."""
    return int(_parsed_option(parse_bytes, value, option))


def _parsed_option(parse: Callable[[object], Any], value: object, option: str) -> Any:
    try:
        return parse(value)
    except ValueError as error:
        raise InputError(f"{option} {error}.") from None
