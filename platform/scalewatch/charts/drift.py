"""A series' parameters by version, with its changes marked."""

from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import BLUE, GREEN, NEUTRAL, RED, Palette, versions_axis
from scalewatch.domain.answers.drift import Change, Drift, VersionDrift
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.words import estimate_text
from scalewatch.reports.drift import speed_title


class DriftQuantity(TextEnum):
    """What can be drawn by version. Each value names a field of `VersionDrift`."""

    ALPHA = "alpha"
    BETA = "beta"
    SPEED = "speed"
    SCHEDULER = "scheduler_seconds_per_task"

    def estimates(self, drift: Drift) -> list[Estimate]:
        return [getattr(version, self) for version in drift.versions]

    def is_known(self, drift: Drift) -> bool:
        """Whether any version has a value for it."""
        return any(estimate.value is not None for estimate in self.estimates(drift))


def drift_chart(drift: Drift, quantity: DriftQuantity, palette: Palette | None = None, by_date: bool = False) -> Any:
    """A dot and its interval per version. Without a palette they have one colour."""
    labels = [version.version for version in drift.versions]
    frame = _frame(drift, quantity)
    if by_date:
        x = alt.X("date:T", title=None, scale=alt.Scale(type="utc", padding=30))
    else:
        x = versions_axis(labels, title=None, most_level=12)
    title = _title(drift, quantity)
    y = alt.Y("value:Q", title=title, scale=alt.Scale(zero=True), axis=alt.Axis(format=",.6~g", tickCount=5))
    colour = palette.colour(labels, legend=False) if palette else alt.value(BLUE)
    base = alt.Chart(frame).encode(x=x, color=colour)
    layers = [
        base.mark_rule(opacity=0.6).encode(y=alt.Y("low:Q", title=title), y2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=45).encode(y=y, tooltip=["version:N", "estimate:N"]),
    ]
    for change in drift.changes:
        if change.parameter == quantity.value and change.version in labels:
            place = frame.loc[[labels.index(change.version)], ["version", "date"]]
            layers += _change_layers(change, alt.Chart(place).encode(x=x))
    return alt.layer(*layers).properties(height=170)


def _frame(drift: Drift, quantity: DriftQuantity) -> pd.DataFrame:
    estimates = quantity.estimates(drift)
    numbers = [(estimate.value, estimate.low, estimate.high) for estimate in estimates]
    return pd.DataFrame(numbers, columns=["value", "low", "high"], dtype=float).assign(
        version=[version.version for version in drift.versions],
        date=[_date_text(version) for version in drift.versions],
        estimate=[estimate_text(estimate) for estimate in estimates],
    )


def _date_text(version: VersionDrift) -> str:
    moment = version.released_at or version.measured_at
    return moment.isoformat() if moment else ""


def _title(drift: Drift, quantity: DriftQuantity) -> str:
    titles = {
        DriftQuantity.ALPHA: "Alpha",
        DriftQuantity.BETA: "Beta",
        DriftQuantity.SPEED: speed_title(drift),
        DriftQuantity.SCHEDULER: "Scheduler (s per task)",
    }
    return titles[quantity]


def _change_layers(change: Change, at_version: Any) -> list[Any]:
    colour = _change_colour(change)
    direction = "worse" if change.worse else "better"
    words = f"{'accepted' if change.accepted else direction}: {change.kind}"
    return [
        at_version.mark_rule(color=colour, strokeDash=[4, 3], xOffset=-5),
        at_version.mark_text(color=colour, align="right", dx=-9, y=6, text=words),
    ]


def _change_colour(change: Change) -> str:
    if change.accepted or change.harmless:
        return NEUTRAL
    return RED if change.worse else GREEN
