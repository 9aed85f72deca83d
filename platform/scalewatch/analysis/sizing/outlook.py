"""A curve that can be asked for the fewest workers that meet a target."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.analysis.sizing.forecast import basis_of, with_law_of
from scalewatch.analysis.sizing.target import Target
from scalewatch.analysis.sizing.times import ROUNDING, Times
from scalewatch.domain import limits
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Bools, Floats, Measurements
from scalewatch.domain.warning import WarningCode

# No advice goes further than this many times the largest count measured.
_REACH = 64
# On a curve that levels off, the best count is the first whose time is within this factor of the least.
_AS_GOOD_AS_BEST = 1.001
# A curve that was pieced together from several days turns over only where it gets slower by this factor.
_CLEAR_TURN = 1.1
# There may be millions of counts, so a search tries each up to this one, and so many more spread evenly in log N.
_EVERY_COUNT_UP_TO = 1024
_SPREAD_COUNTS = 2000
# The efficiency floor is looked for among this many counts, spread likewise.
_EFFICIENCY_COUNTS = 4000


class Failures(NamedTuple):
    workers: Floats
    shares: Floats
    """Of the runs at each of those counts."""


@dataclass(frozen=True, eq=False)
class Outlook:
    """A basis for forecasts, with the count past which more workers do not help."""

    basis: Basis
    peak: Estimate
    """The count with the least time; without a value where there is none."""
    turns_over: bool
    """Whether the measurements themselves got slower at the largest count."""
    failures: Failures | None = None

    @classmethod
    def of(cls, fit: Fit) -> "Outlook":
        basis = basis_of(fit)
        peak = _not_below_the_counts(fit.usl.peak if fit.usl else UNKNOWN, basis, fit.lacks_fit)
        return cls(basis, peak, turns_over=any(warning.code == WarningCode.RETROGRADE for warning in fit.warnings))

    def refitted(self, basis: Basis) -> "Outlook":
        """For a basis whose curve is no longer the one that the law was fitted to."""
        zeros = np.zeros(len(basis.workers), dtype=int)
        curve = basis.smooth.log_time
        (fit,) = fit_all([Measurements(basis.workers, np.exp(curve - curve[0]), sweeps=zeros, rounds=zeros)])
        turns_over = self.turns_over or basis.log_time[-1] - basis.log_time.min() > np.log(_CLEAR_TURN)
        peak = _not_below_the_counts(fit.peak or UNKNOWN, basis, lacks_fit=True)
        return replace(self, basis=with_law_of(fit, basis), peak=peak, turns_over=bool(turns_over))

    def fewest(self, target: Target) -> int | None:
        """The fewest workers that meet it by the estimate."""
        return self._first(lambda counts, times: target.admits(times.value, counts))

    def fewest_cautious(self, target: Target) -> int | None:
        """Likewise, by the slow end of its interval."""
        return self._first(lambda counts, times: target.admits(times.high, counts))

    def fewest_with_chance(self, target: Target, chance: float) -> int | None:
        return self._first(lambda counts, times: self._chances(target, counts, times) >= chance - ROUNDING)

    def chances(self, target: Target, counts: Floats) -> Floats:
        return self._chances(target, counts, self.basis.at(counts))

    def counts_up_to(self, most: float) -> Floats:
        """A grid over those that may be advised."""
        return self._counts[self._counts <= max(most, 1)]

    def best(self) -> int | None:
        """The fewest workers that all but reach the best time. None where no count has a forecast."""
        times = self._times.value
        return None if np.isnan(times).all() else self.fewest(Target(_AS_GOOD_AS_BEST * float(np.nanmin(times))))

    def efficient_up_to(self, floor: float) -> Estimate:
        """The last count before efficiency, against the smallest count measured, first falls under the floor."""
        measured = self.basis.workers
        if len(measured) < 2 or measured[-1] < 1:
            return UNKNOWN
        smallest = measured[0]
        most_worker_time = smallest * math.exp(self.basis.log_time[0]) / floor * (1 + ROUNDING)
        counts = np.unique(np.geomspace(smallest, self.farthest, _EFFICIENCY_COUNTS).round())
        counts = counts[(counts >= max(smallest, 1)) & (counts <= max(self._counts[-1], math.ceil(smallest)))]
        curve_has_an_end = self.peak.value is not None or self.turns_over

        def last_efficient(unit_times: Floats) -> int | None:
            inefficient = np.flatnonzero(counts * unit_times > most_worker_time)
            if len(inefficient):
                return int(counts[max(inefficient[0] - 1, 0)])
            return int(counts[-1]) if curve_has_an_end else None

        times = self.basis.at(counts)
        return Estimate(last_efficient(times.value), low=last_efficient(times.high), high=last_efficient(times.low))

    def _chances(self, target: Target, counts: Floats, times: Times) -> Floats:
        chances = times.chance(target.limits(counts))
        if self.failures:
            return chances * (1 - np.interp(np.log(counts), np.log(self.failures.workers), self.failures.shares))
        return chances

    def _first(self, meets: Callable[[Floats, Times], Bools]) -> int | None:
        enough = self._counts[meets(self._counts, self._times)]
        if not len(enough):
            return None
        # Large counts lie apart in the grid, so those that it skipped before the first are tried too.
        first = enough[0]
        previous = self._counts[self._counts < first].max(initial=0)
        skipped = np.arange(previous + 1, first)
        return int(skipped[meets(skipped, self.basis.at(skipped))].min(initial=first))

    @property
    def farthest(self) -> float:
        return float(min(self.basis.workers[-1] * _REACH, limits.WORKERS))

    @property
    def _most_advised(self) -> int:
        """The peak, the fastest count of a curve that turns over, or the reach: whichever comes first."""
        most = self.farthest
        if self.peak.value is not None:
            # The USL is quicker at n + 1 than at n as long as n (n + 1) is below the peak's square.
            most = min(most, math.ceil((math.sqrt(1 + 4 * self.peak.value**2) - 1) / 2))
        fastest = _fastest_count(self.basis)
        if self.turns_over and fastest < self.basis.workers[-1]:
            most = min(most, fastest)
        return max(math.floor(most), 1)

    @cached_property
    def _counts(self) -> Floats:
        """A grid over the whole counts that may be advised."""
        most = self._most_advised
        spread = np.geomspace(1, most, _SPREAD_COUNTS)
        counts = np.concatenate([np.arange(1, _EVERY_COUNT_UP_TO), spread, self.basis.workers]).round()
        return np.unique(counts[(counts >= 1) & (counts <= most)])

    @cached_property
    def _times(self) -> Times:
        return self.basis.at(self._counts)


def _not_below_the_counts(peak: Estimate, basis: Basis, lacks_fit: bool) -> Estimate:
    """The law may not put the peak below the counts measured or, where it lacks fit, below the fastest of them."""
    least = _fastest_count(basis) if lacks_fit else float(basis.workers[0])
    if peak.value is None or peak.value >= least:
        return peak
    return Estimate(least, peak.low, peak.high and max(peak.high, least))


def _fastest_count(basis: Basis) -> float:
    return float(basis.workers[basis.log_time.argmin()])
