"""How much load a service takes within a latency."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.json_values import PRIVATE


@dataclass(frozen=True)
class Latencies:
    """Those of one version's trials."""

    statistic: str | None
    """Such as `mean` or `p99`; None where it is not known."""
    by_count: Mapping[float, Sequence[float]]
    """In seconds."""


@dataclass(frozen=True)
class LatencyPoint:
    workers: int | float
    seconds: float
    """Of a usual run."""
    runs: int
    """How many were measured at this count; 0 between the counts."""


@dataclass(frozen=True, kw_only=True)
class Capacity:
    """What stands behind an answer to `--latency`. The answer's counts are then the most, and not the fewest."""

    limit: float
    """As asked, in seconds."""
    statistic: str | None
    """Such as `mean` or `p99`; None where it is not known."""
    latency: Estimate | None
    """Of a run at the advised count, in seconds; None where no count is advised."""
    throughput: Estimate | None
    """At the advised count; None where there is none, or only a percentile was measured."""
    throughput_unit: str | None
    first_beyond: LatencyPoint | None
    """The smallest count measured that passed the limit; None where there is none."""
    curve: tuple[LatencyPoint, ...] = field(metadata=PRIVATE, repr=False)
    """The counts measured, and enough between them to draw."""

    @property
    def name(self) -> str:
        return f"{self.statistic} latency" if self.statistic else "latency"
