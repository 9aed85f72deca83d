"""The patterns of a run, ranked by what they cost."""

import dataclasses

from scalewatch.analysis.trace.idle import blocked_threads, moved_data, waiting_tasks
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.analysis.trace.slowed import slowed_tasks
from scalewatch.domain.answers.explanation import Finding, Pattern

_LEAST_SHARE = 0.02
_TAILS = (Pattern.STRAGGLER, Pattern.TOO_FEW_TASKS, Pattern.STAGE_BARRIER)


def findings(run: AnalysedTrial, base: AnalysedTrial | None, weak: bool) -> tuple[Finding, ...]:
    """No second is counted twice, so together they are less than the wall time."""
    slowed = list(slowed_tasks(run, base, weak))
    compute = dict(zip(run.names, run.by_group(run.graph.seconds) / run.trial.total_threads, strict=True))
    found = []
    for idle in blocked_threads(run):
        own = [one for one in slowed if one.group == idle.group and one.pattern != Pattern.START_UP]
        cause = max(own, key=lambda one: one.seconds, default=None)
        # Tasks that mostly wait for each other also end one by one; that tail is the same fault.
        if idle.pattern in _TAILS and cause and cause.seconds > compute[idle.group] / 3:
            slowed[slowed.index(cause)] = dataclasses.replace(cause, seconds=cause.seconds + idle.seconds)
        else:
            found.append(idle)
    found += [*slowed, *waiting_tasks(run), *moved_data(run)]
    worth = (
        dataclasses.replace(one, seconds=float(one.seconds))
        for one in found
        if one.seconds >= _LEAST_SHARE * run.trial.wall
    )
    return tuple(sorted(worth, key=lambda one: -one.seconds))
