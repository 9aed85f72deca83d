"""A series' parameters by version, with its changes marked."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL, Palette
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.words import estimate_text

_WORSE, _BETTER = COLOURS[3], COLOURS[2]


def drift_chart(drift: Drift, name: str, palette: Palette | None = None, by_date: bool = False) -> Any:
    """`name` is an estimate of `VersionDrift`."""
    labels = [one.version for one in drift.versions]
    speed = "1-worker time (s)" if drift.metric == "time" else f"1-worker throughput ({drift.unit})"
    titles = {"alpha": "Alpha", "beta": "Beta", "speed": speed, "scheduler_seconds_per_task": "Scheduler (s per task)"}
    estimates = [getattr(one, name) for one in drift.versions]
    frame = pd.DataFrame([(e.value, e.low, e.high) for e in estimates], columns=["value", "low", "high"], dtype=float)
    dates = [
        moment.isoformat() if moment else ""
        for one in drift.versions
        for moment in [one.released_at or one.measured_at]
    ]
    frame = frame.assign(version=labels, date=dates, estimate=[estimate_text(one) for one in estimates])
    axis = alt.Axis(labelAngle=0 if len(labels) <= 12 else -45, labelOverlap=True, labelFlush=False)
    x = alt.X("version:N", title=None, scale=alt.Scale(domain=labels), axis=axis)
    if by_date:
        x = alt.X("date:T", title=None, scale=alt.Scale(type="utc", padding=30))
    colour = palette.colour(labels, legend=False) if palette else alt.value(COLOURS[0])
    base = alt.Chart(frame).encode(x=x, color=colour)
    y = alt.Y("value:Q", title=titles[name], scale=alt.Scale(zero=True), axis=alt.Axis(format=",.6~g", tickCount=5))
    layers = [
        base.mark_rule(opacity=0.6).encode(y=alt.Y("low:Q", title=titles[name]), y2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=45).encode(y=y, tooltip=["version:N", "estimate:N"]),
    ]
    for change in drift.changes:
        if change.parameter == name and change.version in labels:
            hue = NEUTRAL if change.accepted or change.harmless else _WORSE if change.worse else _BETTER
            words = f"{'accepted' if change.accepted else 'worse' if change.worse else 'better'}: {change.kind}"
            mark = alt.Chart(frame.loc[[labels.index(change.version)], ["version", "date"]]).encode(x=x)
            layers.append(mark.mark_rule(color=hue, strokeDash=[4, 3], xOffset=-5))
            layers.append(mark.mark_text(color=hue, align="right", dx=-9, y=6, text=words))
    return alt.layer(*layers).properties(height=170)
