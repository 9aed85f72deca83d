"""A series' parameters by version, with its changes marked."""

from datetime import timedelta
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import BLUE, GREEN, NEUTRAL, ORANGE, RED, versions_axis
from scalewatch.domain.answers.drift import Change, ChangeKind, Drift, Parameter, VersionDrift, events_of
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.words import estimate_text, share_estimate_text
from scalewatch.reports.drift import speed_title

# In pixels: the dashes of a link to a branch, and the height of a line of text.
_BRANCH_DASHES = [3, 3]
_ROW_HEIGHT = 13
# Notes take turns among so many rows, so that neighbours do not collide.
_ROWS = 3
# The axis ends at this multiple of what is drawn, and an interval at this multiple of the highest value.
_HEADROOM = 1.2
_MOST_ABOVE_VALUES = 2
# From each span of the releases on, how a tick is written.
_DATE_SPELLINGS = (
    (timedelta(days=7), "%Y-%m-%d"),
    (timedelta(minutes=10), "%b %d %H:%M"),
    (timedelta(), "%b %d %H:%M:%S"),
)
_LEAST_DATE_SPAN = timedelta(seconds=10)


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
        return [lead for lead in _leads(drift) if lead.parameter == self.value]


def first_quantity(drift: Drift) -> DriftQuantity | None:
    """The one that opens a page: alpha, where there is one."""
    return next((quantity for quantity in DriftQuantity if quantity.is_worth_drawing(drift)), None)


def drift_chart(drift: Drift, quantity: DriftQuantity, *, by_date: bool = False, every_change: bool = False) -> Any:
    """A dot and its interval per version, linked to its predecessor. `every_change` marks other parameters' too."""
    labels = [version.version for version in drift.versions]
    frame = _frame(drift, quantity)
    x = _date_axis(drift) if by_date else versions_axis(labels, title=None, most_level=12)
    x_field = "date" if by_date else "version"
    title = _title(drift, quantity)
    axis = alt.Axis(format=".3~%" if quantity == DriftQuantity.ALPHA else ",.6~g", tickCount=5)
    y = alt.Y("value:Q", title=title, scale=alt.Scale(zero=True, domainMax=_top(frame)), axis=axis)
    base = alt.Chart(frame).encode(x=x, color=alt.value(BLUE))
    dots = base.encode(y=y, tooltip=["version:N", "estimate:N"])
    on_a_branch = dots.transform_filter(alt.datum.branch)
    layers = [
        *_link_layers(frame, x, x_field, title),
        base.mark_rule(opacity=0.6, clip=True).encode(y=alt.Y("low:Q", title=title), y2="high:Q"),
        dots.transform_filter(~alt.datum.branch).mark_point(filled=True, opacity=1, size=45),
        on_a_branch.mark_point(filled=False, opacity=1, size=60, shape="diamond"),
        on_a_branch.mark_text(align="left", dx=8, text="branch").encode(color=alt.value(NEUTRAL)),
    ]
    if quantity == DriftQuantity.ALPHA:
        layers.insert(0, _level_layer(drift, frame, x, x_field, title))
    changes = _leads(drift) if every_change else quantity.changes(drift)
    notes = [(change.version, _change_words(change), _change_colour(change)) for change in changes]
    for gap in drift.breaks if every_change else ():
        if gap.version in labels:
            notes.append((gap.version, f"new {' and '.join(gap.changed)}", ORANGE))
    for number, (version, words, colour) in enumerate(notes):
        place = labels.index(version)
        at_version = alt.Chart(frame.loc[[place], ["version", "date"]]).encode(x=x)
        layers += _note_layers(at_version, words, colour, row=number % _ROWS, to_the_right=place < len(labels) / 4)
    return alt.layer(*layers).properties(height=170)


def _leads(drift: Drift) -> list[Change]:
    labels = {version.version for version in drift.versions}
    return [event.lead for event in events_of(drift.changes) if event.lead.version in labels]


def _top(frame: pd.DataFrame) -> Any:
    """It leaves room for the notes. One very wide interval is cut off, and does not flatten the rest."""
    highest = frame["value"].max()
    if not highest > 0:
        return alt.Undefined
    return float(_HEADROOM * min(frame[["value", "high"]].max().max(), _MOST_ABOVE_VALUES * highest))


