"""Scaling curves: the trials, a law with its band, and the ideal line."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import altair as alt
import numpy as np
import pandas as pd

from scalewatch.analysis.fitting.curves import (
    RATIOS,
    Base,
    Quantity,
    base_at,
    base_count,
    ceiling_speedup,
    ideal_values,
    law_curve,
    law_named,
    trial_values,
    trials_of,
)
from scalewatch.charts.style import DOTTED, NEUTRAL, Palette, axis_title, log_scale, log_ticks, workers_axis
from scalewatch.domain.answers.fit import Fit, LawName, VersionFit
from scalewatch.domain.json_values import json_value
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.series import WORKER
from scalewatch.domain.words import abridged, counted
from scalewatch.reports.fits import value_title

__all__ = ["Price", "Quantity", "curves_chart"]

# Of a version's trials. More would slow the browser and hide each other.
_MOST_DOTS = 1500
# Enough for a line to look smooth.
_POINTS_PER_LINE = 60
# Past the measured counts each tick doubles the last, up to this share of the axis' end, which has its own tick.
_LAST_DOUBLING_SHARE = 0.8
_MOST_DOUBLINGS = 29
# A ceiling further above the ideal line than this factor is left out, as it would flatten the curves.
_CEILING_REACH = 1.5
# An axis has room for so many versions in a line of its title.
_MOST_NAMED = 3


class Price(NamedTuple):
    per_worker_hour: float
    currency: str


def curves_chart(
    fits: Mapping[str, Fit],
    palette: Palette,
    quantity: Quantity,
    law: LawName = "usl",
    up_to: float = 0,
    price: Price | None = None,
) -> Any:
    """Fits by version, oldest first and all of one series. The laws go on, dashed, `up_to` a count."""
    shared_count = base_count(fits.values())
    bases = {label: base for label, fit in fits.items() if (base := base_at(fit, shared_count))}
    left_out = [label for label in fits if quantity in RATIOS and label not in bases]
    fits = {label: fit for label, fit in fits.items() if label not in left_out}
    labels = list(fits)
    # The ideal line, the ceiling and the peak are those of the last version that has a base.
    last_label = list(bases)[-1]
    last, last_base = fits[last_label], bases[last_label]
    counts = sorted({point.workers for fit in fits.values() for point in fit.points})
    factor = price.per_worker_hour / 3600 if price and quantity == "cost" else 1
    data = _CurveData(fits, bases, quantity, law, factor)
    trials = data.trials()
    extrapolated = data.laws_beyond(up_to)
    ideal = data.ideal(last_label, counts[0], max(counts[-1], up_to))
    forecasts = data.forecasts()

    ticks = _worker_ticks(counts, [forecast["workers"] for forecast in forecasts], up_to)
    x = workers_axis(ticks, ticks[0], ticks[-1], last.series.noun if isinstance(last, VersionFit) else WORKER)
    values = np.concatenate([trials["value"], ideal["value"], extrapolated.get("value", [])])
    title = [axis_title(_quantity_title(last, quantity, last_base, price))]
    if quantity in RATIOS:
        title += _base_notes(bases, left_out)
    y = _value_axis(last, quantity, values, title)
    colour = palette.colour(labels)

    laws = alt.Chart(data.laws_where_measured())
    layers = [
        laws.mark_area(opacity=0.18).encode(x=x, y=_low_end(y), y2="high:Q", color=colour),
        *_ideal_layers(ideal, quantity, x, y),
        laws.mark_line(strokeWidth=2).encode(x=x, y=y, color=colour),
        *_trial_layers(trials, x, y, colour, palette.shape(labels)),
    ]
    if len(extrapolated):
        layers.append(alt.Chart(extrapolated).mark_line(strokeDash=[6, 5], opacity=0.6).encode(x=x, y=y, color=colour))
    if up_to and quantity == "speedup":
        layers += _ceiling_layers(last_label, last, last_base, y, highest=ideal["value"].max())
    if up_to and law == "usl":
        layers += _peak_layers(last_label, last, x, largest=ticks[-1])
    if forecasts:
        layers += _forecast_layers(pd.DataFrame(forecasts), x, y, colour)
    return alt.layer(*layers).properties(height=400)


@dataclass(frozen=True)
class _CurveData:
    """The rows behind each layer."""

    fits: Mapping[str, Fit]
    bases: Mapping[str, Base]
    """All at one count. A version with neither a trial there nor a law has none."""
    quantity: Quantity
    law: LawName
    factor: float
    """Turns worker-seconds into money. It is 1 for any other quantity."""

    def trials(self) -> pd.DataFrame:
        return self._joined([self._trials_of(label, fit) for label, fit in self.fits.items()])

    def laws_where_measured(self) -> pd.DataFrame:
        lines = [
            self._law_of(label, fit, fit.points[0].workers, fit.points[-1].workers) for label, fit in self.fits.items()
        ]
        return self._joined(lines)

    def laws_beyond(self, up_to: float) -> pd.DataFrame:
        lines = [
            self._law_of(label, fit, fit.points[-1].workers, up_to)
            for label, fit in self.fits.items()
            if up_to > fit.points[-1].workers
        ]
        return self._joined(lines)

    def ideal(self, label: str, least: float, most: float) -> pd.DataFrame:
        workers = np.geomspace(least, most, _POINTS_PER_LINE)
        values = ideal_values(self.fits[label], workers, self.quantity, self.bases[label])
        return pd.DataFrame({"workers": workers, "value": values * self.factor})

    def forecasts(self) -> list[dict[str, Any]]:
        """They are times or throughputs, so no other quantity has them."""
        if self.quantity != "measured":
            return []
        rows = [
            {"version": label, **json_value(forecast)} for label, fit in self.fits.items() for forecast in fit.forecasts
        ]
        return [row for row in rows if row["value"]]

    def _trials_of(self, label: str, fit: Fit) -> pd.DataFrame:
        workers, values = trials_of(fit)
        is_outlier = np.concatenate([np.isin(point.values, point.outliers) for point in fit.points])
        columns = {
            "version": label,
            "workers": workers,
            "value": trial_values(fit, workers, values, self.quantity, self.bases.get(label)),
            "trial": np.where(is_outlier, "set aside", "used"),
        }
        stride = math.ceil(len(values) / _MOST_DOTS)
        return pd.DataFrame(columns).iloc[::stride]

    def _law_of(self, label: str, fit: Fit, least: float, most: float) -> pd.DataFrame | None:
        law = law_named(fit, self.law)
        if not law:
            return None
        curve = law_curve(fit, law, np.geomspace(least, most, _POINTS_PER_LINE), self.quantity, self.bases[label])
        return pd.DataFrame({"version": label, **vars(curve)})

    def _joined(self, frames: list[pd.DataFrame | None]) -> pd.DataFrame:
        present = [frame for frame in frames if frame is not None]
        if not present:
            return pd.DataFrame({"version": []})
        joined = pd.concat(present, ignore_index=True)
        return joined.assign(
            **{name: joined[name] * self.factor for name in ("value", "low", "high") if name in joined}
        )


def _worker_ticks(measured: list[float], forecast: list[float], up_to: float) -> list[float]:
    largest = measured[-1]
    doublings = (largest * 2**power for power in range(1, _MOST_DOUBLINGS + 1))
    beyond = [count for count in doublings if count < up_to * _LAST_DOUBLING_SHARE]
    return sorted({*measured, *forecast, *beyond, max(up_to, largest)})


def _value_axis(fit: Fit, quantity: Quantity, values: Floats, title: list[str]) -> alt.Y:
    is_weak_time = quantity == "measured" and fit.metric != "throughput" and fit.mode == "weak"
    ideal_is_level = is_weak_time or quantity in ("efficiency", "cost")
    if ideal_is_level:
        scale, axis = alt.Scale(zero=True), alt.Axis(format=",.7~g")
    else:
        # On two log axes perfect scaling is a straight line.
        scale, axis = log_scale(), alt.Axis(format=",.7~g", values=log_ticks(values.min(), values.max()))
    return alt.Y("value:Q", title=title, scale=scale, axis=axis)


def _quantity_title(fit: Fit, quantity: Quantity, base: Base, price: Price | None) -> str:
    if quantity == "measured":
        return value_title(fit)
    if quantity == "cost":
        per = "run" if fit.metric == "time" else "unit"
        return f"cost per {per} ({price.currency if price else 'worker-seconds'})"
    workers = counted(base.workers, "worker")
    if quantity == "efficiency":
        return f"efficiency against {workers}"
    return f"{'scaled speedup' if fit.mode == 'weak' else 'speedup'} over {workers}"


def _base_notes(bases: Mapping[str, Base], left_out: list[str]) -> Iterator[str]:
    if estimated := [label for label, base in bases.items() if base.is_estimated]:
        yield f"(that base is estimated for {abridged(estimated, _MOST_NAMED)})"
    if left_out:
        yield f"(without {abridged(left_out, _MOST_NAMED)}: not measured there)"


def _low_end(y: alt.Y) -> alt.Y:
    """The same axis, for the low end of an interval."""
    low: alt.Y = y.copy()
    low.shorthand = "low:Q"
    return low


def _ideal_layers(ideal: pd.DataFrame, quantity: Quantity, x: alt.X, y: alt.Y) -> list[Any]:
    chart = alt.Chart(ideal).encode(x=x, y=y)
    line = chart.mark_line(color=NEUTRAL, strokeDash=DOTTED)
    name = chart.mark_text(color=NEUTRAL, align="right", dx=-14, dy=6 if quantity == "measured" else -8)
    at_its_end = alt.datum.workers >= ideal["workers"].iloc[-1]
    return [line, name.encode(text=alt.value("ideal")).transform_filter(at_its_end)]


def _trial_layers(trials: pd.DataFrame, x: alt.X, y: alt.Y, colour: alt.Color, shape: alt.Shape) -> list[Any]:
    """Outliers are hollow."""
    tooltip: list[Any] = ["version:N", "workers:Q", alt.Tooltip("value:Q", format=".4~g"), "trial:N"]
    dots = alt.Chart(trials).encode(x=x, y=y, color=colour, shape=shape, tooltip=tooltip)
    return [
        dots.mark_point(filled=True, size=55, opacity=0.8).transform_filter(alt.datum.trial == "used"),
        dots.mark_point(filled=False, size=55).transform_filter(alt.datum.trial != "used"),
    ]


def _ceiling_layers(label: str, fit: Fit, base: Base, y: alt.Y, highest: float) -> list[Any]:
    ceiling = ceiling_speedup(fit, base)
    if not (ceiling and ceiling < _CEILING_REACH * highest):
        return []
    # Tables give the ceiling over a single worker, so on another base it is another number.
    over = "" if base.workers == 1 else f", over {counted(base.workers, 'worker')}"
    rule = alt.Chart(pd.DataFrame({"value": [ceiling], "name": [f"Amdahl ceiling of {label}{over}"]})).encode(y=y)
    return [
        rule.mark_rule(color=NEUTRAL),
        rule.mark_text(color=NEUTRAL, align="left", x=6, dy=-8).encode(text="name:N"),
    ]


def _peak_layers(label: str, fit: Fit, x: alt.X, largest: float) -> list[Any]:
    peak = fit.peak.value if fit.peak else None
    if not (peak and fit.points[0].workers <= peak <= largest):
        return []
    rule = alt.Chart(pd.DataFrame({"workers": [peak], "name": [f"peak of {label}"]})).encode(x=x)
    return [
        rule.mark_rule(color=NEUTRAL),
        rule.mark_text(color=NEUTRAL, align="right", dx=-5, y="height", dy=-10).encode(text="name:N"),
    ]


def _forecast_layers(forecasts: pd.DataFrame, x: alt.X, y: alt.Y, colour: alt.Color) -> list[Any]:
    chart = alt.Chart(forecasts).encode(x=x, color=colour)
    return [
        chart.mark_rule(strokeDash=[4, 3]).encode(y=_low_end(y), y2="high:Q"),
        chart.mark_tick(thickness=2, size=14, orient="horizontal").encode(y=y),
    ]
