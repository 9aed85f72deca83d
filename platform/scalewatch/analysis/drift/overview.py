"""From each series' drift to one summary per service, which the terminal and the dashboard both show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from scalewatch.analysis.drift.status import since_date
from scalewatch.domain.answers.drift import WORST_FIRST, Change, Drift, accepted_monthly_cost, monthly_cost
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary

# How many of the newest versions the small chart of alpha shows.
_TREND_VERSIONS = 30


def summarise_series(drift: Drift) -> SeriesSummary:
    main_line = [version for version in drift.versions if not version.branch]
    recent_alphas = [version.alpha.value for version in main_line[-_TREND_VERSIONS:]]
    newest = next((version for version in main_line if version.version == drift.basis.newest), None)
    return SeriesSummary(
        experiment=drift.experiment,
        series=drift.series.id,
        environment=drift.series.environment,
        current=drift.current,
        status=drift.status,
        measured_at=drift.measured_at,
        metric=drift.metric,
        unit=drift.unit,
        noun=drift.series.noun,
        alpha=newest.alpha if newest else UNKNOWN,
        trend=tuple(alpha for alpha in recent_alphas if alpha is not None),
        currency=drift.currency,
        changes=drift.changes,
        breaks=drift.breaks,
        warnings=drift.warnings,
        basis=drift.basis,
    )


def summarise_service(
    service: str,
    summaries: Sequence[SeriesSummary],
    *,
    stale: bool = False,
    since: datetime | None = None,
) -> ServiceSummary | None:
    """None where nothing of the service lies in the period, and no regression stands."""
    if since:
        summaries = [narrowed for summary in summaries if (narrowed := since_date(summary, since))]
    if not summaries:
        return None
    current = [summary for summary in summaries if summary.current] or list(summaries)
    shown = [summary for summary in current if not summary.basis.is_muted] or current
    by_cost = len({summary.currency for summary in shown if monthly_cost(summary.changes)}) <= 1
    shown.sort(key=lambda summary: _worst_first(summary, _value(monthly_cost(summary.changes)) if by_cost else 0))
    others = tuple(summary for summary in summaries if not any(summary is each for each in shown))
    return ServiceSummary(
        service=service,
        owner=None,
        series=tuple(shown),
        other_series=others,
        costs=_costs(shown, monthly_cost),
        accepted_costs=_costs(shown, accepted_monthly_cost),
        stale=stale,
    )


def worst_first(services: Sequence[ServiceSummary]) -> list[ServiceSummary]:
    """By status, and among the worse the dearest and the most slowed. Costs in several currencies rank nothing."""
    by_cost = len({currency for service in services for currency in service.costs}) <= 1

    def place(service: ServiceSummary) -> tuple[tuple[int, float, float, bool], str]:
        cost = sum(map(_value, service.costs.values())) if by_cost else 0
        return _worst_first(service.worst, cost), service.service

    return sorted(services, key=place)


def _worst_first(summary: SeriesSummary, cost: float) -> tuple[int, float, float, bool]:
    return WORST_FIRST.index(summary.status), -cost, -summary.slowdown, not summary.accepted


def _costs(
    summaries: Sequence[SeriesSummary], cost_of: Callable[[Sequence[Change]], Estimate | None]
) -> dict[str, Estimate]:
    """The series of one experiment all describe the same production runs, so only its dearest counts."""
    by_currency: dict[str, dict[str, Estimate]] = defaultdict(dict)
    for summary in summaries:
        if not summary.basis.is_muted and (cost := cost_of(summary.changes)):
            by_experiment = by_currency[summary.currency or ""]
            by_experiment[summary.experiment] = max(by_experiment.get(summary.experiment, cost), cost, key=_value)
    return {currency: Estimate.total(list(costs.values())) for currency, costs in by_currency.items()}


def _value(cost: Estimate | None) -> float:
    return (cost.value or 0) if cost else 0
