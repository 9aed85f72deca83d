"""From each series' drift to a line per service."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from scalewatch.domain.answers.drift import WORST_FIRST, Change, Drift, DriftStatus, monthly_cost, status_by
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary

# How many of the newest versions the small chart of alpha shows.
_TREND_VERSIONS = 30


def summarise_series(drift: Drift, ceiling: Estimate | None) -> SeriesSummary:
    dates = {version.version: version.released_at or version.measured_at for version in drift.versions}
    recent_alphas = [version.alpha.value for version in drift.versions[-_TREND_VERSIONS:]]
    newest = drift.versions[-1]
    return SeriesSummary(
        service=drift.service,
        experiment=drift.experiment,
        series=drift.series.id,
        current=drift.current,
        status=drift.status,
        version=newest.version,
        dated=max(filter(None, dates.values()), default=None),
        measured_at=drift.measured_at,
        alpha=newest.alpha,
        trend=tuple(alpha for alpha in recent_alphas if alpha is not None),
        ceiling=ceiling,
        currency=drift.currency,
        changes=drift.changes,
        dates=tuple(dates.get(change.version) for change in drift.changes),
        breaks=drift.breaks,
        warnings=tuple(dict.fromkeys(warning.code for warning in drift.warnings)),
    )


def summarise_service(
    summaries: Sequence[SeriesSummary], *, owner: str | None, stale: bool, since: datetime | None
) -> ServiceSummary | None:
    """None where the service has no version in the period."""
    if since:
        summaries = [_narrowed(summary, since) for summary in summaries if _is_in_period(summary.dated, since)]
    if not summaries:
        return None
    breaks = tuple(gap for summary in summaries if summary.current for gap in summary.breaks)
    return ServiceSummary(owner=owner, brief=min(summaries, key=worst_first), breaks=breaks, stale=stale)


def worst_first(summary: SeriesSummary) -> tuple[bool, int, float, float, str]:
    """A sort key: current series first, then by status, and among the worse the dearest and the most slowed."""
    cost = monthly_cost(summary.changes)
    cost_per_month = cost.value if cost and cost.value else 0
    slowdown = sum(change.effect.time_change.value or 0 for change in summary.open_changes)
    return not summary.current, WORST_FIRST.index(summary.status), -cost_per_month, -slowdown, summary.service


def _is_in_period(date: datetime | None, since: datetime) -> bool:
    return date is None or date >= since


def _narrowed(summary: SeriesSummary, since: datetime) -> SeriesSummary:
    """With only the changes of the period, and the status that they give."""
    kept = [index for index, date in enumerate(summary.dates) if _is_in_period(date, since)]
    if len(kept) == len(summary.changes):
        return summary
    changes = tuple(summary.changes[index] for index in kept)
    dates = tuple(summary.dates[index] for index in kept)
    return replace(summary, changes=changes, dates=dates, status=_status_with(summary, changes))


def _status_with(summary: SeriesSummary, changes: Sequence[Change]) -> DriftStatus:
    worse_by_spot_check = summary.status == DriftStatus.WORSE and not summary.open_changes
    if worse_by_spot_check:
        return DriftStatus.WORSE
    if status := status_by(changes):
        return status
    return DriftStatus.UNKNOWN if summary.status == DriftStatus.UNKNOWN else DriftStatus.STABLE
