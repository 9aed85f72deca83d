"""Patterns in which threads idle although a task could run, or while the driver works."""

from collections.abc import Iterator

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.patterns.recorded import absent_workers, driver_alone, slow_dispatch
from scalewatch.domain.answers.explanation import Activity, Finding, Move, Pattern
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.words import counted, duration

# What a healthy scheduler takes to hand out a task.
_DISPATCH_SECONDS = 0.005
# A task queued behind its worker's other tasks where those kept the threads busy for more than this share of its wait.
_BUSY_SHARE = 0.8
# From this many fetches on, the driver takes results in a loop, and not in a few separate calls.
_MANY_FETCHES = 4
# What the round trips take for any graph, and no move would save.
_ROUND_TRIP_SECONDS = 0.06
# Where more than this share of the coordination comes after the tasks, the driver is merging their results.
_MERGING_SHARE = 0.5
# A group that costs less than this share of the wall time is not looked at.
_NEGLIGIBLE_SHARE_OF_WALL = 0.005


def waiting_threads(analysed: AnalysedTrial) -> Iterator[Finding]:
    """The coordinator answers for what the patterns before it leave."""
    queued_seconds = _queued_seconds(analysed)
    yield from _placement(analysed, queued_seconds)
    if analysed.trial.origin:
        yield from _of_a_recording(analysed, float(queued_seconds[queued_seconds > 0].sum()))
        return
    fetch_seconds = _fetch_loop_seconds(analysed)
    if fetch_seconds:
        yield _fetched_one_by_one(analysed, fetch_seconds)
    yield _coordinator(analysed, float(queued_seconds[queued_seconds > 0].sum()), fetch_seconds)


def _of_a_recording(analysed: AnalysedTrial, queued_seconds: float) -> Iterator[Finding]:
    breakdown = analysed.breakdown
    yield driver_alone(analysed)
    yield from absent_workers(analysed)
    dispatching = breakdown.seconds[Activity.IDLE_RUNNABLE] - float(breakdown.absent.sum()) - queued_seconds
    yield slow_dispatch(analysed, dispatching + breakdown.latency - _ROUND_TRIP_SECONDS)


def _placement(analysed: AnalysedTrial, queued_seconds: Floats) -> Iterator[Finding]:
    """Tasks queue on busy workers while others idle."""
    tasks = analysed.graph.tasks
    for group in np.flatnonzero(queued_seconds > _NEGLIGIBLE_SHARE_OF_WALL * analysed.trial.wall):
        most, of_all = np.bincount(tasks.worker[tasks.group == group]).max(), analysed.task_counts[group]
        evidence = f"Tasks queued on busy workers while others idled; one ran {most} of its {of_all:.0f}."
        seconds = float(queued_seconds[group])
        yield Finding(Pattern.PLACEMENT, analysed.group_names[group], seconds, Move.REBALANCE, evidence)


def _fetched_one_by_one(analysed: AnalysedTrial, fetch_seconds: float) -> Finding:
    """The driver goes on taking results, one at a time, after the last task has ended."""
    evidence = f"The driver takes results one at a time, in {analysed.trial.usage.fetches} fetches, as workers idle."
    return Finding(Pattern.LOCK, _result_group(analysed), fetch_seconds, Move.PIPELINE, evidence)


def _coordinator(analysed: AnalysedTrial, queued_seconds: float, fetch_seconds: float) -> Finding:
    """The scheduler or the driver is busy while workers idle."""
    usage, breakdown = analysed.trial.usage, analysed.breakdown
    submit, gather = breakdown.seconds[Activity.SUBMIT], breakdown.seconds[Activity.GATHER]
    scheduler_seconds = breakdown.seconds[Activity.IDLE_RUNNABLE] - queued_seconds + breakdown.latency
    driver_seconds = submit + gather - fetch_seconds
    after_tasks = gather - fetch_seconds
    coordination = scheduler_seconds + driver_seconds
    evidence = (
        f"For {counted(usage.tasks, 'task')} the scheduler used {duration(usage.scheduler_cpu_seconds)} of CPU, and "
        f"ready tasks waited {duration(scheduler_seconds)}. The driver took {duration(submit)} before or between "
        f"tasks, and {duration(after_tasks)} after them."
    )
    if after_tasks > _MERGING_SHARE * coordination:
        group, move = _result_group(analysed), Move.TREE_REDUCE
    else:
        group, move = analysed.group_names[analysed.task_counts.argmax()], Move.COARSEN
    return Finding(Pattern.COORDINATOR, group, coordination - _ROUND_TRIP_SECONDS, move, evidence)


def _queued_seconds(analysed: AnalysedTrial) -> Floats:
    """For each group, the idling while its tasks waited for a busy worker, beyond what their dispatch takes."""
    waited = analysed.sum_by_group(
        np.where(_worker_was_busy(analysed), analysed.breakdown.waited - analysed.breakdown.absent, 0)
    )
    return waited - analysed.task_counts * _DISPATCH_SECONDS / analysed.trial.total_threads


def _worker_was_busy(analysed: AnalysedTrial) -> Bools:
    """The tasks whose worker had no free thread for nearly all the time that they waited."""
    graph, tasks = analysed.graph, analysed.graph.tasks
    was_busy = np.zeros(graph.task_count, dtype=bool)
    by_worker = np.argsort(tasks.worker, kind="stable")
    for on_worker in np.split(by_worker, np.flatnonzero(np.diff(tasks.worker[by_worker])) + 1):
        ready, start = graph.ready[on_worker], tasks.start[on_worker]
        times, work_done = _work_over_time(start, tasks.stop[on_worker])
        work_while_waiting = np.interp(start, times, work_done) - np.interp(ready, times, work_done)
        was_busy[on_worker] = work_while_waiting > _BUSY_SHARE * analysed.trial.threads * (start - ready)
    return was_busy


def _work_over_time(starts: Floats, stops: Floats) -> tuple[Floats, Floats]:
    """The times at which tasks start or stop, and the thread-seconds that they have run by each."""
    times = np.concatenate([starts, stops])
    in_order = np.argsort(times)
    running = np.cumsum(np.where(in_order < len(starts), 1, -1))[:-1]
    return times[in_order], np.concatenate([[0], np.cumsum(running * np.diff(times[in_order]))])


def _fetch_loop_seconds(analysed: AnalysedTrial) -> float:
    """How long a driver that fetches in a loop went on doing so after the last task."""
    usage = analysed.trial.usage
    if usage.fetches < _MANY_FETCHES:
        return 0.0
    after_last_task = (usage.last_fetch_seconds or 0) - float(analysed.graph.tasks.stop.max())
    return min(max(after_last_task, 0), analysed.breakdown.seconds[Activity.GATHER])


def _result_group(analysed: AnalysedTrial) -> str:
    """The group with the most tasks that no other task needs."""
    is_result = np.bincount(analysed.graph.tasks.dependencies, minlength=analysed.graph.task_count) == 0
    return analysed.shares(is_result.astype(float))[0].group
