"""The time of one run at any worker count, with an interval.

Between measured counts a forecast stays with the measurements. Beyond them no single law does
well on real curves, so four are averaged, and their disagreement widens the interval.

A doubt is a standard deviation in log time.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.analysis.sizing.rival_laws import rival_curves
from scalewatch.domain.measured.measurements import Floats

# An interval reaches this many doubts to either side: surprises are more often slow than quick.
QUICKER = 2.0
_SLOWER = 2.5
# The doubt that each doubling beyond the data adds. It was chosen on the real curves of the benchmark.
_DOUBT_PER_DOUBLING = 0.15
# The doubt in the middle of a gap, for each doubling that it spans: tasks do not divide evenly among every count.
_GAP_DOUBT_PER_DOUBLING = 0.02
# Beyond the data the nearest counts say most, so a count's weight is this power of its ratio to the last.
_NEARNESS_POWER = 3
# A law that follows many counts as closely as this is taken at its word.
_EXACT = 0.01
# With fewer counts than this to spare beyond its parameters, a law can follow them by chance.
_LEAST_SPARE_COUNTS = 2
# Below one worker a law can give a time that is not positive. It is held at this share of perfect scaling's.
_LEAST_TIME_SHARE = 1e-3
# A half-width in log time is cut off here, so that the ends of an interval stay finite.
_MOST_HALF_WIDTH = 50

_SMALLEST, _LARGEST = 0, -1


@dataclass(frozen=True, eq=False)
class Times:
    """Time per unit of work at each of some counts, with its 95% interval."""

    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, kw_only=True, eq=False)
class Basis:
    """What forecasts rest on. The arrays have an item for each count measured."""

    workers: Floats
    """Rising."""
    log_time: Floats
    """The log of the typical time per unit of work."""
    half_width: Floats
    """Of the 95% interval for one run, in log time."""
    size_width: Floats
    """A further half-width, where the curve was carried to another data size; else 0."""
    alpha: float
    """The fitted law's, or 0 without one."""
    beta: float
    """The USL's, or 0 without it."""
    least_alpha: float
    """The serial share that no forecast undercuts."""

    def at(self, workers: Floats) -> Times:
        """NaN where nothing can be said, which is away from a lone count."""
        logs, measured_logs = np.log(workers), np.log(self.workers)
        centre, doubt = self._centre_and_doubt(workers)
        noise = np.interp(logs, measured_logs, self.half_width)
        size_width = np.interp(logs, measured_logs, self.size_width)
        outside = (logs < measured_logs[_SMALLEST]) | (logs > measured_logs[_LARGEST])

        def half_width(doubts: float) -> Floats:
            # The allowance per doubling comes from real runs, so it holds their noise already.
            at_own_size = np.where(outside, np.maximum(noise, doubts * doubt), np.hypot(noise, doubts * doubt))
            whole: Floats = np.hypot(at_own_size, size_width)
            return np.minimum(whole, _MOST_HALF_WIDTH)

        return Times(np.exp(centre), np.exp(centre - half_width(QUICKER)), np.exp(centre + half_width(_SLOWER)))

    def law(self, workers: Floats) -> Floats:
        """The fitted law's log time, up to its level."""
        logs: Floats = np.log(np.maximum(relative_time(workers, self.alpha, self.beta), _LEAST_TIME_SHARE / workers))
        return logs

    @cached_property
    def misses(self) -> Floats:
        """By how much each count lies above the law, in log time."""
        misses: Floats = self.log_time - self.law(self.workers)
        return misses - float(misses.mean())

    def _centre_and_doubt(self, workers: Floats) -> tuple[Floats, Floats]:
        logs, measured_logs = np.log(workers), np.log(self.workers)
        if len(self.workers) == 1:
            return np.where(workers == self.workers[0], self.log_time[0], np.nan), np.zeros_like(logs)
        centre, doubt = self._between(workers)
        for end, past_it in ((_SMALLEST, logs < measured_logs[_SMALLEST]), (_LARGEST, logs > measured_logs[_LARGEST])):
            if past_it.any():
                centre[past_it], doubt[past_it] = self._beyond(workers[past_it], end)
        return centre, doubt

    def _between(self, workers: Floats) -> tuple[Floats, Floats]:
        """The law gives the shape between two counts, and the measurements give its ends."""
        logs, measured_logs = np.log(workers), np.log(self.workers)
        centre = self.law(workers) + np.interp(logs, measured_logs, self.log_time - self.law(self.workers))

        right = np.clip(np.searchsorted(measured_logs, logs), 1, len(measured_logs) - 1)
        left = right - 1
        gap = measured_logs[right] - measured_logs[left]
        along = np.clip((logs - measured_logs[left]) / gap, 0, 1)
        # A cliff may lie anywhere in the gap.
        half_of_cliff = (self.misses[right] - self.misses[left]) / 2
        doubt_in_middle = np.hypot(half_of_cliff, _GAP_DOUBT_PER_DOUBLING * gap / np.log(2))
        return centre, doubt_in_middle * 2 * np.sqrt(along * (1 - along))

    def _beyond(self, workers: Floats, end: int) -> tuple[Floats, Floats]:
        """Past the count at `end`, as a change from the time measured there."""
        edge, edge_log_time = self.workers[end], self.log_time[end]
        weights = np.exp(-_NEARNESS_POWER * np.abs(np.log(self.workers / edge)))
        at_measured, at_wanted = rival_curves(self.workers, self.log_time - edge_log_time, weights, workers, edge)
        rivals_miss = np.average((at_measured - self.log_time + edge_log_time) ** 2, axis=1, weights=weights).mean()
        by_rivals = at_wanted - at_measured[:, [end]]

        law_at_edge = self.law(self.workers[[end]])
        by_law = self.law(workers) - law_at_edge
        trust = self._trust_in_law()
        change = trust * by_law + (1 - trust) * by_rivals.mean(0)
        # A power law falls for ever, but the serial time stays.
        down_to_serial = np.log(max(self.least_alpha, TINY)) - law_at_edge
        change = np.maximum(change, np.minimum(down_to_serial, 0))

        doublings = np.abs(np.log2(workers / edge))
        disagreement = (1 - trust) * by_rivals.var(0)
        variance = disagreement + rivals_miss * np.minimum(doublings, 1) + (_DOUBT_PER_DOUBLING * doublings) ** 2
        return edge_log_time + change, np.sqrt(variance)

    def _trust_in_law(self) -> float:
        """From 0 to 1: its weight against the mean of its rivals."""
        parameters = 3 if self.beta else 2
        spare_counts = len(self.workers) - parameters
        if spare_counts < _LEAST_SPARE_COUNTS:
            return 0.0
        return float(np.exp(-(self.misses**2).sum() / spare_counts / _EXACT**2))
