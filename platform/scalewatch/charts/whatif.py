"""Total against local speedup."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import BLUE, DOTTED, NEUTRAL, ORANGE, log_scale
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.words import figure

# A limit further above the table than this factor is left out, as it would flatten the curve.
_LIMIT_REACH = 3


def whatif_chart(result: WhatIf, local_title: str) -> Any:
    """The table as a curve, with a dot at the local speedup that was asked about."""
    steps = pd.DataFrame([vars(step) for step in result.table])
    axis = alt.Axis(values=list(steps["local"]), format=",.7~g")
    x = alt.X("local:Q", title=local_title, scale=log_scale(), axis=axis)
    y = alt.Y("total:Q", title="Total speedup", scale=alt.Scale(zero=False, nice=False, padding=16))
    line = alt.Chart(steps).mark_line(color=BLUE, point=alt.OverlayMarkDef(color=BLUE), interpolate="monotone")
    asked = alt.Chart(steps[steps["local"] == result.local]).encode(x=x, y=y)
    layers = [
        line.encode(x=x, y=y),
        asked.mark_point(color=ORANGE, filled=True, size=160, opacity=1),
        asked.mark_text(color=ORANGE, dy=18, fontWeight="bold", text=f"{figure(result.speedup)}×"),
    ]
    levels = [(1.0, "no change")]
    if result.limit is not None and result.limit < _LIMIT_REACH * steps["total"].max():
        levels.append((result.limit, f"limit {figure(result.limit)}×"))
    rules = alt.Chart(pd.DataFrame(levels, columns=["total", "name"])).encode(y=y)
    layers.append(rules.mark_rule(color=NEUTRAL, strokeDash=DOTTED))
    layers.append(rules.mark_text(color=NEUTRAL, align="center", dy=-7).encode(text="name:N"))
    return alt.layer(*layers).properties(height=340)
