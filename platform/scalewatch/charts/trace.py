"""The breakdown by worker count, and a trial's timeline."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from scalewatch.charts.style import COLOURS, NEUTRAL
from scalewatch.domain.answers.explanation import AtCount, TracedTrial
from scalewatch.domain.measured.measurements import Bools
from scalewatch.reports.explanation import BREAKDOWN_LABELS

_KIND_COLOURS = dict(
    zip(
        BREAKDOWN_LABELS,
        (COLOURS[4], COLOURS[0], COLOURS[5], COLOURS[6], COLOURS[1], COLOURS[3], COLOURS[2], NEUTRAL),
        strict=True,
    )
)
_MOST_BARS = 4000
_OTHERS = "(others)"


def breakdown_chart(counts: Sequence[AtCount]) -> Any:
    rows = [
        {
            "workers": f"{one.workers:g}",
            "kind": BREAKDOWN_LABELS[kind],
            "seconds": seconds,
            "order": list(BREAKDOWN_LABELS).index(kind),
        }
        for one in counts
        for kind, seconds in one.breakdown.items()
    ]
    kinds = [kind for kind in BREAKDOWN_LABELS if any(one.breakdown.get(kind) for one in counts)]
    scale = alt.Scale(domain=[BREAKDOWN_LABELS[kind] for kind in kinds], range=[_KIND_COLOURS[kind] for kind in kinds])
    return (
        alt.Chart(pd.DataFrame(rows))
        .mark_bar()
        .encode(
            x=alt.X("seconds:Q", title="Wall time (s)"),
            y=alt.Y("workers:N", title="Workers", sort=None),
            color=alt.Color("kind:N", scale=scale, title=None),
            order="order:Q",
            tooltip=["workers:N", "kind:N", alt.Tooltip("seconds:Q", format=".3f")],
        )
        .properties(height=max(34 * len(counts), 120))
    )


def timeline_chart(trial: TracedTrial, on_critical_path: Bools, window: tuple[float, float] | None = None) -> Any:
    """A row per thread. Tasks on the critical path have a dark bar through them."""
    tasks = trial.trace.tasks
    assert tasks is not None
    largest = sorted(trial.trace.groups, key=lambda group: -group.compute_seconds)[: len(COLOURS)]
    names = np.array([group.name if group in largest else _OTHERS for group in trial.trace.groups], dtype=object)
    columns = {
        "worker": tasks.worker,
        "thread": tasks.thread,
        "group": names[tasks.group],
        "critical": on_critical_path,
    }
    frame = pd.DataFrame({**columns, "start": tasks.start, "stop": tasks.stop})
    first, last = window or (0.0, trial.wall)
    frame = frame[(frame["stop"] >= first) & (frame["start"] <= last)]
    frame = frame.assign(start=frame["start"].clip(lower=first), stop=frame["stop"].clip(upper=last))
    if len(frame) > _MOST_BARS:
        # A thread's tasks within one short stretch become one bar.
        stretches = max(_MOST_BARS // trial.total_threads, 10)
        frame["stretch"] = ((frame["start"] - first) / (last - first) * stretches).astype(int)
        merged = {"start": "min", "stop": "max", "critical": "any", "group": "first"}
        frame = frame.groupby(["worker", "thread", "stretch"], as_index=False).agg(merged)
    frame = frame.sort_values(["worker", "thread"])
    frame["row"] = frame["worker"].astype(str) + ("." + frame["thread"].astype(str) if trial.threads > 1 else "")
    domain = [group.name for group in largest] + [_OTHERS] * (_OTHERS in names)
    base = alt.Chart(frame).encode(
        x=alt.X(
            "start:Q",
            title="Time (s); the dark line is the critical path",
            scale=alt.Scale(domain=[first, last], nice=False),
        ),
        x2="stop:Q",
        y=alt.Y("row:N", title="Worker", sort=list(frame["row"].unique()), axis=alt.Axis(labelOverlap=True)),
    )
    bars = base.mark_bar(stroke="white", strokeWidth=0.5 if len(frame) < 500 else 0).encode(
        color=alt.Color(
            "group:N", scale=alt.Scale(domain=domain, range=[*COLOURS[: len(largest)], NEUTRAL]), title=None
        ),
        tooltip=["group:N", alt.Tooltip("start:Q", format=".3f"), alt.Tooltip("stop:Q", format=".3f")],
    )
    path = base.mark_rule(color="#1b1b1b", strokeWidth=3).transform_filter(alt.datum.critical)
    return alt.layer(bars, path).properties(height=min(max(24 * frame["row"].nunique(), 100), 600) + 60)
