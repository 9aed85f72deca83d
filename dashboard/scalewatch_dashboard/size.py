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
    series = controls.choose_series(viewer)
    fits = controls.measured_fits(viewer, series)
    version_column, target_column, size_column, price_column = st.columns(4)
    fit = controls.choose_version(version_column, viewer, fits)

    deadline = throughput = None
    takes_deadline = series.metric == "time" and series.mode == "strong"
    if takes_deadline:
        deadline = controls.text(target_column, "Deadline", "deadline", placeholder="10m, or 1h30m")
    else:
        throughput = controls.number(target_column, "Throughput, per second", "throughput")

    size = grow = None
    if series.metric == "time" and series.size:
        size = controls.number(size_column, "Data size", "size", default=series.size)
    elif series.metric == "time":
        grow = controls.number(size_column, "Times the data measured", "grow", default=1)

    production_price = viewer.production(series).cost_per_worker_hour
    price = controls.number(price_column, "Price of a worker-hour", "price", default=production_price)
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
    report_column, chart_column = st.columns(2, gap="large")
    with report_column:
        if not deadline and not throughput:
            st.info(f"Enter a {'deadline' if takes_deadline else 'throughput'} to get the fewest workers that meet it.")
        show_report(sizing_report(sizing), "size")
    with chart_column:
        show_chart(forecast_chart(sizing, Palette(viewer.labels(series.service)).colour_of(fit.version)))
        st.caption(f"The band holds 95% of single runs. Where the line is dashed, nothing was measured. {INTERVALS}")
