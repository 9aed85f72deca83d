"""What the charts share. Users' names reach a chart only as data or titles, never as expressions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import altair as alt
import numpy as np

# Distinct to colour-blind readers, on light and on dark.
COLOURS = ("#2f7ed8", "#e08a00", "#009e73", "#d1495b", "#9467bd", "#17a2b8", "#a6761d", "#cc79a7")
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-right")
NEUTRAL = "#8a8f98"


@dataclass(frozen=True)
class Palette:
    """A version's colour and shape follow from its place among `versions`, whichever of them are drawn."""

    versions: Sequence[str]

    def colour(self, shown: Sequence[str], legend: bool = True) -> alt.Color:
        return alt.Color("version:N", scale=self._scale(shown, COLOURS), legend=_legend(legend))

    def shape(self, shown: Sequence[str], legend: bool = True) -> alt.Shape:
        return alt.Shape("version:N", scale=self._scale(shown, _SHAPES), legend=_legend(legend))

    def of(self, version: str) -> str:
        return COLOURS[list(self.versions).index(version) % len(COLOURS)]

    def _scale(self, shown: Sequence[str], choices: Sequence[str]) -> alt.Scale:
        places = {version: place for place, version in enumerate(self.versions)}
        return alt.Scale(domain=list(shown), range=[choices[places[one] % len(choices)] for one in shown])


def _legend(shown: bool) -> alt.Legend | None:
    return alt.Legend(title=None, orient="top", symbolOpacity=1, symbolSize=90, columns=8) if shown else None


def workers_axis(counts: Sequence[float], domain: tuple[float, float], log: bool = True) -> alt.X:
    """Ticks at the measured counts, where those are few."""
    few = log and len(counts) <= 12
    axis = alt.Axis(values=list(counts), format=",.8~g") if few else alt.Axis(format=",.8~g")
    scale = alt.Scale(type="log" if log else "linear", domain=list(domain), nice=False, padding=12)
    return alt.X("workers:Q", title="Workers", scale=scale, axis=axis)


def log_ticks(least: float, most: float, doubling: bool = False) -> list[float]:
    """Round numbers for a log axis, which left to itself labels an uneven choice."""
    if not 0 < least <= most < math.inf:
        return []
    if doubling:
        ticks = [2.0**power for power in range(math.floor(math.log2(least)), math.ceil(math.log2(most)) + 1)]
        return ticks[:: math.ceil(len(ticks) / 12)]
    decades = math.log10(most / least)
    steps = (1,) if decades > 3 else (1, 2, 5) if decades > 1.3 else (1, 1.5, 2, 3, 4, 5, 6, 8)
    powers = range(math.floor(math.log10(least)) - 1, math.ceil(math.log10(most)) + 1)
    return [
        float(step) * 10.0**power for power in powers for step in (steps if decades > 0.4 else np.arange(1, 10, 0.25))
    ]
