"""One page to forward. It holds no script, and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from markupsafe import Markup

from scalewatch.api.answers.drift import drift, service_summaries
from scalewatch.api.answers.overview import overview
from scalewatch.api.answers.size import size
from scalewatch.api.scheduling.status import status
from scalewatch.charts.drift import drift_chart, first_quantity
from scalewatch.charts.files import as_svg
from scalewatch.charts.forecast import forecast_chart
from scalewatch.domain.answers.drift import Drift, DriftStatus
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion
from scalewatch.domain.errors import InputError
from scalewatch.reports.fits import series_text
from scalewatch.reports.overview import gap_warnings
from scalewatch.reports.screen import by_version
from scalewatch.reports.sizing import sizing_report
from scalewatch.reports.web import changes, fleet, pieces
from scalewatch.reports.web.tiles import ALPHA_MEANING, INTERVALS, drift_tiles, sizing_tiles
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.settings import production_of

# So many series get charts. A fleet's table has every service all the same.
_MOST_SECTIONS = 24
# In pixels.
_CHART_WIDTH, _CHART_HEIGHT = 820, 220
_DOCUMENT = Markup("""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ max-width: 64rem; margin: 1rem auto; padding: 0 1rem; font: 1rem/1.45 system-ui, sans-serif; color: #24272e; }}
section {{ margin-top: 2.5rem; }}
figure {{ margin: 0.5rem 0; }}
figure img {{ max-width: 100%; }}
@media print {{ body {{ margin: 0; }} section {{ break-before: page; }} figure img {{ max-height: 5cm; }} }}
@media print {{ h1 + p + section {{ break-before: auto; }} }}
@page {{ margin: 12mm; }}
{style}</style>
</head>
<body class="sw">{body}</body>
</html>
""")


def write_report(store: Store, service: str | None, since: datetime | None, path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--output must name an .html file, not {path.name!r}.")
    page = fleet_page(store, since) if service is None else service_page(store, service, since)
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def fleet_page(store: Store, since: datetime | None, only: Sequence[ServiceSummary] | None = None) -> str:
    """Every service, or `only` these, and then each series that got worse."""
    statuses = list(status(store))
    services = overview(store, statuses, since) if only is None else only
    if not services:
        raise InputError(_nothing_measured(since))
    names = {service.service for service in services}
    statuses = [each for each in statuses if only is None or each.service in names]
    worse = [
        (service, series) for service in services for series in service.series if series.status == DriftStatus.WORSE
    ]
    charted = worse[:_MOST_SECTIONS]
    anchors = {service.service: f"#{series.series}" for service, series in reversed(charted)}
    body = fleet.summary(services, statuses) + fleet.table(services, lambda service: anchors.get(service.service))
    body += pieces.warnings(gap_warnings(services))
    body += _left_out(len(worse) - len(charted), "that got worse")
    for service, series in charted:
        for each in drift(store, Selection(service.service, series=series.series), since, None):
            body += _section(store, each, None)
    return _document("How the services scale", since, body)


def service_page(store: Store, service: str, since: datetime | None, sizing: Sizing | None = None) -> str:
    """Its series, worst first. A `sizing` stands in for its series' plain forecasts."""
    drifts = {each.series.id: each for each in drift(store, Selection(service), since, None)}
    if not drifts:
        raise InputError(_nothing_measured(since))
    (summary,) = service_summaries(drifts.values())
    in_order = [drifts[series.series] for series in (*summary.series, *summary.other_series)]
    if sizing:
        in_order.sort(key=lambda each: each.series != sizing.series)
    body = pieces.joined(_section(store, each, sizing) for each in in_order[:_MOST_SECTIONS])
    return _document(f"How {summary.service} scales", since, body + _left_out(len(in_order) - _MOST_SECTIONS, "of it"))


def _nothing_measured(since: datetime | None) -> str:
    return f"There is nothing to report, as no release was measured{' in that period' if since else ''}."


def _left_out(number: int, which: str) -> Markup:
    return pieces.notice(f"Of the series {which}, {number:,} more have no section here.") if number > 0 else Markup()


def _document(title: str, since: datetime | None, body: Markup) -> str:
    period = f"Releases since {since:%Y-%m-%d}. " if since else ""
    written = f"{period}Written by scalewatch on {datetime.now(UTC):%Y-%m-%d at %H:%M} UTC."
    head = Markup("<h1>{}</h1>").format(title) + pieces.aside(f"{written} {ALPHA_MEANING} {INTERVALS}")
    return str(_DOCUMENT.format(title=title, style=Markup(pieces.style_sheet()), body=head + body))


def _section(store: Store, of: Drift, sizing: Sizing | None) -> Markup:
    body = changes.drift_verdict(of) + pieces.aside(f"{of.experiment}: {series_text(of.series)}")
    body += pieces.tiles(drift_tiles(of))
    if quantity := first_quantity(of):
        body += _picture(drift_chart(of, quantity, every_change=True), f"{quantity} by release")
    standing, _ = changes.events_to_tell(of)
    body += pieces.joined(changes.change_card(event, of, ()) for event in standing)
    with store.reading() as transaction:
        body += changes.cost_basis(production_of(transaction, of.series))
    body += changes.side_notes(of) + pieces.warnings(by_version(of.warnings)) + changes.decisions(of)
    for each in [sizing] if sizing and sizing.series == of.series else _plain_sizings(store, of):
        body += _sizing_part(each, of)
    return Markup('<section id="{}">{}</section>').format(of.series.id, body)


def _plain_sizings(store: Store, of: Drift) -> Iterator[Sizing]:
    """None for a series that gives no forecast, such as a percentile's."""
    with suppress(InputError):
        yield from size(store, Selection(of.service, series=of.series.id), SizingQuestion())


def _sizing_part(sizing: Sizing, of: Drift) -> Markup:
    told = {warning.code for warning in of.warnings}
    further = tuple(warning for warning in sizing.warnings if warning.code not in told)
    report = sizing_report(replace(sizing, warnings=further), table=True)
    answer, parts = report.heading_and_body()
    chart = _picture(forecast_chart(sizing), "The forecast by count")
    return (
        pieces.heading(answer)
        + pieces.tiles(sizing_tiles(sizing))
        + chart
        + pieces.parts(parts)
        + pieces.warnings(report.warnings)
    )


def _picture(chart: Any, description: str) -> Markup:
    """As an image, in which no name can act, and whose ids cannot collide with another's."""
    image = b64encode(as_svg(chart, _CHART_WIDTH, _CHART_HEIGHT)).decode()
    return Markup('<figure><img alt="{}" src="data:image/svg+xml;base64,{}"></figure>').format(description, image)
