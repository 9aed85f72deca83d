"""A curve that can be asked for the fewest workers that meet a target."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.sizing.forecast import Basis, Times, basis_of
from scalewatch.domain import limits
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.warning import WarningCode

# No advice goes further than this many times the largest count measured.
REACH = 64
_EVERY_COUNT_UP_TO = 1024


@dataclass(frozen=True, eq=False)
class Outlook:
    """`turns_over` is whether the measurements themselves got slower at the largest count."""

    basis: Basis
    peak: Estimate
    turns_over: bool

    @classmethod
    def of(cls, fit: Fit) -> "Outlook":
        codes, basis = {warning.code for warning in fit.warnings}, basis_of(fit)
        peak = fit.usl.peak if fit.usl else UNKNOWN
        # The law may not put the peak below a count that was measured to be faster than it says.
        measured = float(basis.workers[basis.log_time.argmin() if WarningCode.POOR_FIT in codes else 0])
        if peak.value is not None and peak.value < measured:
            peak = Estimate(measured, peak.low, peak.high and max(peak.high, measured))
        return cls(basis, peak, WarningCode.RETROGRADE in codes)

    @cached_property
    def counts(self) -> Floats:
        """The whole counts that may be advised: up to the peak, the fastest measured, or the reach."""
        workers = self.basis.workers
        most = min(workers[-1] * REACH, limits.WORKERS)
        if self.peak.value is not None:
            # The USL is quicker at n + 1 than at n as long as n (n + 1) is below the peak's square.
            most = min(most, math.ceil((math.sqrt(1 + 4 * self.peak.value**2) - 1) / 2))
        if self.turns_over and (fastest := self.basis.log_time.argmin()) < len(workers) - 1:
            most = min(most, workers[fastest])
        most = max(math.floor(most), 1)
        counts = np.concatenate([np.arange(1, _EVERY_COUNT_UP_TO), np.geomspace(1, most, 2000), workers]).round()
        return np.unique(counts[(counts >= 1) & (counts <= most)])

    @cached_property
    def _times(self) -> Times:
        return self.basis.at(self.counts)

    def fewest(self, unit_time: float, cautious: bool = False, shared_seconds: float = 0.0) -> int | None:
        """`shared_seconds` are added to a run that does a unit of work for each worker."""

        def meeting(counts: Floats, times: Times) -> Floats:
            taken = (times.high if cautious else times.value) + shared_seconds / counts
            return counts[taken <= unit_time * (1 + 1e-9)]

        found = meeting(self.counts, self._times)
        if not len(found):
            return None
        # Large counts lie apart in the grid.
        between = np.arange(self.counts[self.counts < found[0]].max(initial=0) + 1, found[0])
        return int(meeting(between, self.basis.at(between)).min(initial=found[0]))

    def best(self) -> int | None:
        """The fewest workers that come within a thousandth of the best time."""
        times = self._times.value
        return None if np.isnan(times).all() else self.fewest(1.001 * float(np.nanmin(times)))

    def efficient_up_to(self, floor: float) -> Estimate:
        """The last count before efficiency, against the smallest count measured, first falls under the floor."""
        first = self.basis.workers[0]
        if len(self.basis.workers) < 2 or self.basis.workers[-1] < 1:
            return UNKNOWN
        work = first * math.exp(self.basis.log_time[0]) / floor * (1 + 1e-9)
        counts = np.unique(np.geomspace(first, min(self.basis.workers[-1] * REACH, limits.WORKERS), 4000).round())
        counts = counts[(counts >= max(first, 1)) & (counts <= max(self.counts[-1], math.ceil(first)))]
        has_end = self.peak.value is not None or self.turns_over
        times = self.basis.at(counts)

        def last(ends: Floats) -> float | None:
            under = np.flatnonzero(counts * ends > work)
            return int(counts[max(under[0] - 1, 0)]) if len(under) else int(counts[-1]) if has_end else None

        return Estimate(last(times.value), last(times.high), last(times.low))
