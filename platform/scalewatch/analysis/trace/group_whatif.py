"""What making one group faster, or splitting it, would buy."""

from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.trace.explain import replay_doubts, replay_source, reproduced
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.whatif import GroupWhatIf, Step
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.words import duration

_LOCAL = (1, 2, 4, 8, 16)


def group_whatif(
    fit: VersionFit, runs: Sequence[AnalysedTrial], group: str, speedup: float, split: int, workers: int | None
) -> GroupWhatIf:
    """By default at the largest count measured. The table varies the pieces where there are several."""
    workers = workers or runs[-1].trial.workers
    run = (
        next((one for one in runs if one.trial.workers == workers), None) if fit.mode == "weak" else replay_source(runs)
    )
    if run is None:
        raise InputError("In weak scaling each count has its own graph. Give --at one of the counts measured.")
    if group not in run.names:
        raise InputError(f"Version {fit.version} has no group {group!r}. {suggest(group, run.names, 'groups')}")
    own, replay = run.graph.tasks.group == run.names.index(group), run.replay
    if own.sum() * split > limits.TASKS_PER_TRIAL:
        raise InputError(f"--split {split} would give more than the limit of {limits.TASKS_PER_TRIAL:,} tasks.")

    def wall(factor: float, pieces: int) -> float:
        return replay.wall(workers, replay.seconds / np.where(own, factor, 1), np.where(own, pieces, 1))

    before, after = replay.wall(workers), wall(speedup, split)
    replayed = reproduced(run, fit)
    local = split if split > 1 else speedup
    steps = sorted(step for step in {*_LOCAL, local} if split == 1 or own.sum() * step <= limits.TASKS_PER_TRIAL)
    return GroupWhatIf(
        local=local,
        speedup=before / after,
        limit=before / wall(np.inf, 1),
        break_even=1.0,
        table=tuple(Step(step, before / (wall(speedup, int(step)) if split > 1 else wall(step, 1))) for step in steps),
        service=fit.service,
        experiment=fit.experiment,
        series=fit.series,
        version=fit.version,
        group=group,
        workers=workers,
        seconds_before=before,
        seconds_after=after,
        next_limit=_next_limit(run, replay.seconds / np.where(own, speedup, 1), np.where(own, split, 1), workers),
        replay=replayed,
        warnings=tuple(replay_doubts(replayed)),
    )


def _next_limit(run: AnalysedTrial, seconds: Floats, pieces: Ints, workers: int) -> str:
    """The largest of three floors: the work per thread, the longest chain, and the driver's time."""
    total_threads = workers * run.trial.threads
    each = seconds / np.minimum(pieces, total_threads)
    floors = [(run.replay.outside, f"the driver, with {duration(run.replay.outside)} before and after the tasks")]
    for share in run.shares(seconds / total_threads)[:1]:
        floors.append((share.seconds, f"the work of `{share.group}`, {duration(share.seconds)} for each thread"))
    for share in run.shares(each * run.graph.critical_path(each))[:1]:
        floors.append((share.seconds, f"`{share.group}`, with {duration(share.seconds)} on the critical path"))
    return max(floors)[1]
