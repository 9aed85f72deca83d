"""Which groups and overheads account for the difference between two trials at one count."""

from dataclasses import replace

import numpy as np

from scalewatch.analysis.trace.breakdown import from_totals
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.explanation import Activity, Cause, TracedTrial
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.trace import Group
from scalewatch.domain.words import counted, duration

# A task that runs alone is tried in a piece per thread, up to this many.
_MOST_PIECES = 8

# The activities that no group answers for, with the names under which they stand beside the groups.
_OVERHEAD_NAMES = {
    Activity.SUBMIT: "(submit)",
    Activity.IDLE_RUNNABLE: "(scheduler)",
    Activity.GATHER: "(gather)",
    Activity.UNEXPLAINED: "(between tasks)",
}
_OVERHEAD_WORDS = {
    _OVERHEAD_NAMES[Activity.SUBMIT]: "Building and submitting the graph",
    _OVERHEAD_NAMES[Activity.IDLE_RUNNABLE]: "Waiting for the scheduler",
    _OVERHEAD_NAMES[Activity.GATHER]: "Gathering the result",
    _OVERHEAD_NAMES[Activity.UNEXPLAINED]: "The time between tasks",
}


def causes(old: TracedTrial, new: TracedTrial) -> tuple[Cause, ...]:
    """Largest first. Together they are the change in the wall time."""
    old_analysed, new_analysed = AnalysedTrial.of(old), AnalysedTrial.of(new)
    # Both must be accounted for in the same way.
    if old_analysed and new_analysed:
        before, after = _accounts_from_rows(old_analysed), _accounts_from_rows(new_analysed)
    else:
        before, after = _accounts_from_totals(old), _accounts_from_totals(new)

    unranked = []
    for name in before | after:
        seconds = after.get(name, 0) - before.get(name, 0)
        if name in _OVERHEAD_WORDS:
            evidence = f"{_OVERHEAD_WORDS[name]} takes {_longer_or_less(seconds)}."
        else:
            alone = new_analysed is not None and _runs_alone(new_analysed, name)
            evidence = _group_evidence(name, _group_named(old, name), _group_named(new, name), alone)
        unranked.append(Cause(name, seconds, new.workers, evidence))

    top, *others = sorted(unranked, key=lambda cause: -abs(cause.seconds))
    if new_analysed and top.seconds > 0 and new.total_threads > 1 and _runs_alone(new_analysed, top.group):
        top = replace(top, evidence=f"{top.evidence} {_splitting_advice(new_analysed, top.group)}")
    return top, *others


def _accounts_from_rows(analysed: AnalysedTrial) -> dict[str, float]:
    """The wall time by group and overhead. A group answers for its own time, and for the threads that it left idle."""
    breakdown, tasks = analysed.breakdown, analysed.graph.tasks
    compute = _scaled_to(analysed.graph.seconds, breakdown.seconds[Activity.COMPUTE])
    spill = _scaled_to(tasks.spill_read_seconds + tasks.spill_write_seconds, breakdown.seconds[Activity.SPILL])
    shares = analysed.shares(breakdown.blocked + breakdown.transfer + compute + spill)
    activities = dict(breakdown.seconds)
    activities[Activity.IDLE_RUNNABLE] += breakdown.latency
    return {share.group: share.seconds for share in shares} | _overheads(activities)


def _accounts_from_totals(trial: TracedTrial) -> dict[str, float]:
    groups = {group.name: group.compute_seconds / trial.total_threads for group in trial.trace.groups}
    return groups | _overheads(from_totals(trial))


def _scaled_to(seconds: Floats, total: float) -> Floats:
    scaled: Floats = seconds * total / (seconds.sum() or 1)
    return scaled


def _overheads(seconds: dict[Activity, float]) -> dict[str, float]:
    return {name: seconds[activity] for activity, name in _OVERHEAD_NAMES.items() if activity in seconds}


def _group_named(trial: TracedTrial, name: str) -> Group | None:
    return next((group for group in trial.trace.groups if group.name == name), None)


def _runs_alone(analysed: AnalysedTrial, name: str) -> bool:
    """Whether most tasks of the group started with no other running or ready."""
    if name not in analysed.group_names:
        return False
    return bool(np.median(analysed.breakdown.concurrency[analysed.in_group(name)]) <= 1)


def _group_evidence(name: str, before: Group | None, after: Group | None, alone: bool) -> str:
    if after is None:
        return f"`{name}` is gone."
    if before is None:
        total = duration(after.compute_seconds)
        if alone:
            return f"`{name}` is new: it runs alone and takes {total}."
        return f"`{name}` is new: it has {counted(after.tasks, 'task')}, which take {total} in all."
    if alone:
        return f"`{name}` runs alone and takes {_longer_or_less(after.compute_seconds - before.compute_seconds)}."
    return f"`{name}` has {_tasks_text(after)} each, where it had {_tasks_text(before)}."


def _splitting_advice(analysed: AnalysedTrial, name: str) -> str:
    workers, ways = analysed.trial.workers, min(analysed.trial.total_threads, _MOST_PIECES)
    pieces = np.where(analysed.in_group(name), ways, 1)
    gain = analysed.replay.wall(workers) / analysed.replay.wall(workers, pieces=pieces)
    return f"Splitting it {ways} ways would give at best {gain:.1f} times the speed at {workers} workers."


def _tasks_text(group: Group) -> str:
    return f"{counted(group.tasks, 'task')} of {duration(group.compute_seconds / group.tasks)}"


def _longer_or_less(seconds: float) -> str:
    return f"{duration(abs(seconds))} {'longer' if seconds > 0 else 'less'}"
