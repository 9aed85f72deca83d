"""What the charts share. Users' names reach a chart only as data or titles, never as expressions."""

from collections.abc import Sequence
from dataclasses import dataclass

import altair as alt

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

    def _scale(self, shown: Sequence[str], choices: Sequence[str]) -> alt.Scale:
        places = {version: place for place, version in enumerate(self.versions)}
        return alt.Scale(domain=list(shown), range=[choices[places[one] % len(choices)] for one in shown])


def _legend(shown: bool) -> alt.Legend | None:
    return alt.Legend(title=None, orient="top", symbolOpacity=1, symbolSize=90, columns=8) if shown else None


def workers_axis(counts: Sequence[float], domain: tuple[float, float], log: bool = True) -> alt.X:
    """Ticks at the measured counts, where those are few."""
    few = log and len(counts) <= 12
    axis = alt.Axis(values=list(counts), format=",~g") if few else alt.Axis(format=",~g")
    scale = alt.Scale(type="log" if log else "linear", domain=list(domain), nice=False, padding=12)
    return alt.X("workers:Q", title="Workers", scale=scale, axis=axis)
