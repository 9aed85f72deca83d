"""A series' estimates by version."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.drift import VersionDrift
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of


def estimates_by_version(versions: Sequence[Sequence[SweepTrials]], grid: frozenset[float]) -> Iterator[VersionDrift]:
    """Each version is given as its sweeps. `grid` is the counts that the series shares."""
    fits = fit_all([_on_grid(sweeps, grid) for sweeps in versions])
    for sweeps, fit in zip(versions, fits, strict=True):
        version = sweeps[0].version
        yield VersionDrift(
            version=version.label,
            released_at=version.released_at,
            measured_at=sweeps[-1].measured_at,
            sweeps=tuple(sweep.id for sweep in sweeps),
            workers=tuple(point.workers for point in fit.points),
            law=fit.law,
            alpha=fit.alpha or UNKNOWN,
            beta=fit.usl.beta if fit.usl else UNKNOWN,
            speed=_single_worker_speed(fit),
            scheduler_seconds_per_task=_scheduler_seconds_per_task(sweeps, grid),
        )


def _on_grid(sweeps: Sequence[SweepTrials], grid: frozenset[float]) -> Measurements:
    """The trials at the grid's counts, or all of them where no sweep has the whole grid."""
    has_grid = grid and any(grid <= sweep.counts for sweep in sweeps)
    return measurements_of(sweeps, grid if has_grid else None)


def _single_worker_speed(fit: Fit) -> Estimate:
    if law := fit.usl or fit.amdahl:
        return law.single_worker
    smallest = fit.points[0]
    return smallest.typical if smallest.workers == 1 else UNKNOWN


def _scheduler_seconds_per_task(sweeps: Sequence[SweepTrials], grid: frozenset[float]) -> Estimate:
    """At the grid's counts, or at all where the sweeps have none of those."""
    recorded = [sweep for sweep in sweeps if "tasks" in sweep.extras and "scheduler_cpu_seconds" in sweep.extras]
    if not recorded:
        return UNKNOWN
    tasks = np.concatenate([sweep.extras["tasks"] for sweep in recorded])
    cpu_seconds = np.concatenate([sweep.extras["scheduler_cpu_seconds"] for sweep in recorded])
    workers = np.concatenate([sweep.workers for sweep in recorded])
    usable = (tasks > 0) & (cpu_seconds > 0)
    on_grid = np.isin(workers, list(grid))
    if on_grid.any():
        usable &= on_grid
    if not usable.any():
        return UNKNOWN
    return _mean_over_counts(cpu_seconds[usable] / tasks[usable], workers[usable])


def _mean_over_counts(values: Floats, workers: Floats) -> Estimate:
    """The geometric mean in which every count weighs the same, with the scatter within the counts as its error."""
    logs = np.log(values)
    _, count_index = np.unique(workers, return_inverse=True)
    repeats = np.bincount(count_index)
    count_means = np.bincount(count_index, logs) / repeats
    mean = count_means.mean()
    freedom = len(logs) - len(count_means)
    if not freedom:
        return Estimate(math.exp(mean), None, None)
    variance = ((logs - count_means[count_index]) ** 2).sum() / freedom
    error = math.sqrt(variance * (1 / repeats).sum()) / len(count_means)
    half_width = critical_at(freedom) * error
    return Estimate(math.exp(mean), math.exp(mean - half_width), math.exp(mean + half_width))
