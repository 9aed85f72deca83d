"""A trial with task rows, and what is derived from them once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scalewatch.analysis.trace.breakdown import Breakdown, break_down
from scalewatch.analysis.trace.graph import Graph
from scalewatch.analysis.trace.replay import Replay
from scalewatch.domain.answers.explanation import GroupShare, TracedTrial
from scalewatch.domain.measured.measurements import Bools, Floats


@dataclass(frozen=True, eq=False)
class AnalysedTrial:
    trial: TracedTrial
    graph: Graph

    @classmethod
    def of(cls, trial: TracedTrial) -> "AnalysedTrial | None":
        """None where the trial has no task rows."""
        tasks = trial.trace.tasks
        return cls(trial, Graph(tasks)) if tasks and tasks.keys else None

    @cached_property
    def group_names(self) -> list[str]:
        """In the order of every array that has an entry per group."""
        return [group.name for group in self.trial.trace.groups]

    @cached_property
    def breakdown(self) -> Breakdown:
        return break_down(self.trial, self.graph)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.trial, self.graph)

    @cached_property
    def critical_path(self) -> Bools:
        """For each task, whether it is on it."""
        return self.graph.critical_path()

    @cached_property
    def task_counts(self) -> Floats:
        """How many tasks each group has."""
        return self.sum_by_group(np.ones(self.graph.task_count))

    def in_group(self, name: str) -> Bools:
        """For each task, whether it belongs to that group."""
        belongs: Bools = self.graph.tasks.group == self.group_names.index(name)
        return belongs

    def sum_by_group(self, task_values: Floats) -> Floats:
        """NaN counts as 0."""
        totals = np.bincount(self.graph.tasks.group, np.nan_to_num(task_values), len(self.group_names))
        return np.asarray(totals, float)

    def count_by_group(self, chosen_tasks: Bools) -> Floats:
        return self.sum_by_group(chosen_tasks.astype(float))

    def per_task(self, group_values: Floats) -> Floats:
        """For each task, its group's value."""
        return group_values[self.graph.tasks.group]

    def shares(self, task_seconds: Floats) -> tuple[GroupShare, ...]:
        """The totals of the groups that have any, largest first."""
        totals = self.sum_by_group(task_seconds)
        largest_first = [group for group in np.argsort(-totals) if totals[group] > 0]
        return tuple(GroupShare(self.group_names[group], float(totals[group])) for group in largest_first)


def with_task_rows(trials: Iterable[TracedTrial]) -> list[AnalysedTrial]:
    """Those of the trials that have task rows."""
    return [analysed for trial in trials if (analysed := AnalysedTrial.of(trial))]
