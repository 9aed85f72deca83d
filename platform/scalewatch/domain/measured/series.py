"""The sweeps that may be compared."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from scalewatch.domain.json_values import PRIVATE, int_if_whole

Mode = Literal["strong", "weak"]
"""In strong scaling every count does the same work, and in weak scaling every worker does."""
Metric = Literal["time", "throughput", "latency"]
"""A latency is the time of one request while N clients each wait for theirs, which makes its series weak scaling."""

MEAN = "mean"
"""Beside percentiles such as `p99`, what a latency may be."""
# The label of a version that was given none.
UNVERSIONED = "unversioned"
WORKER = "worker"
_AT_PERCENTILE = "s at "


def latency_unit(statistic: str) -> str:
    """That of a series of latencies, so that a mean and a percentile are never compared."""
    return "s" if statistic == MEAN else f"{_AT_PERCENTILE}{statistic}"


def percentile_of(metric: Metric, unit: str) -> str | None:
    """Such as `p99`; None for a mean latency, and for other metrics."""
    return unit.removeprefix(_AT_PERCENTILE) if metric == "latency" and unit.startswith(_AT_PERCENTILE) else None


@dataclass(frozen=True, kw_only=True)
class Series:
    """All that must be equal for two sweeps to be compared."""

    id: str = ""
    """Its `identity` when it was first stored. It stays when the service is renamed."""
    service: str = field(metadata=PRIVATE)
    experiment: str = field(metadata=PRIVATE)
    environment: str
    """The label of what the workers run on."""
    mode: Mode = "strong"
    size: float | None = None
    """The workload's data size, in its own unit; None where it has none."""
    params: dict[str, Any] = field(default_factory=dict, hash=False)
    """The workload's parameters."""
    revision: int = 1
    """The experiment's, which its author raises to start a new history."""
    metric: Metric = field(default="time", metadata=PRIVATE)
    unit: str = field(default="s", metadata=PRIVATE)
    """Of the values: seconds, or that of the throughput."""
    noun: str = field(default=WORKER, compare=False, metadata=PRIVATE)
    """What N counts, in the singular. It is only for texts, and no part of the identity."""

    def __post_init__(self) -> None:
        if self.size is not None:
            object.__setattr__(self, "size", int_if_whole(self.size))
        if not self.id:
            object.__setattr__(self, "id", self.identity)

    @property
    def identity(self) -> str:
        """A digest of the other fields, so it is the same in every database."""
        # Stored databases depend on this recipe: changing it splits every history.
        identity = [self.service, self.experiment, self.environment, self.mode, self.size]
        text = json.dumps([*identity, self.params, self.revision, self.metric, self.unit], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    @property
    def family(self) -> str:
        """What the series that differ only in size have in common."""
        return replace(self, size=1 if self.size else None).identity
