"""Patterns in which threads stand idle."""

from collections.abc import Iterator

import numpy as np

from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.explanation import Finding, Pattern
from scalewatch.domain.measured.measurements import Bools, Floats
from scalewatch.domain.words import counted, duration

# What a healthy scheduler takes to hand out a task.
_DISPATCH_SECONDS = 0.005
# What it takes for any graph, and no move would save.
_ROUND_TRIPS = 0.06
_MANY = 4


def blocked_threads(run: AnalysedTrial) -> Iterator[Finding]:
    """Nothing could run: each task is blamed for the idling that went on until it ended."""
    graph, tasks, total_threads = run.graph, run.graph.tasks, run.trial.total_threads
    blocked, company = run.breakdown.blocked, run.breakdown.company
    alone = (company <= 1) | (run.counts[tasks.group] == 1)
    after_own = np.zeros(len(blocked), dtype=bool)
    after_own[graph.dependents[tasks.group[tasks.dependencies] == tasks.group[graph.dependents]]] = True
    chain = alone & after_own & (graph.inputs > 1) & (graph.inputs < _MANY)
    chain |= alone & (graph.inputs == 1) & (run.by_group(1.0 * chain)[tasks.group] >= _MANY)
    lone_phase = np.bincount(graph.phase)[graph.phase] == 1
    one_by_one = alone & lone_phase & (lone_phase.sum() >= _MANY)
    takes_all = alone & (graph.inputs >= _MANY)
    # The most tasks that were ready beside those of a group.
    widest = np.zeros(len(run.names))
    np.maximum.at(widest, tasks.group, company)
    usual = (run.by_group(graph.seconds) / run.counts)[tasks.group]
    few = ~alone & (widest[tasks.group] < 0.75 * total_threads) & (graph.seconds < 1.5 * usual)
    holds_up = ~alone & ~few & _work_waits_behind(run)
    # The last of several stages is part of the same pattern, although nothing waits behind it.
    staged = blocked[holds_up].sum() > 0.25 * blocked[~alone].sum()
    barrier = ~alone & ~few & (holds_up | staged)
    long = ~alone & ~barrier & (run.by_group(1.0 * (~alone & (graph.seconds > 1.5 * usual))) > 0)[tasks.group]
    uneven = ~alone & ~barrier & ~long & (few | (run.counts % total_threads > 0)[tasks.group])
    kinds: list[tuple[Pattern, str, Bools, str]] = [
        (Pattern.LOCK, "pipeline", one_by_one, "The driver submits {tasks} one at a time, and waits for each"),
        (Pattern.FAN_IN, "tree-reduce", chain, "A chain of {tasks} takes in one result after another, for {total}"),
        (Pattern.FAN_IN, "partition", takes_all, "It takes in {inputs} results and runs alone for {total}"),
        (Pattern.SERIAL_TASK, "partition", alone & ~chain & ~takes_all & ~one_by_one, "It runs alone for {total}"),
        (
            Pattern.STAGE_BARRIER,
            "pipeline",
            barrier,
            "The next stage waits for its last task; the longest takes {longest}",
        ),
        (Pattern.STRAGGLER, "partition", long, "Its longest task takes {longest}, against a mean of {usual}"),
        (
            Pattern.TOO_FEW_TASKS,
            "partition",
            uneven,
            "Its {size:.0f} tasks leave some of the {total_threads} threads without one",
        ),
    ]
    for pattern, move, chosen, words in kinds:
        totals = run.by_group(blocked * chosen)
        groups = (
            [totals.argmax()] if pattern == Pattern.STAGE_BARRIER else np.flatnonzero(totals > 0.005 * run.trial.wall)
        )
        for group in groups:
            own = chosen & (tasks.group == group)
            if not own.any():
                continue
            seconds = float(totals.sum() if pattern == Pattern.STAGE_BARRIER else totals[group])
            evidence = words.format(
                tasks=counted(own.sum(), "task"),
                total=duration(graph.seconds[own].sum()),
                longest=duration(graph.seconds[own].max()),
                usual=duration(usual[own][0]),
                inputs=graph.inputs[own].max(),
                total_threads=total_threads,
                size=run.counts[group],
            )
            yield Finding(pattern, run.names[group], seconds, move, f"{evidence}.")


