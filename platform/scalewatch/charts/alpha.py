"""Alpha by version."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import Palette, versions_axis
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.words import estimate_text


def alpha_chart(fits: Sequence[VersionFit], palette: Palette) -> Any:
    """A dot and its interval per version. One whose alpha is not determined keeps an empty place."""
    labels = [fit.version for fit in fits]
    alphas = {fit.version: fit.alpha for fit in fits if fit.alpha}
    frame = pd.DataFrame(
        [(version, alpha.value, alpha.low, alpha.high, estimate_text(alpha)) for version, alpha in alphas.items()],
        columns=["version", "value", "low", "high", "alpha"],
    )
    base = alt.Chart(frame).encode(
        x=versions_axis(labels, title="Version", most_level=5),
        color=palette.colour(labels, legend=False),
        tooltip=["version:N", "alpha:N"],
    )
    intervals = base.mark_rule(strokeWidth=2).encode(y=alt.Y("low:Q", title="Alpha"), y2="high:Q")
    dots = base.mark_point(filled=True, size=110, opacity=1).encode(
        y=alt.Y("value:Q", title="Alpha", scale=alt.Scale(zero=True)), shape=palette.shape(labels, legend=False)
    )
    return alt.layer(intervals, dots).properties(height=400)
