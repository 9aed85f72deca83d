"""Forecasts with their interval, the target and the advice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import (
    BLUE,
    DOTTED,
    NEUTRAL,
    RED,
    axis_title,
    doubling_ticks,
    log_scale,
    log_ticks,
    workers_axis,
)
from scalewatch.domain.answers.capacity import Capacity
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.reports.fits import value_title
from scalewatch.reports.sizing import rate_unit


@dataclass(frozen=True)
class _Axes:
    """What all layers share."""

    x: alt.X
    y_title: str
    y_ticks: list[float]

    def y(self, field: str) -> alt.Y:
        axis = alt.Axis(values=self.y_ticks, format=",.7~g")
        return alt.Y(f"{field}:Q", title=self.y_title, scale=log_scale(), axis=axis)


def forecast_chart(sizing: Sizing, colour: str = BLUE) -> Any:
    """Outside the measured counts the line is dashed and the band paler."""
    if sizing.capacity:
        return _latency_chart(sizing, sizing.capacity, colour)
    rows = [
        (forecast.workers, forecast.value, forecast.low, forecast.high)
        for forecast in map(sizing.as_asked, sizing.curve)
    ]
    curve = pd.DataFrame(rows, columns=["workers", "value", "low", "high"], dtype=float)
    least, most = curve["workers"].min(), curve["workers"].max()
    target = sizing.deadline or sizing.throughput
    heights = [curve["low"].min(), curve["high"].max()]
    if target:
        heights.append(target)
    axes = _Axes(
        x=workers_axis(doubling_ticks(least, most), least, most, sizing.series.noun),
        y_title=axis_title(rate_unit(sizing) if sizing.work else value_title(sizing.fit)),
        y_ticks=log_ticks(min(heights), max(heights)),
    )

    layers = _curve_layers(curve, sizing.grounds.counts, axes, colour)
    is_as_measured = sizing.grow is None and sizing.cold_seconds is None and not sizing.grounds.history_runs
    if is_as_measured:
        layers.append(_measured_layer(sizing, axes, colour))
    if target:
        layers += _target_layers(target, axes)
    for row, (name, count) in enumerate(_named_counts(sizing).items()):
        if count and least <= count <= most:
            layers += _count_layers(name, count, row, axes)
    return alt.layer(*layers).properties(height=400)


def _latency_chart(sizing: Sizing, capacity: Capacity, colour: str) -> Any:
    """Nothing is drawn beyond the counts measured."""
    curve = pd.DataFrame([vars(point) for point in capacity.curve], dtype=float).rename(columns={"seconds": "value"})
    least, most = curve["workers"].min(), curve["workers"].max()
    heights = [*curve["value"], capacity.limit]
    axes = _Axes(
        x=workers_axis(doubling_ticks(least, most), least, most, sizing.series.noun),
        y_title=f"{capacity.name} (s)",
        y_ticks=log_ticks(min(heights), max(heights)),
    )
    line = alt.Chart(curve).encode(x=axes.x, y=axes.y("value"))
    dots = line.transform_filter(alt.datum.runs > 0).mark_point(color=colour, filled=True, size=60, opacity=1)
    layers = [line.mark_line(color=colour), dots, *_target_layers(capacity.limit, axes)]
    if sizing.workers_advised:
        layers += _count_layers("at most", sizing.workers_advised, 0, axes)
    return alt.layer(*layers).properties(height=400)


def _named_counts(sizing: Sizing) -> dict[str, float | None]:
    """Those that the answer names. Where no count meets the target, that is the best to be had."""
    if sizing.bounds:
        return {bound.assumption.replace("-", " "): bound.workers for bound in sizing.bounds}
    if sizing.choice:
        chosen = sizing.choice.forecast.workers
        return {"advised": chosen, "proven": None if sizing.workers_proven == chosen else sizing.workers_proven}
    if sizing.likeliest:
        return {"best chance": sizing.likeliest.workers}
    has_target = sizing.deadline is not None or sizing.throughput is not None
    return {"best": sizing.best.workers} if sizing.best and has_target else {}


def _curve_layers(curve: pd.DataFrame, measured: Sequence[float], axes: _Axes, colour: str) -> list[Any]:
    def stretch(rows: pd.DataFrame, opacity: float, dashes: list[int]) -> list[Any]:
        chart = alt.Chart(rows).encode(x=axes.x)
        return [
            chart.mark_area(color=colour, opacity=opacity).encode(y=axes.y("low"), y2="high:Q"),
            chart.mark_line(color=colour, strokeDash=dashes).encode(y=axes.y("value")),
        ]

    workers = curve["workers"]
    smallest, largest = measured[0], measured[-1]
    return [
        *stretch(curve[workers.between(smallest, largest)], opacity=0.25, dashes=[1, 0]),
        *stretch(curve[workers <= smallest], opacity=0.1, dashes=[6, 4]),
        *stretch(curve[workers >= largest], opacity=0.1, dashes=[6, 4]),
    ]


def _measured_layer(sizing: Sizing, axes: _Axes, colour: str) -> Any:
    """The curve passes through what was measured."""
    points = [sizing.as_asked(forecast) for forecast in sizing.curve if forecast.workers in sizing.grounds.counts]
    typical = pd.DataFrame([(point.workers, point.value) for point in points], columns=["workers", "value"])
    dots = alt.Chart(typical).mark_point(color=colour, filled=True, size=60, opacity=1)
    return dots.encode(x=axes.x, y=axes.y("value"))


def _target_layers(target: float, axes: _Axes) -> list[Any]:
    rule = alt.Chart(pd.DataFrame({"value": [target]})).encode(y=axes.y("value"))
    return [rule.mark_rule(color=RED), rule.mark_text(color=RED, align="left", dy=-7, x=4, text="target")]


def _count_layers(name: str, count: float, row: int, axes: _Axes) -> list[Any]:
    """Each name has a `row` of its own, so that those of near counts do not overlap."""
    rule = alt.Chart(pd.DataFrame({"workers": [count]})).encode(x=axes.x)
    return [
        rule.mark_rule(color=NEUTRAL, strokeDash=DOTTED),
        rule.mark_text(color=NEUTRAL, align="right", dx=-4, y=10 + 14 * row, text=f"{name}: {count:,.0f}"),
    ]
