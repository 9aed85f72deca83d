"""How many workers a service needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit, Forecast
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.series import Metric, Series
from scalewatch.domain.warning import CodedWarning

Assumption = Literal["serial-stays", "serial-grows"]


@dataclass(frozen=True, kw_only=True)
class SizingQuestion:
    """The deadline is in seconds. Prices and memory that are None come from the experiment."""

    at: tuple[float, ...] = ()
    deadline: float | None = None
    throughput: float | None = None
    size: float | None = None
    grow: float | None = None
    cold: bool = False
    efficiency: float = 0.5
    memory: int | None = None
    cost_per_worker_hour: float | None = None
    runs_per_month: float | None = None


@dataclass(frozen=True)
class MemoryFootprint:
    """The median peak memory of a worker at one count and size, and whether it spilled to disk."""

    workers: float
    size: float | None
    peak_bytes: float
    spilled: bool


@dataclass(frozen=True)
class ClusterFacts:
    """What sweeps recorded beside their times. Imported ones have none of it."""

    startup_seconds: float | None = None
    first_run_seconds: float | None = None
    worker_memory_bytes: int | None = None
    footprints: tuple[MemoryFootprint, ...] = ()
    # Of a local cluster, by count: the share of the host's CPUs that the trials themselves took.
    host_shares: Mapping[float, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Cost:
    workers: int | float
    per_run: Estimate
    per_month: Estimate | None


@dataclass(frozen=True)
class NextSweep:
    """The measurement that would tell most: five trials at each of these counts."""

    workers: tuple[int | float, ...]
    size: float | None
    grow: float | None
    worker_hours: Estimate | None
    cost: Estimate | None


@dataclass(frozen=True)
class GrowthBound:
    """The answer for more data, under one of the two assumptions that enclose the truth."""

    assumption: Assumption
    workers: int | None
    workers_cautious: int | None
    forecasts: tuple[Forecast, ...]


@dataclass(frozen=True, kw_only=True)
class Sizing:
    """`workers` meets the target by the estimate, and `workers_cautious` by the slow end of its interval.

    Either is None where no count up to the peak does, or no target was given. Where there are
    `bounds`, they are the counts of the hopeful and of the gloomy one, and no forecast has a value.
    """

    service: str
    experiment: str
    series: Series
    version: str
    measured_at: datetime | None
    metric: Metric
    unit: str
    size: float | None
    grow: float | None
    deadline: float | None
    throughput: float | None
    cold_seconds: float | None
    workers: int | None
    workers_cautious: int | None
    forecasts: tuple[Forecast, ...]
    best: Forecast | None
    peak: Estimate
    efficiency: float
    efficient_up_to: Estimate
    bounds: tuple[GrowthBound, ...]
    currency: str | None
    costs: tuple[Cost, ...]
    measure_next: NextSweep | None
    warnings: tuple[CodedWarning, ...]
    fit: Fit = field(metadata=PRIVATE, repr=False)
    curve: tuple[Forecast, ...] = field(metadata=PRIVATE, repr=False)
