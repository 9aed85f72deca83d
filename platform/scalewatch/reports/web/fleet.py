"""Every service: the verdict, the tiles and the table."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from scalewatch.domain.answers.drift import DriftStatus
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.measured.scheduling import ExperimentStatus
from scalewatch.domain.words import counted, estimate_text, money_text, share_estimate_text
from scalewatch.reports.figures import SERIAL_SHARE
from scalewatch.reports.overview import (
    ACCEPTED_LABEL,
    EXCLUDED_LABEL,
    got_worse_before_period,
    notes,
    regression_lines,
    releases_behind_status,
    status_label,
    verdict_text,
)
from scalewatch.reports.status import failed_and_overdue
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tile, Tone
from scalewatch.reports.web.tiles import estimate_tile, fleet_cost_tiles

STATUS_TONES = {
    DriftStatus.WORSE: Tone.BAD,
    DriftStatus.UNKNOWN: Tone.DOUBT,
    DriftStatus.STABLE: Tone.GOOD,
    DriftStatus.BETTER: Tone.GOOD,
    DriftStatus.MUTED: Tone.PLAIN,
}
COLUMNS = {
    "service": "Service",
    "status": "Status",
    "change": "What changed",
    "cost": "Extra cost a month",
    "alpha": SERIAL_SHARE,
    "measured": "Measured",
}
_MOST_LINES = 3
# In pixels.
_TREND_WIDTH, _TREND_HEIGHT = 56, 20

LinkTo = Callable[[ServiceSummary], str | None]


def summary(services: Sequence[ServiceSummary], statuses: Sequence[ExperimentStatus]) -> Markup:
    """`statuses` are those of the services' experiments."""
    by_status = {service.status for service in services}
    tone = Tone.GOOD
    if DriftStatus.WORSE in by_status:
        tone = Tone.BAD
    elif DriftStatus.UNKNOWN in by_status or any(map(got_worse_before_period, services)):
        tone = Tone.DOUBT
    return pieces.verdict(verdict_text(services), tone) + pieces.tiles(_tiles(services, statuses))


def _tiles(services: Sequence[ServiceSummary], statuses: Sequence[ExperimentStatus]) -> Iterator[Tile]:
    worse = [service for service in services if service.status == DriftStatus.WORSE]
    accepted = sum(any(series.accepted for series in service.series) for service in services)
    costs = _by_currency(service.costs for service in services)
    note = f"of {counted(len(services), 'service')}"
    if costs and (unpriced := sum(not service.costs for service in worse)):
        note += f"; {unpriced:,} without a price"
    yield Tile("Got worse", f"{len(worse):,}", note, Tone.BAD if worse else Tone.GOOD)
    if worse:
        yield from fleet_cost_tiles(costs)
    yield _trouble_tile(statuses)
    if accepted:
        yield Tile("Accepted", f"{accepted:,}", _accepted_text(services))


def _by_currency(of_services: Iterable[Mapping[str, Estimate]]) -> dict[str, list[Estimate]]:
    costs = defaultdict(list)
    for of_service in of_services:
        for currency, cost in of_service.items():
            costs[currency].append(cost)
    return costs


def _accepted_text(services: Sequence[ServiceSummary]) -> str:
    costs = _by_currency(service.accepted_costs for service in services)
    amounts = " and ".join(money_text(Estimate.total(each), currency) for currency, each in sorted(costs.items()))
    return f"still costing {amounts} a month" if amounts else "got worse, and somebody said why"


def _trouble_tile(statuses: Sequence[ExperimentStatus]) -> Tile:
    failed, overdue = failed_and_overdue(statuses)
    note = f"{failed:,} failed, {overdue:,} overdue" if statuses else "nothing is run or scheduled"
    tone = Tone.BAD if failed or overdue else Tone.PLAIN
    return Tile("Runs that failed or are overdue", f"{failed + overdue:,}", note, tone)


