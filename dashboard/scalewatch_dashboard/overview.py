"""Every service, worst first."""

from urllib.parse import urlencode

import pandas as pd
import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain.answers.drift import DriftStatus
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.reports.drift import break_text
from scalewatch.reports.overview import attention, overview_table
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import ALPHA, CEILING, INTERVALS, offer_download, show_styled, show_text

TITLE = "Which services scale worse?"
_NAMED = 5


def page(viewer: Viewer) -> None:
    if not viewer.services():
        raise NoDatabaseError
    top = st.container()
    search, by_owner, by_period = st.columns([2, 1, 1])
    words = controls.text(search, "Search", "search", placeholder="A service, an experiment or an owner").casefold()
    glances = viewer.overview(since := controls.period(by_period))
    owners = {one.owner: one.owner for one in (viewer.overview(None) if since else glances) if one.owner}
    owner = controls.choose(by_owner, "Owner", "owner", {"": "Everyone", **dict(sorted(owners.items()))})
    shown = [
        one
        for one in glances
        if owner in ("", one.owner)
        and words in f"{one.brief.service} {one.brief.experiment} {one.owner or ''}".casefold()
    ]
    if not shown:
        st.info("No service with a measured release matches.")
        return
    with top:
        _attention(shown)
    _table(shown)


def _link(brief: SeriesSummary) -> str:
    days = {"days": st.query_params["days"]} if "days" in st.query_params else {}
    return f"drift?{urlencode({'service': brief.service, 'series': brief.series, **days})}"


def _attention(shown: list[ServiceSummary]) -> None:
    worse = [one.brief for one in shown if one.brief.status == DriftStatus.WORSE]
    unknown = sum(one.brief.status == DriftStatus.UNKNOWN for one in shown)
    rest = f" {unknown} of them have too little data to tell." if unknown else ""
    if not worse:
        (st.info if unknown else st.success)(f"No service is known to have got worse, of {len(shown)}.{rest}")
        return
    st.markdown(f"**{len(worse)} of {len(shown)}** {'needs' if len(worse) == 1 else 'need'} attention.")
    for number, brief in enumerate(worse[:_NAMED]):
        headline, detail = attention(brief)
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            with st.container(gap=None):
                show_styled("headline", str(number), headline)
                show_text(detail)
            st.link_button("See why", _link(brief))


def _table(shown: list[ServiceSummary]) -> None:
    table = overview_table(shown)
    frame = pd.DataFrame(table.rows, columns=table.headers)
    frame.insert(5, "Trend", pd.Series([list(one.brief.trend) for one in shown]))
    frame.insert(0, "Open", [_link(one.brief) for one in shown])
    frame = frame.drop(columns=[name for name in ("Owner", "Notes") if not any(frame[name])])
    # One scale for all, so that noise does not look like a trend.
    highest = max((value for one in shown for value in one.brief.trend), default=1)
    columns = {
        "Open": st.column_config.LinkColumn("", display_text="Open", width=52),
        "Trend": st.column_config.LineChartColumn(
            width=80, y_min=0, y_max=highest, color="#2f7ed8", help="Alpha by release."
        ),
        "Alpha": st.column_config.TextColumn(help=ALPHA),
    }
    st.dataframe(frame, hide_index=True, column_config=columns, height=min(35 * len(shown) + 38, 563))
    offer_download(table, "services")
    for one in [one for one in shown if one.breaks][:_NAMED]:
        show_text(f"{one.brief.service}: {break_text(one.breaks[-1])}")
    st.caption(
        f"{ALPHA} {CEILING} {INTERVALS} A break is a change of hardware or experiment, across which nothing is "
        "compared. A cost needs `[production]` in the experiment's file."
    )
