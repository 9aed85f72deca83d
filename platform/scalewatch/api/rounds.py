"""The loop over a run's rounds: which trial comes next, and what a failure means."""

import dataclasses
import random
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from scalewatch.analysis.plan import seconds_left
from scalewatch.api.derive import refit
from scalewatch.domain.experiment import Experiment
from scalewatch.domain.sweep import Progress, Sweep, SweepStatus
from scalewatch.domain.trial import Slot, Trial
from scalewatch.domain.words import counted
from scalewatch.store.store import Store
from scalewatch.store.sweeps import SweepKey, end_sweep
from scalewatch.store.trials import add_trial

_FAILURES_IN_A_ROW = 2


class Measurer(Protocol):
    """What the loop needs of a runner."""

    running: bool

    def start(self) -> object: ...

    def measure(self, slot: Slot, version: str, size: float | None) -> Trial: ...


@dataclass(eq=False)
class OpenSweep:
    """A stored sweep that is being measured."""

    sweep: Sweep
    key: SweepKey
    failures: list[Trial] = field(default_factory=list)
    failures_in_a_row: int = 0
    warm_ups_done: int = 0
    ended: bool = False
    counts_with_tasks: set[int] = field(default_factory=set)


class Rounds:
    """Several sweeps are interleaved, so that a change in the machine hits them all alike."""

    def __init__(
        self,
        store: Store,
        runner: Measurer,
        experiment: Experiment,
        sweeps: Sequence[OpenSweep],
        report: Callable[[Progress], None],
    ) -> None:
        self._store, self._runner, self._experiment = store, runner, experiment
        self._sweeps, self._report = sweeps, report
        self._queue = deque(
            (one, Slot("timed", workers, number, position))
            for number, order in enumerate(sweeps[0].sweep.rounds or (), 1)
            for position, workers in enumerate(order, 1)
            for one in random.sample(sweeps, len(sweeps))
        )
        self._done, self._starts = 0, 1
        self._taken: dict[float | None, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))

    def run(self) -> None:
        """Every sweep has ended when this returns or raises, as far as the database can be told."""
        try:
            while self._queue:
                self._step()
        except BaseException as error:
            interrupted = not isinstance(error, Exception)
            self._end_all("interrupted" if interrupted else "failed", None if interrupted else str(error))
            raise
        self._end_all("complete", None)

    def _step(self) -> None:
        current, slot = self._queue[0]
        if not self._runner.running:
            self._restart()
        if current.warm_ups_done < self._experiment.warmup:
            # The largest count reaches every worker.
            slot = Slot("warm-up", self._experiment.workers[-1], 0, current.warm_ups_done + 1, self._starts)
            if self._measure(current, slot).error:
                self._end(current, "failed", None)
            current.warm_ups_done += 1
            return
        trial = self._measure(current, slot)
        self._queue.popleft()
        current.failures_in_a_row = current.failures_in_a_row + 1 if trial.error else 0
        if current.failures_in_a_row == _FAILURES_IN_A_ROW:
            self._end(current, "failed", None)

    def _restart(self) -> None:
        self._progress("Restarting the cluster")
        self._runner.start()
        self._starts += 1
        for one in self._sweeps:
            one.warm_ups_done = 0

    def _measure(self, current: OpenSweep, slot: Slot) -> Trial:
        sweep = current.sweep
        stage = f"round {slot.round} of {self._experiment.repeats}" if slot.round else "warm-up"
        self._progress(f"{sweep.version.label}, {stage}, {counted(slot.workers, 'worker')}")
        began = time.monotonic()
        trial = self._runner.measure(slot, sweep.version.label, sweep.series.size)
        self._keep(current, trial)
        self._done += 1
        if trial.error:
            current.failures.append(trial)
        else:
            self._taken[sweep.series.size][slot.workers].append(time.monotonic() - began)
        return trial

    def _keep(self, current: OpenSweep, trial: Trial) -> None:
        if trial.trace and self._experiment.keep_tasks == "one":
            if trial.error or trial.slot.kind != "timed" or trial.slot.workers in current.counts_with_tasks:
                trial = dataclasses.replace(trial, trace=dataclasses.replace(trial.trace, tasks=None))
            else:
                current.counts_with_tasks.add(trial.slot.workers)
        with self._store.writing() as transaction:
            add_trial(transaction, current.key.id, trial)
            if trial.slot.kind == "timed":
                refit(transaction, [current.key.fit])

    def _end_all(self, status: SweepStatus, error: str | None) -> None:
        for one in self._sweeps:
            if not one.ended:
                self._end(one, "failed" if status == "complete" and one.failures else status, error)

    def _end(self, one: OpenSweep, status: SweepStatus, error: str | None) -> None:
        one.ended = True
        self._queue = deque(entry for entry in self._queue if entry[0] is not one)
        with self._store.writing() as transaction:
            end_sweep(transaction, one.key.id, status, error or (one.failures[-1].error if one.failures else None))

    def _progress(self, step: str) -> None:
        remaining = Counter((one.sweep.series.size, slot.workers) for one, slot in self._queue)
        for one in self._sweeps:
            if not one.ended:
                warm_ups = self._experiment.warmup - one.warm_ups_done
                remaining[one.sweep.series.size, self._experiment.workers[-1]] += warm_ups
        left: float | None = 0.0
        for size in {size for size, _ in remaining}:
            counts = (workers for own, workers in remaining.elements() if own == size)
            part = seconds_left(counts, self._taken[size], self._experiment.mode)
            left = None if part is None or left is None else left + part
        self._report(Progress(step, self._done, self._done + remaining.total(), left))
