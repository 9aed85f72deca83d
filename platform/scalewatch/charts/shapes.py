"""Time against money, for each kind of worker."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, RED, axis_title, log_scale, log_ticks
from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.words import counted
from scalewatch.reports.sizing import rate_unit


def are_comparable(shapes: Sequence[Sizing]) -> bool:
    """Whether they have ranks, and a time and a cost to draw."""
    return len(shapes) > 1 and bool(shapes[0].rank and shapes[0].price) and not shapes[0].bounds


def shapes_chart(shapes: Sequence[Sizing]) -> Any:
    """A line for each shape through its counts, with a dot at the one that is advised."""
    priced = [shape for shape in shapes if shape.price and shape.currency == shapes[0].currency][: len(COLOURS)]
    first = priced[0]
    curves = pd.DataFrame([_row(shape, each) for shape in priced for each in shape.curve if each.value])
    chosen = pd.DataFrame([_row(shape, shape.choice.forecast) for shape in priced if shape.choice])
    target = first.deadline or first.throughput or 0

    per = "a run" if first.deadline else "an hour"
    x_ticks = log_ticks(curves["cost"].min(), curves["cost"].max())
    y_ticks = log_ticks(min(curves["value"].min(), target), max(curves["value"].max(), target))
    x = alt.X(
        "cost:Q",
        title=axis_title(f"cost of {per}" + (f" ({first.currency})" if first.currency else "")),
        scale=log_scale(),
        axis=alt.Axis(values=x_ticks, format=",.7~g"),
    )
    y_title = axis_title("time (s)" if first.deadline else rate_unit(first))
    y = alt.Y("value:Q", title=y_title, scale=log_scale(), axis=alt.Axis(values=y_ticks, format=",.7~g"))
    names = [shape.series.environment for shape in priced]
    legend = alt.Legend(orient="bottom", direction="vertical", labelLimit=600)
    colour = alt.Color("shape:N", title=None, scale=alt.Scale(domain=names, range=list(COLOURS)), legend=legend)

    dots = alt.Chart(chosen).encode(x=x, y=y, color=colour)
    rule = alt.Chart(pd.DataFrame({"value": [target]})).encode(y=y)
    return alt.layer(
        alt.Chart(curves).mark_line().encode(x=x, y=y, color=colour, order="workers:Q"),
        rule.mark_rule(color=RED),
        rule.mark_text(color=RED, align="left", dy=-7, x=4, text="target"),
        dots.mark_point(filled=True, size=90, opacity=1),
        dots.mark_text(align="left", dx=8, dy=10).encode(text="label:N"),
    ).properties(height=400)


def _row(shape: Sizing, forecast: Forecast) -> dict[str, object]:
    cost = shape.cost_of(forecast)
    return {
        "shape": shape.series.environment,
        "workers": forecast.workers,
        "label": counted(forecast.workers, "worker"),
        "value": shape.as_asked(forecast).value,
        "cost": cost.value if cost else None,
    }
