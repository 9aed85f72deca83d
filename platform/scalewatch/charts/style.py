"""What the charts share. Users' names reach a chart only as data or titles, never as expressions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import altair as alt
import numpy as np

from scalewatch.domain.measured.series import WORKER
from scalewatch.domain.words import plural

# Distinct to colour-blind readers, on light and on dark.
BLUE = "#2f7ed8"
ORANGE = "#e08a00"
GREEN = "#009e73"
RED = "#d1495b"
PURPLE = "#9467bd"
TEAL = "#17a2b8"
BROWN = "#a6761d"
PINK = "#cc79a7"
COLOURS = (BLUE, ORANGE, GREEN, RED, PURPLE, TEAL, BROWN, PINK)
NEUTRAL = "#8a8f98"
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-right")

# The pixels of a dash and of a gap, for a line that is only there to compare with.
DOTTED = [2, 3]

# More labels than this crowd an axis.
_MOST_TICKS = 12
# A log axis that spans more than so many powers of ten has these ticks in each. The widest comes first.
_TICKS_BY_DECADES = (
    (3, (1,)),
    (1.3, (1, 2, 5)),
    (0.4, (1, 1.5, 2, 3, 4, 5, 6, 8)),
)
_FINEST_TICKS = tuple(np.arange(1, 10, 0.25).tolist())


@dataclass(frozen=True)
class Palette:
    """A version's colour and shape follow from its place among `versions`, whichever of them are drawn."""

    versions: Sequence[str]

    def colour(self, shown: Sequence[str], legend: bool = True) -> alt.Color:
        return alt.Color("version:N", scale=self._scale(shown, COLOURS), legend=_legend(legend))

    def shape(self, shown: Sequence[str], legend: bool = True) -> alt.Shape:
        return alt.Shape("version:N", scale=self._scale(shown, _SHAPES), legend=_legend(legend))

    def colour_of(self, version: str) -> str:
        return COLOURS[list(self.versions).index(version) % len(COLOURS)]

    def _scale(self, shown: Sequence[str], choices: Sequence[str]) -> alt.Scale:
        places = {version: place for place, version in enumerate(self.versions)}
        return alt.Scale(domain=list(shown), range=[choices[places[version] % len(choices)] for version in shown])


def _legend(shown: bool) -> alt.Legend | None:
    return alt.Legend(title=None, orient="top", symbolOpacity=1, symbolSize=90, columns=8) if shown else None


def axis_title(text: str) -> str:
    """With a capital. Unlike `str.capitalize`, it leaves a unit such as MB/s as it is."""
    return text[0].upper() + text[1:]


def log_scale(padding: int = 16) -> alt.Scale:
    """It ends `padding` pixels past the data, not at the next power of ten."""
    return alt.Scale(type="log", nice=False, padding=padding)


def versions_axis(labels: Sequence[str], title: str | None, most_level: int) -> alt.X:
    """With more than `most_level` labels, they are slanted to fit."""
    axis = alt.Axis(labelAngle=0 if len(labels) <= most_level else -45, labelOverlap=True, labelFlush=False)
    return alt.X("version:N", title=title, scale=alt.Scale(domain=list(labels)), axis=axis)


def workers_axis(ticks: Sequence[float], least: float, most: float, noun: str = WORKER) -> alt.X:
    """A log axis, with these ticks where they are few."""
    axis = alt.Axis(values=list(ticks) if len(ticks) <= _MOST_TICKS else alt.Undefined, format=",.8~g")
    scale = alt.Scale(type="log", domain=[least, most], nice=False, padding=12)
    return alt.X("workers:Q", title=plural(noun[:1].upper() + noun[1:]), scale=scale, axis=axis)


def log_ticks(least: float, most: float) -> list[float]:
    """Round numbers for a log axis, which left to itself labels an uneven choice."""
    if not 0 < least <= most < math.inf:
        return []
    decades = math.log10(most / least)
    steps = next((steps for above, steps in _TICKS_BY_DECADES if decades > above), _FINEST_TICKS)
    powers = range(math.floor(math.log10(least)) - 1, math.ceil(math.log10(most)) + 1)
    return [float(step) * 10.0**power for power in powers for step in steps]


def doubling_ticks(least: float, most: float) -> list[float]:
    """Powers of two, thinned out evenly where they are too many."""
    if not 0 < least <= most < math.inf:
        return []
    ticks = [2.0**power for power in range(math.floor(math.log2(least)), math.ceil(math.log2(most)) + 1)]
    return ticks[:: math.ceil(len(ticks) / _MOST_TICKS)]
