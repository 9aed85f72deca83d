"""The roofline, and CPU against GPU by size."""

from collections.abc import Collection, Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import COLOURS, DOTTED, NEUTRAL, RED, Palette, log_scale, log_ticks
from scalewatch.domain.answers.hardware import MeasuredOffload, Placement, Roofline

_DEVICES = Palette(["CPU", "GPU"])
_LEGEND = alt.Legend(title=None, orient="top", labelLimit=320, columns=3)
_GIGA = 1e9
# A core's, the host's and the first GPU's.
_MOST_ROOFS = 3
# The roofs span at least these FLOP per byte, and reach past every workload by the margin, as a factor.
_LEAST_INTENSITY, _MOST_INTENSITY = 0.03, 300
_INTENSITY_MARGIN = 2


def number_types(roofline: Roofline) -> list[str]:
    """Each has roofs of its own, and so a chart of its own."""
    return list(dict.fromkeys(workload.dtype for workload in roofline.workloads)) or ["float64"]


def roofline_chart(roofline: Roofline, dtype: str) -> Any:
    """The workloads of one type of number, under its roofs and those of one GPU."""
    roofs = _roof_frame(roofline, dtype)
    workloads = _workload_frame([workload for workload in roofline.workloads if workload.dtype == dtype])
    x = _log_axis(alt.X, "intensity", "FLOP per byte", roofs["intensity"])
    y = _log_axis(alt.Y, "rate", f"GFLOP/s, {dtype}", [*roofs["rate"], *workloads["rate"]])
    colour = alt.Color("roof:N", scale=alt.Scale(range=list(COLOURS)), sort=None, legend=_LEGEND)
    dashes = alt.StrokeDash("roof:N", sort=None, legend=_LEGEND)
    lines = alt.Chart(roofs).mark_line().encode(x=x, y=y, color=colour, strokeDash=dashes)
    placed = alt.Chart(workloads).encode(x=x, y=y)
    dots = placed.mark_point(color=RED, filled=True, size=110, opacity=1).encode(tooltip=["name:N", "rate:Q"])
    names = placed.mark_text(color=RED, dy=16).encode(text="name:N")
    return alt.layer(lines, dots, names).properties(height=360)


def _roof_frame(roofline: Roofline, dtype: str) -> pd.DataFrame:
    """Three corners for each roof: its two ends, and its ridge."""
    intensities = [workload.intensity for workload in roofline.workloads]
    least = min([_LEAST_INTENSITY, *(intensity / _INTENSITY_MARGIN for intensity in intensities)])
    most = max([_MOST_INTENSITY, *(intensity * _INTENSITY_MARGIN for intensity in intensities)])
    rows = []
    for roof in roofline.roofs[:_MOST_ROOFS]:
        if dtype not in roof.flops:
            continue
        peak = (roof.flops[dtype].value or 0) / _GIGA
        bandwidth = (roof.bandwidth.value or 1) / _GIGA
        ridge = peak / bandwidth
        for intensity in sorted([least, ridge, most]):
            rows.append((roof.name, intensity, min(peak, intensity * bandwidth)))
    return pd.DataFrame(rows, columns=["roof", "intensity", "rate"])


def _workload_frame(workloads: Sequence[Placement]) -> pd.DataFrame:
    rows = []
    for workload in workloads:
        rate = (workload.flops_per_second.value or 0) / _GIGA
        rows.append((f"{workload.service} / {workload.experiment}", workload.intensity, rate))
    return pd.DataFrame(rows, columns=["name", "intensity", "rate"])


def offload_chart(offload: MeasuredOffload) -> Any:
    rows = [
        (device, at_size.size or 1, seconds.value, seconds.low, seconds.high)
        for at_size in offload.sizes
        for device, seconds in (("CPU", at_size.cpu_seconds), ("GPU", at_size.gpu_seconds))
    ]
    # A palette colours by the column "version", so that holds the device.
    frame = pd.DataFrame(rows, columns=["version", "size", "value", "low", "high"])
    x = _log_axis(alt.X, "size", "Size", frame["size"])
    y = _log_axis(alt.Y, "value", "Time (s)", frame["value"])
    low = _log_axis(alt.Y, "low", "Time (s)", frame["value"])
    base = alt.Chart(frame).encode(x=x, color=_DEVICES.colour(_DEVICES.versions))
    layers = [
        base.mark_line().encode(y=y),
        base.mark_rule().encode(y=low, y2="high:Q"),
        base.mark_point(filled=True, size=80, opacity=1).encode(y=y, shape=_DEVICES.shape(_DEVICES.versions)),
    ]
    if break_even := offload.break_even_size.value:
        rule = alt.Chart(pd.DataFrame({"size": [break_even]})).encode(x=x)
        layers.append(rule.mark_rule(color=NEUTRAL, strokeDash=DOTTED))
        layers.append(rule.mark_text(color=NEUTRAL, align="left", dx=5, y=10, text="break-even"))
    return alt.layer(*layers).properties(height=340)


def _log_axis(channel: type[alt.X] | type[alt.Y], field: str, title: str, values: Collection[float]) -> Any:
    axis = alt.Axis(values=log_ticks(min(values), max(values)), format=",.10~g")
    return channel(f"{field}:Q", title=title, scale=log_scale(padding=18), axis=axis)
