"""How many workers a service needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit, Forecast
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.series import Metric, Series
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning


class Assumption(TextEnum):
    """What the serial time does as the data grows."""

    SERIAL_STAYS = "serial-stays"
    SERIAL_GROWS = "serial-grows"
    """In proportion to the data."""


@dataclass(frozen=True, kw_only=True)
class SizingQuestion:
    """What `size` is asked. It has at most one of a deadline and a throughput, and of a size and a growth."""

    at: tuple[float, ...] = ()
    """The counts to forecast; if empty, those measured and those advised."""
    deadline: float | None = None
    """The seconds that a run may take."""
    throughput: float | None = None
    """The rate to reach: in the series' own unit, or for a timed series in units of size per second."""
    size: float | None = None
    """The data size to answer for; None for that measured."""
    grow: float | None = None
    """The data size as a multiple of that measured."""
    cold: bool = False
    """Whether a run must first start its cluster."""
    efficiency: float = 0.5
    """The floor for `Sizing.efficient_up_to`, between 0 and 1."""
    memory: int | None = None
    """A worker's memory in bytes; None for that of the workers measured."""
    cost_per_worker_hour: float | None = None
    """None for the experiment's own."""
    runs_per_month: float | None = None
    """None for the experiment's own."""

    @property
    def has_target(self) -> bool:
        return self.deadline is not None or self.throughput is not None


@dataclass(frozen=True)
class MemoryFootprint:
    """A worker's memory at one count and size."""

    workers: float
    size: float | None
    peak_bytes: float
    """The median of the trials' peaks."""
    spilled: bool
    """Whether most of the trials spilled to disk."""


@dataclass(frozen=True)
class ClusterFacts:
    """What sweeps recorded beside their times. Imported ones have none of it."""

    startup_seconds: float | None = None
    """How long the cluster takes to start."""
    first_run_seconds: float | None = None
    """The wall time of the first run on fresh workers."""
    worker_memory_bytes: int | None = None
    """A worker's memory limit in the newest sweep."""
    footprints: tuple[MemoryFootprint, ...] = ()
    """At every count and size measured."""
    host_shares: Mapping[float, float] = field(default_factory=dict)
    """Of a local cluster, by count: the share of the host's CPUs that the trials themselves took."""


@dataclass(frozen=True)
class Cost:
    """Of runs at one count, in the answer's currency."""

    workers: int | float
    per_run: Estimate
    per_month: Estimate | None
    """None where the runs per month are not known."""


@dataclass(frozen=True)
class NextSweep:
    """The measurement that would tell most: five trials at each of these counts."""

    workers: tuple[int | float, ...]
    size: float | None
    """The data size to measure at; None where the series has none."""
    grow: float | None
    """That size as a multiple of the one measured; None where they are the same."""
    worker_hours: Estimate | None
    """None for a throughput, which says nothing of how long a trial takes."""
    cost: Estimate | None
    """None without worker hours or a price."""


@dataclass(frozen=True)
class GrowthBound:
    """The answer for more data, under one of the two assumptions that enclose the truth."""

    assumption: Assumption
    workers: int | None
    """The fewest that meet the target by the estimate; None where no count does, or no target was given."""
    workers_cautious: int | None
    """Likewise, by the slow end of its interval."""
    forecasts: tuple[Forecast, ...]


@dataclass(frozen=True, kw_only=True)
class Sizing:
    """The answer to a `SizingQuestion` for one series.

    Where there are `bounds`, `workers` and `workers_cautious` are the counts of the hopeful and of the
    gloomy one, and no forecast has a value.
    """

    service: str
    experiment: str
    series: Series
    version: str
    measured_at: datetime | None
    metric: Metric
    unit: str
    size: float | None
    """The data size that the answer is for; None where the series has none."""
    grow: float | None
    """That size as a multiple of the series' own; None where they are the same."""
    deadline: float | None
    """As asked, in seconds."""
    throughput: float | None
    """As asked."""
    cold_seconds: float | None
    """What a cold start adds to each forecast; None where that was not asked for, or not measured."""
    workers: int | None
    """The fewest that meet the target by the estimate; None where no count up to the peak does, or none was given."""
    workers_cautious: int | None
    """Likewise, by the slow end of its interval."""
    forecasts: tuple[Forecast, ...]
    best: Forecast | None
    """At the fewest workers that all but reach the best time; None where no count has a forecast."""
    peak: Estimate
    """The count past which more workers are slower."""
    efficiency: float
    """The floor that was asked for, between 0 and 1."""
    efficient_up_to: Estimate
    """The last count above that floor, against the smallest count measured."""
    bounds: tuple[GrowthBound, ...]
    """Two where a single size cannot show how the time grows with the data; else none."""
    currency: str | None
    costs: tuple[Cost, ...]
    """Empty without a price, and for a throughput."""
    measure_next: NextSweep | None
    """None where measuring more would tell nothing."""
    warnings: tuple[CodedWarning, ...]
    fit: Fit = field(metadata=PRIVATE, repr=False)
    """Of the measurements, for a chart."""
    curve: tuple[Forecast, ...] = field(metadata=PRIVATE, repr=False)
    """Forecasts close enough together to draw."""
