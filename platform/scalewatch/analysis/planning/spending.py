"""What a sweep will take, judged from an earlier one."""

import dataclasses
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from scalewatch.analysis.planning.quick import QUICK_ROUNDS
from scalewatch.analysis.planning.trial_order import FULL_ROUNDS, seconds_left
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import Plan, QuickPlan, ReferenceSweep
from scalewatch.domain.measured.trial import Trial, TrialKind

# These allowances are standard deviations in log time. They are judgement: their coverage has not been measured.
# How much a whole sweep differs from the last, beyond the scatter of its trials.
_BETWEEN_SWEEPS = 0.1
# For each doubling by which the counts pass those of the last sweep.
_PER_DOUBLING_OF_COUNTS = 0.25
# The time is taken to grow as the size does, with this doubt about the power.
_POWER_OF_SIZE = 0.5
# An interval reaches this many standard deviations to either side.
_DEVIATIONS = 2


def plan_of(experiment: Experiment, version: str, before: ReferenceSweep | None) -> Plan:
    """Without a sweep before it, a plan has no estimates."""
    full = _full_plan(experiment, version, before)
    if not experiment.schedule.quick or len(experiment.workers) < 2:
        return full
    ends = [experiment.workers[0], experiment.workers[-1]]
    repeats = min(FULL_ROUNDS if experiment.precision else QUICK_ROUNDS, experiment.repeats)
    quick = _full_plan(
        experiment.model_copy(update={"workers": ends, "repeats": repeats, "precision": None}), version, before
    )
    quick_hours, full_hours = (plan.worker_hours.value if plan.worker_hours else None for plan in (quick, full))
    share = quick_hours / full_hours if quick_hours and full_hours else None
    return dataclasses.replace(
        full, quick=QuickPlan(quick.workers, quick.trials, experiment.schedule.full_every, quick.worker_hours, share)
    )


def _full_plan(experiment: Experiment, version: str, before: ReferenceSweep | None) -> Plan:
    warm_ups = [experiment.workers[-1]] * experiment.warmup
    timed = experiment.workers * experiment.repeats
    plan = Plan(
        service=experiment.service,
        experiment=experiment.name,
        version=version,
        mode=experiment.mode,
        size=experiment.size,
        workers=tuple(experiment.workers),
        repeats=experiment.repeats,
        warmup=experiment.warmup,
        trials=len(warm_ups) + len(timed),
    )
    if before is None:
        return plan

    # A managed cluster's warm-ups are part of its overhead.
    counts = timed if experiment.cluster.manager else warm_ups + timed
    growth = experiment.size / before.size if experiment.size and before.size else 1
    seconds, worker_seconds = _times(experiment, before, counts, growth)
    hours = worker_seconds.times(1 / SECONDS_PER_HOUR)
    price = experiment.production.on(experiment.cluster.device).cost_per_worker_hour
    counts_with_task_rows = experiment.workers if experiment.keep_tasks == "one" else counts
    return dataclasses.replace(
        plan,
        like=before.sweep,
        seconds=seconds,
        worker_hours=hours,
        cost=None if price is None else hours.times(price),
        currency=experiment.production.currency,
        task_rows=round(growth * _tasks(before, counts_with_task_rows)),
    )


def _times(
    experiment: Experiment, before: ReferenceSweep, counts: Sequence[int], growth: float
) -> tuple[Estimate, Estimate]:
    """The seconds and the worker-seconds of trials at these counts, on `growth` times the data."""
    timed = [trial for trial in before.trials if not trial.error and trial.planned.kind == TrialKind.TIMED]
    held_seconds: dict[int, list[float]] = defaultdict(list)
    for trial in timed:
        held_seconds[trial.planned.workers].append(trial.held_seconds)
    overhead = _managed_overhead(experiment, before, timed) if experiment.cluster.manager else 1
    error = _log_error(experiment.workers, held_seconds, growth)
    certain_counts = _certain_counts(experiment, counts)

    def total(per_trial: Mapping[int, float], fixed: float) -> Estimate:
        most = fixed + overhead * sum(per_trial[count] for count in counts)
        least = fixed + overhead * sum(per_trial[count] for count in certain_counts)
        return Estimate(most, least * math.exp(-_DEVIATIONS * error), most * math.exp(_DEVIATIONS * error))

    trial_seconds = {
        count: growth * (seconds_left([count], held_seconds, experiment.mode) or 0) for count in experiment.workers
    }
    trial_worker_seconds = {count: each * experiment.dask_workers(count) for count, each in trial_seconds.items()}
    seconds, worker_seconds = total(trial_seconds, before.startup_seconds), total(trial_worker_seconds, 0)
    if not (experiment.budget and worker_seconds.value):
        return seconds, worker_seconds
    affordable_share = experiment.budget / worker_seconds.value
    return _capped(seconds, affordable_share), _capped(worker_seconds, affordable_share)


def _certain_counts(experiment: Experiment, counts: Sequence[int]) -> Sequence[int]:
    """Those that are run in any case: with a precision, a sweep may stop after its full rounds."""
    if not experiment.precision:
        return counts
    optional_trials = len(experiment.workers) * max(experiment.repeats - FULL_ROUNDS, 0)
    return counts[: len(counts) - optional_trials]


def _managed_overhead(experiment: Experiment, before: ReferenceSweep, timed: Sequence[Trial]) -> float:
    """What the last sweep cost over what its timed trials did. That holds resizing, and fresh workers' warm-ups."""
    cost_of_timed = sum(trial.held_seconds * experiment.dask_workers(trial.planned.workers) for trial in timed)
    return sum(trial.worker_seconds for trial in before.trials) / cost_of_timed


def _log_error(counts: Sequence[int], held_seconds: Mapping[int, Sequence[float]], growth: float) -> float:
    deviations = [
        math.log(seconds / fmean(repeats))
        for repeats in held_seconds.values()
        if len(repeats) > 1
        for seconds in repeats
        if seconds > 0
    ]
    scatter = float(np.std(deviations)) if deviations else 0.0
    doublings = max(math.log2(counts[-1] / max(held_seconds)), math.log2(min(held_seconds) / counts[0]), 0)
    return math.hypot(_BETWEEN_SWEEPS, scatter, _PER_DOUBLING_OF_COUNTS * doublings, _POWER_OF_SIZE * math.log(growth))


def _capped(estimate: Estimate, share: float) -> Estimate:
    """To that share of its value."""
    most = (estimate.value or 0) * share
    return Estimate(*(end and min(end, most) for end in (estimate.value, estimate.low, estimate.high)))


def _tasks(before: ReferenceSweep, counts: Sequence[int]) -> float:
    """Of trials at these counts together, at the last sweep's size."""
    measured = sorted(before.tasks)
    return float(np.interp(counts, measured, [before.tasks[count] for count in measured]).sum())
