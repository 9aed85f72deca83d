"""A curve that can be asked for the fewest workers that meet a target."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.sizing.basis import Basis, Times
from scalewatch.analysis.sizing.forecast import basis_of
from scalewatch.domain import limits
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.warning import WarningCode

# No advice goes further than this many times the largest count measured.
_REACH = 64
# On a curve that levels off, the best count is the first whose time is within this factor of the least.
_AS_GOOD_AS_BEST = 1.001
# A time that meets a target exactly must not miss it by a rounding error.
_ROUNDING = 1 + 1e-9
# There may be millions of counts, so a search tries each up to this one, and so many more spread evenly in log N.
_EVERY_COUNT_UP_TO = 1024
_SPREAD_COUNTS = 2000
# The efficiency floor is looked for among this many counts, spread likewise.
_EFFICIENCY_COUNTS = 4000


@dataclass(frozen=True, eq=False)
class Outlook:
    """A basis for forecasts, with the count past which more workers do not help."""

    basis: Basis
    peak: Estimate
    """The count with the least time; without a value where there is none."""
    turns_over: bool
    """Whether the measurements themselves got slower at the largest count."""

    @classmethod
    def of(cls, fit: Fit) -> "Outlook":
        codes = {warning.code for warning in fit.warnings}
        basis = basis_of(fit)
        peak = fit.usl.peak if fit.usl else UNKNOWN
        # The law may not put the peak below the counts measured or, where it fits poorly, below the fastest of them.
        least_peak = _fastest_count(basis) if WarningCode.POOR_FIT in codes else float(basis.workers[0])
        if peak.value is not None and peak.value < least_peak:
            peak = Estimate(least_peak, peak.low, peak.high and max(peak.high, least_peak))
        return cls(basis, peak, turns_over=WarningCode.RETROGRADE in codes)

    def fewest(self, unit_time: float, cautious: bool = False, shared_seconds: float = 0.0) -> int | None:
        """The fewest workers that take at most this time per unit of work; if `cautious`, by the slow end.

        `shared_seconds` are added to a run that does a unit of work for each worker.
        """

        def those_that_meet_it(counts: Floats, times: Times) -> Floats:
            taken = (times.high if cautious else times.value) + shared_seconds / counts
            return counts[taken <= unit_time * _ROUNDING]

        enough = those_that_meet_it(self._counts, self._times)
        if not len(enough):
            return None
        # Large counts lie apart in the grid, so those that it skipped before the first are tried too.
        first = enough[0]
        previous = self._counts[self._counts < first].max(initial=0)
        skipped = np.arange(previous + 1, first)
        return int(those_that_meet_it(skipped, self.basis.at(skipped)).min(initial=first))

    def best(self) -> int | None:
        """The fewest workers that all but reach the best time. None where no count has a forecast."""
        times = self._times.value
        return None if np.isnan(times).all() else self.fewest(_AS_GOOD_AS_BEST * float(np.nanmin(times)))

    def efficient_up_to(self, floor: float) -> Estimate:
        """The last count before efficiency, against the smallest count measured, first falls under the floor."""
        measured = self.basis.workers
        if len(measured) < 2 or measured[-1] < 1:
            return UNKNOWN
        smallest = measured[0]
        most_worker_time = smallest * math.exp(self.basis.log_time[0]) / floor * _ROUNDING
        counts = np.unique(np.geomspace(smallest, self._farthest, _EFFICIENCY_COUNTS).round())
        counts = counts[(counts >= max(smallest, 1)) & (counts <= max(self._counts[-1], math.ceil(smallest)))]
        curve_has_an_end = self.peak.value is not None or self.turns_over

        def last_efficient(unit_times: Floats) -> int | None:
            inefficient = np.flatnonzero(counts * unit_times > most_worker_time)
            if len(inefficient):
                return int(counts[max(inefficient[0] - 1, 0)])
            return int(counts[-1]) if curve_has_an_end else None

        times = self.basis.at(counts)
        return Estimate(last_efficient(times.value), low=last_efficient(times.high), high=last_efficient(times.low))

    @property
    def _farthest(self) -> float:
        return float(min(self.basis.workers[-1] * _REACH, limits.WORKERS))

    @property
    def _most_advised(self) -> int:
        """The peak, the fastest count of a curve that turns over, or the reach: whichever comes first."""
        most = self._farthest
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


def _fastest_count(basis: Basis) -> float:
    return float(basis.workers[basis.log_time.argmin()])
