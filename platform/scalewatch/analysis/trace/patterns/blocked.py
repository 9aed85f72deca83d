"""Patterns in which threads idle because nothing can run.

Each task is blamed for the idling that went on while it ran. A pattern claims tasks, and costs that idling.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.answers.explanation import Finding, Move, Pattern
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.measured.recording import Recorder
from scalewatch.domain.words import counted, duration

# From this many on, lone submissions are a loop in the driver, and not a few separate calls.
_MANY_SUBMISSIONS = 4
# A task with this many inputs takes in a whole stage. With fewer, it may be a link of a chain.
_MANY_INPUTS = 4
# A group with this many merging links is a chain, and then its links with a single input belong to it too.
_MANY_LINKS = 4
# A task that takes more than this many times its group's mean is a long one.
_LONG_TASK_RATIO = 1.5
# A group that never has tasks for this share of the threads lacks tasks, whatever waits behind it.
_NARROW_SHARE_OF_THREADS = 0.75
# A task holds up a stage where more than this share of all work becomes ready, in parallel, only after its end.
_STAGE_SHARE_OF_WORK = 0.1
# Where such tasks cause more than this share of the idling beside parallel tasks, the workload runs in stages.
_STAGED_SHARE_OF_IDLING = 0.25
# A group that costs less than this share of the wall time is not looked at.
_NEGLIGIBLE_SHARE_OF_WALL = 0.005


@dataclass(frozen=True, kw_only=True)
class _Claim:
    """The tasks that show a pattern."""

    pattern: Pattern
    move: Move
    tasks: Bools
    evidence: Callable[[Bools], str]
    """Words for the claimed tasks of one group."""
    pooled: bool = False
    """Whether all groups make one finding, under the name of the dearest."""


def blocked_threads(analysed: AnalysedTrial) -> Iterator[Finding]:
    """The order matters: each pattern chooses among the tasks that those before it leave."""
    unclaimed = np.ones(analysed.graph.task_count, dtype=bool)
    for pattern in (
        _submitted_one_by_one,
        _merging_chain,
        _takes_in_everything,
        _serial_task,
        _stage_barrier,
        _straggler,
        _too_few_tasks,
        _uneven_spark_stage,
    ):
        claim = pattern(analysed, unclaimed)
        unclaimed = unclaimed & ~claim.tasks
        yield from _findings_of(analysed, claim)


def _submitted_one_by_one(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """The driver waits for each task before it submits the next, so each is a phase of its own."""
    phase = analysed.graph.phase
    only_task_of_phase = np.bincount(phase)[phase] == 1
    # In other recordings, a phase need not be the driver's doing.
    knows_submissions = not analysed.trial.was_recorded_by(Recorder.TASK_STREAM, Recorder.SPARK)
    is_loop = knows_submissions and only_task_of_phase.sum() >= _MANY_SUBMISSIONS

    def evidence(tasks: Bools) -> str:
        return f"The driver submits {counted(tasks.sum(), 'task')} one at a time, and waits for each."

    claimed = unclaimed & _runs_alone(analysed) & only_task_of_phase & is_loop
    return _Claim(pattern=Pattern.LOCK, move=Move.PIPELINE, tasks=claimed, evidence=evidence)


def _merging_chain(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """Each task merges a result into that of the one before it, as a fold does."""
    graph, alone = analysed.graph, unclaimed & _runs_alone(analysed)
    merging_links = (
        alone & _follows_own_group(analysed) & (graph.input_counts > 1) & (graph.input_counts < _MANY_INPUTS)
    )
    in_chain_group = analysed.per_task(analysed.count_by_group(merging_links)) >= _MANY_LINKS
    plain_links = alone & in_chain_group & (graph.input_counts == 1)

    def evidence(tasks: Bools) -> str:
        total = duration(graph.seconds[tasks].sum())
        return f"A chain of {counted(tasks.sum(), 'task')} takes in one result after another, for {total}."

    return _Claim(pattern=Pattern.FAN_IN, move=Move.TREE_REDUCE, tasks=merging_links | plain_links, evidence=evidence)


def _takes_in_everything(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """A task with many inputs runs alone."""
    graph = analysed.graph

    def evidence(tasks: Bools) -> str:
        total = duration(graph.seconds[tasks].sum())
        return f"It takes in {graph.input_counts[tasks].max()} results and runs alone for {total}."

    knows_inputs = not analysed.trial.was_recorded_by(Recorder.TASK_STREAM, Recorder.SPARK)
    claimed = unclaimed & _runs_alone(analysed) & (graph.input_counts >= _MANY_INPUTS) & knows_inputs
    return _Claim(pattern=Pattern.FAN_IN, move=Move.PARTITION, tasks=claimed, evidence=evidence)


def _serial_task(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """Any other task that runs alone. Only tasks that run beside others are left after it."""

    def evidence(tasks: Bools) -> str:
        return f"It runs alone for {duration(analysed.graph.seconds[tasks].sum())}."

    claimed = unclaimed & _runs_alone(analysed)
    return _Claim(pattern=Pattern.SERIAL_TASK, move=Move.PARTITION, tasks=claimed, evidence=evidence)


def _stage_barrier(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """Parallel work waits until the last task of a stage has ended."""
    blamed = analysed.breakdown.blocked
    in_wide_stage = unclaimed & ~_is_in_narrow_group(analysed)
    holds_up_work = in_wide_stage & _work_waits_behind(analysed)
    runs_in_stages = blamed[holds_up_work].sum() > _STAGED_SHARE_OF_IDLING * blamed[unclaimed].sum()

    def evidence(tasks: Bools) -> str:
        longest = duration(analysed.graph.seconds[tasks].max())
        return f"The next stage waits for its last task; the longest takes {longest}."

    # The last of several stages is part of the same pattern, although nothing waits behind it.
    claimed = in_wide_stage if runs_in_stages else holds_up_work
    # Spark has no choice of barriers, so what counts is why a stage ends unevenly.
    claimed = claimed & (not analysed.trial.was_recorded_by(Recorder.SPARK))
    return _Claim(pattern=Pattern.STAGE_BARRIER, move=Move.PIPELINE, tasks=claimed, evidence=evidence, pooled=True)


def _straggler(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """A group has a task that takes far longer than the rest."""
    seconds, group_mean = analysed.graph.seconds, _group_mean_seconds(analysed)
    is_long = ~_runs_alone(analysed) & (seconds > _LONG_TASK_RATIO * group_mean)
    group_has_long_task = analysed.per_task(analysed.count_by_group(is_long)) > 0

    def evidence(tasks: Bools) -> str:
        longest, mean = duration(seconds[tasks].max()), duration(group_mean[tasks][0])
        return f"Its longest task takes {longest}, against a mean of {mean}."

    claimed = unclaimed & group_has_long_task
    return _Claim(pattern=Pattern.STRAGGLER, move=Move.PARTITION, tasks=claimed, evidence=evidence)


def _too_few_tasks(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """A group never fills the threads, or its last wave of tasks does not."""
    total_threads = analysed.trial.total_threads
    group_size = analysed.per_task(analysed.task_counts)
    last_wave_is_short = group_size % total_threads > 0

    def evidence(tasks: Bools) -> str:
        return f"Its {group_size[tasks][0]:.0f} tasks leave some of the {total_threads} threads without one."

    claimed = unclaimed & (_is_in_narrow_group(analysed) | last_wave_is_short)
    return _Claim(pattern=Pattern.TOO_FEW_TASKS, move=Move.PARTITION, tasks=claimed, evidence=evidence)


def _uneven_spark_stage(analysed: AnalysedTrial, unclaimed: Bools) -> _Claim:
    """Slots idle at a stage's end, though no single task stands out."""
    seconds = analysed.graph.seconds

    def evidence(tasks: Bools) -> str:
        least, most = duration(seconds[tasks].min()), duration(seconds[tasks].max())
        return f"Its {counted(tasks.sum(), 'task')} take {least} to {most}, and the next stage waits for the last."

    claimed = unclaimed & analysed.trial.was_recorded_by(Recorder.SPARK)
    return _Claim(pattern=Pattern.STAGE_BARRIER, move=Move.PARTITION, tasks=claimed, evidence=evidence)


