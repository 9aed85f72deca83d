"""Sweep, store, fit."""

import random
import uuid
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime

from scalewatch.analysis.planning.trial_order import shuffled_rounds
from scalewatch.api.answers.fits import stored_fits
from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.api.measuring.opening import open_sweeps, resumable
from scalewatch.api.measuring.request import RunRequest, can_interleave, has_own_cluster
from scalewatch.api.measuring.rounds import OpenSweep, Rounds
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.config.secrets import masked
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import Progress, Sweep
from scalewatch.domain.words import counted
from scalewatch.runner.machine import resource
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.versions import check_candidates
from scalewatch.store.scheduling.recovery import ResumableSweep


def run(
    store: Store, request: RunRequest, report: Callable[[Progress], None], holding: HeldLease | None = None
) -> Results[VersionFit]:
    """`holding` is a scheduler's lease. Without one, the run takes its own."""
    with ExitStack() as stack:
        return _Run(store, request, report, holding, stack).run()


class _Run:
    def __init__(
        self,
        store: Store,
        request: RunRequest,
        report: Callable[[Progress], None],
        holding: HeldLease | None,
        stack: ExitStack,
    ) -> None:
        self._store, self._request, self._report, self._holding, self._stack = store, request, report, holding, stack
        self._file, self._by_size = request.read()
        self._experiment = self._file.experiment
        self._earlier: list[ResumableSweep] | None = None if request.resume else []
        self._sweeps: list[Sweep] = []
        self._opened: list[OpenSweep] = []

    def run(self) -> Results[VersionFit]:
        labels, problems = self._request.labels(), []
        for label in labels:
            Runner(self._file, label).check(label)
        for together in [labels] if can_interleave(self._experiment) else [[one] for one in labels] or [[]]:
            try:
                with ExitStack() as stack:
                    self._measure(self._runners(together, stack))
            except (RunError, InputError) as error:
                if not self._sweeps:
                    raise
                problems.append(str(error))
                break
        measured = {(sweep.series.id, sweep.version.label) for sweep in self._sweeps}
        selection = Selection(self._experiment.service, self._experiment.name)
        stored = patiently(lambda: stored_fits(self._store, selection), self._note)
        fits = Results(fit for fit in stored if (fit.series.id, fit.version) in measured)
        if problems := [*_failures(self._opened), *problems]:
            raise RunError("\n\n".join(problems), fits)
        return fits

    def _runners(self, labels: Sequence[str], stack: ExitStack) -> dict[str, Runner]:
        """Prepared and loaded, by label. Versions share one unless each has its own cluster."""
        shared, own = stack.enter_context(Runner(self._file, None, self._note)), has_own_cluster(self._experiment)
        labels = labels or [shared.version()]
        runners = {one: stack.enter_context(Runner(self._file, one, self._note)) if own else shared for one in labels}
        for label, runner in runners.items():
            runner.check(label)
            runner.prepare(label)
        for label, runner in runners.items():
            runner.load()
            self._check_label(label, runner)
        return runners

    def _measure(self, runners: dict[str, Runner]) -> None:
        experiment, versions = self._experiment, [self._request.version(label) for label in runners]
        if experiment.cluster.device == "gpu":
            # A missing GPU must leave nothing behind, not even a new database.
            for runner in runners.values():
                runner.start()
        holding = self._held()
        holding.write(lambda transaction: check_candidates(transaction, experiment.service, versions))
        if self._earlier is None:
            self._earlier = resumable(holding, experiment, self._request.labels() or list(runners), self._note)
        workers = counted(experiment.dask_workers(experiment.workers[-1]), "worker")
        self._note(f"{'Looking for' if experiment.cluster.address else 'Starting'} {workers}")
        rounds, sweeps = shuffled_rounds(experiment.workers, experiment.repeats, random.Random()), []
        for version, runner in zip(versions, runners.values(), strict=True):
            cluster = runner.start()
            self._check_label(version.label, runner)
            for one in self._by_size:
                series = _series(one, one.environment_on(cluster.hardware))
                sweeps.append(Sweep(uuid.uuid4().hex, series, version, datetime.now(UTC), one, rounds, cluster))
        opened = open_sweeps(holding, sweeps, runners, self._earlier, self._note)
        self._sweeps += sweeps
        self._opened += opened
        Rounds(holding, experiment, opened, self._report).run()

    def _held(self) -> HeldLease:
        """Also shows that the database takes writes, before any time is spent on measuring."""
        if not self._holding:
            self._store.upgrade()
            begun = HeldLease.begun(self._store, resource(self._experiment.cluster), self._note)
            self._holding = self._stack.enter_context(begun)
        return self._holding

    def _check_label(self, label: str, runner: Runner) -> None:
        if not self._request.candidate:
            runner.check_label(label)

    def _note(self, step: str) -> None:
        self._report(Progress(step, 0, 0, None))


def _series(experiment: Experiment, environment: str) -> Series:
    metric, unit = experiment.metric
    return Series(
        service=experiment.service,
        experiment=experiment.name,
        environment=environment,
        mode=experiment.mode,
        size=experiment.size,
        params=masked(experiment.workload.params),
        revision=experiment.revision,
        metric=metric,
        unit=unit,
    )


def _failures(sweeps: Sequence[OpenSweep]) -> list[str]:
    """Each distinct error once, with the trials that it hit."""
    places: dict[str | None, list[str]] = {}
    for one in sweeps:
        for trial in one.failures:
            stage = f"round {trial.planned.round}" if trial.planned.round else "the warm-up"
            place = f"{stage} of {one.sweep.version.label} at {counted(trial.planned.workers, 'worker')}"
            places.setdefault(trial.error, []).append(place)
    of_trials = [
        f"{counted(len(hit), 'trial')} failed ({'; '.join(hit[:3])}{'; ...' if hit[3:] else ''}).\n{error}"
        for error, hit in places.items()
    ]
    return [*of_trials, *dict.fromkeys(one.problem for one in sweeps if one.problem)]
