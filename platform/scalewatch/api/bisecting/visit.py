"""One visit of a commit: build it, start its cluster, and time pairs of trials."""

import random
import uuid
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace

from scalewatch.api.bisecting.budget import Budget
from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.domain.measured.visit import Visit
from scalewatch.domain.words import counted
from scalewatch.runner.runner import Runner


class Visitor:
    """`file` is checked out at the commit, and has two counts. `announce` hears of each trial before it runs."""

    def __init__(self, file: ExperimentFile, budget: Budget, announce: Callable[[str], None]) -> None:
        assert file.checkout is not None
        self._experiment = file.experiment
        self._budget = budget
        self._announce = announce
        self._commit = file.checkout.commit
        self._label = short_hash(self._commit)
        self._runner = Runner(file, self._label, announce)
        self._warm_epoch: int | None = None

    def visit(self, pairs: int) -> Generator[Visit, None, None]:
        """Gives the visit as it stands once the cluster has started, and after each trial."""
        visit = Visit(uid=uuid.uuid4().hex, commit=self._commit)
        with self._runner:
            if error := self._start():
                yield replace(visit, error=error)
                return
            visit = replace(visit, environment=self._experiment.environment_on(self._runner.start().hardware))
            yield visit
            trials: list[Trial] = []
            for number in range(1, pairs + 1):
                for workers in random.sample(self._experiment.workers, 2):
                    trials.append(self._timed_trial(workers, number))
                    yield with_trials(visit, trials, self._experiment)
                    if trials[-1].error:
                        return

    def _start(self) -> str | None:
        """Gives why the commit does not run, if it does not."""
        runner = self._runner
        try:
            runner.prepare(self._label)
            runner.load()
        except (InputError, RunError) as error:
            return str(error)
        try:
            runner.start()
        except RunError as error:
            # Only a local cluster is made of the commit. Another that fails would do so for every commit.
            if not self._experiment.cluster.is_local:
                raise
            return str(error)
        return None

    def _timed_trial(self, workers: int, round: int) -> Trial:
        """Or the warm-up that failed before it. One that is discarded is run again."""
        for attempt in range(1, self._experiment.cluster.retries + 2):
            trial = self._failed_warm_up(workers) or self._measure(
                PlannedTrial(TrialKind.TIMED, workers, round, 1, attempt)
            )
            if not trial.discarded:
                return trial
            # It may have been cut off by the budget.
            self._budget.left()
        raise RunError(
            f"A trial was discarded {counted(attempt, 'time')}. {trial.error} "
            "Go on at a quieter time, or raise cluster.retries."
        )

    def _failed_warm_up(self, workers: int) -> Trial | None:
        """Has the workers ready, and warms up those that are fresh."""
        provision = self._runner.provide(workers)
        if provision.epoch != self._warm_epoch:
            for position in range(1, self._experiment.warmup + 1):
                trial = self._measure(PlannedTrial(TrialKind.WARM_UP, provision.warm_at, round=0, position=position))
                if trial.error:
                    return trial
            self._warm_epoch = provision.epoch
        return None

    def _measure(self, planned: PlannedTrial) -> Trial:
        left = self._budget.left()
        stage = "warm-up" if planned.kind == TrialKind.WARM_UP else f"pair {planned.round}"
        self._announce(f"{self._label}, {stage}, {counted(planned.workers, 'worker')}")
        allowed = left and left / self._experiment.dask_workers(planned.workers)
        trial = self._runner.measure(planned, self._label, self._experiment.size, allowed)
        self._budget.charge(trial)
        return replace(trial, trace=None)


def with_trials(visit: Visit, trials: Sequence[Trial], experiment: Experiment) -> Visit:
    """All the visit's trials. Those of one round make a pair."""
    metric, _ = experiment.metric
    timed = [trial for trial in trials if trial.planned.kind == TrialKind.TIMED and not trial.discarded]
    times = {
        (trial.planned.round, trial.planned.workers): trial.value if metric == "time" else 1 / trial.value
        for trial in timed
        if trial.value
    }
    smallest, largest = experiment.workers
    rounds = [round for round, workers in times if workers == smallest and (round, largest) in times]
    failed = next((trial for trial in trials if trial.error and not trial.discarded), None)
    return replace(
        visit,
        pairs=tuple((times[round, smallest], times[round, largest]) for round in rounds),
        trials=len(timed),
        timed_out=bool(failed and failed.timed_out),
        error=failed.error if failed else None,
    )
