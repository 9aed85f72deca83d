"""A trace as a graph. Tasks are in the order of finishing, so a task's dependencies come before it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scalewatch.domain.measured.measurements import Bools, Floats, Ints
from scalewatch.domain.measured.trace import Tasks

_NO_TASK = -1


class PhaseSpans(NamedTuple):
    begun: Floats
    """When each phase's first task was ready."""
    ended: Floats
    """When its last task ended."""


@dataclass(frozen=True, eq=False)
class Graph:
    """Arrays have an entry per task, unless they say otherwise. An edge is an entry of `tasks.dependencies`."""

    tasks: Tasks

    @property
    def task_count(self) -> int:
        return len(self.tasks.keys)

    @cached_property
    def seconds(self) -> Floats:
        return np.clip(self.tasks.stop - self.tasks.start, 0, None)

    @cached_property
    def input_counts(self) -> Ints:
        return np.diff(self.tasks.offsets)

    @cached_property
    def dependents(self) -> Ints:
        """For each edge, the task that needs the input."""
        return np.repeat(np.arange(self.task_count), self.input_counts)

    @cached_property
    def inputs_done(self) -> Floats:
        """When the task's last input had ended; minus infinity where it has none."""
        done = np.full(self.task_count, -np.inf)
        np.maximum.at(done, self.dependents, self.tasks.stop[self.tasks.dependencies])
        return done

    @cached_property
    def ready(self) -> Floats:
        """When the scheduler knew of the task and its inputs were there."""
        return np.minimum(np.fmax(self.inputs_done, self.tasks.submitted), self.tasks.start)

    @cached_property
    def phase(self) -> Ints:
        """A new phase begins where the driver submits more only after all its earlier tasks have ended."""
        by_submission = np.argsort(self.tasks.submitted, kind="stable")
        all_ended_by = np.maximum.accumulate(self.tasks.stop[by_submission])
        begins_phase = self.tasks.submitted[by_submission][1:] > all_ended_by[:-1]
        phase = np.empty(self.task_count, dtype=int)
        phase[by_submission] = np.cumsum(np.concatenate([[False], begins_phase]))
        return phase

    @cached_property
    def phase_spans(self) -> PhaseSpans:
        phase_count = self.phase.max() + 1
        spans = PhaseSpans(begun=np.full(phase_count, np.inf), ended=np.full(phase_count, -np.inf))
        np.minimum.at(spans.begun, self.phase, self.ready)
        np.maximum.at(spans.ended, self.phase, self.tasks.stop)
        return spans

    @cached_property
    def edge_within_phase(self) -> Bools:
        """For each edge, whether it can hold a task up. An input from an earlier phase was there all along."""
        within: Bools = self.phase[self.tasks.dependencies] == self.phase[self.dependents]
        return within

    def critical_path(self, seconds: Floats | None = None) -> Bools:
        """The tasks of the longest chain of each phase, by their own times or by these."""
        chain_seconds, predecessor = self._longest_chains(self.seconds if seconds is None else seconds)
        by_phase_and_length = np.lexsort((chain_seconds, self.phase))
        is_last_of_phase = np.diff(self.phase[by_phase_and_length], append=-1) != 0
        on_path = np.zeros(self.task_count, dtype=bool)
        for task in by_phase_and_length[is_last_of_phase].tolist():
            while task != _NO_TASK:
                on_path[task] = True
                task = predecessor[task]
        return on_path

    def _longest_chains(self, seconds: Floats) -> tuple[Floats, list[int]]:
        """The seconds of the longest chain that ends with each task, and the task before it on that chain."""
        inputs = np.where(self.edge_within_phase, self.tasks.dependencies, _NO_TASK).tolist()
        # The extra entry at the end is the one that `_NO_TASK` indexes.
        chain_seconds = [*seconds.tolist(), 0.0]
        predecessor = [_NO_TASK] * self.task_count
        for task, (first_edge, end_edge) in enumerate(pairwise(self.tasks.offsets.tolist())):
            if first_edge < end_edge:
                longest = max(inputs[first_edge:end_edge], key=chain_seconds.__getitem__)
                predecessor[task] = longest
                chain_seconds[task] += chain_seconds[longest]
        return np.array(chain_seconds[:-1]), predecessor
