"""Numbers as they are written in messages and tables."""

from collections.abc import Callable, Iterable
from functools import partial

from scalewatch.domain.answers.estimate import UNKNOWN, Estimate

NOT_DETERMINED = "not determined"

# From here on a number has too many digits to be read without an exponent.
_EXPONENT_FROM = 1e9
# A smaller share gets a decimal, so that it keeps two digits.
_WHOLE_PERCENT_FROM = 0.1
# A share below this is rounding error, and reads as 0%.
_SMALLEST_SHARE = 5e-5
# A few runs cannot tell a chance beyond these from certainty.
_SURE, _HOPELESS = 0.95, 0.05
# Each unit, its seconds, and the seconds from which it is used. 90 minutes read better than 1.50 hours.
_TIME_UNITS = (("h", 3600, 7200), ("min", 60, 120), ("s", 1, 1), ("ms", 1e-3, 1e-3))


def counted(number: float, noun: str) -> str:
    """Such as `1 worker` and `1,200 workers`."""
    return f"{number:,.10g} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("ss") else f"{noun}s"


def listed(numbers: Iterable[float], most: int = 8) -> str:
    """Such as `1, 2, 4 and 3 more`."""
    return abridged([f"{number:.10g}" for number in numbers], most)


def abridged(texts: list[str], most: int) -> str:
    """The first few with commas between them, and how many more there are."""
    shown = ", ".join(texts[:most])
    return f"{shown} and {len(texts) - most} more" if len(texts) > most else shown


def figure(number: float, digits: int = 3) -> str:
    """A few significant digits, without an exponent at everyday sizes."""
    if number == 0:
        return "0"
    if 10 ** (digits - 1) <= abs(number) < _EXPONENT_FROM:
        return f"{number:,.0f}"
    return f"{number:#.{digits}g}".rstrip(".")


def estimate_text(estimate: Estimate | None, digits: int = 3, written: Callable[[float], str] | None = None) -> str:
    """Such as `0.0512 (0.0431 to 0.0598)`. `written` spells each number in place of `figure`."""

    def spelt(number: float | None) -> str | None:
        if number is None:
            return None
        return written(number) if written else figure(number, digits)

    estimate = estimate or UNKNOWN
    value = spelt(estimate.value)
    interval = _interval_text(spelt(estimate.low), spelt(estimate.high))
    if value is None:
        return interval or NOT_DETERMINED
    return f"{value} ({interval or 'no interval'})"


def _interval_text(low: str | None, high: str | None) -> str | None:
    if low is None:
        return None if high is None else f"at most {high}"
    return f"at least {low}" if high is None else f"{low} to {high}"


def limit_text(limit: Estimate | None) -> str:
    """A ceiling or a peak, of which the best fit may have none."""
    if limit is None or limit.value is not None or limit.high is not None:
        return estimate_text(limit)
    return "none seen" if limit.low is None else f"none seen (at least {figure(limit.low)})"


def money_text(amount: Estimate, currency: str | None, digits: int = 3) -> str:
    """Such as `12.5 (11.0 to 14.1) EUR`."""
    return f"{estimate_text(amount, digits)} {currency or ''}".strip()


def duration(seconds: float) -> str:
    """Such as `250 ms` and `3.50 min`."""
    for unit, unit_seconds, from_seconds in _TIME_UNITS:
        if seconds >= from_seconds:
            return f"{figure(seconds / unit_seconds)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def percent(share: float) -> str:
    """A change with its sign, such as `+4.2%` and `-35%`."""
    return f"{share:+.1%}" if abs(share) < _WHOLE_PERCENT_FROM else f"{share:+,.0%}"


def share_text(share: float, digits: int = 2) -> str:
    """Such as `5.6%` and `16%`."""
    return "0%" if abs(share) < _SMALLEST_SHARE else f"{figure(100 * share, digits)}%"


def share_estimate_text(share: Estimate | None) -> str:
    """Such as `16% (15% to 17%)`. Where both ends would read the same, all three get another digit."""
    ends_look_alike = share and share.low and share.high and share_text(share.low) == share_text(share.high)
    return estimate_text(share, written=partial(share_text, digits=3 if ends_look_alike else 2))


def chance_text(chance: float, confidence: float) -> str:
    """Such as `92%` and `above 95%`. `confidence` is the chance that was asked for."""
    sure = max(_SURE, confidence)
    if chance > sure:
        return f"above {100 * sure:g}%"
    # Rounded down, so that a chance below the confidence never reads as that.
    return f"below {_HOPELESS:.0%}" if chance < _HOPELESS else f"{int(100 * chance + 1e-6)}%"


def room_text(size_bytes: float) -> str:
    """Such as `12 kB` and `3.4 GB`."""
    for unit, unit_bytes in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6)):
        if size_bytes >= unit_bytes:
            return f"{figure(size_bytes / unit_bytes, 2)} {unit}"
    return f"{figure(size_bytes / 1e3, 2)} kB"
