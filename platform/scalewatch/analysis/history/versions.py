"""A series' estimates by version."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.drift import VersionDrift
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of


def by_version(groups: Sequence[Sequence[SweepTrials]], grid: frozenset[float]) -> Iterator[VersionDrift]:
    """Each group is one version's sweeps, fitted on the grid where it has those counts."""
    shared = [grid if grid and any(grid <= sweep.counts for sweep in own) else None for own in groups]
    for own, fit in zip(groups, fit_all(list(map(measurements_of, groups, shared))), strict=True):
        law = fit.usl or fit.amdahl
        yield VersionDrift(
            version=own[0].version.label,
            released_at=own[0].version.released_at,
            measured_at=own[-1].measured_at,
            sweeps=tuple(sweep.id for sweep in own),
            workers=tuple(point.workers for point in fit.points),
            law=fit.law,
            alpha=fit.alpha or UNKNOWN,
            beta=fit.usl.beta if fit.usl else UNKNOWN,
            speed=law.single_worker if law else fit.points[0].typical if fit.points[0].workers == 1 else UNKNOWN,
            scheduler_seconds_per_task=_scheduler_time(own, shared=grid),
        )


def _scheduler_time(sweeps: Sequence[SweepTrials], shared: frozenset[float]) -> Estimate:
    """The mean over the counts, with the scatter within them as its error."""
    known = [sweep for sweep in sweeps if "tasks" in sweep.extras and "scheduler_cpu_seconds" in sweep.extras]
    if not known:
        return UNKNOWN
    tasks, cpu = (
        np.concatenate([sweep.extras[name] for sweep in known]) for name in ("tasks", "scheduler_cpu_seconds")
    )
    workers = np.concatenate([sweep.workers for sweep in known])
    usable = (tasks > 0) & (cpu > 0) & (np.isin(workers, list(shared)) | (not shared & set(workers.tolist())))
    if not usable.any():
        return UNKNOWN
    logs, count = np.log(cpu[usable] / tasks[usable]), np.unique(workers[usable], return_inverse=True)[1]
    repeats = np.bincount(count)
    means = np.bincount(count, logs) / repeats
    freedom = len(logs) - len(means)
    if not freedom:
        return Estimate(math.exp(means.mean()), None, None)
    error = math.sqrt(((logs - means[count]) ** 2).sum() / freedom * (1 / repeats).sum()) / len(means)
    half = critical_at(freedom) * error
    return Estimate(*(math.exp(means.mean() + side * half) for side in (0, -1, 1)))
