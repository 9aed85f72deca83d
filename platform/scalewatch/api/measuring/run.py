"""Sweep, store, fit."""

import random
import uuid
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from scalewatch.analysis.fitting.conditions import same_code
from scalewatch.analysis.planning.trial_order import shuffled_rounds
from scalewatch.api.answers.fits import stored_fits
from scalewatch.api.measuring.host_turn import turn_on_host
from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.api.measuring.opening import open_sweeps, resumable
from scalewatch.api.measuring.provenance import ONLY_TRACKED_FILES, Provenance
from scalewatch.api.measuring.renames import under_current_name
from scalewatch.api.measuring.request import RunRequest, can_interleave, has_own_cluster, is_one_cluster
from scalewatch.api.measuring.rounds import Measurer, OpenSweep, Rounds
from scalewatch.api.measuring.turns import TakingTurns
from scalewatch.api.results import Results
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.config.secrets import masked
from scalewatch.domain.errors import InputError, LeaseLostError, RunError
from scalewatch.domain.measured.series import WORKER, Series
from scalewatch.domain.measured.sweep import Progress, StartedCluster, Sweep
from scalewatch.domain.measured.trial import PlannedTrial
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.names import continued, follow_changed_secrets
from scalewatch.store.measurements.sweep_facts import release_with_same_code
from scalewatch.store.measurements.sweeps import version_ids
from scalewatch.store.measurements.versions import check_candidates, counted_labels, versions_of
from scalewatch.store.scheduling.recovery import ResumableSweep

_log = logger_for(__name__)

# Of the trials that one error hit, its message names this many.
_MOST_TRIALS_NAMED = 3


def run(
    store: Store, request: RunRequest, report: Callable[[Progress], None], lease: HeldLease | None = None
) -> Results[VersionFit]:
    """`lease` is a scheduler's lease. Without one, the run takes its own. Shapes run one after another."""
    shapes = request.of_each_shape()
    warnings: tuple[CodedWarning, ...] = ()
    fits, problems = Results[VersionFit](), []
    for of_shape in shapes:
        if len(shapes) > 1:
            threads = of_shape.read()[0].experiment.cluster.threads
            report(Progress.note(f"Workers of {counted(threads, 'thread')}"))
        of_shape, warnings = under_current_name(store, of_shape)
        try:
            with ExitStack() as stack:
                fits += _Run(store, of_shape, report, lease, stack).run()
        except RunError as error:
            if len(shapes) == 1 or isinstance(error, LeaseLostError):
                raise
            fits += error.fits
            problems.append(f"With {counted(threads, 'thread')} per worker: {error}")
    if problems:
        raise RunError("\n\n".join(problems), fits)
    return Results(replace(fit, warnings=(*warnings, *fit.warnings)) for fit in fits)


