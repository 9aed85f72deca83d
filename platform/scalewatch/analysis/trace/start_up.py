"""How much of a task's time was its worker setting up for the group."""

from typing import NamedTuple

import numpy as np

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.measured.measurements import Bools, Floats

# First tasks are slow where they take this many times as long as later ones, and this much longer than their median.
_SLOW_RATIO = 1.5
_SLOW_SECONDS = 0.02
# The ratio sets a quick first task against a slow later one, so that a few stragglers decide nothing.
_QUICK_FIRST_QUANTILE = 0.3
_SLOW_LATER_QUANTILE = 0.75
# With fewer later tasks, the group's usual time is unknown.
_FEWEST_LATER_TASKS = 2
# A group whose first tasks take less than this share of the wall time in all is not looked at.
_NEGLIGIBLE_SHARE_OF_WALL = 0.01


class StartUp(NamedTuple):
    """What each task of a trial shows of start-up."""

    analysed: AnalysedTrial
    is_first: Bools
    """Whether it began before any of its group had ended on its worker."""
    seconds: Floats
    """The time by which it was slow for that reason."""


def start_up_of(analysed: AnalysedTrial, base: StartUp | None = None) -> StartUp:
    """`base` is that of a trial at fewer workers, which must show it too."""
    seconds = analysed.replay.seconds
    is_first = _is_first(analysed)
    extra = np.zeros(len(seconds))
    first_seconds = analysed.sum_by_group(np.where(is_first, seconds, 0))
    for group in np.flatnonzero(first_seconds > _NEGLIGIBLE_SHARE_OF_WALL * analysed.trial.wall):
        name = analysed.group_names[group]
        in_group = analysed.graph.tasks.group == group
        firsts = np.flatnonzero(in_group & is_first)
        later_seconds = seconds[in_group & ~is_first]
        if base and name in base.analysed.group_names:
            in_base_group = base.analysed.in_group(name)
            # At fewer workers there are more later tasks, though they must not hide a general slowing.
            if not base.seconds[in_base_group].any():
                continue
            if len(later_seconds) < len(firsts):
                later_seconds = base.analysed.replay.seconds[in_base_group & ~base.is_first]
        if _are_slow(seconds[firsts], later_seconds):
            extra[firsts] = np.clip(seconds[firsts] - np.median(later_seconds), 0, None)
    return StartUp(analysed, is_first, extra)


def seconds_with_start_up_at(start_up: StartUp, workers: int) -> Floats:
    """Each task's seconds, with the start-up moved to those that would be the first on so many workers."""
    analysed = start_up.analysed
    tasks, seconds = analysed.graph.tasks, analysed.replay.seconds - start_up.seconds
    for group in np.unique(tasks.group[start_up.seconds > 0]):
        in_group = np.flatnonzero(tasks.group == group)
        firsts = in_group[np.argsort(tasks.start[in_group], kind="stable")[: workers * analysed.trial.threads]]
        seconds[firsts] += start_up.seconds[in_group][start_up.is_first[in_group]].mean()
    return seconds


def _are_slow(first_seconds: Floats, later_seconds: Floats) -> bool:
    if len(later_seconds) < _FEWEST_LATER_TASKS:
        return False
    quick_first = np.quantile(first_seconds, _QUICK_FIRST_QUANTILE)
    slow_later = np.quantile(later_seconds, _SLOW_LATER_QUANTILE)
    return bool(quick_first > _SLOW_RATIO * slow_later and quick_first > np.median(later_seconds) + _SLOW_SECONDS)


def _is_first(analysed: AnalysedTrial) -> Bools:
    tasks = analysed.graph.tasks
    group_and_worker = tasks.group.astype(np.int64) * (int(tasks.worker.max()) + 2) + tasks.worker
    pairs, pair_of_task = np.unique(group_and_worker, return_inverse=True)
    first_end = np.full(len(pairs), np.inf)
    np.minimum.at(first_end, pair_of_task, tasks.stop)
    return tasks.start < first_end[pair_of_task]
