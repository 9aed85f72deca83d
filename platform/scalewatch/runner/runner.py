"""Opens an experiment in one environment, and measures a version of it at a worker count."""

import logging
import shlex
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from scalewatch.domain.config import placeholders
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.errors import InputError, RunError, ScalewatchError, suggest
from scalewatch.domain.measured.sweep import ProvisionedWorkers, StartedCluster
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.domain.words import counted
from scalewatch.probe.messages.replies import Failure, FailureKind, Refusal, StepNotice, TrialReport
from scalewatch.probe.messages.requests import (
    CountGpus,
    Load,
    MeasureRoofs,
    ProvideWorkers,
    Request,
    RunTrial,
    StartCluster,
)
from scalewatch.probe.messages.settings import Hook
from scalewatch.runner import replies, versions
from scalewatch.runner.git.imports import NO_REDIRECTION, Redirection, redirection
from scalewatch.runner.git.repository import Repository
from scalewatch.runner.guarded import Guard
from scalewatch.runner.orders import Orders
from scalewatch.runner.process import Driver, DriverLostError, DriverProcess

_log = logging.getLogger(__name__)

# How long a driver may take to answer a request, or to announce a step with a limit of its own.
_ANSWER_SECONDS = 120
_NO_SIZE = "If the workload reads trial.size, that is None: give the experiment a size."
_LOST_ONCE = "One of its workers ended, as when a job meets its wall time."
_LOST_FOR_GOOD = "Check that a job's wall time outlasts a warm-up and a trial, and that its workers have enough memory."

Answer = TypeVar("Answer")


