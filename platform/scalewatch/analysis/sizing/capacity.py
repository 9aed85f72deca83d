"""The most clients that stay within a latency.

Latency bends upwards as the load grows, so a straight line between two counts errs on the safe side. Nothing is said
beyond the largest count, as the knee may lie just behind it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from scalewatch.analysis.sizing.forecast import with_forecasts
from scalewatch.analysis.sizing.times import ROUNDING
from scalewatch.domain.answers.capacity import Capacity, Latencies, LatencyPoint
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.series import MEAN, percentile_of
from scalewatch.domain.warning import CodedWarning, WarningCode

_UPPER_END = 0.975
_RUNS_FOR_PROOF = 3
_CURVE_POINTS = 60
# These say that the measurements are in doubt. The others are about the laws, on which this answer does not rest.
_OF_THE_MEASUREMENTS = (WarningCode.TRIALS_FAILED, WarningCode.HOST_SATURATED, WarningCode.FOREIGN_LOAD)


def own_latencies(fit: VersionFit) -> Latencies:
    """Of a series that measures nothing else."""
    by_count = {point.workers: point.values for point in fit.points}
    return Latencies(percentile_of(fit.metric, fit.unit) or MEAN, by_count)


class _Curve:
    def __init__(self, latencies: Latencies) -> None:
        self.counts = sorted(latencies.by_count)
        self.runs = [latencies.by_count[count] for count in self.counts]
        logs = [np.log(runs) for runs in self.runs]
        self.typical = np.exp([each.mean() for each in logs])
        self.freedom = sum(len(each) - 1 for each in logs)
        squares = np.array([((each - each.mean()) ** 2).sum() for each in logs])
        pooled = squares.sum() / max(self.freedom, 1)
        # Scatter grows with the load, so a count keeps its own where that is larger.
        self._spreads = np.sqrt(
            [
                max(pooled, own / max(len(each) - 1, 1)) * (1 + 1 / len(each))
                for own, each in zip(squares, logs, strict=True)
            ]
        )

    def at_quantile(self, share: float) -> Floats:
        """For each count, what that share of further runs stay within. It needs repeats."""
        latencies: Floats = self.typical * np.exp(special.stdtrit(self.freedom, share) * self._spreads)
        return latencies

    def between(self, latencies: Floats, workers: float) -> float:
        return float(np.interp(workers, self.counts, latencies))

    def estimate(self, workers: float) -> Estimate:
        if not self.freedom:
            return Estimate(self.between(self.typical, workers), None, None)
        ends = self.typical, self.at_quantile(1 - _UPPER_END), self.at_quantile(_UPPER_END)
        return Estimate(*(self.between(each, workers) for each in ends))

    def chance(self, workers: float, limit: float) -> float | None:
        if not self.freedom:
            return None
        margin = math.log(limit / self.between(self.typical, workers)) + ROUNDING
        return float(special.stdtr(self.freedom, margin / max(self.between(self._spreads, workers), ROUNDING**2)))

    def most(self, latencies: Floats, limit: float) -> int | None:
        """Up to where the line through the latencies first passes the limit."""
        beyond = np.flatnonzero(latencies > limit * (1 + ROUNDING))
        if not len(beyond):
            return int(self.counts[-1]) or None
        if not beyond[0]:
            return None
        sides = slice(beyond[0] - 1, beyond[0] + 1)
        return int(np.interp(limit, latencies[sides], self.counts[sides]) + ROUNDING) or None

    def most_measured(self, limit: float, least_runs: int) -> int | None:
        """The largest count with that many runs, of which none there or below passed the limit."""
        most = None
        for count, runs in zip(self.counts, self.runs, strict=True):
            if max(runs) > limit * (1 + ROUNDING):
                break
            most = int(count) if len(runs) >= least_runs else most
        return most

    def points(self) -> tuple[LatencyPoint, ...]:
        runs = dict(zip(self.counts, map(len, self.runs), strict=True))
        counts = sorted({*self.counts, *np.geomspace(self.counts[0], self.counts[-1], _CURVE_POINTS).tolist()})
        return tuple(
            LatencyPoint(int_if_whole(count), self.between(self.typical, count), runs.get(count, 0)) for count in counts
        )


def with_capacity(sizing: Sizing, latencies: Latencies, limit: float, failed_workers: Sequence[float]) -> Sizing:
    """An answer without a target, turned into one for that latency."""
    curve = _Curve(latencies)
    below_failures = _below(failed_workers, curve.counts)
    if curve.freedom:
        advised = below_failures(curve.most(curve.at_quantile(sizing.confidence), limit))
        cautious = below_failures(curve.most(curve.at_quantile(_UPPER_END), limit))
    else:
        advised, cautious = below_failures(curve.most_measured(limit, 1)), None
    points = curve.points()
    throughput, unit = _throughput(sizing.fit, curve, advised) if advised else (None, None)
    capacity = Capacity(
        limit=limit,
        statistic=latencies.statistic,
        latency=curve.estimate(advised) if advised else None,
        throughput=throughput,
        throughput_unit=unit,
        first_beyond=next((point for point in points if point.runs and point.seconds > limit * (1 + ROUNDING)), None),
        curve=points,
    )
    kept = [warning for warning in sizing.warnings if warning.code in _OF_THE_MEASUREMENTS]
    return replace(
        sizing,
        capacity=capacity,
        workers_advised=advised,
        chance=curve.chance(advised, limit) if advised else None,
        workers_proven=below_failures(curve.most_measured(limit, _RUNS_FOR_PROOF)),
        workers=below_failures(curve.most(curve.typical, limit)),
        workers_cautious=cautious,
        measure_next=None,
        warnings=(*kept, *_caveats(curve)),
    )


def _below(failed_workers: Sequence[float], counts: Sequence[float]) -> Callable[[int | None], int | None]:
    """A run that failed met no limit, so no answer goes past the last count before it."""
    first_failed = min(failed_workers, default=math.inf)
    most = int(max((count for count in counts if count < first_failed), default=0))
    return lambda workers: min(workers or 0, most) or None


def _throughput(fit: VersionFit, curve: _Curve, workers: int) -> tuple[Estimate | None, str | None]:
    if fit.metric == "throughput":
        return with_forecasts(fit, [workers]).forecasts[0].estimate, fit.unit
    if percentile_of(fit.metric, fit.unit):
        return None, None
    latency = curve.estimate(workers)
    by_littles_law = (seconds and workers / seconds for seconds in (latency.value, latency.high, latency.low))
    return Estimate(*by_littles_law), "requests/s"


def _caveats(curve: _Curve) -> Iterator[CodedWarning]:
    if not curve.freedom:
        message = "No count was repeated, so the chance is not determined, and the advice is a count that was measured."
        yield CodedWarning(WarningCode.FEW_REPEATS, message, "Run each count three times.")
