"""The overview, in words that need no knowledge of the laws."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import Change, ChangeKind, DriftStatus, Parameter
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import counted, estimate_text, limit_text, percent
from scalewatch.reports.drift import monthly_cost_text, versions_text
from scalewatch.reports.report import TextTable

_STATUS_LABELS = {
    DriftStatus.WORSE: "⚠ Got worse",
    DriftStatus.UNKNOWN: "? Too little data",
    DriftStatus.STABLE: "• Stable",
    DriftStatus.BETTER: "✓ Got better",
}


def attention(summary: SeriesSummary) -> tuple[str, str]:
    """A headline and its detail, for a series that got worse."""
    if not summary.open_changes:
        return f"{summary.service} got slower by release {summary.version}.", "A spot check was slower than forecast."
    worst = max(summary.open_changes, key=lambda change: change.effect.time_change.value or 0)
    return _headline(summary.service, worst), " ".join(_detail_sentences(summary, worst))


def _headline(service: str, change: Change) -> str:
    what = "is slower" if change.parameter == Parameter.SPEED else "gains less from more workers"
    if change.kind == ChangeKind.CREEP:
        return f"{service} {what} after a gradual change from release {change.since} to {change.version}."
    return f"{service} {what} since release {change.version}."


def _detail_sentences(summary: SeriesSummary, worst: Change) -> Iterator[str]:
    share = estimate_text(worst.effect.time_change, written=percent)
    yield f"At {counted(worst.effect.workers, 'worker')} its time changed by {share}."
    several = len(summary.open_changes) > 1
    if several:
        yield f"That is the largest of {len(summary.open_changes)} changes."
    if cost := monthly_cost_text(summary.changes, summary.currency):
        yield f"Together they cost {cost} a month." if several else f"That costs {cost} a month."
    if worst.cause:
        yield f"The top cause is “{worst.cause.group}”."
    if not worst.by_code:
        yield "The code did not change, so look at the machines or the data."
    if worst.provisional:
        yield "A second sweep has yet to confirm it."
    if summary.warnings:
        yield f"Read it with care: {', '.join(summary.warnings)}."


def overview_table(services: Sequence[ServiceSummary]) -> TextTable:
    summaries = [service.brief for service in services]
    columns = {
        "Service": [summary.service for summary in summaries],
        "Status": [_STATUS_LABELS[summary.status] for summary in summaries],
        "Changed in": [versions_text(_changes_behind_status(summary)) for summary in summaries],
        "Cost per month": [monthly_cost_text(summary.changes, summary.currency) for summary in summaries],
        "Alpha": [estimate_text(summary.alpha, 2) for summary in summaries],
        "Speedup ceiling": [limit_text(summary.ceiling) for summary in summaries],
        "Measured": [f"{summary.measured_at:%Y-%m-%d}" if summary.measured_at else "" for summary in summaries],
        "Owner": [service.owner or "" for service in services],
        "Notes": ["; ".join(_notes(service)) for service in services],
    }
    return TextTable.from_columns(columns)


def _changes_behind_status(summary: SeriesSummary) -> list[Change]:
    if summary.open_changes:
        return summary.open_changes
    if summary.status == DriftStatus.BETTER:
        return [change for change in summary.changes if not change.worse]
    return []


def _notes(service: ServiceSummary) -> Iterator[str]:
    for series_break in service.breaks:
        yield f"break at {series_break.version}: new {' and '.join(series_break.changed)}"
    if service.stale:
        yield WarningCode.STALE
    yield from service.brief.warnings
