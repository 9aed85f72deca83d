"""From a deadline or a throughput to a count of workers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.shapes import are_comparable, shapes_chart
from scalewatch.domain.answers.sizing import Sizing, by_work
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series, percentile_of
from scalewatch.domain.words import plural
from scalewatch.reports.report import Figures, TextTable
from scalewatch.reports.sizing import shapes_report, sizing_report, target_text
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch.reports.web.tiles import INTERVALS, sizing_tiles
from scalewatch_dashboard import controls, downloads
from scalewatch_dashboard.parts import NothingToShowError, show, show_chart
from scalewatch_dashboard.subject import choose_series, choose_version, measured_fits

_CONFIDENCE = 0.9
_IN_TILES = ("Chance", "Costs")


def page(viewer: Viewer) -> None:
    row = controls.row()
    series = choose_series(row, viewer).series
    fit = choose_version(row, viewer, measured_fits(viewer, series))
    question, price = _ask(controls.row(), viewer, series)
    ask = partial(viewer.size, series.service, **question)
    (sizing,) = ask(series=series.id, version=fit.version, cost_per_worker_hour=price)
    downloads.offer_report(lambda: viewer.service_page(series.service, sizing=sizing), series.service)
    _show_advice(sizing, lambda: ask(experiment=series.experiment) if _has_other_shapes(viewer, series) else [])


def _ask(row: Any, viewer: Viewer, series: Series) -> tuple[dict[str, Any], float | None]:
    """The arguments that all shapes share, and this one's price."""
    readers: dict[str, Callable[[], object]] = {}
    if _takes_deadline(series):
        deadline = controls.entry(row, "Deadline", "deadline", placeholder="10m, or 1h30m")
        readers["deadline"] = lambda: deadline.text or None
    elif series.metric != "latency":
        unit = series.unit if series.metric == "throughput" else "per second"
        readers["throughput"] = controls.entry(row, "Throughput", "throughput", placeholder=unit).optional
    if series.metric != "time":
        latency = controls.entry(row, "Most latency", "latency", placeholder="200ms")
        readers["latency"] = lambda: latency.text or None
    elif series.size:
        readers["size"] = controls.entry(row, "Data size", "size", placeholder=f"as measured: {series.size:,}").optional
    else:
        grow = controls.entry(row, "Times the data", "grow", default="1")
        readers["grow"] = lambda: None if grow.optional() == 1 else grow.optional()
    chance = controls.entry(row, "Chance", "confidence", default=f"{_CONFIDENCE:.0%}")
    production = viewer.production(series)
    stored = production.cost_per_worker_hour
    hint = f"as stored: {stored:g} {production.currency or ''}" if stored else "none is stored"
    price = controls.entry(row, "Price of a worker-hour", "price", placeholder=hint)

    question = {name: read() for name, read in readers.items()}
    confidence = chance.share(_CONFIDENCE)
    if not 0 < confidence < 1:
        raise InputError("“Chance” must lie between 0% and 100%, and be neither.")
    if percentile_of(series.metric, series.unit) and not question["latency"]:
        raise NothingToShowError(_invitation(series))
    return {**question, "confidence": confidence}, price.optional()


def _takes_deadline(series: Series) -> bool:
    return series.metric == "time" and series.mode == "strong"


def _show_advice(sizing: Sizing, of_experiment: Callable[[], Sequence[Sizing]]) -> None:
    report = sizing_report(sizing, table=True)
    answer, parts = report.heading_and_body()
    tiles = list(sizing_tiles(sizing))
    if target_text(sizing) or sizing.capacity:
        show(pieces.verdict(answer, _tone(sizing)), pieces.tiles(tiles), pieces.warnings(report.warnings, most_open=1))
    else:
        show(pieces.verdict(_invitation(sizing.series), subtitle=answer))
    if target_text(sizing):
        _show_shapes(of_experiment(), sizing)
    chart_column, words_column = st.columns([3, 2], gap="large")
    with chart_column:
        show_chart(forecast_chart(sizing), height=340)
        band = "" if sizing.capacity else "The band holds 95% of single runs. A dashed line was not measured. "
        show(pieces.aside(f"{band}{INTERVALS}"))
    with words_column:
        for figures in (part for part in parts if isinstance(part, Figures)):
            show(pieces.figures(row for row in figures.rows if not (tiles and row[0] in _IN_TILES)))
        if not (target_text(sizing) or sizing.capacity):
            show(pieces.warnings(report.warnings))
    for part in parts:
        if isinstance(part, TextTable) and not isinstance(part, Figures):
            downloads.show_table(part, "size")


def _tone(sizing: Sizing) -> Tone:
    if sizing.choice:
        return Tone.GOOD if sizing.choice.tally else Tone.DOUBT
    return Tone.GOOD if sizing.workers_advised else Tone.BAD


def _invitation(series: Series) -> str:
    if series.metric == "latency":
        return f"Enter a latency to get the most {plural(series.noun)} that stay within it."
    target = "deadline" if _takes_deadline(series) else "throughput"
    return f"Enter a {target} to get the fewest {plural(series.noun)} that meet it."


def _has_other_shapes(viewer: Viewer, series: Series) -> bool:
    others = viewer.series(series.service)
    return any(other.experiment == series.experiment and other.environment != series.environment for other in others)


def _show_shapes(of_experiment: Sequence[Sizing], shown: Sizing) -> None:
    """Each by its newest release, and at its own price."""
    for shapes in by_work(of_experiment):
        has_the_shown = any((shape.series.family, shape.size) == (shown.series.family, shown.size) for shape in shapes)
        if len(shapes) > 1 and has_the_shown:
            answer, parts = shapes_report(shapes).heading_and_body()
            show(pieces.heading(answer), pieces.parts(parts), pieces.aside("Each shape is at its own stored price."))
            if are_comparable(shapes) and (fold := controls.fold("The shapes' time against money", "shapes")).open:
                with fold:
                    show_chart(shapes_chart(shapes))
