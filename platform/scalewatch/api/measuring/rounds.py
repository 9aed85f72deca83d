"""The loop over a run's rounds: whose trial comes next, and what a failure means."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Protocol

from scalewatch.analysis.planning.trial_order import SweepPlanner
from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.settle import settle, settle_fits
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import DatabaseError, LeaseLostError
from scalewatch.domain.measured.sweep import Progress, ProvisionedWorkers, Sweep, SweepStatus
from scalewatch.domain.measured.trial import PlannedTrial, StopReason, Trial, TrialKind
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import SweepKey, end_sweep
from scalewatch.store.measurements.trials import add_trial

_log = logger_for(__name__)

# One timed trial may fail by chance. After this many in a row the sweep ends, as the rest would most likely fail too.
_FAILURES_IN_A_ROW = 2


class Measurer(Protocol):
    """What the loop needs of a runner."""

    def provide(self, workers: int) -> ProvisionedWorkers: ...

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None) -> Trial: ...


@dataclass(eq=False)
class OpenSweep:
    """A stored sweep that is being measured."""

    sweep: Sweep
    key: SweepKey
    runner: Measurer
    planner: SweepPlanner
    failures: list[Trial] = field(default_factory=list)
    """Its trials that failed."""
    failures_in_a_row: int = 0
    discarded_in_a_row: int = 0
    epoch: int | None = None
    """Of the workers that it last had; None before the first."""
    warm_ups_done: int = 0
    """On the workers of that epoch."""
    ended: bool = False
    problem: str | None = None
    """Why it ended, where no trial is to blame."""


class Rounds:
    """Several sweeps are interleaved, so that a change in the machine hits them all alike.

    They take turns trial by trial or, where each change of version costs a restart, `by_round`.
    """

    def __init__(
        self,
        lease: HeldLease,
        experiment: Experiment,
        sweeps: Sequence[OpenSweep],
        report: Callable[[Progress], None],
        by_round: bool = False,
    ) -> None:
        self._trials_per_turn = len(experiment.workers) if by_round else 1
        self._keeps_turn = by_round
        self._last_runner: Measurer | None = None
        self._lease = lease
        self._experiment = experiment
        self._sweeps = sweeps
        self._report = report
        self._trials_done = 0

    def run(self) -> None:
        """A sweep that is cut short, by a signal or by the database, is marked interrupted when the lease ends."""
        try:
            while self._unfinished():
                self._step(self._furthest_behind())
        except (DatabaseError, LeaseLostError):
            raise
        except Exception as error:
            for current in self._unfinished():
                self._end(current, SweepStatus.FAILED, str(error))
            raise

    def _unfinished(self) -> list[OpenSweep]:
        return [current for current in self._sweeps if not current.ended]

    def _furthest_behind(self) -> OpenSweep:
        """Ties are drawn by lot, so that no version always goes first. By round, the last goes first in the next."""
        candidates = self._unfinished()
        random.shuffle(candidates)
        if self._keeps_turn:
            candidates.sort(key=lambda current: current.runner is not self._last_runner)
        chosen = min(candidates, key=lambda current: len(current.planner.timed) // self._trials_per_turn)
        self._last_runner = chosen.runner
        return chosen

    def _step(self, current: OpenSweep) -> None:
        planned = current.planner.next()
        if not isinstance(planned, PlannedTrial):
            self._finish(current, planned)
            return
        provision = current.runner.provide(planned.workers)
        if provision.epoch != current.epoch:
            current.epoch = provision.epoch
            current.warm_ups_done = 0
        if current.warm_ups_done < self._experiment.warmup:
            planned = PlannedTrial(
                kind=TrialKind.WARM_UP,
                workers=provision.warm_at,
                round=0,
                position=current.warm_ups_done + 1,
                attempt=current.discarded_in_a_row + 1,
            )
        trial = self._measure(current, planned)
        if trial.discarded:
            self._after_discarded(current, trial)
        else:
            self._after_counted(current, trial)

    def _measure(self, current: OpenSweep, planned: PlannedTrial) -> Trial:
        label, series = current.sweep.version.label, current.sweep.series
        step = f"{label}, {self._stage(planned)}, {counted(planned.workers, 'worker')}"
        self._report_progress(step)
        _log.info("%s: %s", self._name(current), step)
        trial = current.runner.measure(planned, label, series.size, current.planner.allowed_seconds(planned.workers))
        if trial.error:
            _log.warning("%s: attempt %d %s. %s", self._name(current), planned.attempt, trial.status, trial.error)
        else:
            _log.debug("%s: measured %s %s", self._name(current), trial.value, series.unit)
        self._store_trial(current, trial)
        current.planner.add(trial)
        return trial

    def _stage(self, planned: PlannedTrial) -> str:
        if planned.kind == TrialKind.WARM_UP:
            return "warm-up"
        if self._experiment.precision:
            # The number of rounds is not known beforehand.
            return f"round {planned.round}"
        return f"round {planned.round} of {self._experiment.repeats}"

    def _after_discarded(self, current: OpenSweep, trial: Trial) -> None:
        """It is run again, until the retries are used up."""
        current.discarded_in_a_row += 1
        self._report(Progress.note(f"The trial was discarded. {trial.error}"))
        out_of_retries = trial.planned.attempt > self._experiment.cluster.retries
        if out_of_retries and current.planner.next() != StopReason.BUDGET:
            current.problem = (
                f"A trial was discarded {counted(trial.planned.attempt, 'time')}. {trial.error} "
                "Measure at a quieter time, or raise cluster.retries."
            )
            self._end(current, SweepStatus.FAILED, current.problem)

    def _after_counted(self, current: OpenSweep, trial: Trial) -> None:
        """A failed warm-up ends the sweep at once, and failed timed trials when they come in a row."""
        self._trials_done += 1
        current.discarded_in_a_row = 0
        is_warm_up = trial.planned.kind == TrialKind.WARM_UP
        if is_warm_up:
            current.warm_ups_done += 1
        elif trial.error:
            current.failures_in_a_row += 1
        else:
            current.failures_in_a_row = 0
        if trial.error:
            current.failures.append(trial)
            if is_warm_up or current.failures_in_a_row == _FAILURES_IN_A_ROW:
                self._end(current, SweepStatus.FAILED, trial.error)

    def _store_trial(self, current: OpenSweep, trial: Trial) -> None:
        if trial.trace and not self._keeps_tasks(current, trial):
            trial = dataclasses.replace(trial, trace=dataclasses.replace(trial.trace, tasks=None))

        def write(transaction: Transaction) -> None:
            add_trial(transaction, current.key.id, trial)
            if trial.planned.kind == TrialKind.TIMED and not current.sweep.goal:
                refit(transaction, current.key.fit)

        self._lease.write(write)

    def _keeps_tasks(self, current: OpenSweep, trial: Trial) -> bool:
        """Every trial does, or else only the first successful timed one at each count."""
        if self._experiment.keep_tasks == "all":
            return True
        if trial.error or trial.planned.kind != TrialKind.TIMED:
            return False
        counts_kept = {earlier.planned.workers for earlier in current.planner.timed if not earlier.error}
        return trial.planned.workers not in counts_kept

    def _finish(self, current: OpenSweep, stop: StopReason) -> None:
        """End a sweep that has no trial left to run. It has failed if any of its timed trials did."""
        if not current.planner.timed:
            current.problem = "The budget ran out before the first timed trial. Raise budget, or lower size."
        last_error = next((trial.error for trial in reversed(current.planner.timed) if trial.error), None)
        error = current.problem or last_error
        self._end(current, SweepStatus.FAILED if error else SweepStatus.COMPLETE, error, stop)

    def _end(self, current: OpenSweep, status: SweepStatus, error: str | None, stop: StopReason | None = None) -> None:
        def write(transaction: Transaction) -> None:
            end_sweep(transaction, current.key.id, status, error, stop)
            settle_now = settle_fits if self._unfinished() else settle
            settle_now(transaction, current.sweep.series.service, with_new_trials=[current.key.fit])

        current.ended = True
        self._lease.write(write)
        _log.info("%s: ended as %s", self._name(current), status)

    def _report_progress(self, step: str) -> None:
        trials_left = 0
        seconds_by_sweep = []
        for current in self._unfinished():
            counts = self._counts_left(current)
            trials_left += len(counts)
            seconds_by_sweep.append(current.planner.seconds(counts))
        seconds_left = None if None in seconds_by_sweep else sum(filter(None, seconds_by_sweep))
        total = self._trials_done + trials_left
        self._report(Progress(step, done=self._trials_done, total=total, seconds_left=seconds_left))

    def _counts_left(self, current: OpenSweep) -> list[int]:
        """The worker count of each trial that is left at most. Warm-ups are reckoned at the largest."""
        warm_ups_left = self._experiment.warmup - current.warm_ups_done
        return [*current.planner.remaining(), *repeat(self._experiment.workers[-1], warm_ups_left)]

    def _name(self, current: OpenSweep) -> str:
        """In the log, where the lines of several experiments mingle."""
        return f"{self._experiment.service} / {self._experiment.name}, sweep {current.key.id}"
