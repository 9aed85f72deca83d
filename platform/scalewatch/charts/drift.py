"""A series' parameters by version, with its changes marked."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL
from scalewatch.domain.drift import Drift

_WORSE, _BETTER = COLOURS[3], COLOURS[2]


def drift_chart(drift: Drift, name: str) -> Any:
    """`name` is an estimate of `VersionDrift`."""
    labels = [one.version for one in drift.versions]
    speed = "1-worker time (s)" if drift.metric == "time" else f"1-worker throughput ({drift.unit})"
    titles = {"alpha": "Alpha", "beta": "Beta", "speed": speed, "scheduler_seconds_per_task": "Scheduler (s per task)"}
    estimates = [getattr(one, name) for one in drift.versions]
    frame = pd.DataFrame([(e.value, e.low, e.high) for e in estimates], columns=["value", "low", "high"], dtype=float)
    axis = alt.Axis(labelAngle=0 if len(labels) <= 6 else -45, labelOverlap=True, labelFlush=False)
    x = alt.X("version:N", title=None, scale=alt.Scale(domain=labels), axis=axis)
    base = alt.Chart(frame.assign(version=labels)).encode(x=x)
    y = alt.Y("value:Q", title=titles[name], scale=alt.Scale(zero=True), axis=alt.Axis(format=",.6~g", tickCount=5))
    layers = [
        base.mark_rule(color=COLOURS[0], opacity=0.6).encode(y=alt.Y("low:Q", title=titles[name]), y2="high:Q"),
        base.mark_point(color=COLOURS[0], filled=True, opacity=1, size=45).encode(
            y=y, tooltip=["version:N", "value:Q"]
        ),
    ]
    for change in drift.changes:
        if change.parameter == name and change.version in labels:
            colour = NEUTRAL if change.accepted or change.harmless else _WORSE if change.worse else _BETTER
            words = f"{'accepted' if change.accepted else 'worse' if change.worse else 'better'}: {change.kind}"
            mark = alt.Chart(pd.DataFrame({"version": [change.version]})).encode(x=x)
            layers.append(mark.mark_rule(color=colour, strokeDash=[4, 3], xOffset=-5))
            layers.append(mark.mark_text(color=colour, align="right", dx=-9, y=6, text=words))
    return alt.layer(*layers).properties(height=150)
