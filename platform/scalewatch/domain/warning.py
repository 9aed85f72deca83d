"""A reason to trust a result less."""

from collections.abc import Iterable
from dataclasses import dataclass

from scalewatch.domain.text_enum import TextEnum

# A warning that concerns a hundred versions names only the first few.
_MOST_LABELS = 5


class WarningCode(TextEnum):
    """Programs match on these, so a released one stays. `docs/warnings.md` explains each."""

    FEW_POINTS = "few-points"
    FEW_REPEATS = "few-repeats"
    NOISY = "noisy"
    OUTLIERS = "outliers"
    SUPERLINEAR = "superlinear"
    RETROGRADE = "retrograde"
    POOR_FIT = "poor-fit"
    ALPHA_VARIES = "alpha-varies"
    HOST_SATURATED = "host-saturated"
    FOREIGN_LOAD = "foreign-load"
    BUDGET_REACHED = "budget-reached"
    PRECISION_MISSED = "precision-missed"
    QUICK_NIGHT = "quick-night"
    PROBABLY_MACHINE = "probably-machine"
    MACHINE_CHANGED = "machine-changed"
    STALE = "stale"
    RENAMED = "renamed"
    MEMORY_BANDWIDTH = "memory-bandwidth"
    ABOVE_ROOF = "above-roof"
    RESULT_CHANGED = "result-changed"
    SAME_CODE = "same-code"
    MIXED_CODE = "mixed-code"
    TRIALS_FAILED = "trials-failed"
    NO_TASKS = "no-tasks"
    UNFINISHED_TASKS = "unfinished-tasks"
    TOO_MANY_TASKS = "too-many-tasks"
    SERIES_CHANGED = "series-changed"
    SWEEPS_DIFFER = "sweeps-differ"
    EXCLUDED = "excluded"
    EARLIER_SWEEPS = "earlier-sweeps"
    RANGE_SHRANK = "range-shrank"
    SLOW_RUNS = "slow-runs"
    BEFORE_PERIOD = "before-period"
    GATE_DIFFERS = "gate-differs"
    SMALL_COUNTS = "small-counts"
    OVERHEAD_DOMINATES = "overhead-dominates"
    NO_TRACES = "no-traces"
    POOR_REPLAY = "poor-replay"
    ROWS_SKIPPED = "rows-skipped"
    UNIT_ASSUMED = "unit-assumed"
    MIXED_SERIES = "mixed-series"
    READING_IN_DOUBT = "reading-in-doubt"
    FILES_SKIPPED = "files-skipped"
    PERCENTILE = "percentile"
    EXTRAPOLATED = "extrapolated"
    UNVERIFIED = "unverified"
    COUNT_FOLLOWS_SIZE = "count-follows-size"
    SAME_PRICE = "same-price"
    ONE_RUN = "one-run"
    GRAPH_INFERRED = "graph-inferred"
    PARTIAL_RECORDING = "partial-recording"
    ONE_SIZE = "one-size"
    MEMORY = "memory"
    HOST_LIMIT = "host-limit"
    NOT_MEASURED = "not-measured"
    NOT_PRODUCTION_SIZE = "not-production-size"


@dataclass(frozen=True, slots=True)
class CodedWarning:
    """Programs match on the code; the wording may change."""

    code: WarningCode
    message: str
    """What was seen."""
    remedy: str
    """What the user can do about it."""


def group_warnings(labelled: Iterable[tuple[str, CodedWarning]]) -> list[tuple[CodedWarning, str]]:
    """Each warning once, with the labels of all that it concerns."""
    labels_by_warning: dict[CodedWarning, list[str]] = {}
    for label, warning in labelled:
        labels_by_warning.setdefault(warning, []).append(label)
    return [(warning, _labels_text(labels)) for warning, labels in labels_by_warning.items()]


def _labels_text(labels: list[str]) -> str:
    text = ", ".join(label for label in labels[:_MOST_LABELS] if label)
    if len(labels) > _MOST_LABELS and labels[0]:
        text += f" and {len(labels) - _MOST_LABELS} more"
    return text


def renamed_warning(old: str, new: str) -> CodedWarning:
    return CodedWarning(
        WarningCode.RENAMED,
        f"The service {old!r} was renamed to {new!r}, so this goes to the history of {new!r}.",
        "Write the new name in the file.",
    )