class Runner:
    """Nothing starts until it is asked for. `label` fills `{version}` in the cluster's keys.

    A trial that leaves the cluster in doubt ends it. `running` is then false until the next `start`.
    """

    # Set once there has been a driver, and a cluster.
    may_read_version: bool
    """Whether the workload's functions may act on `trial.version`."""
    _code_digest: str
    _started: StartedCluster

    def __init__(
        self, file: ExperimentFile, label: str | None = None, note: Callable[[str], None] = lambda _: None
    ) -> None:
        self._file = file
        self._experiment = file.experiment
        self._note = note
        self._orders = Orders(file, label)
        self._secrets = self._orders.secrets
        self._preparations_done: list[list[str]] = []
        # For the commands that run on this machine. Each driver has a guard of its own.
        self._guard: Guard | None = None
        self._driver: Driver | None = None
        self._package_version: str | None = None
        # Rises whenever there are workers that no warm-up has reached.
        self._epoch = 0
        # How many workers a manager keeps running, and since when no trial has been charged for them.
        self._paid_workers: int | None = None
        self._uncharged_since = 0.0
        # The places in the sweep at which a manager's worker was lost.
        self._lost_workers_at: set[tuple[str, TrialKind, int, int]] = set()
        self.running = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.close()
        finally:
            if self._guard:
                self._guard.close()

    def close(self) -> None:
        was_running = self.running
        self.running = False
        if self._driver:
            self._driver.close()
            self._driver = None
        if was_running:
            _log.info("%s the cluster", "Left" if self._experiment.cluster.address else "Closed")

    def version(self, prepared: bool = True) -> str:
        """The label that the experiment's `version` key gives. A `prepare` that needs none may change it."""
        if prepared and "version" not in placeholders.names_in(self._experiment.cluster.prepare):
            self.prepare("the experiment")
        source = self._experiment.version
        if source.command:
            label = versions.printed_label(self._file, shlex.split(source.command), self._own_guard(), self._secrets)
        elif source.package:
            label = self._installed_version(source.package)
        else:
            label = source.label or ""
        return checked_name(label, "version")

    def check(self, label: str) -> None:
        self._orders.check(label)

    def prepare(self, label: str) -> None:
        arguments = self._orders.preparation(label)
        if not arguments or arguments in self._preparations_done:
            return
        self._preparations_done.append(arguments)
        self._note(f"Preparing {label}")
        # What was imported before is out of date.
        self.close()
        versions.prepare(self._file, label, arguments, self._own_guard(), self._secrets)

    def check_label(self, label: str) -> None:
        if (package := self._experiment.version.package) and self._package_version:
            versions.check_label(label, package, self._package_version)

    def load(self) -> Driver:
        """Check the user's code in a driver, and start no cluster."""
        if self._driver:
            return self._driver
        self._orders.check_memory()
        python = self._orders.python()
        redirected = self._redirection(python)
        settings = self._orders.settings(redirected)
        self._driver = driver = self._new_driver(python, redirected)
        step = StepNotice("Importing the workload", max(self._experiment.timeout, _ANSWER_SECONDS))
        try:
            reply = driver.ask(Load(replace(settings, scratch=driver.scratch)), step)
        except DriverLostError as lost:
            reply = Refusal(str(lost))
        if isinstance(reply, Refusal):
            self.close()
            hint = f" {suggest(reply.given, reply.near, 'choices')}" if reply.near else ""
            raise InputError(f"{self._file}: {self._secrets.clean(reply.message)}{hint}")
        self._package_version = reply.package_version
        self._code_digest = reply.code_digest
        self.may_read_version = reply.may_read_version
        return driver

    def start(self, workers: int | None = None) -> StartedCluster:
        """With the largest count of workers. Where it runs already, this only describes it."""
        if self.running:
            return self._started
        self._uncharged_since = time.monotonic()
        dask_workers = self._experiment.dask_workers(workers or self._experiment.workers[-1])
        reply = self._ask_cluster(StartCluster(dask_workers))
        if isinstance(reply, Failure):
            raise self._error(reply)
        self.running = True
        self._epoch += 1
        self._package_version = reply.package_version
        self._started = replies.started_cluster(reply, self._code_digest)
        _log.info("Opened the cluster (%s) with %s", reply.kind, counted(dask_workers, "worker"))
        return self._started

    def provide(self, workers: int) -> ProvisionedWorkers:
        """Have the workers of a trial ready, on a new cluster if the last one was ended."""
        if not self.running:
            self._restart()
        reply = self._ask_cluster(ProvideWorkers(self._experiment.dask_workers(workers)))
        if isinstance(reply, Failure):
            if reply.kind is not FailureKind.EVICTED:
                raise self._error(reply)
            _log.info("%s", reply.message)
            return self.provide(workers)
        if reply.any_fresh:
            self._epoch += 1
        self._paid_workers = reply.paid_workers
        # A command's warm-up is for the program, whatever the one worker.
        warm_at = self._experiment.workers[-1] if self._experiment.workload.is_plain_command else reply.warm_at
        return ProvisionedWorkers(self._epoch, warm_at)

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None = None) -> Trial:
        """`allowed` are the seconds that the budget leaves to the workload."""
        request = self._orders.trial(planned, version, size, allowed)
        began = time.monotonic()
        started_at = datetime.now(UTC)
        report = self._run_trial(request)
        if not report.healthy:
            self.close()
        if report.lost_worker and report.errors and self._paid_workers:
            report = self._after_lost_worker(report, planned, version)
        if request.size is None and any("NoneType" in error for error in report.errors):
            report = replace(report, errors=[*report.errors, _NO_SIZE])
        if report.unavailable:
            raise RunError(self._secrets.clean(report.errors[0]))
        held_seconds = time.monotonic() - began if report.held_seconds is None else report.held_seconds
        blank = Trial(
            id=request.id,
            planned=planned,
            started_at=started_at,
            held_seconds=held_seconds,
            worker_seconds=self._charge(request.dask_workers * held_seconds),
        )
        return replies.completed_trial(blank, report, self._experiment.workload, self._source_folders, self._secrets)

    def roofs(self, *, cpu: bool) -> dict[str, Any]:
        """Samples of the roofs of every worker's GPU and, with `cpu`, of the first worker's host."""
        attempts = 1 + self._experiment.cluster.retries
        for attempt in range(1, attempts + 1):
            report = self._try_roofs(attempt, cpu)
            if not report.discarded:
                break
        if cause := next(iter(report.errors), report.discarded):
            raise RunError(f"The roofs were not measured. {replies.error_text([cause], self._secrets)}")
        assert report.roofs is not None
        return replies.roof_samples(report.roofs)

    def gpus(self) -> tuple[int, str | None]:
        """How many this machine has that CuPy can use and, where it should have some, why it has none."""
        reply = self._ask_cluster(CountGpus())
        if isinstance(reply, Failure):
            raise self._error(reply)
        return reply.gpus, reply.fault

    @cached_property
    def _source_folders(self) -> list[Path]:
        if checkout := self._file.checkout:
            return [checkout.copy]
        repository = Repository.holding_if_any(self._file.folder)
        return [repository.root if repository else self._file.todays_folder, self._file.folder]

    def _new_driver(self, python: Path, redirected: Redirection) -> Driver:
        return DriverProcess(
            python=python,
            folder=self._file.folder,
            imports_from=redirected.roots,
            pins_threads=not self._experiment.workload.is_plain_command,
            hide=self._secrets.hide,
            note=self._note,
        )

    def _redirection(self, python: Path) -> Redirection:
        if not (checkout := self._file.checkout):
            return NO_REDIRECTION
        has_label = "version" in placeholders.names_in(self._experiment.cluster.python)
        is_built_for_it = has_label or python.is_relative_to(checkout.copy)
        # What `prepare` builds may be what the command is meant to import.
        for_any_python = bool(self._experiment.workload.command) and not self._experiment.cluster.prepare
        return redirection(
            checkout, python, self._own_guard(), is_built_for_it=is_built_for_it, for_any_python=for_any_python
        )

    def _installed_version(self, package: str) -> str:
        self.load()
        # The workers of a running cluster may have what the driver lacks.
        if not self._package_version and self._experiment.cluster.address:
            self.start()
        if not self._package_version:
            raise InputError(f"version.package names {package}, which the driver lacks. Give --version.")
        return self._package_version

    def _restart(self) -> None:
        _log.info("Restarting the driver")
        self._note("Connecting again" if self._experiment.cluster.address else "Restarting the cluster")
        before = self._started
        if not self.start().same_as(before):
            raise RunError("The cluster came back with other hardware, libraries or code. Start a new sweep.")

    def _ask_cluster(self, request: Request[Answer | Failure]) -> Answer | Failure:
        """A failure ends the driver."""
        try:
            reply = self.load().ask(request, StepNotice("Reaching it", _ANSWER_SECONDS))
        except DriverLostError as lost:
            reply = Failure(FailureKind.UNEXPECTED, str(lost))
        if isinstance(reply, Failure):
            self.close()
        return reply

    def _error(self, failure: Failure) -> ScalewatchError:
        cause = self._secrets.clean(failure.message)
        if failure.kind is FailureKind.GPU:
            return InputError(cause)
        if failure.kind is FailureKind.UNEXPECTED:
            return RunError(f"The cluster cannot be used: {cause}")
        return RunError(cause)

    def _run_trial(self, request: RunTrial) -> TrialReport:
        assert self._driver is not None
        try:
            return self._driver.ask(request, StepNotice("Controlling the cluster", _ANSWER_SECONDS))
        except DriverLostError as lost:
            self.close()
            errors = [str(lost)]
            if self._experiment.workload.teardown and lost.step.hook is not Hook.TEARDOWN:
                errors += self._late_teardown(request)
            return TrialReport(errors=errors, healthy=False, timed_out=lost.hung and lost.step.hook is Hook.WORKLOAD)

    def _after_lost_worker(self, report: TrialReport, planned: PlannedTrial, version: str) -> TrialReport:
        """A manager's workers end by wall time or eviction. Twice at one place, the trial is the likelier cause."""
        place = (version, planned.kind, planned.workers, planned.round)
        if place in self._lost_workers_at or not self._experiment.cluster.retries:
            return replace(report, errors=[*report.errors, _LOST_FOR_GOOD])
        self._lost_workers_at.add(place)
        return replace(report, errors=[], discarded=_LOST_ONCE)

    def _late_teardown(self, request: RunTrial) -> list[str]:
        """Run the hook in a new driver, where `trial.data` is None. Gives its errors."""
        _log.info("Restarting the driver, for the teardown hook")
        before = self._started
        try:
            self.start(workers=1)
            step = StepNotice("The teardown hook", _ANSWER_SECONDS, hook=Hook.TEARDOWN)
            return self.load().ask(replace(request, only_teardown=True, dask_workers=1), step).errors
        except (DriverLostError, RunError, InputError) as error:
            return [str(error)]
        finally:
            self._started = before

    def _charge(self, held_worker_seconds: float) -> float:
        """The worker-seconds that a trial has cost. A manager's workers cost money between the trials too."""
        now = time.monotonic()
        uncharged_seconds = now - self._uncharged_since
        self._uncharged_since = now
        return self._paid_workers * uncharged_seconds if self._paid_workers else held_worker_seconds

    def _try_roofs(self, attempt: int, cpu: bool) -> TrialReport:
        workers = self._experiment.workers[-1]
        self.provide(workers)
        planned = PlannedTrial(TrialKind.TIMED, workers, round=0, position=0, attempt=attempt)
        request = MeasureRoofs(self._orders.trial(planned, version="roofs", size=1, budget_seconds=None), cpu=cpu)
        try:
            report = self.load().ask(request, StepNotice("Measuring the roofs", _ANSWER_SECONDS))
        except DriverLostError as lost:
            report = TrialReport(errors=[str(lost)], healthy=False)
        if not report.healthy:
            self.close()
        return report

    def _own_guard(self) -> Guard:
        self._guard = self._guard or Guard()
        return self._guard
