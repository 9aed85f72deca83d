"""What a stored trial had and used."""

from dataclasses import dataclass

from scalewatch.domain.measured.trial import TrialKind


@dataclass(frozen=True, kw_only=True)
class TrialResources:
    """A successful trial that scalewatch ran itself, with its sweep's cluster. None means not measured."""

    series_id: str
    size: float | None
    """The series' data size; None where it has none."""
    kind: TrialKind
    position: int
    """Its place in its round, or among the warm-ups, from 1."""
    workers: float
    wall_seconds: float | None
    compute_seconds: float
    """Of all its tasks together; 0 without a trace."""
    spill_seconds: float
    """What Dask counted as moving data to and from disk, over all tasks; 0 without a trace."""
    peak_memory_bytes: int | None
    """The most that any one worker held."""
    host_cpu_share: float | None
    """How busy the host's CPUs were, from 0 to 1."""
    foreign_cpu_share: float | None
    """The share of those CPUs that processes other than the cluster's took."""
    cluster: str
    """The kind of cluster, as `Hardware.cluster` names it."""
    worker_memory_bytes: int | None
    """A worker's memory limit; None where it has none."""
    startup_seconds: float | None
    """How long the sweep's cluster took to start."""
