"""Patterns in which tasks take longer than their own work."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.start_up import StartUp, start_up_of
from scalewatch.domain.answers.explanation import Finding, Move, Pattern, TracedTrial
from scalewatch.domain.words import counted, duration

# A group is contended where its work takes more than this many times as long as at fewer workers.
_CONTENDED_RATIO = 1.15
# Where CPU time makes up more than this share of the growth, the tasks did not wait: they computed more slowly.
_CPU_SHARE_OF_GROWTH = 0.5
# The host's CPUs are named where the wait for them could make up more than this share of the growth,
_CPU_WAIT_SHARE_OF_GROWTH = 0.5
# and the tasks are on a CPU for more than one part in this many, as tasks that only sleep do not queue for one.
_ON_CPU_ONE_PART_IN = 10


@dataclass(frozen=True, kw_only=True)
class _GroupTimes:
    """The seconds of all a group's tasks together."""

    name: str
    task_count: float
    total: float
    lock: float
    gc: float
    start_up: float
    cpu: float

    @property
    def work(self) -> float:
        """What is left without the waits that the trace shows directly."""
        return self.total - self.lock - self.gc - self.start_up

    def per_task_text(self, seconds: float) -> str:
        """A part of the total, set against the whole, for one task."""
        part, whole = duration(seconds / self.task_count), duration(self.total / self.task_count)
        return f"{part} of the {whole} that each of its {counted(self.task_count, 'task')} takes"


@dataclass(frozen=True, kw_only=True)
class _Growth:
    """A group's seconds against those of the same work at fewer workers.

    Totals are compared, as a workload may cut the same work into more tasks for more workers.
    """

    group: _GroupTimes
    task_count: int
    base_workers: int
    base_work: float
    base_cpu: float

    @property
    def added_work(self) -> float:
        return self.group.work - self.base_work

    @property
    def added_cpu(self) -> float:
        return self.group.cpu - self.base_cpu

    def text(self, workers: int) -> str:
        count = self.task_count
        return (
            f"Its tasks take {duration(self.group.work / count)} each at N = {workers}, and the same work "
            f"{duration(self.base_work / count)} at N = {self.base_workers}; CPU time went from "
            f"{duration(self.base_cpu / count)} to {duration(self.group.cpu / count)}."
        )


def slowed_tasks(analysed: AnalysedTrial, base: AnalysedTrial | None, weak: bool) -> Iterator[Finding]:
    """`base` is a trial at fewer workers, against which the tasks' times are judged."""
    trial = analysed.trial
    base_start_up = start_up_of(base) if base else None
    start_up = start_up_of(analysed, base_start_up)
    groups = _group_times(start_up)
    for group in groups:
        if group.lock:
            yield _lock(trial, group)
        if group.gc:
            yield _gc_pause(trial, group)
        if group.start_up:
            yield _slow_start(start_up, group)
    if base_start_up is None:
        return
    for growth in _contended_groups(trial, groups, base_start_up, weak):
        if growth.added_cpu > _CPU_SHARE_OF_GROWTH * growth.added_work:
            yield _memory_bandwidth(trial, growth)
        else:
            yield _shared_resource(trial, growth)


def _lock(trial: TracedTrial, group: _GroupTimes) -> Finding:
    """Tasks wait on a Dask lock or semaphore."""
    evidence = f"Waiting for a lock or semaphore is {group.per_task_text(group.lock)}."
    return Finding(Pattern.LOCK, group.name, group.lock / trial.total_threads, Move.PIPELINE, evidence)


def _gc_pause(trial: TracedTrial, group: _GroupTimes) -> Finding:
    """Python's garbage collector runs during tasks."""
    evidence = f"Garbage collection is {group.per_task_text(group.gc)}."
    return Finding(Pattern.GC_PAUSE, group.name, group.gc / trial.total_threads, Move.ALLOCATE_LESS, evidence)


def _slow_start(start_up: StartUp, group: _GroupTimes) -> Finding:
    """Each worker's first task is much slower than its later ones."""
    analysed = start_up.analysed
    extra = start_up.seconds[analysed.in_group(group.name) & (start_up.seconds > 0)]
    evidence = f"Each worker's first task takes {duration(float(np.median(extra)))} longer than its later ones."
    return Finding(
        Pattern.START_UP, group.name, group.start_up / analysed.trial.total_threads, Move.KEEP_WARM, evidence
    )


def _memory_bandwidth(trial: TracedTrial, growth: _Growth) -> Finding:
    """The same work takes more CPU time with more workers."""
    seconds = growth.added_work / trial.total_threads
    return Finding(Pattern.MEMORY_BANDWIDTH, growth.group.name, seconds, Move.ADD_HOSTS, growth.text(trial.workers))


def _shared_resource(trial: TracedTrial, growth: _Growth) -> Finding:
    """The same work takes longer with more workers, and little more CPU time."""
    group, evidence = growth.group, growth.text(trial.workers)
    cpu_wait = (trial.usage.cpu_wait_share or 0) * trial.wall * trial.total_threads
    if cpu_wait > _CPU_WAIT_SHARE_OF_GROWTH * growth.added_work and group.cpu > group.work / _ON_CPU_ONE_PART_IN:
        evidence += " They were waiting for the host's CPUs."
    if growth.task_count <= trial.total_threads:
        evidence += " With one task per thread, a start-up cost would look the same."
    seconds = growth.added_work / trial.total_threads
    return Finding(Pattern.SHARED_RESOURCE, group.name, seconds, Move.PARTITION, evidence)


def _group_times(start_up: StartUp) -> list[_GroupTimes]:
    analysed, tasks = start_up.analysed, start_up.analysed.graph.tasks
    total = analysed.sum_by_group(analysed.graph.seconds)
    lock = analysed.sum_by_group(tasks.lock_seconds)
    gc = analysed.sum_by_group(tasks.gc_seconds)
    cpu = analysed.sum_by_group(tasks.cpu_seconds)
    setting_up = analysed.sum_by_group(start_up.seconds)
    return [
        _GroupTimes(
            name=name,
            task_count=analysed.task_counts[group],
            total=total[group],
            lock=lock[group],
            gc=gc[group],
            start_up=setting_up[group],
            cpu=cpu[group],
        )
        for group, name in enumerate(analysed.group_names)
    ]


def _contended_groups(
    trial: TracedTrial, groups: list[_GroupTimes], base_start_up: StartUp, weak: bool
) -> Iterator[_Growth]:
    base = base_start_up.analysed
    # In weak scaling the work grows with the workers.
    scale = trial.workers / base.trial.workers if weak else 1
    base_seconds = base.sum_by_group(base.replay.seconds - np.nan_to_num(base.graph.tasks.gc_seconds))
    base_setting_up = base.sum_by_group(base_start_up.seconds)
    base_cpu = base.sum_by_group(base.graph.tasks.cpu_seconds)
    for group, totals in zip(groups, trial.trace.groups, strict=True):
        # A lone task has nobody to contend with.
        if group.name not in base.group_names or totals.tasks < 2:
            continue
        base_group = base.group_names.index(group.name)
        base_work = base_seconds[base_group]
        # On one worker a slow first task may be a straggler, so it is start-up only where the larger trial agrees.
        if group.start_up > 0:
            base_work -= base_setting_up[base_group]
        if group.work > _CONTENDED_RATIO * scale * base_work:
            yield _Growth(
                group=group,
                task_count=totals.tasks,
                base_workers=base.trial.workers,
                base_work=scale * base_work,
                base_cpu=scale * base_cpu[base_group],
            )