def sorted_by(services: Sequence[ServiceSummary], column: str) -> list[ServiceSummary]:
    """Give them worst first. Amounts are compared only within one currency."""
    keys: dict[str, Callable[[ServiceSummary], Any]] = {
        "service": lambda service: service.service.casefold(),
        "status": lambda _: 0,
        "change": lambda service: -max(series.slowdown for series in service.series),
        "cost": lambda service: (
            not service.costs,
            [(name, -(cost.value or 0)) for name, cost in sorted(service.costs.items())],
        ),
        "alpha": lambda service: (service.worst.alpha.value is None, -(service.worst.alpha.value or 0)),
        "measured": lambda service: -service.worst.measured_at.timestamp() if service.worst.measured_at else 0,
    }
    return sorted(services, key=keys[column])


def table(
    services: Sequence[ServiceSummary], link_to: LinkTo, column: str = "", sort_link: Callable[[str], str] | None = None
) -> Markup:
    """`column` is the one that they are sorted by."""
    headers = [
        pieces.link(f"{title} ▾" if key == column else title, sort_link(key) if sort_link else None)
        for key, title in COLUMNS.items()
    ]
    # One scale for all, so that noise does not look like a trend.
    highest = max((alpha for service in services for alpha in service.worst.trend), default=0) or 1
    return pieces.grid(headers, pieces.joined(_row(service, link_to(service), highest) for service in services), "list")


def status_badge(of: SeriesSummary | ServiceSummary) -> Markup:
    label = status_label(of)
    return pieces.badge(label, Tone.PLAIN if label in (ACCEPTED_LABEL, EXCLUDED_LABEL) else STATUS_TONES[of.status])


def _row(service: ServiceSummary, address: str | None, highest_alpha: float) -> Markup:
    worst = service.worst
    name = pieces.link(service.service, address) + (pieces.aside(service.owner) if service.owner else "")
    costs = [_with_interval(estimate_text(cost), currency) for currency, cost in sorted(service.costs.items())]
    alpha = _trend(worst.trend, highest_alpha) + _with_interval(share_estimate_text(worst.alpha))
    if any(series.experiment != worst.experiment for series in service.series):
        alpha += pieces.aside(f"in {worst.experiment}")
    cells = [
        pieces.cell(name, "name"),
        pieces.cell(status_badge(service)),
        pieces.cell(_story(service), "story"),
        pieces.cell(pieces.joined(costs), "tight", COLUMNS["cost"]),
        pieces.cell(alpha, "share", COLUMNS["alpha"]),
        pieces.cell(f"{worst.measured_at:%Y-%m-%d}" if worst.measured_at else "", "tight", COLUMNS["measured"]),
    ]
    return pieces.row_of(cells)


def _story(service: ServiceSummary) -> Markup:
    lines = list(regression_lines(service))
    if service.status == DriftStatus.BETTER:
        lines = [f"Got better in {', '.join(releases_behind_status(service))}."]
    shown = lines[:_MOST_LINES]
    if len(lines) > _MOST_LINES:
        shown.append(f"And {len(lines) - _MOST_LINES} more.")
    remarks = "; ".join(dict.fromkeys(notes(service)))
    if service.status == DriftStatus.UNKNOWN:
        remarks = remarks or "too little data so far"
    return pieces.joined(map(pieces.paragraph, shown)) + (pieces.aside(remarks) if remarks else "")


def _with_interval(text: str, unit: str = "") -> Markup:
    tile = estimate_tile("", text)
    return pieces.paragraph(f"{tile.value} {unit}".strip()) + pieces.aside(tile.note)


def _trend(alphas: Sequence[float], highest: float) -> Markup:
    if len(alphas) < 2:
        return Markup()
    step = _TREND_WIDTH / (len(alphas) - 1)
    points = " ".join(
        f"{place * step:.1f},{1 + (_TREND_HEIGHT - 2) * (1 - alpha / highest):.1f}"
        for place, alpha in enumerate(alphas)
    )
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_TREND_WIDTH}" height="{_TREND_HEIGHT}">'
        f'<polyline points="{points}" fill="none" stroke="#2f7ed8" stroke-width="1.5"/></svg>'
    )
    image = Markup('<img class="trend" alt="Its trend by release" src="data:image/svg+xml;base64,{}">')
    return image.format(b64encode(picture.encode()).decode())
