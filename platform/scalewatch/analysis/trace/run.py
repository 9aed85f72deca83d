"""A trial with task rows, and what is derived from them once."""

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
        tasks = trial.trace.tasks
        return cls(trial, Graph(tasks)) if tasks and tasks.keys else None

    @cached_property
    def names(self) -> list[str]:
        return [group.name for group in self.trial.trace.groups]

    @cached_property
    def breakdown(self) -> Breakdown:
        return break_down(self.trial, self.graph)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.trial, self.graph)

    @cached_property
    def critical_path(self) -> Bools:
        return self.graph.critical_path()

    @cached_property
    def counts(self) -> Floats:
        """The tasks of each group."""
        return self.by_group(np.ones(len(self.graph.tasks.keys)))

    def by_group(self, values: Floats) -> Floats:
        return np.asarray(np.bincount(self.graph.tasks.group, np.nan_to_num(values), len(self.names)), float)

    def shares(self, values: Floats) -> tuple[GroupShare, ...]:
        """The groups' totals, largest first."""
        totals = self.by_group(values)
        return tuple(
            GroupShare(self.names[group], float(totals[group])) for group in np.argsort(-totals) if totals[group] > 0
        )
