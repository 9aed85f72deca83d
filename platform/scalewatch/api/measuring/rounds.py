"""The loop over a run's rounds: whose trial comes next, and what a failure means."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from scalewatch.analysis.planning.trial_order import SweepPlanner
from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.drift import keep_drift
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import DatabaseError, LeaseLostError
from scalewatch.domain.measured.sweep import Progress, ProvisionedWorkers, Sweep, SweepStatus
from scalewatch.domain.measured.trial import PlannedTrial, StopReason, Trial, TrialKind
from scalewatch.domain.words import counted
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import SweepKey, end_sweep
from scalewatch.store.measurements.trials import add_trial

_FAILURES_IN_A_ROW = 2


class Measurer(Protocol):
    """What the loop needs of a runner."""

    def provide(self, workers: int) -> ProvisionedWorkers: ...

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None) -> Trial: ...


@dataclass(eq=False)
class OpenSweep:
    """A stored sweep that is being measured. `problem` is why it ended, where no trial is to blame."""

    sweep: Sweep
    key: SweepKey
    runner: Measurer
    course: SweepPlanner
    failures: list[Trial] = field(default_factory=list)
    failures_in_a_row: int = 0
    discarded_in_a_row: int = 0
    epoch: int | None = None
    warm_ups_done: int = 0
    ended: bool = False
    problem: str | None = None


class Rounds:
    """Several sweeps are interleaved, so that a change in the machine hits them all alike."""

    def __init__(
        self,
        holding: HeldLease,
        experiment: Experiment,
        sweeps: Sequence[OpenSweep],
        report: Callable[[Progress], None],
    ) -> None:
        self._holding, self._experiment, self._sweeps, self._report = holding, experiment, sweeps, report
        self._done = 0

    def run(self) -> None:
        """A sweep that is cut short, by a signal or by the database, is marked interrupted when the lease ends."""
        try:
            while live := [one for one in self._sweeps if not one.ended]:
                self._step(min(random.sample(live, len(live)), key=lambda one: len(one.course.timed)))
        except (DatabaseError, LeaseLostError):
            raise
        except Exception as error:
            for one in self._sweeps:
                if not one.ended:
                    self._end(one, SweepStatus.FAILED, str(error))
            raise

    def _step(self, current: OpenSweep) -> None:
        planned = current.course.next()
        if not isinstance(planned, PlannedTrial):
            self._finish(current, planned)
            return
        provision = current.runner.provide(planned.workers)
        if provision.epoch != current.epoch:
            current.epoch, current.warm_ups_done = provision.epoch, 0
        if current.warm_ups_done < self._experiment.warmup:
            planned = PlannedTrial(
                TrialKind.WARM_UP, provision.warm_at, 0, current.warm_ups_done + 1, current.discarded_in_a_row + 1
            )
        self._judge(current, self._measure(current, planned))

    def _measure(self, current: OpenSweep, planned: PlannedTrial) -> Trial:
        sweep, repeats = current.sweep, self._experiment.repeats
        stage = f"round {planned.round}{'' if self._experiment.precision else f' of {repeats}'}"
        self._progress(
            f"{sweep.version.label}, {stage if planned.round else 'warm-up'}, {counted(planned.workers, 'worker')}"
        )
        allowed = current.course.allowed(planned.workers)
        trial = current.runner.measure(planned, sweep.version.label, sweep.series.size, allowed)
        self._keep(current, trial)
        current.course.add(trial)
        return trial

    def _judge(self, current: OpenSweep, trial: Trial) -> None:
        current.discarded_in_a_row = current.discarded_in_a_row + 1 if trial.discarded else 0
        if trial.discarded:
            self._report(Progress(f"The trial was discarded. {trial.error}", 0, 0, None))
            if trial.planned.attempt > self._experiment.cluster.retries and current.course.next() != StopReason.BUDGET:
                current.problem = (
                    f"A trial was discarded {counted(trial.planned.attempt, 'time')}. {trial.error} "
                    "Measure at a quieter time, or raise cluster.retries."
                )
                self._end(current, SweepStatus.FAILED, current.problem)
            return
        self._done += 1
        if trial.error:
            current.failures.append(trial)
        if trial.planned.kind == TrialKind.WARM_UP:
            current.warm_ups_done += 1
        else:
            current.failures_in_a_row = current.failures_in_a_row + 1 if trial.error else 0
        if trial.error and (trial.planned.kind == TrialKind.WARM_UP or current.failures_in_a_row == _FAILURES_IN_A_ROW):
            self._end(current, SweepStatus.FAILED, trial.error)

    def _keep(self, current: OpenSweep, trial: Trial) -> None:
        if trial.trace and self._experiment.keep_tasks == "one":
            have = any(one.planned.workers == trial.planned.workers and not one.error for one in current.course.timed)
            if have or trial.error or trial.planned.kind != TrialKind.TIMED:
                trial = dataclasses.replace(trial, trace=dataclasses.replace(trial.trace, tasks=None))

        def write(transaction: Transaction) -> None:
            add_trial(transaction, current.key.id, trial)
            if trial.planned.kind == TrialKind.TIMED:
                refit(transaction, [current.key.fit])

        self._holding.write(write)

    def _finish(self, one: OpenSweep, stop: StopReason) -> None:
        if not one.course.timed:
            one.problem = "The budget ran out before the first timed trial. Raise budget, or lower size."
        error = one.problem or next((trial.error for trial in reversed(one.course.timed) if trial.error), None)
        self._end(one, SweepStatus.FAILED if error else SweepStatus.COMPLETE, error, stop)

    def _end(self, one: OpenSweep, status: SweepStatus, error: str | None, stop: StopReason | None = None) -> None:
        def write(transaction: Transaction) -> None:
            end_sweep(transaction, one.key.id, status, error, stop)
            refit(transaction, [one.key.fit])
            if all(other.ended for other in self._sweeps):
                keep_drift(transaction, [one.sweep.series.service])

        one.ended = True
        self._holding.write(write)

    def _progress(self, step: str) -> None:
        largest, warmup = self._experiment.workers[-1], self._experiment.warmup
        live = [one for one in self._sweeps if not one.ended]
        counts = [[*one.course.remaining(), *[largest] * (warmup - one.warm_ups_done)] for one in live]
        parts = [one.course.seconds(own) for one, own in zip(live, counts, strict=True)]
        left = None if None in parts else sum(filter(None, parts))
        self._report(Progress(step, self._done, self._done + sum(map(len, counts)), left))
