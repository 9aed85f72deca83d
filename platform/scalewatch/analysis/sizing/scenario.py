"""The run that a sizing question is about: a version at some data size, on a warm or a cold cluster."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.sizing.curves import Curves, curves_for
from scalewatch.analysis.sizing.evidence import Evidence
from scalewatch.analysis.sizing.forecast import as_forecasts
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.target import Target, target_of
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.answers.sizing import Assumption, ClusterFacts, SizingQuestion
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats

# A file may hold hundreds of counts, and an answer lists only about this many of them.
_MOST_LISTED = 12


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
    question: SizingQuestion
    curves: Curves

    @classmethod
    def of(
        cls, fits: Sequence[VersionFit], question: SizingQuestion, facts: ClusterFacts, evidence: Evidence
    ) -> "Scenario":
        """`fits` differ only in size. The first is the one that the answer is given for."""
        fit, own_size = fits[0], fits[0].series.size
        factor = question.size / own_size if question.size and own_size else (question.grow or 1.0)
        return cls(
            fit=fit,
            factor=factor,
            size=int_if_whole(question.size or own_size * factor) if own_size else None,
            measured_sizes=sorted(other.series.size for other in fits if other.series.size),
            cold_seconds=_cold_seconds(fit, facts) if question.cold else None,
            question=question,
            curves=curves_for(fits, factor, facts, evidence, question.at),
        )

    @property
    def hopeful(self) -> Outlook:
        return self.curves.hopeful

    @property
    def bounds(self) -> Mapping[Assumption, Outlook]:
        return self.curves.bounds

    @property
    def work(self) -> float:
        """The units of work that a timed run does; in weak scaling, for each worker."""
        return self.size or self.factor

    @cached_property
    def target(self) -> Target | None:
        return target_of(self.question, self.fit, self.work, self.cold_seconds)

    def chances(self, counts: Sequence[float]) -> list[float]:
        """That a run meets the target. Between two bounds, by the worse."""
        assert self.target is not None
        workers = np.array(counts, dtype=float)
        chances: list[float] = np.min([each.chances(self.target, workers) for each in self.outlooks], axis=0).tolist()
        return chances

    def chance(self, count: float) -> float:
        return self.chances([count])[0]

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
        return self.curves.measured_counts

    @property
    def sample_of_counts(self) -> list[float]:
        """The counts measured, thinned evenly where they are too many to list."""
        counts = self.measured_counts
        return counts[:: math.ceil(len(counts) / _MOST_LISTED)]

    def forecasts(self, counts: Sequence[float], bound: Outlook | None = None) -> tuple[Forecast, ...]:
        """At each distinct count, rising, with any cold start. By the whole scenario, or by one of its bounds."""
        workers = np.unique(np.array(counts, dtype=float))
        return self._forecasts([bound] if bound else self.outlooks, workers, self.cold_seconds or 0.0)

    def warm_forecasts(self, counts: Sequence[float]) -> tuple[Forecast, ...]:
        return self._forecasts(self.outlooks, np.array(counts, dtype=float), 0.0)

    def peak(self) -> Estimate:
        return _enclosing([outlook.peak for outlook in self.outlooks])

    def efficient_up_to(self, floor: float) -> Estimate:
        return _enclosing([outlook.efficient_up_to(floor) for outlook in self.outlooks])

    def _forecasts(self, outlooks: Sequence[Outlook], workers: Floats, added_seconds: float) -> tuple[Forecast, ...]:
        by_outlook = [as_forecasts(self.fit, workers, each.basis.at(workers), added_seconds) for each in outlooks]
        return by_outlook[0] if len(outlooks) == 1 else tuple(map(_between, *by_outlook))


def _between(first: Forecast, second: Forecast) -> Forecast:
    """Of two bounds for a time, only the ends are known."""
    if not (first.low and second.low and first.high and second.high and first.p90 and second.p90):
        return Forecast(first.workers, None, None, None)
    low, high, p90 = min(first.low, second.low), max(first.high, second.high), max(first.p90, second.p90)
    return Forecast(first.workers, None, low, high, p90)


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
