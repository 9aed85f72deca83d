"""From a deadline or a throughput to a count of workers."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.shapes import are_comparable, shapes_chart
from scalewatch.charts.style import Palette
from scalewatch.domain.answers.sizing import Sizing, by_work
from scalewatch.domain.measured.series import Series, percentile_of
from scalewatch.domain.words import plural
from scalewatch.reports.sizing import shapes_report, sizing_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import INTERVALS, show_chart, show_report

TITLE = "How many workers?"


def page(viewer: Viewer) -> None:
    series = controls.choose_series(viewer)
    fits = controls.measured_fits(viewer, series)
    version_column, target_column, confidence_column, size_column, price_column = st.columns(5)
    fit = controls.choose_version(version_column, viewer, fits)

    deadline = throughput = latency = None
    takes_deadline = series.metric == "time" and series.mode == "strong"
    if takes_deadline:
        deadline = controls.text(target_column, "Deadline", "deadline", placeholder="10m, or 1h30m")
    elif series.metric != "latency":
        throughput = controls.number(target_column, "Throughput, per second", "throughput")
    if series.metric != "time":
        column = target_column if series.metric == "latency" else size_column
        latency = controls.text(column, "Most latency", "latency", placeholder="200ms")
    if percentile_of(series.metric, series.unit) and not latency:
        st.info(f"Enter a latency to get the most {plural(series.noun)} that stay within it.")
        return

    size = grow = None
    if series.metric == "time" and series.size:
        size = controls.number(size_column, "Data size", "size", default=series.size)
    elif series.metric == "time":
        grow = controls.number(size_column, "Times the data measured", "grow", default=1)

    confidence = controls.number(confidence_column, "Chance, in percent", "confidence", default=90) or 90
    if not 0 < confidence < 100:
        st.warning("The chance must lie between 0 and 100.")
        return
    production_price = viewer.production(series).cost_per_worker_hour
    price = controls.number(price_column, "Price of a worker-hour", "price", default=production_price)
    ask = partial(
        viewer.size,
        series.service,
        deadline=deadline or None,
        throughput=throughput,
        latency=latency or None,
        confidence=confidence / 100,
        grow=None if grow == 1 else grow,
    )
    (sizing,) = ask(series=series.id, version=fit.version, size=size, cost_per_worker_hour=price or None)
    report_column, chart_column = st.columns(2, gap="large")
    with report_column:
        if not (deadline or throughput or latency) and series.metric != "latency":
            target = "deadline" if takes_deadline else "throughput"
            st.info(f"Enter a {target} to get the fewest {plural(series.noun)} that meet it.")
        show_report(sizing_report(sizing, table=True), "size")
    with chart_column:
        show_chart(forecast_chart(sizing, Palette(viewer.labels(series.service)).colour_of(fit.version)))
        band = "" if latency else "The band holds 95% of single runs. Where the line is dashed, nothing was measured. "
        st.caption(f"{band}{INTERVALS}")
    if (deadline or throughput) and _has_other_shapes(viewer, series):
        _show_shapes(ask(experiment=series.experiment, size=size), sizing)


def _has_other_shapes(viewer: Viewer, series: Series) -> bool:
    others = viewer.series(series.service)
    return any(other.experiment == series.experiment and other.environment != series.environment for other in others)


def _show_shapes(of_experiment: Sequence[Sizing], shown: Sizing) -> None:
    """Each by its newest release, and at its own price."""
    for shapes in by_work(of_experiment):
        has_the_shown = any((shape.series.family, shape.size) == (shown.series.family, shown.size) for shape in shapes)
        if len(shapes) > 1 and has_the_shown:
            table_column, chart_column = st.columns(2, gap="large")
            with table_column:
                show_report(shapes_report(shapes), "shapes")
            if are_comparable(shapes):
                with chart_column:
                    show_chart(shapes_chart(shapes))
