"""A trial's wall time by who answers for it. Two accounts tell a cause, and an account outlives the task rows."""

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.breakdown import from_totals
from scalewatch.domain.answers.explanation import Activity, GroupAccount, TracedTrial, TrialAccount
from scalewatch.domain.measured.measurements import Floats

# The activities that no group answers for.
_OVERHEADS = (Activity.SUBMIT, Activity.IDLE_RUNNABLE, Activity.GATHER, Activity.UNEXPLAINED)


def account_from_rows(analysed: AnalysedTrial) -> TrialAccount:
    breakdown, tasks = analysed.breakdown, analysed.graph.tasks
    compute = _scaled_to(analysed.graph.seconds, breakdown.seconds[Activity.COMPUTE])
    spill = _scaled_to(tasks.spill_read_seconds + tasks.spill_write_seconds, breakdown.spill_cost)
    spill_of = dict(zip(analysed.group_names, analysed.sum_by_group(spill).tolist(), strict=True))
    transfer_of = dict(zip(analysed.group_names, analysed.sum_by_group(breakdown.transfer_cost).tolist(), strict=True))
    groups = {
        share.group: GroupAccount(
            seconds=share.seconds,
            transfer_seconds=transfer_of[share.group],
            spill_seconds=spill_of[share.group],
            runs_alone=bool(np.median(breakdown.concurrency[analysed.in_group(share.group)]) <= 1),
        )
        for share in analysed.shares(breakdown.blocked + breakdown.transfer_cost + compute + spill)
    }
    activities = dict(breakdown.seconds)
    activities[Activity.IDLE_RUNNABLE] += breakdown.latency
    return TrialAccount(analysed.trial.id, groups, _overheads(activities))


def account_from_totals(trial: TracedTrial) -> TrialAccount:
    """A group answers only for its tasks' own time. Whom the threads waited for is unexplained."""
    groups = {group.name: GroupAccount(group.compute_seconds / trial.total_threads) for group in trial.trace.groups}
    return TrialAccount(trial.id, groups, _overheads(from_totals(trial)))


def _scaled_to(seconds: Floats, total: float) -> Floats:
    scaled: Floats = seconds * total / (seconds.sum() or 1)
    return scaled


def _overheads(seconds: dict[Activity, float]) -> dict[Activity, float]:
    return {activity: seconds[activity] for activity in _OVERHEADS if activity in seconds}
