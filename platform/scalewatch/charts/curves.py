"""Scaling curves: the trials, a law with its band, and the ideal line."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from scalewatch.analysis.curves import Quantity, ideal_values, law_curve, trial_values
from scalewatch.charts.style import NEUTRAL, Palette, log_ticks, workers_axis
from scalewatch.domain.fit import Fit, LawName
from scalewatch.domain.measurements import Floats
from scalewatch.domain.plain import plain
from scalewatch.domain.reports.fits import value_title

__all__ = ["Quantity", "curves_chart"]

_MOST_DOTS = 1500
_STEPS = 60


def curves_chart(fits: Mapping[str, Fit], palette: Palette, quantity: Quantity, law: LawName = "usl") -> Any:
    """Fits by version, all of one series. A fit without the USL shows Amdahl's law."""
    shown, newest = list(fits), list(fits.values())[-1]
    counts = sorted({point.workers for fit in fits.values() for point in fit.points})
    forecasts = [{"version": label, **plain(one)} for label, fit in fits.items() for one in fit.forecasts]
    forecasts = [one for one in forecasts if quantity == "measured" and one["value"]]
    ticks = sorted({*counts, *(one["workers"] for one in forecasts)})
    x = workers_axis(ticks, (ticks[0], ticks[-1]))
    trials = _frame([_trials(label, fit, quantity) for label, fit in fits.items()])
    ends = np.geomspace(counts[0], counts[-1], _STEPS)
    perfect = ideal_values(newest, ends, quantity)
    y = _value_axis(newest, quantity, np.concatenate([trials["value"], perfect]))
    colour = palette.colour(shown)

    lines = alt.Chart(_frame([_law(label, fit, law, quantity) for label, fit in fits.items()]))
    bands = lines.mark_area(opacity=0.18).encode(x=x, y=_as(y, "low"), y2="high:Q", color=colour)
    curves = lines.mark_line(strokeWidth=2).encode(x=x, y=y, color=colour)

    dots = alt.Chart(trials).encode(
        x=x,
        y=y,
        color=colour,
        shape=palette.shape(shown),
        tooltip=["version:N", "workers:Q", alt.Tooltip("value:Q", format=".4~g"), "trial:N"],
    )
    used = dots.mark_point(filled=True, size=55, opacity=0.8).transform_filter(alt.datum.trial == "used")
    aside = dots.mark_point(filled=False, size=55).transform_filter(alt.datum.trial != "used")

    ideal = alt.Chart(pd.DataFrame({"workers": ends, "value": perfect}))
    ideal_line = ideal.mark_line(color=NEUTRAL, strokeDash=[2, 3]).encode(x=x, y=y)
    ideal_name = ideal.mark_text(color=NEUTRAL, align="right", dx=-14, dy=-8 if quantity != "measured" else 6)
    ideal_name = ideal_name.encode(x=x, y=y, text=alt.value("ideal")).transform_filter(alt.datum.workers >= ends[-1])
    layers = [bands, ideal_line, ideal_name, curves, used, aside]
    if forecasts:
        ahead = alt.Chart(pd.DataFrame(forecasts)).encode(x=x, color=colour)
        layers.append(ahead.mark_rule(strokeDash=[4, 3]).encode(y=_as(y, "low"), y2="high:Q"))
        layers.append(ahead.mark_tick(thickness=2, size=14, orient="horizontal").encode(y=y))
    return alt.layer(*layers).properties(height=400)


def _as(axis: alt.Y, field: str) -> alt.Y:
    other: alt.Y = axis.copy()
    other.shorthand = f"{field}:Q"
    return other


def _value_axis(fit: Fit, quantity: Quantity, values: Floats) -> alt.Y:
    title = value_title(fit) if quantity == "measured" else quantity
    if quantity == "speedup" and fit.mode == "weak":
        title = "scaled speedup"
    # On two log axes perfect scaling is a straight line.
    flat = quantity == "efficiency" or (quantity == "measured" and fit.metric == "time" and fit.mode == "weak")
    scale = alt.Scale(zero=True) if flat else alt.Scale(type="log", nice=False, padding=16)
    axis = alt.Axis(format=",.7~g", values=alt.Undefined if flat else log_ticks(values.min(), values.max()))
    return alt.Y("value:Q", title=title[0].upper() + title[1:], scale=scale, axis=axis)


def _frame(parts: list[pd.DataFrame | None]) -> pd.DataFrame:
    present = [part for part in parts if part is not None]
    return pd.concat(present, ignore_index=True) if present else pd.DataFrame({"version": []})


def _law(label: str, fit: Fit, name: LawName, quantity: Quantity) -> pd.DataFrame | None:
    law = (fit.usl if name == "usl" else None) or fit.amdahl
    if law is None:
        return None
    curve = law_curve(fit, law, np.geomspace(fit.points[0].workers, fit.points[-1].workers, _STEPS), quantity)
    return pd.DataFrame({"version": label, **vars(curve)})


def _trials(label: str, fit: Fit, quantity: Quantity) -> pd.DataFrame:
    workers = np.repeat([float(point.workers) for point in fit.points], [len(point.values) for point in fit.points])
    values = np.concatenate([point.values for point in fit.points])
    aside = np.concatenate([np.isin(point.values, point.outliers) for point in fit.points])
    columns = {
        "version": label,
        "workers": workers,
        "value": trial_values(fit, workers, values, quantity),
        "trial": np.where(aside, "set aside", "used"),
    }
    return pd.DataFrame(columns).iloc[:: -(-len(values) // _MOST_DOTS)]
