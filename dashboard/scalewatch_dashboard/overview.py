"""Every service, worst first."""

from urllib.parse import urlencode

import pandas as pd
import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.style import BLUE
from scalewatch.domain.answers.drift import DriftStatus
from scalewatch.domain.answers.overview import ServiceSummary
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.domain.words import abridged, counted
from scalewatch.reports.drift import break_text
from scalewatch.reports.figures import SERIAL_SHARE
from scalewatch.reports.overview import (
    attention,
    gap_warnings,
    got_worse_before_period,
    labelled_regressions,
    overview_table,
    verdict_text,
)
from scalewatch.reports.report import TextTable, warning_text
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import (
    ALPHA,
    CEILING,
    INTERVALS,
    offer_download,
    show_headline,
    show_text,
    show_warnings,
)

TITLE = "Which services scale worse?"
# So many services and warnings get a box of their own. The rest fold away.
_MOST_NAMED = 5
_MOST_WARNINGS = 10
# In pixels. A longer table scrolls.
_ROW_HEIGHT, _HEADER_HEIGHT = 35, 38
_MOST_ROWS_IN_VIEW = 15


def page(viewer: Viewer) -> None:
    if not viewer.services():
        raise NoDatabaseError
    above_controls = st.container()
    search_column, owner_column, period_column = st.columns([2, 1, 1])
    search = controls.text(search_column, "Search", "search", placeholder="A service, an experiment or an owner")
    since = controls.period(period_column)
    services = viewer.overview(since)
    # The owners of all time, so that the one who is chosen is still known in a shorter period.
    of_all_time = viewer.overview(None) if since else services
    owners = sorted({service.owner for service in of_all_time if service.owner})
    owner = controls.choose(owner_column, "Owner", "owner", {"": "Everyone", **{name: name for name in owners}})
    shown = [service for service in services if _matches(service, search, owner)]
    in_period = {service.service for service in services}
    outside = [service for service in of_all_time if service.service not in in_period]
    with above_controls:
        if shown:
            _show_attention(shown)
        _show_worse_outside_period([service for service in outside if _matches(service, search, owner)])
    if not shown:
        st.info("No service with a measured release matches.")
        return
    table = overview_table(shown)
    _show_grid(table, shown)
    offer_download(table, "services")
    _show_gaps(shown)
    with_breaks = [service for service in shown if service.breaks]
    for service in with_breaks[:_MOST_NAMED]:
        show_text(f"{service.service}: {break_text(service.breaks[-1])}")
    st.caption(
        f"{ALPHA} {CEILING} Both are those of the service's worst experiment. {INTERVALS} A break is a change of "
        "hardware or experiment, across which nothing is compared. A cost needs `[production]` in the "
        "experiment's file."
    )


def _matches(service: ServiceSummary, search: str, owner: str) -> bool:
    """An empty search or owner matches all."""
    if owner and owner != service.owner:
        return False
    searchable = " ".join([service.service, *(series.experiment for series in service.series), service.owner or ""])
    return search.casefold() in searchable.casefold()


def _show_attention(services: list[ServiceSummary]) -> None:
    verdict = verdict_text(services)
    worse = [service for service in services if service.status == DriftStatus.WORSE]
    if worse:
        st.markdown(f"**{verdict}**")
    elif any(service.status == DriftStatus.UNKNOWN or got_worse_before_period(service) for service in services):
        st.info(verdict)
    else:
        st.success(verdict)
    for number, service in enumerate(worse[:_MOST_NAMED]):
        _show_regressions(service, number)
    if rest := [line for service in worse[_MOST_NAMED:] for line in labelled_regressions(service)]:
        with st.expander(f"The other {len(worse) - _MOST_NAMED:,} that got worse"):
            show_text("\n".join(rest))


def _show_regressions(service: ServiceSummary, number: int) -> None:
    headline, lines = attention(service)
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show_headline(headline, str(number))
            show_text("\n".join(lines))
        st.link_button("See why", _drift_link(service))


def _show_worse_outside_period(services: list[ServiceSummary]) -> None:
    if names := [service.service for service in services if service.status == DriftStatus.WORSE]:
        st.warning("Some services have no release in this period, but got worse before it, and still are:")
        show_text(abridged(names, _MOST_WARNINGS))


def _show_gaps(services: list[ServiceSummary]) -> None:
    """What the statuses leave out."""
    warnings = gap_warnings(services)
    show_warnings(warnings[:_MOST_WARNINGS])
    if rest := warnings[_MOST_WARNINGS:]:
        with st.expander(counted(len(rest), "more warning")):
            show_text("\n".join(warning_text(warning, label) for label, warning in rest))


def _show_grid(table: TextTable, services: list[ServiceSummary]) -> None:
    """The table, with a link and the trend of alpha in each row."""
    frame = pd.DataFrame(table.rows, columns=table.headers)
    after_alpha = table.headers.index(SERIAL_SHARE) + 1
    frame.insert(after_alpha, "Trend", pd.Series([list(service.worst.trend) for service in services]))
    frame.insert(0, "Open", [_drift_link(service) for service in services])
    frame = frame.drop(columns=[name for name in ("Owner", "Notes") if not any(frame[name])])
    # One scale for all, so that noise does not look like a trend.
    highest = max((alpha for service in services for alpha in service.worst.trend), default=1)
    columns = {
        "Open": st.column_config.LinkColumn("", display_text="Open", width=52),
        "Trend": st.column_config.LineChartColumn(
            width=80, y_min=0, y_max=highest, color=BLUE, help="Alpha by release."
        ),
        SERIAL_SHARE: st.column_config.TextColumn(help=ALPHA),
    }
    height = _HEADER_HEIGHT + _ROW_HEIGHT * min(len(services), _MOST_ROWS_IN_VIEW)
    st.dataframe(frame, hide_index=True, column_config=columns, height=height)


def _drift_link(service: ServiceSummary) -> str:
    """To its worst series. It keeps the period that is chosen here."""
    query = {"service": service.service, "series": service.worst.series}
    if "days" in st.query_params:
        query["days"] = st.query_params["days"]
    return f"drift?{urlencode(query)}"
