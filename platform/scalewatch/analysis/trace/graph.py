"""A trace as a graph. Tasks are in the order of finishing, so a task's dependencies come before it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from scalewatch.domain.measured.measurements import Bools, Floats, Ints
from scalewatch.domain.measured.trace import Tasks


@dataclass(frozen=True, eq=False)
class Graph:
    tasks: Tasks

    @cached_property
    def seconds(self) -> Floats:
        return np.clip(self.tasks.stop - self.tasks.start, 0, None)

    @cached_property
    def inputs(self) -> Ints:
        return np.diff(self.tasks.offsets)

    @cached_property
    def dependents(self) -> Ints:
        """For each entry of `tasks.dependencies`, the task that has it."""
        return np.repeat(np.arange(len(self.inputs)), self.inputs)

    @cached_property
    def inputs_done(self) -> Floats:
        done = np.full(len(self.inputs), -np.inf)
        np.maximum.at(done, self.dependents, self.tasks.stop[self.tasks.dependencies])
        return done

    @cached_property
    def ready(self) -> Floats:
        """When the scheduler knew of the task and its inputs were there."""
        return np.minimum(np.fmax(self.inputs_done, self.tasks.submitted), self.tasks.start)

    @cached_property
    def phase(self) -> Ints:
        """A new phase begins where the driver submits more only after all its earlier tasks have ended."""
        order = np.argsort(self.tasks.submitted, kind="stable")
        ended = np.maximum.accumulate(self.tasks.stop[order])
        phase = np.empty(len(order), dtype=int)
        phase[order] = np.cumsum(np.concatenate([[False], self.tasks.submitted[order][1:] > ended[:-1]]))
        return phase

    @cached_property
    def phase_spans(self) -> tuple[Floats, Floats]:
        """When each phase was submitted, and when it ended."""
        begun, ended = np.full(self.phase.max() + 1, np.inf), np.full(self.phase.max() + 1, -np.inf)
        np.minimum.at(begun, self.phase, self.ready)
        np.maximum.at(ended, self.phase, self.tasks.stop)
        return begun, ended

    def critical_path(self, seconds: Floats | None = None) -> Bools:
        """The tasks of the longest chain of each phase."""
        finish, phase = (self.seconds if seconds is None else seconds).tolist(), self.phase
        # An input from an earlier phase was there all along.
        needs = np.where(phase[self.tasks.dependencies] == phase[self.dependents], self.tasks.dependencies, -1).tolist()
        finish.append(0.0)
        previous = [-1] * len(phase)
        for task, (first, last) in enumerate(pairwise(self.tasks.offsets.tolist())):
            if first < last:
                previous[task] = longest = max(needs[first:last], key=finish.__getitem__)
                finish[task] += finish[longest]
        on_path = np.zeros(len(phase), dtype=bool)
        order = np.lexsort((finish[:-1], phase))
        for task in order[np.diff(phase[order], append=-1) != 0].tolist():
            while task >= 0:
                on_path[task], task = True, previous[task]
        return on_path
