"""How many workers a service needs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from scalewatch.domain.answers.capacity import Capacity
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.series import Metric, Series
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import WithTrials
from scalewatch.domain.warning import CodedWarning

SECONDS_PER_HOUR = 3600


def cost_of_a_run(run: Forecast, price: float) -> Estimate:
    """For a forecast in seconds, at a price per worker hour."""
    return run.estimate.times(run.workers * price / SECONDS_PER_HOUR)


class Assumption(TextEnum):
    """What the serial time does as the data grows."""

    SERIAL_STAYS = "serial-stays"
    SERIAL_GROWS = "serial-grows"
    """In proportion to the data."""


@dataclass(frozen=True, kw_only=True)
class SizingQuestion:
    """What `size` is asked. It has at most one target, and at most one of a size and a growth."""

    at: tuple[float, ...] = ()
    """The counts to forecast; if empty, those measured and those advised."""
    deadline: float | None = None
    """The seconds that a run may take."""
    throughput: float | None = None
    """The rate to reach: in the series' own unit, or for a timed series in units of size per second."""
    latency: float | None = None
    """The seconds that a request may take. The answer is then the most clients."""
    confidence: float = 0.9
    """The chance with which the advised count must meet that target."""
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

    is_measured: bool = False
    """False where there are only imported ones."""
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
    host_shares_are_own: bool = False
    """Whether other programs' share was measured, and so is not in those."""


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


@dataclass(frozen=True)
class Tally:
    """How the runs at one count did against the target."""

    workers: int | float
    runs: int
    """With those that failed."""
    met: int
    values: tuple[float, ...] = field(metadata=PRIVATE, repr=False)
    """Of those that did not fail, as measured."""
    needed: int = field(metadata=PRIVATE, repr=False)
    """How many runs it takes to prove the count."""

    @property
    def has_missed(self) -> bool:
        return self.met < self.runs

    @property
    def is_proven(self) -> bool:
        return self.met == self.runs >= self.needed


@dataclass(frozen=True)
class Odds:
    workers: int
    chance: float
    """That a run meets the target."""


@dataclass(frozen=True)
class Fewer:
    """What one worker less would do."""

    forecast: Forecast
    chance: float
    tally: Tally | None
    step_from: int | None
    """The first count that takes as long, where a replay shows that the tasks then need another wave."""


@dataclass(frozen=True)
class Choice:
    """The count that an answer leads with: the one that was verified, or else the advised one."""

    forecast: Forecast
    chance: float
    tally: Tally | None
    """None where it has not been run."""
    fewer: Fewer | None


@dataclass(frozen=True, kw_only=True)
class Grounds:
    """What the forecasts rest on."""

    counts: tuple[float, ...]
    """Those at which the version has run, rising."""
    sizes: tuple[float, ...]
    """Likewise; empty where the series has no size."""
    is_runnable: bool
    """Whether scalewatch measured it, and so can run it again."""
    borrowed_from: tuple[str, ...]
    """The earlier versions that gave the shape at further counts, oldest first."""
    replayed_tasks: int | None
    """How many the graph has whose replay gave the steps; None without one."""
    history_runs: int | None
    """How many runs, each with its own size and count, were fitted together; None for sweeps."""
    slow_runs: tuple[int, int] | None
    """How many runs were slow, and of how many; None where they do not recur."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Sizing(WithTrials):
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
    confidence: float
    """As asked, between 0 and 1."""
    cold_seconds: float | None
    """What a cold start adds to each forecast; None where that was not asked for, or not measured."""
    workers_advised: int | None
    """The fewest that meet the target with that confidence; None where no count does, or no target was given."""
    chance: float | None
    """That a run on those meets the target."""
    workers_proven: int | None
    """The fewest whose measured runs, three or more, all met it."""
    verified: Tally | None
    """The fewest that a verification has proven."""
    likeliest: Odds | None
    """The count with the best chance, where none is advised and one is worth a try."""
    capacity: Capacity | None = None
    """Where a latency was asked for. The four counts are then the most that stay within it."""
    rank: int | None = None
    """By cost, among the shapes and environments that do the same work and meet the target; from 1."""
    workers: int | None
    """The fewest that meet the target by the estimate; None where no count up to the peak does, or none was given."""
    workers_cautious: int | None
    """Likewise, by the slow end of its interval."""
    forecasts: tuple[Forecast, ...]
    rates: tuple[Forecast, ...] = ()
    """The same in units of size per second, where a timed series was asked for a throughput."""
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
    fit: VersionFit = field(metadata=PRIVATE, repr=False)
    """Of the measurements, for a chart."""
    price: float | None = field(metadata=PRIVATE, repr=False)
    """Of a worker for an hour."""
    choice: Choice | None = field(metadata=PRIVATE, repr=False)
    proof: Tally | None = field(metadata=PRIVATE, repr=False)
    """That of `workers_proven`."""
    miss: Tally | None = field(metadata=PRIVATE, repr=False)
    """That of the largest count whose verification missed the target."""
    grounds: Grounds = field(metadata=PRIVATE, repr=False)
    curve: tuple[Forecast, ...] = field(metadata=PRIVATE, repr=False)
    """Forecasts close enough together to draw."""
    work: float | None = field(metadata=PRIVATE, repr=False)
    """The size of a run, per worker in weak scaling, where a timed series was asked for a throughput."""

    def cost_of(self, forecast: Forecast) -> Estimate | None:
        """Of a run for a deadline, and of an hour for a throughput. None without a price."""
        if self.price is None:
            return None
        if self.deadline is None:
            return Estimate(1, 1, 1).times(forecast.workers * self.price)
        return cost_of_a_run(forecast, self.price)

    def as_asked(self, forecast: Forecast) -> Forecast:
        """As a throughput where that was asked for, and else as it is."""
        if not self.work:
            return forecast
        work = self.work * (forecast.workers if self.series.mode == "weak" else 1)
        seconds = forecast.value, forecast.high, forecast.low, forecast.p90
        return Forecast(forecast.workers, *(each and work / each for each in seconds))


def by_work(sizings: Sequence[Sizing]) -> list[list[Sizing]]:
    """The answers of each list differ only in their environment."""
    groups = defaultdict(list)
    for sizing in sizings:
        groups[replace(sizing.series, environment="", size=sizing.size).identity].append(sizing)
    return list(groups.values())
