"""Words for what changed in a group. They always point the way of the seconds that it answers for."""

from dataclasses import dataclass

from scalewatch.domain.answers.explanation import GroupAccount
from scalewatch.domain.measured.trace import Group, Source, SourceKind
from scalewatch.domain.words import counted, duration

# A change in a group's tasks is given as the reason for a change in idling where it is at least this share of it.
_TELLING_SHARE = 0.5
_SOURCE_TEXTS = {
    SourceKind.SAMPLED: "Its busiest line is {}.",
    SourceKind.FUNCTION: "It runs the function at {}.",
    SourceKind.BUILT: "It is built at {}.",
    SourceKind.COMPUTED: "It is computed at {}.",
    SourceKind.RESULT: "It is part of the result that is built at {}.",
}


@dataclass(frozen=True)
class GroupInTrial:
    totals: Group
    account: GroupAccount
    compute_seconds: float
    """Its tasks' own time, averaged over the threads as the account's seconds are."""

    @property
    def idle_seconds(self) -> float:
        """The time that threads had nothing to run while its tasks ran."""
        account = self.account
        return account.seconds - self.compute_seconds - account.transfer_seconds - account.spill_seconds

    @property
    def mean_seconds(self) -> float:
        return self.totals.compute_seconds / self.totals.tasks


def group_evidence(name: str, before: GroupInTrial | None, after: GroupInTrial | None) -> str:
    if after is None:
        return f"`{name}` is gone."
    if before is None:
        total = duration(after.totals.compute_seconds)
        if after.account.runs_alone:
            return f"`{name}` is new: it runs alone and takes {total}."
        return f"`{name}` is new: it has {counted(after.totals.tasks, 'task')}, for {total} in all."
    return f"`{name}` {_what_changed(before, after)}."


def with_source(evidence: str, source: Source | None) -> str:
    """Says which line stands for the group, and what ties it to the tasks."""
    return f"{evidence} {_SOURCE_TEXTS[source.kind].format(source)}" if source else evidence


def longer_or_less(seconds: float) -> str:
    return f"{duration(abs(seconds))} {'longer' if seconds > 0 else 'less'}"


def _what_changed(before: GroupInTrial, after: GroupInTrial) -> str:
    """Of the four parts that make up the change, the one that goes furthest its way."""
    seconds = after.account.seconds - before.account.seconds
    if not seconds:
        return "takes as long as before"
    work = after.totals.compute_seconds - before.totals.compute_seconds
    compute = after.compute_seconds - before.compute_seconds
    idle = after.idle_seconds - before.idle_seconds
    transfer = after.account.transfer_seconds - before.account.transfer_seconds
    spill = after.account.spill_seconds - before.account.spill_seconds
    largest = max(compute, idle, transfer, spill, key=lambda part: part / seconds)

    if largest == transfer:
        return f"waits {longer_or_less(transfer)} for data from other workers"
    if largest == spill:
        return f"waits {longer_or_less(spill)} for data that is spilled to disk"
    if before.account.runs_alone and after.account.runs_alone and work / seconds >= _TELLING_SHARE:
        return f"runs alone and takes {longer_or_less(work)}"
    if largest == compute:
        return f"takes {longer_or_less(work)} in all: {_tasks_now_and_before(before, after)}"
    return _why_threads_idle(before, after, idle)


def _why_threads_idle(before: GroupInTrial, after: GroupInTrial, idle: float) -> str:
    """`idle` is the change in the seconds that they do."""
    is_worse = idle > 0
    worse, better = (after, before) if is_worse else (before, after)
    if worse.account.runs_alone and not better.account.runs_alone:
        return f"was {_shape(before, 'ran')}, and is now {_shape(after, 'runs')}"
    if worse.totals.tasks < better.totals.tasks and worse.mean_seconds > better.mean_seconds:
        sizes = "fewer, larger" if is_worse else "more, smaller"
        return f"has {sizes} tasks, so threads idle {longer_or_less(idle)}: {_tasks_now_and_before(before, after)}"
    waiting = f"keeps idle threads waiting {longer_or_less(idle)}"
    if (after.totals.longest_seconds - before.totals.longest_seconds) / idle >= _TELLING_SHARE:
        longest, earlier = duration(after.totals.longest_seconds), duration(before.totals.longest_seconds)
        return f"{waiting}: its longest task takes {longest}, where it took {earlier}"
    return waiting


def _shape(group: GroupInTrial, runs: str) -> str:
    """`runs` is that verb in the sentence's tense."""
    if group.totals.tasks == 1:
        return f"one that {runs} alone" if group.account.runs_alone else "one task beside others"
    arrangement = "one after another" if group.account.runs_alone else "side by side"
    return f"{counted(group.totals.tasks, 'task')} {arrangement}"


def _tasks_now_and_before(before: GroupInTrial, after: GroupInTrial) -> str:
    now, earlier = (
        f"{counted(group.totals.tasks, 'task')} of {duration(group.mean_seconds)}" for group in (after, before)
    )
    return f"{now}, where it had {earlier}"