def _findings_of(analysed: AnalysedTrial, claim: _Claim) -> Iterator[Finding]:
    group_seconds = analysed.sum_by_group(np.where(claim.tasks, analysed.breakdown.blocked, 0))
    if claim.pooled:
        costs = {int(group_seconds.argmax()): float(group_seconds.sum())}
    else:
        notable = np.flatnonzero(group_seconds > _NEGLIGIBLE_SHARE_OF_WALL * analysed.trial.wall)
        costs = {int(group): float(group_seconds[group]) for group in notable}
    for group, seconds in costs.items():
        tasks = claim.tasks & (analysed.graph.tasks.group == group)
        if tasks.any():
            yield Finding(claim.pattern, analysed.group_names[group], seconds, claim.move, claim.evidence(tasks))


def _runs_alone(analysed: AnalysedTrial) -> Bools:
    """The tasks that started with no other running or ready, or are the only one of their group."""
    alone: Bools = (analysed.breakdown.concurrency <= 1) | (analysed.per_task(analysed.task_counts) == 1)
    return alone


def _follows_own_group(analysed: AnalysedTrial) -> Bools:
    """The tasks with an input from their own group."""
    graph, tasks = analysed.graph, analysed.graph.tasks
    edge_within_group = tasks.group[tasks.dependencies] == tasks.group[graph.dependents]
    follows = np.zeros(graph.task_count, dtype=bool)
    follows[graph.dependents[edge_within_group]] = True
    return follows


def _group_mean_seconds(analysed: AnalysedTrial) -> Floats:
    """For each task, the mean time of its group's tasks."""
    return analysed.per_task(analysed.sum_by_group(analysed.graph.seconds) / analysed.task_counts)


def _is_in_narrow_group(analysed: AnalysedTrial) -> Bools:
    """The tasks of ordinary length in groups that never had enough tasks ready beside them to fill the threads."""
    widest = np.zeros(len(analysed.group_names))
    np.maximum.at(widest, analysed.graph.tasks.group, analysed.breakdown.concurrency)
    is_narrow = analysed.per_task(widest) < _NARROW_SHARE_OF_THREADS * analysed.trial.total_threads
    return is_narrow & (analysed.graph.seconds < _LONG_TASK_RATIO * _group_mean_seconds(analysed))


def _work_waits_behind(analysed: AnalysedTrial) -> Bools:
    """The tasks after whose end a real share of parallel work became ready."""
    graph = analysed.graph
    by_readiness = np.argsort(graph.ready)
    parallel_seconds = np.where(analysed.breakdown.concurrency > 1, graph.seconds, 0)[by_readiness]
    work_from_here_on = np.append(np.cumsum(parallel_seconds[::-1])[::-1], 0)
    work_behind: Floats = work_from_here_on[np.searchsorted(graph.ready[by_readiness], graph.tasks.stop)]
    return work_behind > _STAGE_SHARE_OF_WORK * float(graph.seconds.sum())
