"""A version's row in its series' drift."""

import math
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.domain.answers.drift import VersionDrift
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials


def version_drift(history: ExperimentHistory, series: Series, label: str) -> VersionDrift:
    """For a release with a successful trial."""
    series_history, fit = history.series[series], history.fit_of[series, label]
    sweeps, current = series_history.measured[label], series_history.successful(label)
    return VersionDrift(
        version=label,
        commit=history.lineage.commit(label),
        released_at=sweeps[0].version.released_at,
        measured_at=sweeps[-1].measured_at,
        sweeps=tuple(sweep.id for sweep in sweeps),
        current_sweeps=tuple(sweep.id for sweep in current),
        predecessor=history.lineage.predecessor(label, series_history.measured),
        branch=label not in series_history.main_line,
        workers=tuple(point.workers for point in fit.points),
        law=fit.law,
        alpha=fit.alpha or UNKNOWN,
        beta=fit.usl.beta if fit.usl else UNKNOWN,
        speed=fit.single_worker or UNKNOWN,
        scheduler_seconds_per_task=_scheduler_seconds_per_task(current, series_history.lines[0].sequence.grid),
        peak=fit.peak,
    )


def _scheduler_seconds_per_task(sweeps: Sequence[SweepTrials], grid: frozenset[float]) -> Estimate:
    """At the counts that the series shares, or at all where the sweeps have none of those."""
    tasks = np.concatenate([sweep.extras["tasks"] for sweep in sweeps])
    cpu_seconds = np.concatenate([sweep.extras["scheduler_cpu_seconds"] for sweep in sweeps])
    workers = np.concatenate([sweep.workers for sweep in sweeps])
    usable = (tasks > 0) & (cpu_seconds > 0)
    if not usable.any():
        return UNKNOWN
    on_grid = usable & np.isin(workers, list(grid))
    chosen = on_grid if on_grid.any() else usable
    return _mean_over_counts(cpu_seconds[chosen] / tasks[chosen], workers[chosen])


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
