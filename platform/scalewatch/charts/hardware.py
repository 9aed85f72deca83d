"""The roofline, and CPU against GPU by size."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL, Palette, log_ticks
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline

_DEVICES = Palette(["CPU", "GPU"])
_LEGEND = alt.Legend(title=None, orient="top", labelLimit=320, columns=3)


def _log(channel: Any, field: str, title: str, values: Any) -> Any:
    axis = alt.Axis(values=log_ticks(min(values), max(values)), format=",.10~g")
    return channel(f"{field}:Q", title=title, scale=alt.Scale(type="log", nice=False, padding=18), axis=axis)


def roofline_chart(one: Roofline) -> Any:
    """The roofs of the first workload's type of number, and of one GPU."""
    dtype = one.workloads[0].dtype if one.workloads else "float64"
    intensities = [0.03, 300, *(placed.intensity * factor for placed in one.workloads for factor in (0.5, 2))]
    rows = []
    for roof in one.roofs[:3]:
        if dtype in roof.flops:
            peak, bandwidth = (roof.flops[dtype].value or 0) / 1e9, (roof.bandwidth.value or 1) / 1e9
            places = sorted([min(intensities), peak / bandwidth, max(intensities)])
            rows += [(roof.name, at, min(peak, at * bandwidth)) for at in places]
    roofs = pd.DataFrame(rows, columns=["roof", "intensity", "rate"])
    placed = pd.DataFrame(
        [(f"{w.service} / {w.experiment}", w.intensity, (w.flops_per_second.value or 0) / 1e9) for w in one.workloads],
        columns=["name", "intensity", "rate"],
    )
    x = _log(alt.X, "intensity", "FLOP per byte", roofs["intensity"])
    y = _log(alt.Y, "rate", f"GFLOP/s, {dtype}", [*roofs["rate"], *placed["rate"]])
    colour = alt.Color("roof:N", scale=alt.Scale(range=list(COLOURS)), sort=None, legend=_LEGEND)
    lines = (
        alt.Chart(roofs)
        .mark_line()
        .encode(x=x, y=y, color=colour, strokeDash=alt.StrokeDash("roof:N", sort=None, legend=_LEGEND))
    )
    dots = alt.Chart(placed).encode(x=x, y=y)
    marks = dots.mark_point(color=COLOURS[3], filled=True, size=110, opacity=1).encode(tooltip=["name:N", "rate:Q"])
    names = dots.mark_text(color=COLOURS[3], dy=16).encode(text="name:N")
    return alt.layer(lines, marks, names).properties(height=360)


def offload_chart(one: MeasuredOffload) -> Any:
    rows = [
        (device, at.size or 1, seconds.value, seconds.low, seconds.high)
        for at in one.sizes
        for device, seconds in (("CPU", at.cpu_seconds), ("GPU", at.gpu_seconds))
    ]
    frame = pd.DataFrame(rows, columns=["version", "size", "value", "low", "high"])
    x = _log(alt.X, "size", "Size", frame["size"])
    colour = _DEVICES.colour(_DEVICES.versions)
    base, y = alt.Chart(frame).encode(x=x, color=colour), _log(alt.Y, "value", "Time (s)", frame["value"])
    layers = [
        base.mark_line().encode(y=y),
        base.mark_rule().encode(y=_log(alt.Y, "low", "Time (s)", frame["value"]), y2="high:Q"),
        base.mark_point(filled=True, size=80, opacity=1).encode(y=y, shape=_DEVICES.shape(_DEVICES.versions)),
    ]
    if even := one.break_even_size.value:
        rule = alt.Chart(pd.DataFrame({"size": [even]})).encode(x=x)
        layers.append(rule.mark_rule(color=NEUTRAL, strokeDash=[2, 3]))
        layers.append(rule.mark_text(color=NEUTRAL, align="left", dx=5, y=10, text="break-even"))
    return alt.layer(*layers).properties(height=340)
