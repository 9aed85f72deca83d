"""What trials say about a cluster beside their times: its start-up, its memory and its CPU use."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from scalewatch.domain.answers.sizing import ClusterFacts, MemoryFootprint
from scalewatch.domain.measured.trial import TrialKind
from scalewatch.domain.measured.trial_resources import TrialResources

# Dask also counts a slow read from memory as one from disk, so up to this share of the compute time is no spill.
_SPILL_SHARE = 0.05

# The one kind of cluster whose workers are known to share a host.
_LOCAL_CLUSTER = "local"


def cluster_facts(trials: Sequence[TrialResources], series_id: str) -> ClusterFacts:
    """From one version's trials at several sizes, oldest first.

    Start-up and CPU use are as that series had them. Memory is over all the sizes, which show how it grows.
    """
    of_series = [trial for trial in trials if trial.series_id == series_id]
    if not of_series:
        return ClusterFacts()
    largest = max(trial.workers for trial in of_series)
    at_largest = [trial for trial in of_series if trial.workers == largest]
    return ClusterFacts(
        is_measured=True,
        startup_seconds=_median_of_known([trial.startup_seconds for trial in of_series]),
        first_run_seconds=_median_of_known([trial.wall_seconds for trial in of_series if _is_first_run(trial)]),
        worker_memory_bytes=of_series[-1].worker_memory_bytes,
        footprints=_footprints(trials),
        host_shares=_host_shares(of_series),
        host_shares_are_own=_holds_for_most([trial.foreign_cpu_share is not None for trial in at_largest]),
    )


def _is_first_run(trial: TrialResources) -> bool:
    """Only the first warm-up finds the workers fresh."""
    return trial.kind == TrialKind.WARM_UP and trial.position == 1


def _footprints(trials: Sequence[TrialResources]) -> tuple[MemoryFootprint, ...]:
    peaks: dict[tuple[float, float | None], list[int]] = defaultdict(list)
    spills: dict[tuple[float, float | None], list[bool]] = defaultdict(list)
    for trial in trials:
        if trial.kind == TrialKind.TIMED and trial.peak_memory_bytes:
            peaks[trial.workers, trial.size].append(trial.peak_memory_bytes)
            spills[trial.workers, trial.size].append(trial.spill_seconds > _SPILL_SHARE * trial.compute_seconds)
    return tuple(
        MemoryFootprint(
            workers=workers,
            size=size,
            peak_bytes=median(peaks[workers, size]),
            spilled=_holds_for_most(spills[workers, size]),
        )
        for workers, size in peaks
    )


def _host_shares(trials: Sequence[TrialResources]) -> dict[float, float]:
    shares: dict[float, list[float]] = defaultdict(list)
    for trial in trials:
        if trial.kind == TrialKind.TIMED and trial.cluster == _LOCAL_CLUSTER and trial.host_cpu_share is not None:
            shares[trial.workers].append(trial.host_cpu_share - (trial.foreign_cpu_share or 0))
    return {workers: median(at_count) for workers, at_count in shares.items()}


def _holds_for_most(flags: Sequence[bool]) -> bool:
    return sum(flags) > len(flags) / 2


def _median_of_known(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None
