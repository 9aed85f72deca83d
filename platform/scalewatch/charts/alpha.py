"""Alpha by version."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.charts.style import Palette
from scalewatch.domain.answers.fit import LawName, VersionFit
from scalewatch.domain.words import estimate_text


def alpha_chart(fits: Sequence[VersionFit], palette: Palette, law: LawName) -> Any:
    """A dot and its interval per version. One whose law is not determined keeps an empty place."""
    shown = [fit.version for fit in fits]
    estimates = {fit.version: fitted.alpha for fit in fits if (fitted := getattr(fit, law))}
    frame = pd.DataFrame(
        [(version, alpha.value, alpha.low, alpha.high, estimate_text(alpha)) for version, alpha in estimates.items()],
        columns=["version", "value", "low", "high", "alpha"],
    )
    title = "USL alpha" if law == "usl" else "Amdahl alpha"
    axis = alt.Axis(labelAngle=0 if len(shown) <= 5 else -45, labelOverlap=True, labelFlush=False)
    base = alt.Chart(frame).encode(
        x=alt.X("version:N", title="Version", scale=alt.Scale(domain=shown), axis=axis),
        color=palette.colour(shown, legend=False),
        tooltip=["version:N", "alpha:N"],
    )
    intervals = base.mark_rule(strokeWidth=2).encode(y=alt.Y("low:Q", title=title), y2="high:Q")
    dots = base.mark_point(filled=True, size=110, opacity=1).encode(
        y=alt.Y("value:Q", title=title, scale=alt.Scale(zero=True)), shape=palette.shape(shown, legend=False)
    )
    return alt.layer(intervals, dots).properties(height=400)
