"""What a sweep will take, judged from an earlier one."""

import math
from collections import defaultdict
from statistics import fmean

import numpy as np

from scalewatch.analysis.planning.trial_order import seconds_left
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import Plan, ReferenceSweep
from scalewatch.domain.measured.trial import TrialKind

# How much a whole sweep differs from the last, beyond the scatter of its trials.
_BETWEEN_SWEEPS = 0.1


def plan_of(experiment: Experiment, version: str, before: ReferenceSweep | None) -> Plan:
    e = experiment
    counts = [e.workers[-1]] * e.warmup + e.workers * e.repeats
    names = (e.service, e.name, version, e.mode, e.size, tuple(e.workers), e.repeats, e.warmup, len(counts))
    if before is None:
        return Plan(*names)
    held, paid = defaultdict(list), 0.0
    for trial in before.trials:
        if not trial.error and trial.planned.kind == TrialKind.TIMED:
            held[trial.planned.workers].append(trial.held_seconds)
            paid += trial.held_seconds * e.dask_workers(trial.planned.workers)
    growth = e.size / before.size if e.size and before.size else 1
    each = {count: growth * (seconds_left([count], held, e.mode) or 0) for count in e.workers}
    if e.cluster.manager:
        # Resizing and fresh workers' warm-ups are in what the last sweep cost beyond its timed trials.
        counts, extra = counts[e.warmup :], sum(trial.worker_seconds for trial in before.trials) / paid
    else:
        extra = 1
    least = counts[: len(counts) - len(e.workers) * max(e.repeats - 2, 0)] if e.precision else counts
    scatter = [math.log(one / fmean(own)) for own in held.values() if len(own) > 1 for one in own if one > 0]
    outside = max(math.log2(e.workers[-1] / max(held)), math.log2(min(held) / e.workers[0]), 0)
    error = math.hypot(_BETWEEN_SWEEPS, float(np.std(scatter or [0.2])), 0.25 * outside, math.log(growth) / 2)

    def total(weight: dict[int, float], fixed: float) -> Estimate:
        most, fewest = (fixed + extra * sum(weight[count] for count in part) for part in (counts, least))
        return Estimate(most, fewest * math.exp(-2 * error), most * math.exp(2 * error))

    seconds = total(each, before.startup_seconds)
    worker_seconds = total({count: each[count] * e.dask_workers(count) for count in each}, 0)
    if e.budget and worker_seconds.value:
        seconds, worker_seconds = (_capped(one, e.budget / worker_seconds.value) for one in (seconds, worker_seconds))
    hours, price = worker_seconds.times(1 / 3600), e.production.on(e.cluster.device).cost_per_worker_hour
    kept = e.workers if e.keep_tasks == "one" else counts
    tasks = np.interp(kept, sorted(before.tasks), [before.tasks[count] for count in sorted(before.tasks)])
    cost = None if price is None else hours.times(price)
    return Plan(*names, before.sweep, seconds, hours, cost, e.production.currency, round(growth * tasks.sum()))


def _capped(estimate: Estimate, share: float) -> Estimate:
    """To that share of its value."""
    most = (estimate.value or 0) * share
    return Estimate(*(end and min(end, most) for end in (estimate.value, estimate.low, estimate.high)))