def _work_waits_behind(run: AnalysedTrial) -> Bools:
    """The tasks after whose end a real share of parallel work became ready."""
    graph = run.graph
    order = np.argsort(graph.ready)
    parallel = (graph.seconds * (run.breakdown.company > 1))[order]
    later = np.append(np.cumsum(parallel[::-1])[::-1], 0)
    waiting: Floats = later[np.searchsorted(graph.ready[order], graph.tasks.stop)]
    return waiting > 0.1 * float(graph.seconds.sum())


def waiting_tasks(run: AnalysedTrial) -> Iterator[Finding]:
    """Something could have run, or the scheduler had nothing: placement, the scheduler and the driver."""
    trial, tasks, seconds = run.trial, run.graph.tasks, run.breakdown.seconds
    usage, counts = trial.usage, run.counts
    queued = (
        run.by_group(run.breakdown.waited * _worker_was_busy(run)) - counts * _DISPATCH_SECONDS / trial.total_threads
    )
    for group in np.flatnonzero(queued > 0):
        most = np.bincount(tasks.worker[tasks.group == group]).max()
        evidence = f"Tasks queued on busy workers while others idled; one ran {most} of its {counts[group]:.0f}."
        yield Finding(Pattern.PLACEMENT, run.names[group], float(queued[group]), "rebalance", evidence)
    dispatch = seconds["idle_runnable"] - float(queued[queued > 0].sum()) + run.breakdown.latency

    last = run.shares(1.0 * (np.bincount(tasks.dependencies, minlength=len(tasks.keys)) == 0))[0].group
    fetching = min(max((usage.last_fetch_seconds or 0) - float(tasks.stop.max()), 0), seconds["gather"])
    fetching *= usage.fetches >= _MANY
    if fetching:
        evidence = f"The driver takes results one at a time, in {usage.fetches} fetches, as workers idle."
        yield Finding(Pattern.LOCK, last, fetching, "pipeline", evidence)
    driver = seconds["submit"] + seconds["gather"] - fetching
    evidence = (
        f"For {counted(usage.tasks, 'task')} the scheduler used {duration(usage.scheduler_cpu_seconds)} of CPU, and "
        f"ready tasks waited {duration(dispatch)}. The driver took {duration(seconds['submit'])} before or between "
        f"tasks, and {duration(seconds['gather'] - fetching)} after them."
    )
    if seconds["gather"] - fetching > (dispatch + driver) / 2:
        yield Finding(Pattern.COORDINATOR, last, dispatch + driver - _ROUND_TRIPS, "tree-reduce", evidence)
    else:
        yield Finding(
            Pattern.COORDINATOR, run.names[counts.argmax()], dispatch + driver - _ROUND_TRIPS, "coarsen", evidence
        )


def _worker_was_busy(run: AnalysedTrial) -> Bools:
    """The tasks whose worker had no free thread for nearly all the time that they waited."""
    graph, tasks = run.graph, run.graph.tasks
    busy = np.zeros(len(tasks.keys), dtype=bool)
    order = np.argsort(tasks.worker, kind="stable")
    for own in np.split(order, np.flatnonzero(np.diff(tasks.worker[order])) + 1):
        times = np.concatenate([tasks.start[own], tasks.stop[own]])
        by_time = np.argsort(times)
        running = np.cumsum(np.where(by_time < len(own), 1, -1))[:-1]
        worked = np.concatenate([[0], np.cumsum(running * np.diff(times[by_time]))])
        ready, start = graph.ready[own], tasks.start[own]
        during = np.interp(start, times[by_time], worked) - np.interp(ready, times[by_time], worked)
        busy[own] = during > 0.8 * run.trial.threads * (start - ready)
    return busy


def moved_data(run: AnalysedTrial) -> Iterator[Finding]:
    transfer, spilled = run.by_group(run.breakdown.transfer), sum(one.spill_seconds for one in run.trial.trace.groups)
    for number, group in enumerate(run.trial.trace.groups):
        if transfer[number]:
            evidence = f"Its tasks waited {duration(group.transfer_seconds)} in all for inputs from other workers."
            yield Finding(Pattern.TRANSFER, group.name, float(transfer[number]), "colocate", evidence)
        if group.spill_seconds:
            evidence = f"Its tasks spent {duration(group.spill_seconds)} in all on reading and writing spilled data."
            yield Finding(
                Pattern.SPILL,
                group.name,
                run.breakdown.seconds[Pattern.SPILL] * group.spill_seconds / spilled,
                "stream",
                evidence,
            )
