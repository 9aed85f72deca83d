"""A sweep's successful timed trials, as a file or the store holds them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints, Measurements
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version

# What an export keeps of a trial beside its value, so that warnings and overheads survive it.
LATENCY = "latency_seconds"
EXTRAS = ("tasks", "scheduler_cpu_seconds", "host_cpu_share", "cpu_wait_share", "foreign_cpu_share", LATENCY)


@dataclass(frozen=True, eq=False)
class SweepTrials:
    """Each array has an item for each trial."""

    series: Series
    version: Version
    """A candidate where it was one when the sweep was measured."""
    workers: Floats
    values: Floats
    """Seconds, or total throughput."""
    rounds: Ints
    """From 1; 0 where it is not known."""
    id: int = 0
    """The store's; 0 for a sweep that is not stored."""
    label: str = ""
    """The name that tells it from other sweeps, in a file and across databases; empty where it has none."""
    measured_at: datetime | None = None
    """None where it is not known."""
    excluded: str | None = None
    """The reason for which the sweep has been set aside; None where it counts."""
    extras: Mapping[str, Floats] = field(default_factory=dict)
    """Columns by their name in `EXTRAS`, with NaN where unknown."""
    latency_statistic: str | None = None
    """What the latencies among the extras are, such as `mean` or `p99`; None where that is not known."""
    failed_workers: tuple[float, ...] = ()
    """The count of each trial that failed. Those trials are in none of the arrays."""
    interleaving: str | None = None
    """The same for sweeps whose trials took turns, and so met the same machine; None where it ran alone."""
    experiment_file: str | None = None
    """Its path within its repository; None outside of one."""
    is_dated: bool = True
    """False where `measured_at` is only the time of its import."""

    @property
    def date(self) -> datetime | None:
        """What places it in a period: its version's release date, or else when it was measured."""
        return self.version.released_at or self.measured_at

    @property
    def known_day(self) -> datetime | None:
        """When it was measured. A file that does not say so has at best its version's date."""
        return self.measured_at if self.is_dated else self.version.released_at

    @cached_property
    def counts(self) -> frozenset[float]:
        return frozenset(self.workers.tolist())


def measurements_of(sweeps: Sequence[SweepTrials], counts: Collection[float] | None = None) -> Measurements:
    """Sweeps of one series together, at all their counts or only at these."""
    workers = np.concatenate([sweep.workers for sweep in sweeps])
    values = np.concatenate([sweep.values for sweep in sweeps])
    rounds = np.concatenate([sweep.rounds for sweep in sweeps])
    sweep_numbers = np.arange(len(sweeps)).repeat([len(sweep.values) for sweep in sweeps])
    has_others = counts is not None and not all(sweep.counts.issubset(counts) for sweep in sweeps)
    kept = np.isin(workers, list(counts or ())) if has_others else slice(None)
    series = sweeps[0].series
    return Measurements(
        workers=workers[kept],
        values=values[kept],
        sweeps=sweep_numbers[kept],
        rounds=rounds[kept].astype(int),
        metric=series.metric,
        mode=series.mode,
        unit=series.unit,
    )


def measured_together(
    old: Sequence[SweepTrials], new: Sequence[SweepTrials]
) -> tuple[list[SweepTrials], list[SweepTrials]] | None:
    """Of two versions' sweeps, those that were interleaved with the new version's latest. None where none were."""
    interleaving = new[-1].interleaving if new else None
    partners = [sweep for sweep in old if interleaving and sweep.interleaving == interleaving]
    return (partners, [new[-1]]) if partners else None
