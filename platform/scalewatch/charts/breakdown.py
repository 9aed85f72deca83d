"""Where the wall time goes, by worker count."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import BLUE, BROWN, GREEN, NEUTRAL, ORANGE, PURPLE, RED, TEAL
from scalewatch.domain.answers.explanation import AtCount
from scalewatch.reports.explanation import BREAKDOWN_LABELS, breakdown_kinds

_COLOURS = {
    "submit": PURPLE,
    "compute": BLUE,
    "transfer": TEAL,
    "spill": BROWN,
    "idle_blocked": ORANGE,
    "idle_runnable": RED,
    "gather": GREEN,
    "unexplained": NEUTRAL,
}


def breakdown_chart(counts: Sequence[AtCount]) -> Any:
    """A stacked bar per count."""
    order = {kind: place for place, kind in enumerate(BREAKDOWN_LABELS)}
    rows = [
        {"workers": f"{count.workers:g}", "kind": BREAKDOWN_LABELS[kind], "seconds": seconds, "order": order[kind]}
        for count in counts
        for kind, seconds in count.breakdown.items()
    ]
    kinds = breakdown_kinds(counts)
    scale = alt.Scale(domain=[BREAKDOWN_LABELS[kind] for kind in kinds], range=[_COLOURS[kind] for kind in kinds])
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
