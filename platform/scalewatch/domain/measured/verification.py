"""Runs at one count that put sizing advice to the test. They count for `size` alone, and stay out of the history."""

from dataclasses import dataclass

from scalewatch.domain.measured.series import Metric

# A count is proven by no fewer runs.
FEWEST_PROVING_RUNS = 3


@dataclass(frozen=True)
class Goal:
    """What a sweep that verifies must show. It ends with the first run that does not."""

    metric: Metric
    value: float
    """The most seconds, or the least throughput."""
    family: str
    """Of the series that the advice is for."""

    def is_met_by(self, value: float | None) -> bool:
        if value is None:
            return False
        return value <= self.value if self.metric == "time" else value >= self.value


@dataclass(frozen=True)
class Verification:
    """One such sweep, as it is stored."""

    sweep: int
    """Its id."""
    workers: int
    size: float | None
    values: tuple[float, ...]
    """Of its successful timed trials."""
    failed: int
    """How many trials failed."""
    planned_runs: int
    worker_seconds: float
    """What it cost, with its warm-ups."""
