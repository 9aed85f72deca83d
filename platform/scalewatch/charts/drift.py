"""A series' parameters by version, with its changes marked."""

from collections import Counter
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import BLUE, GREEN, NEUTRAL, RED, Palette, versions_axis
from scalewatch.domain.answers.drift import Change, Drift, VersionDrift, events_of
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.words import estimate_text
from scalewatch.reports.drift import speed_title

# In pixels: the dashes of a link to a branch, and the height of a line of text.
_BRANCH_DASHES = [3, 3]
_ROW_HEIGHT = 13


class DriftQuantity(TextEnum):
    """What can be drawn by version. Each value names a field of `VersionDrift`."""

    ALPHA = "alpha"
    BETA = "beta"
    SPEED = "speed"
    SCHEDULER = "scheduler_seconds_per_task"

    def estimates(self, drift: Drift) -> list[Estimate]:
        return [getattr(version, self) for version in drift.versions]

    def is_worth_drawing(self, drift: Drift) -> bool:
        """Whether any version has a value. Beta must also be apart from 0 in one, or lead a change."""
        if self == DriftQuantity.BETA and not any(version.peak for version in drift.versions):
            return bool(self.changes(drift))
        return any(estimate.value is not None for estimate in self.estimates(drift))

    def changes(self, drift: Drift) -> list[Change]:
        """Those to mark. The changes at one place are marked once, in the chart of the one that leads them."""
        labels = {version.version for version in drift.versions}
        leads = (event.lead for event in events_of(drift.changes))
        return [lead for lead in leads if lead.parameter == self.value and lead.version in labels]


def drift_chart(drift: Drift, quantity: DriftQuantity, palette: Palette | None = None, by_date: bool = False) -> Any:
    """A dot and its interval per version, linked to its predecessor. Without a palette they have one colour."""
    labels = [version.version for version in drift.versions]
    frame = _frame(drift, quantity)
    if by_date:
        x = alt.X(
            "date:T", title=None, scale=alt.Scale(type="utc", padding=30), axis=alt.Axis(format="%Y-%m-%d", tickCount=6)
        )
    else:
        x = versions_axis(labels, title=None, most_level=12)
    title = _title(drift, quantity)
    y = alt.Y("value:Q", title=title, scale=alt.Scale(zero=True), axis=alt.Axis(format=",.6~g", tickCount=5))
    colour = palette.colour(labels, legend=False) if palette else alt.value(BLUE)
    base = alt.Chart(frame).encode(x=x, color=colour)
    dots = base.encode(y=y, tooltip=["version:N", "estimate:N"])
    on_a_branch = dots.transform_filter(alt.datum.branch)
    layers = [
        *_link_layers(frame, x, "date" if by_date else "version", title),
        base.mark_rule(opacity=0.6).encode(y=alt.Y("low:Q", title=title), y2="high:Q"),
        dots.transform_filter(~alt.datum.branch).mark_point(filled=True, opacity=1, size=45),
        on_a_branch.mark_point(filled=False, opacity=1, size=60, shape="diamond"),
        on_a_branch.mark_text(align="left", dx=8, text="branch").encode(color=alt.value(NEUTRAL)),
    ]
    marked: Counter[str] = Counter()
    for change in quantity.changes(drift):
        place = frame.loc[[labels.index(change.version)], ["version", "date"]]
        layers += _change_layers(change, alt.Chart(place).encode(x=x), row=marked[change.version])
        marked[change.version] += 1
    return alt.layer(*layers).properties(height=170)


def _frame(drift: Drift, quantity: DriftQuantity) -> pd.DataFrame:
    estimates = quantity.estimates(drift)
    numbers = [(estimate.value, estimate.low, estimate.high) for estimate in estimates]
    return pd.DataFrame(numbers, columns=["value", "low", "high"], dtype=float).assign(
        version=[version.version for version in drift.versions],
        branch=[version.branch for version in drift.versions],
        predecessor=pd.Series(_drawn_predecessors(drift, estimates), dtype=object),
        date=[_date_text(version) for version in drift.versions],
        estimate=[estimate_text(estimate) for estimate in estimates],
    )


def _drawn_predecessors(drift: Drift, estimates: list[Estimate]) -> list[str | None]:
    """For each version its nearest ancestor that has a dot, which a spot check may lack."""
    predecessors = {version.version: version.predecessor for version in drift.versions}
    undrawn = {label for label, estimate in zip(predecessors, estimates, strict=True) if estimate.value is None}

    def drawn(label: str | None) -> str | None:
        while label is not None and label in undrawn:
            label = predecessors[label]
        return label

    return [drawn(predecessor) for predecessor in predecessors.values()]


def _link_layers(frame: pd.DataFrame, x: alt.X, x_field: str, title: str) -> list[Any]:
    """A line from each dot to its predecessor's: solid on the main line, and dashed to a branch."""
    dots = {row["version"]: row for row in frame.dropna(subset="value").to_dict("records")}
    rows = [
        (dot[x_field], dot["value"], earlier[x_field], earlier["value"], dot["branch"])
        for dot in dots.values()
        if (earlier := dots.get(dot["predecessor"]))
    ]
    links = alt.Chart(pd.DataFrame(rows, columns=[x_field, "value", "from", "from_value", "branch"]))
    links = links.encode(x=x, x2=alt.X2(field="from"), y=alt.Y("value:Q", title=title), y2=alt.Y2(field="from_value"))
    return [
        links.transform_filter(~alt.datum.branch).mark_rule(color=NEUTRAL, opacity=0.5),
        links.transform_filter(alt.datum.branch).mark_rule(color=NEUTRAL, strokeDash=_BRANCH_DASHES),
    ]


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


def _change_layers(change: Change, at_version: Any, row: int) -> list[Any]:
    """Each change within a version has a `row` of its own."""
    colour = _change_colour(change)
    direction = "worse" if change.worse else "better"
    words = f"{'accepted' if change.accepted else direction}: {change.kind}"
    return [
        at_version.mark_rule(color=colour, strokeDash=[4, 3], xOffset=-5),
        at_version.mark_text(color=colour, align="right", dx=-9, y=6 + _ROW_HEIGHT * row, text=words),
    ]


def _change_colour(change: Change) -> str:
    if change.worse and not change.is_open:
        return NEUTRAL
    return RED if change.worse else GREEN
