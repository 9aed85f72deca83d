"""What is kept of an explanation when its task rows are pruned, and how that stands in for them."""

from dataclasses import replace

from scalewatch.domain.answers.explanation import Explanation, TraceSummary
from scalewatch.domain.warning import CodedWarning, WarningCode

_PRUNED = CodedWarning(
    WarningCode.NO_TRACES,
    "The task rows were pruned. The breakdown and findings were kept, but there is no timeline or replay.",
    "Measure the version again for those.",
)


def summary_for_pruning(explanation: Explanation) -> TraceSummary:
    """Of the warnings, only the one that takes task rows to derive."""
    return TraceSummary(
        graph_alpha=explanation.graph_alpha,
        by_workers=explanation.by_workers,
        findings=explanation.findings,
        warnings=tuple(warning for warning in explanation.warnings if warning.code == WarningCode.OVERHEAD_DOMINATES),
    )


def restored_from(summary: TraceSummary, without_rows: Explanation) -> Explanation:
    other_warnings = [warning for warning in without_rows.warnings if warning.code != WarningCode.NO_TRACES]
    return replace(
        without_rows,
        graph_alpha=summary.graph_alpha,
        by_workers=summary.by_workers,
        findings=summary.findings,
        warnings=(*summary.warnings, *other_warnings, _PRUNED),
    )
