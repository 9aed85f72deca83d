"""A trial's tasks over time."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.measured.measurements import Bools

# More bars would slow the browser, so neighbours are merged, though into no fewer stretches per thread than this.
_MOST_BARS = 4000
_FEWEST_STRETCHES = 10
# From this many bars on, their white outlines would hide them.
_NO_OUTLINE_FROM = 500
# The label of the groups for which no colour is left.
_OTHERS = "(others)"


def timeline_chart(trial: TracedTrial, on_critical_path: Bools, window: tuple[float, float] | None = None) -> Any:
    """A row per thread, between the seconds of `window`. Tasks on the critical path have a dark bar through them."""
    start, stop = window or (0.0, trial.wall)
    by_compute = sorted(trial.trace.groups, key=lambda group: -group.compute_seconds)
    coloured = by_compute[: len(COLOURS)]
    labels = [group.name if group in coloured else _OTHERS for group in trial.trace.groups]

    bars = _clipped(_task_frame(trial, labels, on_critical_path), start, stop)
    if len(bars) > _MOST_BARS:
        bars = _merged(bars, start, stop, trial.total_threads)
    bars = _in_rows(bars, trial.threads)

    time_scale = alt.Scale(domain=[start, stop], nice=False)
    base = alt.Chart(bars).encode(
        x=alt.X("start:Q", title="Time (s); the dark line is the critical path", scale=time_scale),
        x2="stop:Q",
        y=alt.Y("row:N", title="Worker", sort=list(bars["row"].unique()), axis=alt.Axis(labelOverlap=True)),
    )
    tasks = base.mark_bar(stroke="white", strokeWidth=0.5 if len(bars) < _NO_OUTLINE_FROM else 0).encode(
        color=_group_colour([group.name for group in coloured], has_others=_OTHERS in labels),
        tooltip=["group:N", alt.Tooltip("start:Q", format=".3f"), alt.Tooltip("stop:Q", format=".3f")],
    )
    critical_path = base.mark_rule(color="#1b1b1b", strokeWidth=3).transform_filter(alt.datum.critical)
    rows_height = min(max(24 * bars["row"].nunique(), 100), 600)
    return alt.layer(tasks, critical_path).properties(height=rows_height + 60)


def _task_frame(trial: TracedTrial, group_labels: list[str], on_critical_path: Bools) -> pd.DataFrame:
    tasks = trial.trace.tasks
    assert tasks is not None
    columns = {
        "worker": tasks.worker,
        "thread": tasks.thread,
        "group": np.array(group_labels, dtype=object)[tasks.group],
        "critical": on_critical_path,
        "start": tasks.start,
        "stop": tasks.stop,
    }
    return pd.DataFrame(columns)


def _clipped(bars: pd.DataFrame, start: float, stop: float) -> pd.DataFrame:
    bars = bars[(bars["stop"] >= start) & (bars["start"] <= stop)]
    return bars.assign(start=bars["start"].clip(lower=start), stop=bars["stop"].clip(upper=stop))


def _merged(bars: pd.DataFrame, start: float, stop: float, total_threads: int) -> pd.DataFrame:
    """A thread's tasks within one short stretch become one bar."""
    stretches = max(_MOST_BARS // total_threads, _FEWEST_STRETCHES)
    bars = bars.assign(stretch=((bars["start"] - start) / (stop - start) * stretches).astype(int))
    by_stretch = bars.groupby(["worker", "thread", "stretch"], as_index=False)
    return by_stretch.agg({"start": "min", "stop": "max", "critical": "any", "group": "first"})


def _in_rows(bars: pd.DataFrame, threads_per_worker: int) -> pd.DataFrame:
    """Sorted, and with the name of each bar's row: its worker, and its thread where there are several."""
    bars = bars.sort_values(["worker", "thread"])
    row = bars["worker"].astype(str)
    if threads_per_worker > 1:
        row = row + "." + bars["thread"].astype(str)
    return bars.assign(row=row)


def _group_colour(names: list[str], has_others: bool) -> alt.Color:
    domain = [*names, _OTHERS] if has_others else names
    return alt.Color("group:N", scale=alt.Scale(domain=domain, range=[*COLOURS[: len(names)], NEUTRAL]), title=None)
