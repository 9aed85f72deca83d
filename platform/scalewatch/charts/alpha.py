"""Alpha by version."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import Palette, versions_axis
from scalewatch.domain.answers.fit import LawName, VersionFit
from scalewatch.domain.words import estimate_text


def alpha_chart(fits: Sequence[VersionFit], palette: Palette, law: LawName) -> Any:
    """A dot and its interval per version. One whose law is not determined keeps an empty place."""
    labels = [fit.version for fit in fits]
    laws = {fit.version: fit.usl if law == "usl" else fit.amdahl for fit in fits}
    alphas = {version: fitted.alpha for version, fitted in laws.items() if fitted}
    frame = pd.DataFrame(
        [(version, alpha.value, alpha.low, alpha.high, estimate_text(alpha)) for version, alpha in alphas.items()],
        columns=["version", "value", "low", "high", "alpha"],
    )
    title = "USL alpha" if law == "usl" else "Amdahl alpha"
    base = alt.Chart(frame).encode(
        x=versions_axis(labels, title="Version", most_level=5),
        color=palette.colour(labels, legend=False),
        tooltip=["version:N", "alpha:N"],
    )
    intervals = base.mark_rule(strokeWidth=2).encode(y=alt.Y("low:Q", title=title), y2="high:Q")
    dots = base.mark_point(filled=True, size=110, opacity=1).encode(
        y=alt.Y("value:Q", title=title, scale=alt.Scale(zero=True)), shape=palette.shape(labels, legend=False)
    )
    return alt.layer(intervals, dots).properties(height=400)
