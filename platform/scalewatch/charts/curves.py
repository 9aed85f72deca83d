"""Scaling curves: the trials, a law with its band, and the ideal line."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from scalewatch.analysis.fitting.curves import (
    Quantity,
    ceiling_speedup,
    ideal_values,
    law_curve,
    law_named,
    trial_values,
    trials_of,
)
from scalewatch.charts.style import NEUTRAL, Palette, log_ticks, workers_axis
from scalewatch.domain.answers.fit import Fit, LawName
from scalewatch.domain.json_values import json_value
from scalewatch.domain.measured.measurements import Floats
from scalewatch.reports.fits import value_title

__all__ = ["Quantity", "curves_chart"]

_MOST_DOTS = 1500
_STEPS = 60


def curves_chart(
    fits: Mapping[str, Fit],
    palette: Palette,
    quantity: Quantity,
    law: LawName = "usl",
    up_to: float = 0,
    price: tuple[float, str] | None = None,
) -> Any:
    """Fits by version, all of one series. The laws go on, dashed, `up_to` a count. `price` is a worker-hour's."""
    shown, newest = list(fits), list(fits.values())[-1]
    counts = sorted({point.workers for fit in fits.values() for point in fit.points})
    forecasts = [{"version": label, **json_value(one)} for label, fit in fits.items() for one in fit.forecasts]
    forecasts = [one for one in forecasts if quantity == "measured" and one["value"]]
    doubled = [counts[-1] * 2**power for power in range(1, 30) if counts[-1] * 2**power < up_to * 0.8]
    ticks = sorted({*counts, *(one["workers"] for one in forecasts), *doubled, max(up_to, counts[-1])})
    x = workers_axis(ticks, (ticks[0], ticks[-1]))
    rate = price[0] / 3600 if price and quantity == "cost" else 1
    trials = _frame([_trials(label, fit, quantity) for label, fit in fits.items()], rate)
    ends = np.geomspace(counts[0], max(counts[-1], up_to), _STEPS)
    perfect = ideal_values(newest, ends, quantity) * rate
    ahead = [
        (label, fit, (fit.points[-1].workers, up_to)) for label, fit in fits.items() if up_to > fit.points[-1].workers
    ]
    beyond = _frame([_law(*one, law, quantity) for one in ahead], rate)
    y = _value_axis(newest, quantity, np.concatenate([trials["value"], perfect, beyond.get("value", [])]), price)
    colour = palette.colour(shown)

    spans = {label: (fit.points[0].workers, fit.points[-1].workers) for label, fit in fits.items()}
    lines = alt.Chart(_frame([_law(label, fit, spans[label], law, quantity) for label, fit in fits.items()], rate))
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
    if len(beyond):
        layers.append(alt.Chart(beyond).mark_line(strokeDash=[6, 5], opacity=0.6).encode(x=x, y=y, color=colour))
    if up_to:
        layers += _limits(shown[-1], newest, quantity, x, y, ticks[-1], perfect.max())
    if forecasts:
        asked = alt.Chart(pd.DataFrame(forecasts)).encode(x=x, color=colour)
        layers.append(asked.mark_rule(strokeDash=[4, 3]).encode(y=_as(y, "low"), y2="high:Q"))
        layers.append(asked.mark_tick(thickness=2, size=14, orient="horizontal").encode(y=y))
    return alt.layer(*layers).properties(height=400)


def _limits(label: str, fit: Fit, quantity: Quantity, x: alt.X, y: alt.Y, largest: float, highest: float) -> list[Any]:
    """The ceiling and the peak, where they lie within the chart."""
    layers = []
    if quantity == "speedup" and (ceiling := ceiling_speedup(fit)) and ceiling < 1.5 * highest:
        rule = alt.Chart(pd.DataFrame({"value": [ceiling], "name": [f"Amdahl ceiling of {label}"]})).encode(y=y)
        layers.append(rule.mark_rule(color=NEUTRAL))
        layers.append(rule.mark_text(color=NEUTRAL, align="left", x=6, dy=-8).encode(text="name:N"))
    if fit.usl and (peak := fit.usl.peak.value) and fit.points[0].workers <= peak <= largest:
        rule = alt.Chart(pd.DataFrame({"workers": [peak], "name": [f"peak of {label}"]})).encode(x=x)
        layers.append(rule.mark_rule(color=NEUTRAL))
        layers.append(rule.mark_text(color=NEUTRAL, align="right", dx=-5, y="height", dy=-10).encode(text="name:N"))
    return layers


def _as(axis: alt.Y, field: str) -> alt.Y:
    other: alt.Y = axis.copy()
    other.shorthand = f"{field}:Q"
    return other


def _value_axis(fit: Fit, quantity: Quantity, values: Floats, price: tuple[float, str] | None) -> alt.Y:
    title = value_title(fit) if quantity == "measured" else quantity
    if quantity == "speedup" and fit.mode == "weak":
        title = "scaled speedup"
    if quantity == "cost":
        title = f"cost {'per run' if fit.metric == 'time' else 'per unit'} ({price[1] if price else 'worker-seconds'})"
    # On two log axes perfect scaling is a straight line.
    flat = quantity in ("efficiency", "cost") or (
        quantity == "measured" and fit.metric == "time" and fit.mode == "weak"
    )
    scale = alt.Scale(zero=True) if flat else alt.Scale(type="log", nice=False, padding=16)
    axis = alt.Axis(format=",.7~g", values=alt.Undefined if flat else log_ticks(values.min(), values.max()))
    return alt.Y("value:Q", title=title[0].upper() + title[1:], scale=scale, axis=axis)


def _frame(parts: list[pd.DataFrame | None], rate: float) -> pd.DataFrame:
    present = [part for part in parts if part is not None]
    frame = pd.concat(present, ignore_index=True) if present else pd.DataFrame({"version": []})
    return frame.assign(**{name: frame[name] * rate for name in ("value", "low", "high") if name in frame})


def _law(label: str, fit: Fit, span: tuple[float, float], name: LawName, quantity: Quantity) -> pd.DataFrame | None:
    law = law_named(fit, name)
    curve = law_curve(fit, law, np.geomspace(*span, _STEPS), quantity) if law else None
    return pd.DataFrame({"version": label, **vars(curve)}) if curve else None


def _trials(label: str, fit: Fit, quantity: Quantity) -> pd.DataFrame:
    workers, values = trials_of(fit)
    aside = np.concatenate([np.isin(point.values, point.outliers) for point in fit.points])
    columns = {
        "version": label,
        "workers": workers,
        "value": trial_values(fit, workers, values, quantity),
        "trial": np.where(aside, "set aside", "used"),
    }
    return pd.DataFrame(columns).iloc[:: -(-len(values) // _MOST_DOTS)]
