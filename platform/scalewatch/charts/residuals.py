"""How far each trial lies from the fitted law."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import pandas as pd

from scalewatch.analysis.fitting.curves import residuals
from scalewatch.charts.style import NEUTRAL, Palette, workers_axis
from scalewatch.domain.answers.fit import Fit, LawName

# Of a version's trials. More would slow the browser and hide each other.
_MOST_DOTS = 500


def residuals_chart(fits: Mapping[str, Fit], palette: Palette, law: LawName) -> Any:
    rows = []
    for label, fit in fits.items():
        workers, shares = residuals(fit, law)
        stride = len(workers) // _MOST_DOTS + 1
        rows += [(label, count, share) for count, share in zip(workers[::stride], shares[::stride], strict=True)]
    counts = sorted({point.workers for fit in fits.values() for point in fit.points})
    dots = alt.Chart(pd.DataFrame(rows, columns=["version", "workers", "share"])).mark_point(filled=True, size=45)
    dots = dots.encode(
        x=workers_axis(counts, counts[0], counts[-1]),
        y=alt.Y("share:Q", title="Trial against the law", axis=alt.Axis(format="+.1~%", tickCount=5)),
        color=palette.colour(list(fits), legend=False),
        shape=palette.shape(list(fits), legend=False),
        tooltip=["version:N", "workers:Q", alt.Tooltip("share:Q", format="+.1%")],
    )
    zero = alt.Chart(pd.DataFrame({"share": [0]})).mark_rule(color=NEUTRAL).encode(y="share:Q")
    return alt.layer(zero, dots).properties(height=240)
