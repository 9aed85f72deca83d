"""Patterns in which tasks take longer than their own work."""

from collections.abc import Iterator

import numpy as np

from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.explanation import Finding, Pattern
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.words import counted, duration

# How much longer than usual a worker's first task must take.
_FIRST_RATIO, _FIRST_SECONDS = 1.5, 0.02
_INFLATED = 1.15


def slowed_tasks(run: AnalysedTrial, base: AnalysedTrial | None, weak: bool) -> Iterator[Finding]:
    """`base` is a run at fewer workers, against which the tasks' times are judged."""
    tasks, total_threads, counts = run.graph.tasks, run.trial.total_threads, run.counts
    first = start_up(run, base)
    total, lock, gc, cold = (
        run.by_group(one) for one in (run.graph.seconds, tasks.lock_seconds, tasks.gc_seconds, first)
    )
    for group, name in enumerate(run.names):
        each = (
            f"of the {duration(total[group] / counts[group])} that each of its {counted(counts[group], 'task')} takes"
        )
        if lock[group]:
            evidence = f"Waiting for a lock or semaphore is {duration(lock[group] / counts[group])} {each}."
            yield Finding(Pattern.LOCK, name, lock[group] / total_threads, "pipeline", evidence)
        if gc[group]:
            evidence = f"Garbage collection is {duration(gc[group] / counts[group])} {each}."
            yield Finding(Pattern.GC_PAUSE, name, gc[group] / total_threads, "allocate-less", evidence)
        if cold[group]:
            extra = first[(tasks.group == group) & (first > 0)]
            evidence = f"Each worker's first task takes {duration(float(np.median(extra)))} longer than its later ones."
            yield Finding(Pattern.START_UP, name, cold[group] / total_threads, "keep-warm", evidence)
    if base:
        yield from _contended(run, total - lock - gc - cold, cold, base, weak)


def start_up(run: AnalysedTrial, base: AnalysedTrial | None = None) -> Floats:
    """For each task, the time by which it was slow because it was its worker's first of its group."""
    tasks, seconds = run.graph.tasks, run.replay.seconds
    is_first = _is_first(run)
    extra = np.zeros(len(seconds))
    in_base = (~_is_first(base), start_up(base)) if base else None
    # Only groups that could matter are looked at one by one.
    for group in np.flatnonzero(run.by_group(seconds * is_first) > 0.01 * run.trial.wall):
        own = tasks.group == group
        firsts, later = np.flatnonzero(own & is_first), seconds[own & ~is_first]
        if base and in_base and run.names[group] in base.names:
            base_later, base_extra = in_base
            same = base.graph.tasks.group == base.names.index(run.names[group])
            # At fewer workers there are more later tasks, though they must not hide a general slowing.
            if not base_extra[same].any():
                continue
            later = later if len(later) >= len(firsts) else base.replay.seconds[same & base_later]
        if len(later) < 2:
            continue
        usual = float(np.median(later))
        if np.quantile(seconds[firsts], 0.3) > max(_FIRST_RATIO * np.quantile(later, 0.75), usual + _FIRST_SECONDS):
            extra[firsts] = np.clip(seconds[firsts] - usual, 0, None)
    return extra


def _is_first(run: AnalysedTrial) -> Bools:
    """The tasks that began before any of their group had ended on their worker."""
    tasks = run.graph.tasks
    pair = np.unique(tasks.group.astype(np.int64) * run.trial.workers + tasks.worker, return_inverse=True)[1]
    first_end = np.full(pair.max() + 1, np.inf)
    np.minimum.at(first_end, pair, tasks.stop)
    return tasks.start < first_end[pair]


def _contended(run: AnalysedTrial, own: Floats, cold: Floats, base: AnalysedTrial, weak: bool) -> Iterator[Finding]:
    """Totals are compared, as a workload may cut the same work into more tasks for more workers."""
    old = base.graph.tasks
    grown = run.trial.workers / base.trial.workers if weak else 1
    before = base.by_group(base.replay.seconds - np.nan_to_num(old.gc_seconds))
    # On one worker a slow first task may be a straggler, so it is start-up only where the larger run agrees.
    cold_before = base.by_group(start_up(base))
    cpu_before, cpu = base.by_group(old.cpu_seconds), run.by_group(run.graph.tasks.cpu_seconds)
    for group, (name, tasks) in enumerate((one.name, one.tasks) for one in run.trial.trace.groups):
        # A lone task has nobody to contend with.
        if name not in base.names or tasks < 2:
            continue
        was = base.names.index(name)
        before[was] -= cold_before[was] * (cold[group] > 0)
        more, more_cpu = own[group] - grown * before[was], cpu[group] - grown * cpu_before[was]
        if own[group] <= _INFLATED * grown * before[was]:
            continue
        evidence = (
            f"Its tasks take {duration(own[group] / tasks)} each at N = {run.trial.workers}, and the same work "
            f"{duration(grown * before[was] / tasks)} at N = {base.trial.workers}; CPU time went from "
            f"{duration(grown * cpu_before[was] / tasks)} to {duration(cpu[group] / tasks)}."
        )
        if more_cpu > more / 2:
            yield Finding(Pattern.MEMORY_BANDWIDTH, name, more / run.trial.total_threads, "add-hosts", evidence)
            continue
        waited = (run.trial.usage.cpu_wait_share or 0) * run.trial.wall * run.trial.total_threads
        if waited > more / 2 and cpu[group] > own[group] / 10:
            evidence += " They were waiting for the host's CPUs."
        if tasks <= run.trial.total_threads:
            evidence += " With one task per thread, a start-up cost would look the same."
        yield Finding(Pattern.SHARED_RESOURCE, name, more / run.trial.total_threads, "partition", evidence)
