"""The overview, in words that need no knowledge of the laws."""

from collections.abc import Sequence

from scalewatch.domain.answers.drift import ChangeKind, DriftStatus, Parameter, monthly_cost
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import counted, estimate_text, limit_text, percent
from scalewatch.reports.report import TextTable

STATUS = {
    DriftStatus.WORSE: "⚠ Got worse",
    DriftStatus.UNKNOWN: "? Too little data",
    DriftStatus.STABLE: "• Stable",
    DriftStatus.BETTER: "✓ Got better",
}


def cost_text(brief: SeriesSummary) -> str:
    cost = monthly_cost(brief.changes)
    return f"{estimate_text(cost)} {brief.currency or ''}".strip() if cost else ""


def attention(brief: SeriesSummary) -> tuple[str, str]:
    """A headline and its detail, for a series that got worse."""
    if not (changes := brief.open_changes):
        return f"{brief.service} got slower by release {brief.version}.", "A spot check was slower than forecast."
    worst = max(changes, key=lambda change: change.effect.time_change.value or 0)
    what = "is slower" if worst.parameter == Parameter.SPEED else "gains less from more workers"
    when = (
        f"after a gradual change from release {worst.since} to" if worst.kind == ChangeKind.CREEP else "since release"
    )
    effect = worst.effect
    share = estimate_text(effect.time_change, written=percent)
    details = [f"At {counted(effect.workers, 'worker')} its time changed by {share}."]
    if len(changes) > 1:
        details.append(f"That is the largest of {len(changes)} changes.")
    if cost := cost_text(brief):
        details.append(f"{'Together they cost' if len(changes) > 1 else 'That costs'} {cost} a month.")
    if worst.cause:
        details.append(f"The top cause is “{worst.cause.group}”.")
    if not worst.by_code:
        details.append("The code did not change, so look at the machines or the data.")
    if worst.provisional:
        details.append("A second sweep has yet to confirm it.")
    if brief.warnings:
        details.append(f"Read it with care: {', '.join(brief.warnings)}.")
    return f"{brief.service} {what} {when} {worst.version}.", " ".join(details)


def overview_table(glances: Sequence[ServiceSummary]) -> TextTable:
    headers = [
        "Service",
        "Status",
        "Changed in",
        "Cost per month",
        "Alpha",
        "Speedup ceiling",
        "Measured",
        "Owner",
        "Notes",
    ]
    rows = []
    for one in glances:
        brief = one.brief
        changes = brief.open_changes or [c for c in brief.changes if brief.status == DriftStatus.BETTER and not c.worse]
        breaks = [f"break at {gap.version}: new {' and '.join(gap.changed)}" for gap in one.breaks]
        rows.append(
            [
                brief.service,
                STATUS[brief.status],
                ", ".join(dict.fromkeys(change.version for change in changes)),
                cost_text(brief),
                estimate_text(brief.alpha, 2),
                limit_text(brief.ceiling),
                f"{brief.measured_at:%Y-%m-%d}" if brief.measured_at else "",
                one.owner or "",
                "; ".join([*breaks, *[WarningCode.STALE] * one.stale, *brief.warnings]),
            ]
        )
    return TextTable(headers, rows)
