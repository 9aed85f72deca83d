"""From each series' drift to a line per service."""

import dataclasses
from collections.abc import Sequence
from datetime import datetime

from scalewatch.domain.answers.drift import WORST_FIRST, Drift, DriftStatus, monthly_cost, status_by
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary

_TREND = 30


def brief_of(drift: Drift, ceiling: Estimate | None) -> SeriesSummary:
    dates, newest = {one.version: one.released_at or one.measured_at for one in drift.versions}, drift.versions[-1]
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
        trend=tuple(one.alpha.value for one in drift.versions[-_TREND:] if one.alpha.value is not None),
        ceiling=ceiling,
        currency=drift.currency,
        changes=drift.changes,
        dates=tuple(dates.get(change.version) for change in drift.changes),
        breaks=drift.breaks,
        warnings=tuple(dict.fromkeys(warning.code for warning in drift.warnings)),
    )


def glance(
    briefs: Sequence[SeriesSummary], owner: str | None, stale: bool, since: datetime | None
) -> ServiceSummary | None:
    """None where the service has no version in the period."""
    shown = [_since(one, since) if since else one for one in briefs if not (since and one.dated) or one.dated >= since]
    if not shown:
        return None
    breaks = tuple(gap for one in shown if one.current for gap in one.breaks)
    return ServiceSummary(owner=owner, brief=min(shown, key=rank), breaks=breaks, stale=stale)


def rank(brief: SeriesSummary) -> tuple[object, ...]:
    """Worst first, and among the worse the dearest."""
    cost, slowed = monthly_cost(brief.changes), [change.effect.time_change.value or 0 for change in brief.open_changes]
    return (
        not brief.current,
        WORST_FIRST.index(brief.status),
        -((cost and cost.value) or 0),
        -sum(slowed),
        brief.service,
    )


def _since(brief: SeriesSummary, since: datetime) -> SeriesSummary:
    kept = [
        (change, date) for change, date in zip(brief.changes, brief.dates, strict=True) if not date or date >= since
    ]
    if len(kept) == len(brief.changes):
        return brief
    changes = tuple(change for change, _ in kept)
    by_check = brief.status == DriftStatus.WORSE and not brief.open_changes
    status = (
        DriftStatus.WORSE
        if by_check
        else status_by(changes) or (DriftStatus.UNKNOWN if brief.status == DriftStatus.UNKNOWN else DriftStatus.STABLE)
    )
    return dataclasses.replace(brief, changes=changes, dates=tuple(date for _, date in kept), status=status)
