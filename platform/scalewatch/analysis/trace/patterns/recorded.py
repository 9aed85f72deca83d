"""Why threads idled in a recorded run, which shows neither the scheduler's work nor the driver's."""

from collections.abc import Iterator

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.answers.explanation import Activity, Finding, Move, Pattern
from scalewatch.domain.words import counted, duration


def driver_alone(analysed: AnalysedTrial) -> Finding:
    """No task runs, so no group answers for it."""
    graph, seconds = analysed.graph, analysed.breakdown.seconds
    begun, ended = graph.phase_spans
    pauses = np.append(begun, analysed.trial.wall) - np.append(0, ended)
    before, between, after = pauses[0], pauses[1:-1].sum(), pauses[-1]
    phase = min(int(pauses.argmax()), len(begun) - 1)
    in_phase = np.flatnonzero(graph.phase == phase)
    task = in_phase[graph.tasks.start[in_phase].argmin()]
    evidence = (
        f"No task ran for {duration(pauses.sum())}: {duration(before)} at the start, {duration(between)} between "
        f"tasks and {duration(after)} at the end. The longest pause, {duration(pauses.max())}, is "
        f"{'after' if pauses.argmax() == len(begun) else 'before'} `{analysed.group_names[graph.tasks.group[task]]}`."
    )
    alone = min(seconds[Activity.SUBMIT] + seconds[Activity.GATHER], float(pauses.sum()))
    return Finding(Pattern.COORDINATOR, "(driver)", alone, Move.SHORTEN_DRIVER, evidence)


def absent_workers(analysed: AnalysedTrial) -> Iterator[Finding]:
    """Tasks were ready while some of the workers had yet to come, or had gone."""
    trial, seconds = analysed.trial, analysed.sum_by_group(analysed.breakdown.absent)
    if seconds.any():
        evidence = f"Tasks were ready while the cluster had fewer than its peak of {counted(trial.workers, 'worker')}."
        group = analysed.group_names[seconds.argmax()]
        yield Finding(Pattern.START_UP, group, float(seconds.sum()), Move.KEEP_WORKERS, evidence)


def slow_dispatch(analysed: AnalysedTrial, seconds: float) -> Finding:
    evidence = f"Threads idled while its tasks were ready. The run has {counted(analysed.graph.task_count, 'task')}."
    group = analysed.group_names[analysed.sum_by_group(analysed.breakdown.waited).argmax()]
    return Finding(Pattern.COORDINATOR, group, seconds, Move.COARSEN, evidence)
