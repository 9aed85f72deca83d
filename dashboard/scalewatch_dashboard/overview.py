"""Every service, worst first."""

import streamlit as st

from scalewatch.api.answers.overview import matching
from scalewatch.api.viewer import Viewer
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.reports.overview import gap_warnings, overview_table
from scalewatch.reports.web import fleet, pieces
from scalewatch.reports.web.tiles import ALPHA_MEANING, INTERVALS
from scalewatch_dashboard import address, controls, downloads
from scalewatch_dashboard.parts import NothingToShowError, show

# A link leads to the rest.
_FIRST_ROWS = 50


def page(viewer: Viewer) -> None:
    if not viewer.services():
        raise NoDatabaseError
    above_filters, filters = st.container(), controls.row()
    search = controls.entry(filters, "Search", "search", placeholder="A service, an experiment or an owner").text
    since = controls.period(filters)
    statuses = viewer.status()
    services = viewer.overview(since, statuses)
    owners = sorted({service.owner for service in services if service.owner})
    owner = controls.choose(filters, "Owner", "owner", {"": "Everyone", **{name: name for name in owners}})
    shown = matching(services, search, owner)
    if not shown:
        raise NothingToShowError("No service with a measured release matches.")
    is_filtered = bool(search or owner)
    names = {service.service for service in shown}
    with above_filters:
        show(fleet.summary(shown, [status for status in statuses if not is_filtered or status.service in names]))
    _show_table(shown)
    downloads.offer_table(lambda: overview_table(shown), "services")
    downloads.offer_report(lambda: viewer.fleet_page(since, shown if is_filtered else None), "services")
    # The other pages open on the worst service.
    address.carry(service=shown[0].service, series=shown[0].worst.series)


def _show_table(services: list[ServiceSummary]) -> None:
    column = address.value("sort") or ""
    column = column if column in fleet.COLUMNS else "status"
    in_order = fleet.sorted_by(services, column)
    rows = in_order if address.value("rows") == "all" else in_order[:_FIRST_ROWS]
    markup = fleet.table(rows, _drift_link, column, lambda key: address.link(sort=key))
    if len(rows) < len(services):
        markup += pieces.paragraph(pieces.link(f"Show all {len(services):,} services", address.link(rows="all")))
    about = f"{ALPHA_MEANING} {INTERVALS} Costs are sorted within each currency."
    show(markup, pieces.aside(about), pieces.warnings(gap_warnings(rows), most_open=0))


def _drift_link(service: ServiceSummary) -> str:
    """To its worst series. It keeps the filters."""
    filters = address.kept(*address.FILTERS)
    return address.link("drift", service=service.service, series=service.worst.series, **filters)
