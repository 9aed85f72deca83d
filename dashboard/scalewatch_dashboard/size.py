"""From a deadline or a throughput to a count of workers."""

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.style import Palette
from scalewatch.reports.sizing import sizing_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import INTERVALS, show_chart, show_report

TITLE = "How many workers?"


def page(viewer: Viewer) -> None:
    series = controls.series_of(viewer)
    by_version, by_target, by_size, by_price = st.columns(4)
    fit = controls.version_of(by_version, viewer, series)
    has_deadline, timed = series.metric == "time" and series.mode == "strong", series.metric == "time"
    deadline = controls.text(by_target, "Deadline", "deadline", placeholder="10m, or 1h30m") if has_deadline else None
    throughput = None if has_deadline else controls.number(by_target, "Throughput, per second", "throughput")
    size = controls.number(by_size, "Data size", "size", series.size) if timed and series.size else None
    grow = controls.number(by_size, "Times the data measured", "grow", 1) if timed and not series.size else None
    price = controls.number(by_price, "Price of a worker-hour", "price", viewer.production(series).cost_per_worker_hour)
    (sizing,) = viewer.size(
        series.service,
        series=series.id,
        version=fit.version,
        deadline=deadline or None,
        throughput=throughput,
        size=None if size == series.size else size,
        grow=None if grow == 1 else grow,
        cost_per_worker_hour=price or None,
    )
    words, chart = st.columns(2, gap="large")
    with words:
        if not deadline and not throughput:
            st.info(f"Enter a {'deadline' if has_deadline else 'throughput'} to get the fewest workers that meet it.")
        show_report(sizing_report(sizing), "size")
    with chart:
        show_chart(forecast_chart(sizing, Palette(viewer.labels(series.service)).of(fit.version)))
    chart.caption(f"The band holds 95% of single runs. Where the line is dashed, nothing was measured. {INTERVALS}")
