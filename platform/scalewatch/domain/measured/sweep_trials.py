"""A sweep's successful timed trials, as a file or the store holds them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints, Measurements
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version

# What an export keeps of a trial beside its value, so that warnings and overheads survive it.
EXTRAS = ("tasks", "scheduler_cpu_seconds", "host_cpu_share", "cpu_wait_share", "foreign_cpu_share")


@dataclass(frozen=True, eq=False)
class SweepTrials:
    """Values are seconds or total throughput, and extras are NaN where unknown.

    `id` is the store's. `excluded` is the reason, where the sweep has been set aside.
    """

    series: Series
    version: Version
    workers: Floats
    values: Floats
    rounds: Ints
    id: int = 0
    label: str = ""
    measured_at: datetime | None = None
    excluded: str | None = None
    extras: Mapping[str, Floats] = field(default_factory=dict)

    @property
    def counts(self) -> frozenset[float]:
        return frozenset(np.unique(self.workers).tolist())


def measurements_of(sweeps: Sequence[SweepTrials], counts: Collection[float] | None = None) -> Measurements:
    """Sweeps of one series together, at all their counts or only at these."""
    names = ("workers", "values", "rounds")
    workers, values, rounds = (np.concatenate([getattr(sweep, name) for sweep in sweeps]) for name in names)
    numbers = np.repeat(np.arange(len(sweeps)), [len(sweep.values) for sweep in sweeps])
    kept = slice(None) if counts is None else np.isin(workers, list(counts))
    series = sweeps[0].series
    columns = (workers[kept], values[kept], numbers[kept], rounds[kept].astype(int))
    return Measurements(*columns, series.metric, series.mode, series.unit)
