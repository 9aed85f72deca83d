"""A measurement taken from a command's output."""

import re
from collections.abc import Sequence

from scalewatch.domain import limits
from scalewatch.domain.config.experiment import OutputLatency, OutputMetric
from scalewatch.domain.config.units import SECONDS_IN, duration_seconds

# A lone comma may be a decimal mark, so commas are dropped only where they cannot be one.
_GROUPED = re.compile(r"\d{1,3}((,\d{3}){2,}(\.\d*)?|,\d{3}\.\d*)")
# An error shows so many of each stream's last lines, leaving out those that are too long to read.
_SHOWN_LINES = 10
_LONGEST_LINE = 2000
_LONGEST_MATCH = 200


def value_in(streams: Sequence[str], metric: OutputMetric) -> float:
    """The last match, in standard output or else in standard error. Raises ValueError with the cause."""
    text = _last_match(streams, metric.pattern).strip().rstrip(".")
    value = _number(text)
    if metric.kind == "time":
        value *= SECONDS_IN[metric.unit or "s"]
    return _checked(value, metric.kind, text)


def latency_in(streams: Sequence[str], latency: OutputLatency) -> float:
    """In seconds. Raises ValueError with the cause."""
    text = _last_match(streams, latency.pattern).strip().rstrip(".")
    return _checked(duration_seconds(text) or _number(text) * SECONDS_IN[latency.unit], "latency", text)


def _checked(value: float, kind: str, text: str) -> float:
    least, most = limits.VALUES
    if not least <= value <= most:
        raise ValueError(f"The command reported a {kind} of {text}, which is no measurement.")
    return value


def _last_match(streams: Sequence[str], pattern: str) -> str:
    for stream in streams:
        if matches := re.findall(pattern, stream, re.MULTILINE):
            return str(matches[-1])
    last_lines = [line for stream in streams for line in stream.strip().splitlines()[-_SHOWN_LINES:]]
    readable = [line for line in last_lines if len(line) < _LONGEST_LINE]
    shown = "\n".join(["Its last output was:", *readable]) if readable else "It printed nothing."
    raise ValueError(f"The command's output lacks the metric: nothing matches {pattern}\n{shown}")


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    except ValueError:
        cause = "whose comma may be a decimal mark" if re.fullmatch(r"[\d.]+,\d+", text) else "which is no number"
        shown = text[:_LONGEST_MATCH]
        raise ValueError(f"The metric's pattern matched {shown!r}, {cause}. Mend it, or the output.") from None
