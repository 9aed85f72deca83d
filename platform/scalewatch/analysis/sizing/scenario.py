"""The run that a sizing question is about: a version at some data size, on a warm or a cold cluster."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.sizing import growth
from scalewatch.analysis.sizing.basis import Times
from scalewatch.analysis.sizing.forecast import as_forecasts
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.answers.sizing import Assumption, ClusterFacts, SizingQuestion
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats

# A file may hold hundreds of counts, and an answer lists only about this many of them.
MOST_LISTED = 12


@dataclass(frozen=True, kw_only=True, eq=False)
class Scenario:
    """Its forecasts come from a single curve, or lie between two `bounds`."""

    fit: VersionFit
    """That of the series which the answer is given for."""
    factor: float
    """The size asked about, as a multiple of that series' own."""
    size: float | None
    """The size asked about; None where the series has no size."""
    measured_sizes: Sequence[float]
    """Of all the series that differ only in size, rising."""
    cold_seconds: float | None
    """What a cold start adds to a run; None where that was not asked for, or not measured."""
    as_measured: Outlook
    """The curve at the series' own size."""
    hopeful: Outlook
    """The curve at the size asked about; with bounds, the quicker of the two."""
    bounds: Mapping[Assumption, Outlook]
    """The two curves that enclose the truth where a single size cannot show how the time grows; else empty."""

    @classmethod
    def of(cls, fits: Sequence[VersionFit], question: SizingQuestion, facts: ClusterFacts) -> "Scenario":
        """`fits` differ only in size. The first is the one that the answer is given for."""
        fit, own_size = fits[0], fits[0].series.size
        factor = question.size / own_size if question.size and own_size else (question.grow or 1.0)
        as_measured = Outlook.of(fit)
        by_size = {other.series.size: Outlook.of(other) for other in fits if other.series.size}

        bounds: dict[Assumption, Outlook] = {}
        if factor == 1:
            hopeful = as_measured
        elif own_size and fit.alpha and len(by_size) > 1:
            hopeful = growth.at_size(by_size, own_size, own_size * factor)
        else:
            # With no alpha, all of the time may be serial.
            stays = growth.serial_stays(as_measured, factor, fit.alpha) if fit.alpha else as_measured
            grows = growth.serial_grows(as_measured, factor)
            bounds = {Assumption.SERIAL_STAYS: stays, Assumption.SERIAL_GROWS: grows}
            hopeful = grows if factor < 1 else stays
        return cls(
            fit=fit,
            factor=factor,
            size=int_if_whole(question.size or own_size * factor) if own_size else None,
            measured_sizes=sorted(by_size),
            cold_seconds=_cold_seconds(fit, facts) if question.cold else None,
            as_measured=as_measured,
            hopeful=hopeful,
            bounds=bounds,
        )

    @property
    def grow(self) -> float | None:
        """The factor, or None at the series' own size."""
        return None if self.factor == 1 else self.factor

    @property
    def outlooks(self) -> list[Outlook]:
        """The two bounds, or the single curve."""
        return list(self.bounds.values()) or [self.hopeful]

    @property
    def is_outside_measured_sizes(self) -> bool:
        if self.grow is None:
            return False
        return self.size is None or not self.measured_sizes[0] <= self.size <= self.measured_sizes[-1]

    @property
    def measured_counts(self) -> list[float]:
        return [point.workers for point in self.fit.points]

    @property
    def sample_of_counts(self) -> list[float]:
        """The counts measured, thinned evenly where they are too many to list."""
        counts = self.measured_counts
        return counts[:: math.ceil(len(counts) / MOST_LISTED)]

    def forecasts(self, counts: Sequence[float], bound: Outlook | None = None) -> tuple[Forecast, ...]:
        """At each distinct count, rising, with any cold start. By the whole scenario, or by one of its bounds."""
        workers = np.unique(np.array(counts, dtype=float))
        times = bound.basis.at(workers) if bound else self._times(workers)
        return as_forecasts(self.fit, workers, times, added_seconds=self.cold_seconds or 0.0)

    def warm_forecasts(self, counts: Sequence[float]) -> tuple[Forecast, ...]:
        workers = np.array(counts, dtype=float)
        return as_forecasts(self.fit, workers, self._times(workers))

    def peak(self) -> Estimate:
        return _enclosing([outlook.peak for outlook in self.outlooks])

    def efficient_up_to(self, floor: float) -> Estimate:
        return _enclosing([outlook.efficient_up_to(floor) for outlook in self.outlooks])

    def _times(self, workers: Floats) -> Times:
        """Between two bounds, only the ends are known."""
        if not self.bounds:
            return self.hopeful.basis.at(workers)
        first, second = (outlook.basis.at(workers) for outlook in self.outlooks)
        return Times(
            value=np.full_like(workers, np.nan),
            low=np.minimum(first.low, second.low),
            high=np.maximum(first.high, second.high),
        )


def _cold_seconds(fit: VersionFit, facts: ClusterFacts) -> float | None:
    """Starting the cluster, and what the first run on fresh workers takes more than a warm one."""
    if facts.startup_seconds is None or fit.metric != "time":
        return None
    warm_seconds = fit.points[-1].typical.value or 0
    return facts.startup_seconds + max((facts.first_run_seconds or 0) - warm_seconds, 0)


def _enclosing(estimates: Sequence[Estimate]) -> Estimate:
    """A single estimate as it is; for several, an interval around them all, with no value."""
    if len(estimates) == 1:
        return estimates[0]
    lows = [estimate.low for estimate in estimates if estimate.low is not None]
    highs = [estimate.high for estimate in estimates if estimate.high is not None]
    if not lows:
        return UNKNOWN
    all_have_an_end = len(highs) == len(estimates)
    return Estimate(None, min(lows), max(highs) if all_have_an_end else None)
