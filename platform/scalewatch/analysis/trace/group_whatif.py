"""What making one group faster, or splitting it, would buy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.replay_checks import replay_checks, replay_source, replay_warnings
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.whatif import GroupWhatIf, Step
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.measurements import Bools, Floats, Ints
from scalewatch.domain.words import duration

# The speedups, or numbers of pieces, that the table shows beside the one asked for.
_TABLE_STEPS = (1, 2, 4, 8, 16)


class _Floor(NamedTuple):
    """A time below which the trial cannot fall."""

    seconds: float
    description: str


@dataclass(frozen=True, eq=False)
class _GroupReplay:
    """Replays a trace at one count, with one group's tasks changed."""

    source: AnalysedTrial
    in_group: Bools
    workers: int

    def can_split(self, split: float) -> bool:
        return bool(self.in_group.sum() * split <= limits.TASKS_PER_TRIAL)

    def wall(self, speedup: float, split: int) -> float:
        return self.source.replay.wall(self.workers, self._seconds(speedup), self._pieces(split))

    def next_limit(self, speedup: float, split: int) -> str:
        """The largest of three floors: the driver's time, a group's work per thread, and the longest chain."""
        source, seconds = self.source, self._seconds(speedup)
        total_threads = self.workers * source.trial.threads
        outside = source.replay.outside
        floors = [_Floor(outside, f"the driver, with {duration(outside)} before and after the tasks")]
        if work := source.shares(seconds / total_threads):
            most = work[0]
            floors.append(_Floor(most.seconds, f"the work of `{most.group}`, {duration(most.seconds)} for each thread"))
        elapsed = seconds / np.minimum(self._pieces(split), total_threads)
        if chain := source.shares(np.where(source.graph.critical_path(elapsed), elapsed, 0)):
            most = chain[0]
            floors.append(_Floor(most.seconds, f"`{most.group}`, with {duration(most.seconds)} on the critical path"))
        return max(floors).description

    def _seconds(self, speedup: float) -> Floats:
        return self.source.replay.seconds / np.where(self.in_group, speedup, 1)

    def _pieces(self, split: int) -> Ints:
        return np.where(self.in_group, split, 1)


def group_whatif(
    fit: VersionFit, trials: Sequence[AnalysedTrial], group: str, *, speedup: float, split: int, workers: int | None
) -> GroupWhatIf:
    """By default at the largest count measured. `trials` ascend by count."""
    workers = workers or trials[-1].trial.workers
    source = _trial_at(trials, workers) if fit.mode == "weak" else replay_source(trials)
    if group not in source.group_names:
        raise InputError(
            f"Version {fit.version} has no group {group!r}. {suggest(group, source.group_names, 'groups')}"
        )
    replay = _GroupReplay(source, source.in_group(group), workers)
    if not replay.can_split(split):
        raise InputError(f"--split {split} would give more than the limit of {limits.TASKS_PER_TRIAL:,} tasks.")

    before, after = source.replay.wall(workers), replay.wall(speedup, split)
    checks = replay_checks(source, fit)
    return GroupWhatIf(
        local=split if split > 1 else speedup,
        speedup=before / after,
        limit=before / replay.wall(np.inf, 1),
        break_even=1.0,
        table=_table(replay, before, speedup, split),
        service=fit.service,
        experiment=fit.experiment,
        series=fit.series,
        version=fit.version,
        group=group,
        workers=workers,
        seconds_before=before,
        seconds_after=after,
        next_limit=replay.next_limit(speedup, split),
        replay=checks,
        warnings=tuple(replay_warnings(checks)),
    )


def _trial_at(trials: Sequence[AnalysedTrial], workers: int) -> AnalysedTrial:
    for analysed in trials:
        if analysed.trial.workers == workers:
            return analysed
    raise InputError("In weak scaling each count has its own graph. Give --at one of the counts measured.")


def _table(replay: _GroupReplay, before: float, speedup: float, split: int) -> tuple[Step, ...]:
    """It varies the pieces where there are several, and else the speedup."""
    if split > 1:
        splits = filter(replay.can_split, sorted({*_TABLE_STEPS, split}))
        return tuple(Step(pieces, before / replay.wall(speedup, int(pieces))) for pieces in splits)
    return tuple(Step(factor, before / replay.wall(factor, 1)) for factor in sorted({*_TABLE_STEPS, speedup}))
