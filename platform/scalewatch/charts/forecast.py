"""Forecasts with their interval, the target and the advice."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL, log_ticks, workers_axis
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.reports.fits import value_title


def forecast_chart(sizing: Sizing, colour: str = COLOURS[0]) -> Any:
    """Outside the measured counts the line is dashed and the band paler."""
    fit = sizing.fit
    curve = pd.DataFrame([(one.workers, one.value, one.low, one.high) for one in sizing.curve], dtype=float)
    curve.columns = pd.Index(["workers", "value", "low", "high"])
    target = sizing.deadline or (sizing.throughput if fit.metric == "throughput" else None)
    least, most = fit.points[0].workers, fit.points[-1].workers
    span = (curve["workers"].min(), curve["workers"].max())
    x = workers_axis(log_ticks(*span, doubling=True), span)
    heights = [curve["low"].min(), curve["high"].max(), *([target] if target else [])]
    title = value_title(fit)
    scale, axis = (
        alt.Scale(type="log", nice=False, padding=16),
        alt.Axis(values=log_ticks(min(heights), max(heights)), format=",.7~g"),
    )

    def y(field: str) -> alt.Y:
        return alt.Y(f"{field}:Q", title=title[0].upper() + title[1:], scale=scale, axis=axis)

    layers = []
    workers = curve["workers"]
    for rows, measured in ((workers.between(least, most), True), (workers <= least, False), (workers >= most, False)):
        part = alt.Chart(curve[rows]).encode(x=x)
        layers.append(part.mark_area(color=colour, opacity=0.25 if measured else 0.1).encode(y=y("low"), y2="high:Q"))
        layers.append(part.mark_line(color=colour, strokeDash=[1, 0] if measured else [6, 4]).encode(y=y("value")))
    if sizing.grow is None and sizing.cold_seconds is None:
        typical = pd.DataFrame(
            [(point.workers, point.typical.value) for point in fit.points], columns=["workers", "value"]
        )
        layers.append(
            alt.Chart(typical).mark_point(color=colour, filled=True, size=60, opacity=1).encode(x=x, y=y("value"))
        )
    if target:
        line = alt.Chart(pd.DataFrame({"value": [target]})).encode(y=y("value"))
        layers.append(line.mark_rule(color=COLOURS[3]))
        layers.append(line.mark_text(color=COLOURS[3], align="left", dy=-7, x=4, text="target"))
    marks = {"peak": sizing.peak.value, "cautious": sizing.workers_cautious, "advised": sizing.workers}
    if sizing.bounds:
        marks = {bound.assumption.replace("-", " "): bound.workers for bound in sizing.bounds}
    for row, (name, count) in enumerate(marks.items()):
        if count and span[0] <= count <= span[1]:
            rule = alt.Chart(pd.DataFrame({"workers": [count]})).encode(x=x)
            layers.append(rule.mark_rule(color=NEUTRAL, strokeDash=[2, 3]))
            layers.append(
                rule.mark_text(color=NEUTRAL, align="right", dx=-4, y=10 + 14 * row, text=f"{name}: {count:,.0f}")
            )
    return alt.layer(*layers).properties(height=400)