class _Run:
    def __init__(
        self,
        store: Store,
        request: RunRequest,
        report: Callable[[Progress], None],
        lease: HeldLease | None,
        stack: ExitStack,
    ) -> None:
        self._store = store
        self._request = request
        self._report = report
        self._lease = lease
        self._stack = stack
        self._file, self._experiments_by_size = request.read()
        self._experiment = self._file.experiment
        self._provenance = Provenance(request, self._file, stack, self._announce)
        self._takes_turns = (
            len(self._provenance.labels) > 1 and self._provenance.has_commits and is_one_cluster(self._experiment)
        )
        self._earlier: list[ResumableSweep] | None = None if request.resume else []
        """The sweeps of an interrupted run; None until they have been looked for."""
        self._sweeps: list[Sweep] = []
        """Also those that the interrupted run had completed, which are not opened."""
        self._opened: list[OpenSweep] = []
        self._look_for_neighbours: Callable[[], None] | None = None
        """None until it is this run's turn on the host."""

    def run(self) -> Results[VersionFit]:
        labels = self._provenance.labels
        for label in labels:
            Runner(self._file, label).check(label)
        problems = []
        try:
            for batch in self._batches(labels):
                with ExitStack() as stack:
                    self._measure(self._runners(batch, stack))
        except (RunError, InputError) as error:
            if not self._sweeps:
                raise
            problems.append(str(error))
        fits = self._fits()
        problems = [*_failures(self._opened), *problems]
        if problems and self._provenance.has_commits:
            problems.append(ONLY_TRACKED_FILES)
        if problems:
            raise RunError("\n\n".join(problems), fits)
        return fits

    def _batches(self, labels: list[str]) -> list[list[str]]:
        """The versions that are measured together. An empty batch stands for the one that the file names."""
        if not labels or can_interleave(self._experiment):
            return [labels]
        return [[label] for label in labels]

    def _runners(self, labels: Sequence[str], stack: ExitStack) -> dict[str, Runner]:
        """Prepared and loaded, by label. Versions share one unless each has its own cluster or its own files."""
        shared = stack.enter_context(self._request.runner(self._file, None, self._announce))
        labels = labels or [shared.version()]
        if has_own_cluster(self._experiment) or self._provenance.has_commits:
            files = {label: self._provenance.file(label) for label in labels}
            runners = {label: stack.enter_context(Runner(files[label], label, self._announce)) for label in labels}
        else:
            runners = dict.fromkeys(labels, shared)
        for label, runner in runners.items():
            runner.check(label)
            runner.prepare(label)
        for label, runner in runners.items():
            runner.load()
            self._check_label(label, runner)
        return runners

    def _measure(self, runners: dict[str, Runner]) -> None:
        experiment = self._experiment
        commits = {label: self._provenance.commit(label) for label in runners}
        versions = {label: self._provenance.version(label, commits[label]) for label in runners}
        twins = {label: self._twin(label, runner) for label, runner in runners.items()}
        if experiment.cluster.device == "gpu":
            # A missing GPU must leave nothing behind, not even a new database.
            for label in runners:
                self._start(label, runners)
        lease = self._held_lease()
        stored = lease.write(lambda transaction: self._checked_against_stored(transaction, list(versions.values())))
        all_versions = self._provenance.placed_among(stored, list(versions.values()))
        if self._earlier is None:
            self._earlier = resumable(lease, experiment, self._provenance.labels or list(runners), self._announce)
        self._look_for_neighbours = self._look_for_neighbours or self._stack.enter_context(
            turn_on_host(lease, experiment.cluster, self._announce)
        )
        sweeps = []
        for started in self._start_clusters(runners, versions):
            label = started.version.label
            series = lease.write(partial(_series_to_continue, started.series))
            sweep = replace(
                started, series=series, commit=commits[label], experiment_file=self._provenance.path_in_repository
            )
            sweeps.append(replace(sweep, same_code_as=twins[label] or self._stored_twin(sweep, runners[label])))
        if any(version.commit for version in versions.values()):
            lease.write(lambda transaction: version_ids(transaction, experiment.service, all_versions))
        opened = open_sweeps(
            lease, sweeps, self._measurers(runners), self._earlier, self._announce, quick=self._request.quick
        )
        self._sweeps += sweeps
        self._opened += opened
        Rounds(lease, experiment, opened, self._report_trial, by_round=self._takes_turns).run()

    def _checked_against_stored(self, transaction: Transaction, versions: Sequence[Version]) -> list[Version]:
        """Gives the service's stored versions."""
        service = self._experiment.service
        check_candidates(transaction, service, versions)
        stored = versions_of(transaction, service)
        self._provenance.check_tags(stored, counted_labels(transaction, service))
        return stored

    def _twin(self, label: str, runner: Runner) -> str | None:
        """Another version of this run from which nothing tells this one apart. The user hears of it at once."""
        twin = None if self._heeds_label(runner) else self._provenance.twin(label)
        if twin:
            warning = same_code(twin)
            self._announce(f"warning {warning.code} ({label}): {warning.message} {warning.remedy}")
        return twin

    def _stored_twin(self, sweep: Sweep, runner: Runner) -> str | None:
        """For a label that was only typed in. A command may reach a service that changed with nothing to show it."""
        is_only_typed = self._request.versions and not (sweep.version.commit or self._request.pinned or sweep.goal)
        if not is_only_typed or self._experiment.workload.command or self._heeds_label(runner):
            return None
        return self._held_lease().write(lambda transaction: release_with_same_code(transaction, sweep))

    def _heeds_label(self, runner: Runner) -> bool:
        return self._experiment.uses_label or runner.may_read_version

    def _start_clusters(self, runners: dict[str, Runner], versions: Mapping[str, Version]) -> list[Sweep]:
        """Gives a sweep for each version at each size, whose series only the started cluster can tell."""
        workers = counted(self._experiment.dask_workers(self._experiment.workers[-1]), "worker")
        self._announce(f"Looking for {workers}" if self._experiment.cluster.address else f"Starting {workers}")
        rounds = shuffled_rounds(self._experiment.workers, self._experiment.repeats, random.Random())
        interleaving = uuid.uuid4().hex if len(runners) > 1 else None
        sweeps = []
        for label, runner in runners.items():
            cluster = self._start(label, runners)
            self._check_label(label, runner)
            for experiment in self._experiments_by_size:
                sweep = Sweep(
                    uid=uuid.uuid4().hex,
                    series=series_of(experiment, experiment.environment_on(cluster.hardware)),
                    version=versions[label],
                    started_at=datetime.now(UTC),
                    experiment=experiment,
                    rounds=rounds,
                    cluster=cluster,
                    interleaving=interleaving,
                    goal=self._request.goal,
                )
                _check_goal(sweep)
                sweeps.append(sweep)
        return sweeps

    def _start(self, label: str, runners: Mapping[str, Runner]) -> StartedCluster:
        if self._takes_turns:
            TakingTurns(runners[label], runners.values()).clear_the_way()
        return runners[label].start()

    def _measurers(self, runners: Mapping[str, Runner]) -> Mapping[str, Measurer]:
        if not self._takes_turns:
            return runners
        return {label: TakingTurns(runner, runners.values()) for label, runner in runners.items()}

    def _fits(self) -> Results[VersionFit]:
        """Of the versions and series that this run measured."""
        measured = {(sweep.series.id, sweep.version.label) for sweep in self._sweeps}
        selection = Selection(self._experiment.service, self._experiment.name)
        stored = patiently(lambda: stored_fits(self._store, selection), self._note)
        return Results(fit for fit in stored if (fit.series.id, fit.version) in measured)

    def _held_lease(self) -> HeldLease:
        """Also shows that the database takes writes, before any time is spent on measuring."""
        if not self._lease:
            prepare_for_writing(self._store)
            begun = HeldLease.begun(self._store, self._experiment, self._note)
            self._lease = self._stack.enter_context(begun)
        return self._lease

    def _check_label(self, label: str, runner: Runner) -> None:
        if not self._request.candidate:
            runner.check_label(label)

    def _report_trial(self, progress: Progress) -> None:
        assert self._look_for_neighbours is not None
        self._look_for_neighbours()
        self._report(progress)

    def _note(self, step: str) -> None:
        self._report(Progress.note(step))

    def _announce(self, step: str) -> None:
        """A note that also goes to the log."""
        _log.info("%s / %s: %s", self._experiment.service, self._experiment.name, step)
        self._note(step)


