"""Which groups and overheads account for the difference between two trials at one count."""

import dataclasses

import numpy as np

from scalewatch.analysis.trace.breakdown import from_totals
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.explanation import Cause, TracedTrial
from scalewatch.domain.words import counted, duration

_WAYS = 8
_OVERHEADS = {
    "submit": ("(submit)", "Building and submitting the graph"),
    "idle_runnable": ("(scheduler)", "Waiting for the scheduler"),
    "gather": ("(gather)", "Gathering the result"),
    "unexplained": ("(between tasks)", "The time between tasks"),
}


def causes(old: TracedTrial, new: TracedTrial) -> tuple[Cause, ...]:
    """Largest first. Together they are the change in the wall time."""
    runs = AnalysedTrial.of(old), AnalysedTrial.of(new)
    both = all(runs)
    before, after = (_accounts(trial, run if both else None) for trial, run in zip((old, new), runs, strict=True))
    found = []
    for name in {**before, **after}:
        seconds = after.get(name, 0) - before.get(name, 0)
        if overhead := next((words for label, words in _OVERHEADS.values() if label == name), None):
            evidence = f"{overhead} takes {duration(abs(seconds))} {'longer' if seconds > 0 else 'less'}."
        else:
            evidence = _of_group(name, old, new, runs[1])
        found.append(Cause(name, seconds, new.workers, evidence))
    top, *others = sorted(found, key=lambda cause: -abs(cause.seconds))
    if runs[1] and top.seconds > 0 and new.total_threads > 1 and _runs_alone(top.group, runs[1]):
        ways, replay = min(new.total_threads, _WAYS), runs[1].replay
        pieces = np.where(runs[1].graph.tasks.group == runs[1].names.index(top.group), ways, 1)
        gain = replay.wall(new.workers) / replay.wall(new.workers, pieces=pieces)
        fix = f"Splitting it {ways} ways would give at best {gain:.1f} times the speed at {new.workers} workers."
        top = dataclasses.replace(top, evidence=f"{top.evidence} {fix}")
    return top, *others


def _runs_alone(name: str, run: AnalysedTrial | None) -> bool:
    if run is None or name not in run.names:
        return False
    return bool(np.median(run.breakdown.company[run.graph.tasks.group == run.names.index(name)]) <= 1)


def _accounts(trial: TracedTrial, run: AnalysedTrial | None) -> dict[str, float]:
    """A group answers for its own time, and for the threads that idled because of it."""
    if run is None:
        kinds = from_totals(trial)
        groups = {group.name: group.compute_seconds / trial.total_threads for group in trial.trace.groups}
    else:
        kinds, tasks = dict(run.breakdown.seconds), run.graph.tasks
        kinds["idle_runnable"] += run.breakdown.latency
        own = run.breakdown.blocked + run.breakdown.transfer
        for kind, seconds in (
            ("compute", run.graph.seconds),
            ("spill", tasks.spill_read_seconds + tasks.spill_write_seconds),
        ):
            own = own + seconds * kinds[kind] / (seconds.sum() or 1)
        groups = {share.group: share.seconds for share in run.shares(own)}
    return groups | {label: kinds[kind] for kind, (label, _) in _OVERHEADS.items() if kind in kinds}


def _of_group(name: str, old: TracedTrial, new: TracedTrial, run: AnalysedTrial | None) -> str:
    before, after = (next((group for group in trial.trace.groups if group.name == name), None) for trial in (old, new))
    if after is None:
        return f"`{name}` is gone."
    alone = _runs_alone(name, run)
    if before is None:
        taken = duration(after.compute_seconds)
        how = (
            f"runs alone and takes {taken}"
            if alone
            else f"has {counted(after.tasks, 'task')}, which take {taken} in all"
        )
        return f"`{name}` is new: it {how}."
    more = after.compute_seconds - before.compute_seconds
    if alone:
        return f"`{name}` runs alone and takes {duration(abs(more))} {'longer' if more > 0 else 'less'}."
    was, now = (
        f"{counted(one.tasks, 'task')} of {duration(one.compute_seconds / one.tasks)}" for one in (before, after)
    )
    return f"`{name}` has {now} each, where it had {was}."
