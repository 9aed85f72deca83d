"""Total against local speedup."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.words import figure


def whatif_chart(result: WhatIf, local_title: str) -> Any:
    steps = pd.DataFrame([vars(step) for step in result.table])
    axis = alt.Axis(values=list(steps["local"]), format=",.7~g")
    x = alt.X("local:Q", title=local_title, scale=alt.Scale(type="log", nice=False, padding=16), axis=axis)
    y = alt.Y("total:Q", title="Total speedup", scale=alt.Scale(zero=False, nice=False, padding=16))
    line = alt.Chart(steps).mark_line(
        color=COLOURS[0], point=alt.OverlayMarkDef(color=COLOURS[0]), interpolate="monotone"
    )
    own = alt.Chart(steps[steps["local"] == result.local]).encode(x=x, y=y)
    layers = [
        line.encode(x=x, y=y),
        own.mark_point(color=COLOURS[1], filled=True, size=160, opacity=1),
        own.mark_text(color=COLOURS[1], dy=18, fontWeight="bold", text=f"{figure(result.speedup)}×"),
    ]
    levels = [(1.0, "no change")]
    # A limit far above the table would flatten the curve.
    if result.limit is not None and result.limit < 3 * steps["total"].max():
        levels.append((result.limit, f"limit {figure(result.limit)}×"))
    rules = alt.Chart(pd.DataFrame(levels, columns=["total", "name"])).encode(y=y)
    layers.append(rules.mark_rule(color=NEUTRAL, strokeDash=[2, 3]))
    layers.append(rules.mark_text(color=NEUTRAL, align="center", dy=-7).encode(text="name:N"))
    return alt.layer(*layers).properties(height=340)