def _series_to_continue(series: Series, transaction: Transaction) -> Series:
    follow_changed_secrets(transaction, series)
    return continued(transaction, series.service, [series])[series]


def _check_goal(sweep: Sweep) -> None:
    if sweep.goal and sweep.goal.family != sweep.series.family:
        raise InputError(
            f"The workers are now {sweep.series.environment!r}, which the advice was not measured on. "
            "Sweep there first, with `scalewatch run`."
        )


def series_of(experiment: Experiment, environment: str) -> Series:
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
        noun=experiment.workload.noun or ("client" if experiment.workload.latency else WORKER),
    )


def _failures(sweeps: Sequence[OpenSweep]) -> list[str]:
    """Each distinct error once, with the trials that it hit; then what went wrong beside trials."""
    trials_by_error: dict[str | None, list[str]] = defaultdict(list)
    for opened in sweeps:
        for trial in opened.failures:
            trials_by_error[trial.error].append(_trial_name(trial.planned, opened.sweep.version.label))
    of_trials = [_failure_text(error, trial_names) for error, trial_names in trials_by_error.items()]
    of_sweeps = dict.fromkeys(opened.problem for opened in sweeps if opened.problem)
    return [*of_trials, *of_sweeps]


def _trial_name(planned: PlannedTrial, label: str) -> str:
    stage = f"round {planned.round}" if planned.round else "the warm-up"
    return f"{stage} of {label} at {counted(planned.workers, 'worker')}"


def _failure_text(error: str | None, trial_names: Sequence[str]) -> str:
    named = "; ".join(trial_names[:_MOST_TRIALS_NAMED])
    if len(trial_names) > _MOST_TRIALS_NAMED:
        named += "; ..."
    return f"{counted(len(trial_names), 'trial')} failed ({named}).\n{error}"
