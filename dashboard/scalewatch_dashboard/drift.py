"""A series' parameters over its releases, and where they changed."""

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.drift import DriftQuantity, drift_chart
from scalewatch.charts.style import Palette
from scalewatch.domain.answers.drift import Drift, DriftStatus
from scalewatch.domain.measured.series import Series
from scalewatch.reports.drift import event_lines, mark_text, status_text, version_table
from scalewatch.reports.report import unlabelled
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import ALPHA, BETA, show_chart, show_headline, show_table, show_text, show_warnings

TITLE = "Drift over releases"
_SPEED = "Speed is what a single worker achieves. It shifts the whole curve, and leaves scaling as it is."
_MEANINGS = {
    DriftQuantity.ALPHA: ALPHA,
    DriftQuantity.BETA: BETA,
    DriftQuantity.SPEED: _SPEED,
}


def page(viewer: Viewer) -> None:
    series = controls.choose_series(viewer)
    period_column, axis_column, _ = st.columns([1, 1, 2])
    since = controls.period(period_column)
    axis = controls.choose(axis_column, "Along the axis", "by", {"release": "Releases", "date": "Dates"})
    drifts = viewer.drift(series.service, series=series.id, since=since)
    if not drifts:
        _show_no_release(viewer, series)
        return
    drift = drifts[0]
    show_headline(status_text(drift), "status")
    for line in (*event_lines(drift), *map(mark_text, drift.marks)):
        show_text(line)
    show_warnings(unlabelled(drift.warnings))
    if drift.versions:
        _show_versions(drift, Palette(viewer.labels(series.service)), by_date=axis == "date")


def _show_no_release(viewer: Viewer, series: Series) -> None:
    of_all_time = viewer.drift(series.service, series=series.id)
    if not of_all_time:
        st.info("This series has no release. Candidates are on the page Compare.")
    elif of_all_time[0].status == DriftStatus.WORSE:
        st.warning("This series has no release in that period. It got worse before, and still is: widen the period.")
    else:
        st.info("This series has no release in that period.")


def _show_versions(drift: Drift, palette: Palette, by_date: bool) -> None:
    for quantity, meaning in _MEANINGS.items():
        if quantity.is_worth_drawing(drift):
            name = quantity.title()
            st.markdown(meaning.replace(name, f"**{name}**", 1))
            show_chart(drift_chart(drift, quantity, palette, by_date), height=220)
    st.caption(
        "Bars and brackets are 95% intervals. A line links each release to the one that it grew from. Upright dashed "
        "lines mark changes."
    )
    show_table(version_table(drift), "drift")