def _date_axis(drift: Drift) -> alt.X:
    moments = [moment for version in drift.versions if (moment := version.released_at or version.measured_at)]
    span = max(moments) - min(moments) if moments else timedelta()
    spelling = next(spelling for least, spelling in _DATE_SPELLINGS if span >= least)
    scale = alt.Scale(type="utc", padding=30)
    if span < _LEAST_DATE_SPAN and moments:
        ends = (min(moments) - _LEAST_DATE_SPAN / 2, max(moments) + _LEAST_DATE_SPAN / 2)
        scale = alt.Scale(type="utc", domain=[1000 * end.timestamp() for end in ends])
    return alt.X("date:T", title=None, scale=scale, axis=alt.Axis(format=spelling, tickCount=6))


def _level_layer(drift: Drift, frame: pd.DataFrame, x: alt.X, x_field: str, title: str) -> Any:
    """The median of each stretch of the main line between changes of alpha. A gradual change has none."""
    changes = [change for change in drift.changes if change.parameter == Parameter.ALPHA and not change.branch]
    main_line = frame[~frame["branch"]].dropna(subset="value").reset_index()
    begins = main_line["version"].isin([change.version for change in changes if change.kind != ChangeKind.SPIKE])
    creep_starts = main_line["version"].isin([change.since for change in changes if change.kind == ChangeKind.CREEP])
    creep_ends = main_line["version"].isin([change.version for change in changes if change.kind == ChangeKind.CREEP])
    is_creeping = creep_starts.shift(fill_value=False).cumsum() > creep_ends.cumsum()
    rows = [
        (stretch[x_field].iloc[0], stretch[x_field].iloc[-1], stretch["value"].median())
        for _, stretch in main_line[~is_creeping].groupby(begins.cumsum())
        if len(stretch) > 1
    ]
    levels = alt.Chart(pd.DataFrame(rows, columns=[x_field, "until", "value"]))
    levels = levels.encode(x=x, x2=alt.X2(field="until"), y=alt.Y("value:Q", title=title))
    return levels.mark_rule(color=BLUE, opacity=0.22, strokeWidth=9, strokeCap="round")


def _frame(drift: Drift, quantity: DriftQuantity) -> pd.DataFrame:
    estimates = quantity.estimates(drift)
    spelt = share_estimate_text if quantity == DriftQuantity.ALPHA else estimate_text
    numbers = [(estimate.value, estimate.low, estimate.high) for estimate in estimates]
    return pd.DataFrame(numbers, columns=["value", "low", "high"], dtype=float).assign(
        version=[version.version for version in drift.versions],
        branch=[version.branch for version in drift.versions],
        predecessor=pd.Series(_drawn_predecessors(drift, estimates), dtype=object),
        date=[_date_text(version) for version in drift.versions],
        estimate=[spelt(estimate) for estimate in estimates],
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
        DriftQuantity.ALPHA: "Serial share (alpha)",
        DriftQuantity.BETA: "Beta",
        DriftQuantity.SPEED: speed_title(drift),
        DriftQuantity.SCHEDULER: "Scheduler (s per task)",
    }
    return titles[quantity]


def _note_layers(at_version: Any, words: str, colour: str, row: int, to_the_right: bool) -> list[Any]:
    side = {"align": "left", "dx": 0} if to_the_right else {"align": "right", "dx": -9}
    return [
        at_version.mark_rule(color=colour, strokeDash=[4, 3], xOffset=-5),
        at_version.mark_text(color=colour, y=6 + _ROW_HEIGHT * row, text=words, fontWeight="bold", **side),
    ]


def _change_words(change: Change) -> str:
    if change.is_the_machines:
        return "machine changed"
    words = "worse" if change.worse else "better"
    if change.parameter == Parameter.SPEED:
        words = "slower" if change.worse else "faster"
    words = {ChangeKind.CREEP: f"gradually {words}", ChangeKind.SPIKE: f"briefly {words}"}.get(change.kind, words)
    return f"{words}, accepted" if change.accepted else words


def _change_colour(change: Change) -> str:
    if change.is_the_machines:
        return ORANGE
    if change.worse and not change.is_open:
        return NEUTRAL
    return RED if change.worse else GREEN
