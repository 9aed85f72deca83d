"""Numbers as they are written in messages and tables."""

from collections.abc import Callable, Iterable

from scalewatch.domain.answers.estimate import Estimate

NOT_DETERMINED = "not determined"


def counted(number: float, noun: str) -> str:
    return f"{number:,.10g} {noun}{'' if number == 1 else 's'}"


def listed(numbers: Iterable[float], most: int = 8) -> str:
    texts = [f"{number:.10g}" for number in numbers]
    return ", ".join(texts[:most]) + (f" and {len(texts) - most} more" if len(texts) > most else "")


def figure(number: float, digits: int = 3) -> str:
    """A few significant digits, without an exponent at everyday sizes."""
    if number == 0:
        return "0"
    if 10 ** (digits - 1) <= abs(number) < 1e9:
        return f"{number:,.0f}"
    return f"{number:#.{digits}g}".rstrip(".")


def estimate_text(estimate: Estimate | None, digits: int = 3, written: Callable[[float], str] | None = None) -> str:
    """Such as `0.0512 (0.0431 to 0.0598)`. `written` spells each number in place of `figure`."""
    ends = (estimate.value, estimate.low, estimate.high) if estimate else (None, None, None)
    value, low, high = (None if end is None else written(end) if written else figure(end, digits) for end in ends)
    if low is None:
        interval = "no interval" if high is None else f"at most {high}"
    else:
        interval = f"at least {low}" if high is None else f"{low} to {high}"
    if value is None:
        return NOT_DETERMINED if low is None and high is None else interval
    return f"{value} ({interval})"


def limit_text(limit: Estimate | None) -> str:
    """A ceiling or a peak, of which the best fit may have none."""
    if limit is None or limit.value is not None or limit.high is not None:
        return estimate_text(limit)
    return "none seen" if limit.low is None else f"none seen (at least {figure(limit.low)})"


def duration(seconds: float) -> str:
    for unit, size, from_seconds in (("h", 3600, 7200), ("min", 60, 120), ("s", 1, 1), ("ms", 1e-3, 1e-3)):
        if seconds >= from_seconds:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def percent(share: float) -> str:
    return f"{share:+.1%}" if abs(share) < 0.1 else f"{share:+,.0%}"
