"""Amdahl's law and the USL for one version in one series."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.series import Metric, Mode, Series
from scalewatch.domain.warning import CodedWarning

LawName = Literal["amdahl", "usl"]
LossName = Literal["log-time", "throughput"]


@dataclass(frozen=True, slots=True)
class Point:
    """What was measured at one worker count. Ratios are against the smallest count."""

    workers: int | float
    values: tuple[float, ...]
    outliers: tuple[float, ...]
    typical: Estimate
    speedup: Estimate
    efficiency: Estimate
    karp_flatt: Estimate | None


@dataclass(frozen=True, slots=True)
class Forecast:
    """The time or the total throughput of one run at a count, with its 95% interval."""

    workers: int | float
    value: float | None
    low: float | None
    high: float | None

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.value, self.low, self.high)


@dataclass(frozen=True, slots=True)
class Band:
    """Where a fitted curve lies, and how far it could be off.

    `spread` is the covariance of (log T1, alpha, beta), row by row, scaled so that one standard
    deviation is the 95% interval. It is None where no scatter is left to estimate it from.
    """

    log_t1: float
    spread: tuple[float, ...] | None


@dataclass(frozen=True, slots=True)
class Amdahl:
    """T(N) = T1 · (alpha + (1 − alpha) / N). No count gives more speedup than the ceiling."""

    alpha: Estimate
    ceiling: Estimate
    single_worker: Estimate
    band: Band = field(metadata=PRIVATE, repr=False)


@dataclass(frozen=True, slots=True)
class Usl:
    """Amdahl's law plus T1 · beta · (N − 1). Past the peak, more workers are slower."""

    alpha: Estimate
    beta: Estimate
    peak: Estimate
    single_worker: Estimate
    band: Band = field(metadata=PRIVATE, repr=False)


@dataclass(frozen=True, kw_only=True)
class Fit:
    """Both laws for one set of measurements. A law is None where the counts are too few for it."""

    metric: Metric
    unit: str
    mode: Mode
    points: tuple[Point, ...]
    amdahl: Amdahl | None
    usl: Usl | None
    forecasts: tuple[Forecast, ...] = ()
    warnings: tuple[CodedWarning, ...]

    @property
    def law(self) -> LawName | None:
        """The law that `alpha` comes from."""
        return "usl" if self.usl else "amdahl" if self.amdahl else None

    @property
    def alpha(self) -> Estimate | None:
        """The USL's alpha, or Amdahl's where the counts are too few for that."""
        law = self.usl or self.amdahl
        return law.alpha if law else None


@dataclass(frozen=True, kw_only=True)
class VersionFit(Fit):
    """A fit, with the version and series that it describes."""

    service: str
    experiment: str
    series: Series
    version: str
    candidate: bool = False
    measured_at: datetime | None
