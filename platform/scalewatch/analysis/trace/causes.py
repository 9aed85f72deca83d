"""Which groups and overheads account for the difference between two trials at one count."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from scalewatch.analysis.trace.accounts import account_from_rows, account_from_totals
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.evidence import GroupInTrial, group_evidence, longer_or_less, with_source
from scalewatch.domain.answers.explanation import Activity, Cause, GroupAccount, TracedTrial, TrialAccount
from scalewatch.domain.words import NOT_DETERMINED, duration

# A task that runs alone is tried in a piece per thread, up to this many.
_MOST_PIECES = 8

# Each overhead's name among the groups, and its words.
_OVERHEADS = {
    Activity.SUBMIT: ("(submit)", "Building and submitting the graph"),
    Activity.IDLE_RUNNABLE: ("(scheduler)", "Waiting for the scheduler"),
    Activity.GATHER: ("(gather)", "Gathering the result"),
}
_NO_TIME = GroupAccount(seconds=0.0)


def causes(old: TracedTrial, new: TracedTrial, kept: Collection[TrialAccount] = ()) -> tuple[Cause, ...]:
    """Largest first. Together they are the change in the wall time. `kept` accounts stand in for pruned task rows."""
    new_analysed = AnalysedTrial.of(new)
    before, after = _full_account(old, AnalysedTrial.of(old), kept), _full_account(new, new_analysed, kept)
    # Both must be accounted for in the same way.
    if before is None or after is None:
        before, after = account_from_totals(old), account_from_totals(new)

    old_groups, new_groups = _groups(old, before), _groups(new, after)
    unranked = []
    for name in before.groups | after.groups:
        seconds = after.groups.get(name, _NO_TIME).seconds - before.groups.get(name, _NO_TIME).seconds
        evidence = group_evidence(name, old_groups.get(name), new_groups.get(name))
        source = new_groups[name].totals.source if name in new_groups else None
        unranked.append(Cause(name, seconds, new.workers, with_source(evidence, source), source))
    unranked += _overhead_causes(before, after, new.workers)

    top, *others = sorted(unranked, key=lambda cause: -abs(cause.seconds))
    runs_alone = after.groups.get(top.group, _NO_TIME).runs_alone
    if new_analysed and top.seconds > 0 and new.total_threads > 1 and runs_alone:
        top = replace(top, evidence=f"{top.evidence} {_splitting_advice(new_analysed, top.group)}")
    return top, *others


def _full_account(
    trial: TracedTrial, analysed: AnalysedTrial | None, kept: Collection[TrialAccount]
) -> TrialAccount | None:
    if analysed:
        return account_from_rows(analysed)
    return next((account for account in kept if account.trial == trial.id), None)


def _groups(trial: TracedTrial, account: TrialAccount) -> dict[str, GroupInTrial]:
    return {
        group.name: GroupInTrial(
            group, account.groups.get(group.name, _NO_TIME), group.compute_seconds / trial.total_threads
        )
        for group in trial.trace.groups
    }


def _overhead_causes(before: TrialAccount, after: TrialAccount, workers: int) -> Iterator[Cause]:
    for activity, seconds_before in before.overheads.items():
        seconds = after.overheads[activity] - seconds_before
        if activity == Activity.UNEXPLAINED:
            # It may be any group's idling or data, or the scheduler's.
            evidence = (
                f"The cause can no longer be told for {duration(abs(seconds))} of the change, as the task rows were "
                "not kept."
            )
            yield Cause(f"({NOT_DETERMINED})", seconds, workers, evidence)
        else:
            name, words = _OVERHEADS[activity]
            yield Cause(name, seconds, workers, f"{words} takes {longer_or_less(seconds)}.")


def _splitting_advice(analysed: AnalysedTrial, name: str) -> str:
    workers, ways = analysed.trial.workers, min(analysed.trial.total_threads, _MOST_PIECES)
    pieces = np.where(analysed.in_group(name), ways, 1)
    gain = analysed.replay.wall(workers) / analysed.replay.wall(workers, pieces=pieces)
    return f"Splitting it {ways} ways would give at best {gain:.1f} times the speed at {workers} workers."
