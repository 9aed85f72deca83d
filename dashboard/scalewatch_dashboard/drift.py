"""A series' parameters over its releases, and where they changed."""

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.drift import drift_chart
from scalewatch.charts.style import Palette
from scalewatch.reports.drift import break_text, change_text, check_text, mark_text, status_text, version_table
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import ALPHA, BETA, show_chart, show_styled, show_table, show_text, show_warnings

TITLE = "Drift over releases"
_PARAMETERS = {
    "alpha": ALPHA,
    "beta": BETA,
    "speed": "Speed is what a single worker achieves. It shifts the whole curve, and leaves scaling as it is.",
}


def page(viewer: Viewer) -> None:
    series = controls.series_of(viewer)
    left, middle, _ = st.columns([1, 1, 2])
    since = controls.period(left)
    by_date = controls.choose(middle, "Along the axis", "by", {"release": "Releases", "date": "Dates"}) == "date"
    if not (found := viewer.drift(series.service, series=series.id, since=since)):
        st.info("This series has no release in that period. Candidates are on the page Compare.")
        return
    drift, palette = found[0], Palette(viewer.labels(series.service))
    show_styled("headline", "status", status_text(drift))
    for line in (
        *map(break_text, drift.breaks),
        *(change_text(change, drift) for change in drift.changes),
        *(check_text(check, drift.metric == "time") for check in drift.checks),
        *map(mark_text, drift.marks),
    ):
        show_text(line)
    show_warnings(("", warning) for warning in drift.warnings)
    for name, meaning in _PARAMETERS.items():
        if any(getattr(one, name).value is not None for one in drift.versions):
            st.markdown(meaning.replace(name.title(), f"**{name.title()}**", 1))
            show_chart(drift_chart(drift, name, palette, by_date), height=220)
    st.caption("Bars and brackets are 95% intervals. Dashed lines mark changes.")
    show_table(version_table(drift), "drift")
