"""A measurement taken from a command's output."""

import re
from collections.abc import Sequence

from scalewatch.domain import limits
from scalewatch.domain.config.experiment import OutputMetric
from scalewatch.domain.config.units import SECONDS_IN

# A lone comma may be a decimal mark, so commas are dropped only where they cannot be one.
_GROUPED = re.compile(r"\d{1,3}((,\d{3}){2,}(\.\d*)?|,\d{3}\.\d*)")


def value_in(streams: Sequence[str], metric: OutputMetric) -> float:
    """The last match, in standard output or else in standard error. Raises ValueError with the cause."""
    found = next((matches for text in streams if (matches := re.findall(metric.pattern, text, re.MULTILINE))), None)
    if not found:
        lines = [line for text in streams for line in text.strip().splitlines()[-10:] if len(line) < 2000]
        shown = "\n".join(["Its last output was:", *lines]) if lines else "It printed nothing."
        raise ValueError(f"The command's output lacks the metric: nothing matches {metric.pattern}\n{shown}")
    text = found[-1].strip().rstrip(".")
    try:
        number = float(text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    except ValueError:
        cause = "whose comma may be a decimal mark" if re.fullmatch(r"[\d.]+,\d+", text) else "which is no number"
        raise ValueError(f"The metric's pattern matched {text[:200]!r}, {cause}. Mend it, or the output.") from None
    number *= SECONDS_IN[metric.unit or "s"] if metric.kind == "time" else 1
    if not limits.VALUES[0] <= number <= limits.VALUES[1]:
        raise ValueError(f"The command reported a {metric.kind} of {text}, which is no measurement.")
    return number
