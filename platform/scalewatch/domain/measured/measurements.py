"""The successful timed trials of one version in one series, as columns."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scalewatch.domain.measured.series import Metric, Mode

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Measurements:
    """Each array has an item for each trial."""

    workers: Floats
    values: Floats
    """Seconds, or total throughput."""
    sweeps: Ints
    """A number that the trials of a sweep share."""
    rounds: Ints
    """The round within the sweep, from 1; 0 where it is not known."""
    metric: Metric = "time"
    mode: Mode = "strong"
    unit: str = "s"
    """Of the values."""


def to_unit_time(values: Floats, workers: Floats, metric: Metric, mode: Mode) -> Floats:
    """Time per unit of work, which is what the laws describe."""
    if metric == "throughput":
        return 1 / values
    return values / workers if mode == "weak" else values


def from_unit_time(unit_time: Floats, workers: Floats, metric: Metric, mode: Mode) -> Floats:
    """Back to the time as measured, or the total throughput."""
    if metric == "throughput":
        return 1 / unit_time
    return unit_time * workers if mode == "weak" else unit_time
