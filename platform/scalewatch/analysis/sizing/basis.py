"""The time of one run at any worker count, with an interval.

Between measured counts a forecast stays with the measurements. Beyond them no single law does
well on real curves, so four are averaged, and their disagreement widens the interval.

A doubt is a standard deviation in log time.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.analysis.sizing.rival_laws import rival_curves
from scalewatch.analysis.sizing.slow_runs import SlowRuns
from scalewatch.analysis.sizing.steps import Steps
from scalewatch.analysis.sizing.times import Spread, Times
from scalewatch.domain.measured.measurements import Floats


class Tails(NamedTuple):
    """How many doubts away the ends of the 95% interval lie, and `p90`."""

    quicker: float
    nine_in_ten: float
    slower: float


# As on the real curves of the benchmark, where surprises are more often slow than quick.
TAILS = Tails(quicker=2.2, nine_in_ten=1.8, slower=4.0)
# For the scatter of runs, `p90` lies this share of the way to the interval's end.
_NINE_IN_TEN_OF_HALF_WIDTH = 0.65
# The doubt that each doubling beyond the data adds. It was chosen on the same curves.
_DOUBT_PER_DOUBLING = 0.15
# A replay leaves only contention in doubt. That holds where it misses the measured counts by no more than the first
# of these errors, in log time, and is worth nothing from the second on.
_DOUBT_WITH_A_REPLAY = 0.08
_REPLAY_ERRORS = (0.05, 0.2)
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


class Counts(NamedTuple):
    """Further counts for a basis. The fields are those of `Basis`."""

    workers: Floats
    log_time: Floats
    half_width: Floats
    may_be_quicker: Floats


@dataclass(frozen=True, kw_only=True, eq=False)
class Basis:
    """What forecasts rest on. The arrays have an item for each count that was measured or borrowed."""

    workers: Floats
    """Rising."""
    log_time: Floats
    """The log of the typical time per unit of work."""
    half_width: Floats
    """Of the 95% interval for one run, in log time."""
    size_width: Floats
    """A further half-width, where the curve was carried to another data size; else 0."""
    may_be_quicker: Floats
    """A further allowance on the quick side, for time that was inferred and not measured; else 0."""
    alpha: float
    """The fitted law's, or 0 without one."""
    beta: float
    """The USL's, or 0 without it."""
    least_alpha: float
    """The serial share that no forecast undercuts."""
    has_repeats: bool = False
    """Whether the half-widths come from repeated runs, and are no guess."""
    slow_runs: SlowRuns | None = None
    steps: Steps | None = None
    least_log_time: float = -np.inf
    """Beyond the counts, what the CPUs of the workers' one host allow."""

    def at(self, workers: Floats, tails: Tails = TAILS) -> Times:
        """NaN where nothing can be said, which is away from a lone count without a replay."""
        logs, measured_logs = np.log(workers), np.log(self.workers)
        centre, doubt = self.centre_and_doubt(workers)
        noise = np.interp(logs, measured_logs, self.half_width)
        size_width = np.interp(logs, measured_logs, self.size_width)
        outside = (logs < measured_logs[_SMALLEST]) | (logs > measured_logs[_LARGEST])

        def distance(doubts: float, share_of_half_width: float = 1.0) -> Floats:
            of_noise, of_doubt = share_of_half_width * noise, doubts * doubt
            # The allowance per doubling comes from real runs, so it holds their noise already.
            at_own_size = np.where(outside, np.maximum(of_noise, of_doubt), np.hypot(of_noise, of_doubt))
            whole: Floats = np.hypot(at_own_size, share_of_half_width * size_width)
            return np.minimum(whole, _MOST_HALF_WIDTH)

        quicker = np.hypot(distance(tails.quicker), np.interp(logs, measured_logs, self.may_be_quicker))
        if self.steps and not self.steps.is_inferred:
            # Only luck takes a run below the best case.
            quicker = np.minimum(quicker, centre - np.log(self.steps.best(workers)) + noise + self.steps.doubt(workers))
        spread = Spread(
            quicker=quicker,
            nine_in_ten=distance(tails.nine_in_ten, _NINE_IN_TEN_OF_HALF_WIDTH),
            slower=distance(tails.slower),
        )
        if self.slow_runs:
            return Times(np.exp(centre), spread, self.slow_runs.share_at(workers), self.slow_runs.excesses)
        return Times(np.exp(centre), spread)

    def with_counts(self, further: Counts) -> "Basis":
        """A count that it has already is replaced."""
        kept = ~np.isin(self.workers, further.workers)
        order = np.argsort(np.concatenate([self.workers[kept], further.workers]))
        arrays = {**further._asdict(), "size_width": np.zeros_like(further.workers)}
        merged = {name: np.concatenate([getattr(self, name)[kept], array])[order] for name, array in arrays.items()}
        return replace(self, **merged)  # type: ignore[arg-type]

    @cached_property
    def smooth(self) -> "Basis":
        """Without the steps."""
        if not self.steps:
            return self
        return replace(self, steps=None, log_time=self.steps.removed_from(self.log_time, self.workers))

    def centre_and_doubt(self, workers: Floats) -> tuple[Floats, Floats]:
        """The log time of a usual run, and the doubt that comes of not having measured that count."""
        if self.steps and len(self.workers) == 1:
            centre, doubt = self._by_replay_alone(self.steps, workers)
        else:
            centre, doubt = self.smooth._smooth_centre_and_doubt(workers, self._doubt_per_doubling)
            centre = self.steps.added_to(centre, workers) if self.steps else centre
        if self.steps:
            doubt = np.hypot(doubt, np.where(np.isin(workers, self.workers), 0, self.steps.doubt(workers)))
        floor = min(self.least_log_time, self.log_time[_LARGEST])
        return np.where(workers > self.workers[_LARGEST], np.maximum(centre, floor), centre), doubt

    def _by_replay_alone(self, steps: Steps, workers: Floats) -> tuple[Floats, Floats]:
        centre = np.log(steps.best(workers)) + max(self.log_time[0] - np.log(steps.best(self.workers))[0], 0)
        return centre, _distance_doubt(np.abs(np.log2(workers / self.workers[0])), self._doubt_per_doubling)

    @property
    def _doubt_per_doubling(self) -> float:
        if not self.steps or self.steps.is_inferred:
            return _DOUBT_PER_DOUBLING
        return float(np.interp(self.steps.replay_error, _REPLAY_ERRORS, (_DOUBT_WITH_A_REPLAY, _DOUBT_PER_DOUBLING)))

    def law(self, workers: Floats) -> Floats:
        """The fitted law's log time, up to its level."""
        logs: Floats = np.log(np.maximum(relative_time(workers, self.alpha, self.beta), _LEAST_TIME_SHARE / workers))
        return logs

    @cached_property
    def misses(self) -> Floats:
        """By how much each count lies above the law, in log time."""
        misses: Floats = self.log_time - self.law(self.workers)
        return misses - float(misses.mean())

    def _smooth_centre_and_doubt(self, workers: Floats, per_doubling: float) -> tuple[Floats, Floats]:
        logs, measured_logs = np.log(workers), np.log(self.workers)
        if len(self.workers) == 1:
            return np.where(workers == self.workers[0], self.log_time[0], np.nan), np.zeros_like(logs)
        centre, doubt = self._between(workers)
        for end, past_it in ((_SMALLEST, logs < measured_logs[_SMALLEST]), (_LARGEST, logs > measured_logs[_LARGEST])):
            if past_it.any():
                centre[past_it], doubt[past_it] = self._beyond(workers[past_it], end, per_doubling)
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

    def _beyond(self, workers: Floats, end: int, per_doubling: float) -> tuple[Floats, Floats]:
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
        variance = disagreement + rivals_miss * np.minimum(doublings, 1) + _distance_doubt(doublings, per_doubling) ** 2
        return edge_log_time + change, np.sqrt(variance)

    def _trust_in_law(self) -> float:
        """From 0 to 1: its weight against the mean of its rivals."""
        parameters = 3 if self.beta else 2
        spare_counts = len(self.workers) - parameters
        if spare_counts < _LEAST_SPARE_COUNTS:
            return 0.0
        return float(np.exp(-(self.misses**2).sum() / spare_counts / _EXACT**2))


def _distance_doubt(doublings: Floats, per_doubling: float) -> Floats:
    """The first worker more can already meet a limit, so within one doubling it grows as the root."""
    return per_doubling * np.maximum(doublings, np.sqrt(doublings))
