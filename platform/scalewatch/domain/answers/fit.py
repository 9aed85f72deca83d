"""Amdahl's law and the USL for one version in one series."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Self

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.series import Metric, Mode, Series
from scalewatch.domain.viewable import WithTrials
from scalewatch.domain.warning import CodedWarning

LawName = Literal["amdahl", "usl"]
LossName = Literal["log-time", "throughput"]

# Beta is apart from 0 where even the low end of its interval adds this share to the time at the largest count.
_LEAST_BETA_SHARE = 0.02


@dataclass(frozen=True, slots=True)
class Point:
    """What was measured at one worker count. Ratios are against the smallest count."""

    workers: int | float
    values: tuple[float, ...]
    """Each trial's time or total throughput, in the fit's unit, outliers included."""
    outliers: tuple[float, ...]
    """Those of the values that the fit sets aside."""
    typical: Estimate
    """The value of a usual run: the weighted geometric mean, without outliers."""
    speedup: Estimate
    """Not determined where no chain of sweeps links this count to the smallest."""
    efficiency: Estimate
    """The speedup as a share of the perfect one."""
    karp_flatt: Estimate | None
    """The alpha that this speedup implies; None at the smallest count, and where no alpha does."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """The time or the total throughput of one run at a count, with its 95% interval."""

    workers: int | float
    value: float | None
    """In the fit's unit. None where nothing can be said, or only two bounds are known."""
    low: float | None
    high: float | None
    p90: float | None = None
    """What nine runs in ten do no worse than: the most time, or the least throughput. None for a best case."""

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.value, self.low, self.high)


@dataclass(frozen=True, slots=True)
class Band:
    """Where a fitted curve lies, and how far it could be off. Its spread is scaled so that 1 deviation is 95%."""

    log_t1: float
    """The log of a single worker's time per unit of work."""
    spread: tuple[float, ...] | None
    """The covariance of (log T1, alpha, beta), row by row; None where no scatter is left to estimate it from."""


@dataclass(frozen=True, slots=True)
class Amdahl:
    """T(N) = T1 · (alpha + (1 − alpha) / N)."""

    alpha: Estimate
    """The serial share of a single worker's time, from 0 to 1."""
    ceiling: Estimate
    """1 / alpha: no count gives more speedup over a single worker."""
    single_worker: Estimate
    """The time or the throughput at N = 1 by the law, in the fit's unit; unknown where the law has no intervals."""
    band: Band = field(metadata=PRIVATE, repr=False)


@dataclass(frozen=True, slots=True)
class Usl:
    """Amdahl's law plus T1 · beta · (N − 1)."""

    alpha: Estimate
    """The serial share of a single worker's time, from 0 to 1."""
    beta: Estimate
    """The share of a single worker's time that each further worker adds."""
    peak: Estimate
    """The count past which more workers are slower; without a value where beta is 0."""
    single_worker: Estimate
    """The time or the throughput at N = 1 by the law, in the fit's unit; unknown where the law has no intervals."""
    band: Band = field(metadata=PRIVATE, repr=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class Fit(WithTrials):
    """Both laws for one set of measurements."""

    metric: Metric
    unit: str
    """Of the values: seconds, or that of the throughput."""
    mode: Mode
    points: tuple[Point, ...]
    """By rising count."""
    amdahl: Amdahl | None
    """None with fewer than two counts that sweeps link."""
    usl: Usl | None
    """None with fewer than three."""
    forecasts: tuple[Forecast, ...] = ()
    """At the counts that were asked for."""
    warnings: tuple[CodedWarning, ...]
    lacks_fit: bool = field(default=False, metadata=PRIVATE, repr=False)
    """Whether the law misses the measurements by more than their noise, if only by a little."""
    sweeps: tuple[int, ...] = field(default=(), metadata=PRIVATE, repr=False, compare=False)
    """The ids of the version's current sweeps; empty for a fit that is not stored."""
    earlier_sweeps: int = field(default=0, metadata=PRIVATE, repr=False, compare=False)
    """How many more it has, from before a confirmed change."""

    @property
    def law(self) -> LawName | None:
        """The law that `alpha` comes from."""
        if self.usl:
            return "usl"
        return "amdahl" if self.amdahl else None

    @property
    def alpha(self) -> Estimate | None:
        """The USL's alpha, or Amdahl's where the counts are too few for that."""
        law = self.usl or self.amdahl
        return law.alpha if law else None

    @property
    def single_worker(self) -> Estimate | None:
        """A single worker's seconds or throughput: by the law of `alpha`, or else as measured."""
        if law := self.usl or self.amdahl:
            return law.single_worker
        point = self.point_at(1)
        return point.typical if point else None

    @property
    def peak(self) -> Estimate | None:
        """The USL's peak, where the data sets beta apart from 0. Only then are beta and the peak worth showing."""
        if not self.usl or not self.usl.beta.low:
            return None
        alpha, largest = self.usl.alpha.value or 0.0, self.points[-1].workers
        least_share = self.usl.beta.low * (largest - 1) / (alpha + (1 - alpha) / largest)
        return self.usl.peak if least_share >= _LEAST_BETA_SHARE else None

    def point_at(self, workers: float) -> Point | None:
        return next((point for point in self.points if point.workers == workers), None)


@dataclass(frozen=True, kw_only=True, repr=False)
class VersionFit(Fit):
    """A fit, with the version and series that it describes."""

    service: str
    experiment: str
    series: Series
    version: str
    candidate: bool = False
    """Whether the version is a candidate, and not a release."""
    measured_at: datetime | None
    """When its newest sweep was measured; None where that is not known."""

    @classmethod
    def of(cls, fit: Fit, measured_at: datetime | None, *, series: Series, version: str, candidate: bool) -> Self:
        return cls(
            **vars(fit),
            service=series.service,
            experiment=series.experiment,
            series=series,
            version=version,
            candidate=candidate,
            measured_at=measured_at,
        )
