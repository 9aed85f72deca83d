"""Every service, worst first."""

from urllib.parse import urlencode

import pandas as pd
import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.style import BLUE
from scalewatch.domain.answers.drift import DriftStatus
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.reports.drift import break_text
from scalewatch.reports.overview import attention, overview_table
from scalewatch.reports.report import TextTable
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import ALPHA, CEILING, INTERVALS, offer_download, show_headline, show_text

TITLE = "Which services scale worse?"
# So many services get words of their own. The table has all.
_MOST_NAMED = 5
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
    if not shown:
        st.info("No service with a measured release matches.")
        return
    with above_controls:
        _show_attention([service.brief for service in shown])
    table = overview_table(shown)
    _show_grid(table, [service.brief for service in shown])
    offer_download(table, "services")
    with_breaks = [service for service in shown if service.breaks]
    for service in with_breaks[:_MOST_NAMED]:
        show_text(f"{service.brief.service}: {break_text(service.breaks[-1])}")
    st.caption(
        f"{ALPHA} {CEILING} {INTERVALS} A break is a change of hardware or experiment, across which nothing is "
        "compared. A cost needs `[production]` in the experiment's file."
    )


def _matches(service: ServiceSummary, search: str, owner: str) -> bool:
    """An empty search or owner matches all."""
    if owner and owner != service.owner:
        return False
    searchable = f"{service.brief.service} {service.brief.experiment} {service.owner or ''}"
    return search.casefold() in searchable.casefold()


def _show_attention(summaries: list[SeriesSummary]) -> None:
    worse = [summary for summary in summaries if summary.status == DriftStatus.WORSE]
    if not worse:
        _show_none_worse(summaries)
        return
    st.markdown(f"**{len(worse)} of {len(summaries)}** {'needs' if len(worse) == 1 else 'need'} attention.")
    for number, summary in enumerate(worse[:_MOST_NAMED]):
        headline, detail = attention(summary)
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            with st.container(gap=None):
                show_headline(headline, str(number))
                show_text(detail)
            st.link_button("See why", _drift_link(summary))


def _show_none_worse(summaries: list[SeriesSummary]) -> None:
    text = f"No service is known to have got worse, of {len(summaries)}."
    if unknown := sum(summary.status == DriftStatus.UNKNOWN for summary in summaries):
        st.info(f"{text} {unknown} of them have too little data to tell.")
    else:
        st.success(text)


def _show_grid(table: TextTable, summaries: list[SeriesSummary]) -> None:
    """The table, with a link and the trend of alpha in each row."""
    frame = pd.DataFrame(table.rows, columns=table.headers)
    after_alpha = table.headers.index("Alpha") + 1
    frame.insert(after_alpha, "Trend", pd.Series([list(summary.trend) for summary in summaries]))
    frame.insert(0, "Open", [_drift_link(summary) for summary in summaries])
    frame = frame.drop(columns=[name for name in ("Owner", "Notes") if not any(frame[name])])
    # One scale for all, so that noise does not look like a trend.
    highest = max((alpha for summary in summaries for alpha in summary.trend), default=1)
    columns = {
        "Open": st.column_config.LinkColumn("", display_text="Open", width=52),
        "Trend": st.column_config.LineChartColumn(
            width=80, y_min=0, y_max=highest, color=BLUE, help="Alpha by release."
        ),
        "Alpha": st.column_config.TextColumn(help=ALPHA),
    }
    height = _HEADER_HEIGHT + _ROW_HEIGHT * min(len(summaries), _MOST_ROWS_IN_VIEW)
    st.dataframe(frame, hide_index=True, column_config=columns, height=height)


def _drift_link(summary: SeriesSummary) -> str:
    """It keeps the period that is chosen here."""
    query = {"service": summary.service, "series": summary.series}
    if "days" in st.query_params:
        query["days"] = st.query_params["days"]
    return f"drift?{urlencode(query)}"
