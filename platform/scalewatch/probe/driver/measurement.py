"""One trial: the hooks, the timed call and its readings."""

import copy
import gc
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from distributed import Client, futures_of

from ..cluster.cluster import Announce, Cluster
from ..cluster.waiting import wait_until
from ..common.code import Function
from ..common.failures import Aborted, ClusterError, EvictedError, Stopped, own_traceback
from ..common.own_code import OwnCode
from ..common.processes import CommandError
from ..common.signals import Alarm, stop_deferred
from ..messages.replies import DaskActivity, Readings, StepNotice, TrialReport
from ..messages.requests import RunTrial
from ..messages.settings import Hook
from ..worker import meters
from .client import TimedClient
from .computing import Returned, compute
from .lines import BuildingLines
from .results import summarise
from .trial import Trial

# After a failure, a cluster that does not answer or come to rest within this time is given up.
_SETTLE_SECONDS = 5
# For the probe's own steps, which a short `timeout` must not cut off.
_OWN_STEP_SECONDS = 300
# For tasks that a sound trial left running. The wait is part of an own step, and must end before that does.
_LONGEST_LEFTOVER_SECONDS = _OWN_STEP_SECONDS / 2
_LEFT_RUNNING = (
    "The workload returned, but left tasks running that did not end. Return their futures, or wait for them."
)
_REUSED = (
    "Another client already held the result of the task {}, so the trial was spared that work. "
    "Give the workload's tasks keys of their own, as with a seed from trial.id."
)


@dataclass(frozen=True)
class DriverContext:
    """What the driver lends to each of its trials."""

    functions: Mapping[str, Function]
    """By the value of a `Hook`."""
    cluster: Cluster
    alarm: Alarm
    announce: Announce


class _Stopwatch:
    """The driver's clocks around a workload."""

    def __init__(self) -> None:
        self.began = time.time()
        # When the workload's function returned, which may be before its result is computed.
        self.returned_at: float | None = None
        self.wall_seconds = 0.0
        self.cpu_seconds = 0.0
        self._wall_at_start = time.perf_counter()
        self._cpu_at_start = time.process_time()

    def stop(self) -> None:
        """The last call counts."""
        self.wall_seconds = time.perf_counter() - self._wall_at_start
        self.cpu_seconds = time.process_time() - self._cpu_at_start

    def since_start(self, moment: float | None) -> float | None:
        return None if moment is None else moment - self.began


class Measurement:
    """Runs one trial of a function. Each step is announced, so that the runner can end one that hangs.

    A step that fails does not raise. It leaves its error in the report, where the steps after it look.
    """

    # Added to the time limit of the user's steps.
    _slack_seconds = 0

    def __init__(self, request: RunTrial, context: DriverContext) -> None:
        self._request = request
        self._context = context
        self._cluster = context.cluster
        self._control = context.cluster.control
        self._session = context.cluster.control.session
        self._report = TrialReport()
        self._lines = BuildingLines(OwnCode(context.cluster.settings.code, context.cluster.settings.package))

    def run(self) -> TrialReport:
        request = self._request
        try:
            self._report.workers = self._cluster.take(request.id, request.dask_workers, request.quiet_seconds)
        except EvictedError as error:
            return TrialReport(healthy=False, discarded=str(error))
        except ClusterError as error:
            return TrialReport(errors=[str(error)], healthy=False, unavailable=True)
        except Exception as error:
            return TrialReport(errors=[f"Taking the workers raised:\n{own_traceback(error)}"], healthy=False)
        self._use_workers()
        return self._report

    def _use_workers(self) -> None:
        report = self._report
        began = time.perf_counter()
        with self._own_step():
            # A client of its own lets go of all that the workload still holds when it closes.
            client: Client = TimedClient(self._control.address, security=self._control.security)  # type: ignore[no-untyped-call]
            self._cluster.verify_tracing(client, report.workers)
        if report.errors:
            self._check_interference()
            report.healthy = False
            return
        trial = self._new_trial(client)
        try:
            if not self._request.only_teardown:
                self._measure(trial)
        finally:
            self._tear_down(client, trial)
        if report.healthy:
            with self._own_step():
                client.close()
                self._clear_cluster()
        report.held_seconds = time.perf_counter() - began

    def _new_trial(self, client: Client) -> Trial:
        request = self._request
        return Trial(
            client=client,
            params=copy.deepcopy(request.params),
            data=None,
            result=None,
            workers=request.workers,
            size=request.size,
            version=request.version,
            id=request.id,
            device=self._cluster.settings.device.value,
        )

    def _has(self, hook: Hook) -> bool:
        return hook.value in self._context.functions

    def _call(self, hook: Hook, trial: Trial) -> Any:
        return self._context.functions[hook.value](trial)

    def _measure(self, trial: Trial) -> None:
        report = self._report
        with self._lines.watching():
            if self._has(Hook.SETUP):
                self._set_up(trial)
            if not report.errors:
                self._time_workload(trial)
        self._check_interference()
        if not report.errors and not report.discarded:
            self._summarise_result(trial)

    def _set_up(self, trial: Trial) -> None:
        with self._user_step("The setup hook", Hook.SETUP):
            trial.data = self._call(Hook.SETUP, trial)
            # What the hook persisted must be ready before the clock starts. The ping follows its graphs.
            trial.client.submit(int, pure=False).result()
            wait_until(lambda: not self._session.pending_tasks())
            for future in futures_of(trial.data):
                if future.exception():
                    future.result()

    def _time_workload(self, trial: Trial) -> None:
        report = self._report
        client: TimedClient = trial.client
        with self._own_step():
            gc.collect()
            clock_offset = self._control.clock_offset()
            before = self._control.on_workers(report.workers, meters.read)
            self._session.begin_capture(self._request.task_limit)
            self._lines.begin_capture()
        if report.errors:
            return
        client.reset()
        with self._user_step("The workload", Hook.WORKLOAD):
            stopwatch = _Stopwatch()
            self._run_workload(trial, stopwatch)
        if not report.healthy:
            return
        with self._own_step():
            totals = self._session.end_capture()
            after = self._control.on_workers(report.workers, meters.read, since=stopwatch.began)
            tasks = self._session.take_captured_tasks()
            ends_of_building = (client.first_graph, stopwatch.returned_at, stopwatch.began + stopwatch.wall_seconds)
            report.readings = Readings(before=before, after=after)
            report.activity = DaskActivity(
                began=stopwatch.began + clock_offset,
                build_seconds=min(moment for moment in ends_of_building if moment) - stopwatch.began,
                driver_cpu_seconds=stopwatch.cpu_seconds,
                fetches=client.fetches,
                first_fetch_seconds=stopwatch.since_start(client.first_fetch),
                last_fetch_seconds=stopwatch.since_start(client.last_fetch),
                totals=totals,
                tasks=tasks,
                lines=self._lines.of_groups(totals),
            )

    def _run_workload(self, trial: Trial, stopwatch: _Stopwatch) -> None:
        """The clock stops when the function returns, unless its result still holds work."""
        client = trial.client
        try:
            result = self._call(Hook.WORKLOAD, trial)
            stopwatch.returned_at = time.time()
            stopwatch.stop()
            returned = Returned(result)
            returned.compute(client)
            if returned.has_work:
                stopwatch.stop()
        except BaseException:
            stopwatch.stop()
            raise
        finally:
            self._report.wall_seconds = stopwatch.wall_seconds
        trial.result = returned.value()

    def _check_interference(self) -> None:
        """Only the scheduler knows for sure whether the trial had the cluster to itself."""
        report = self._report
        self._cluster.tolerate_displacement()
        try:
            interference = self._session.stop_clock(_SETTLE_SECONDS if report.errors else _OWN_STEP_SECONDS)
        except EvictedError as error:
            self._discard(str(error), healthy=False)
            return
        except Exception as error:
            self._give_up_cluster(f"The scheduler no longer answers: {error!r}")
            return
        if interference.displaced_by:
            self._discard(f"Another client submitted work ({interference.displaced_by}).", healthy=True)
        elif interference.reused_key:
            report.errors.append(_REUSED.format(interference.reused_key))

    def _summarise_result(self, trial: Trial) -> None:
        compared = trial.result
        if self._has(Hook.CHECK):
            with self._user_step("The check hook", Hook.CHECK):
                compared = compute(trial.client, self._call(Hook.CHECK, trial))
        if self._report.errors:
            return
        # A quick workload may return much, and its timeout is not meant for this.
        step = StepNotice("Summarising the result", max(self._request.timeout, _OWN_STEP_SECONDS))
        with self._step(step, is_own=False):
            self._report.result = summarise(compared)

    def _tear_down(self, client: Client, trial: Trial) -> None:
        if self._has(Hook.TEARDOWN):
            with stop_deferred(), self._user_step("The teardown hook", Hook.TEARDOWN):
                compute(client, self._call(Hook.TEARDOWN, trial))

    def _clear_cluster(self) -> None:
        """Leave no result and no running task, so that nothing can be reused."""
        report = self._report
        if self._request.is_warm_up and not report.discarded:
            self._control.share_imports(report.workers)
        self._session.forget()
        self._session.release()
        if self._control.shared:
            # What still runs there may be another client's by now. The next trial waits for it all the same.
            return
        # Tasks that a sound trial left running may take as long as the trial could.
        seconds = _SETTLE_SECONDS if report.errors else min(self._request.timeout, _LONGEST_LEFTOVER_SECONDS)
        if not wait_until(lambda: not self._session.forget() and not self._control.executing(report.workers), seconds):
            self._give_up_cluster(_LEFT_RUNNING)

    def _discard(self, reason: str, healthy: bool) -> None:
        """The errors so far are only what came of that reason."""
        self._report.discarded = reason
        self._report.errors = []
        self._report.healthy = healthy

    def _give_up_cluster(self, cause: str) -> None:
        """An earlier error says more than this cause, and is kept in its place."""
        self._report.healthy = False
        self._report.errors = self._report.errors or [cause]

    def _time_limit(self, hook: Hook | None) -> float:
        """The budget may leave the workload less than its timeout."""
        request = self._request
        if hook is Hook.WORKLOAD and request.budget_seconds:
            return float(min(request.timeout, request.budget_seconds))
        return float(request.timeout)

    def _note_ending(self, hook: Hook | None, timed_out: bool) -> None:
        if hook is Hook.WORKLOAD:
            self._report.timed_out = timed_out
            self._report.out_of_budget = timed_out and self._time_limit(hook) < self._request.timeout

    def _user_step(self, name: str, hook: Hook) -> AbstractContextManager[None]:
        """A step whose time and failures are the workload's."""
        return self._step(StepNotice(name, self._time_limit(hook) + self._slack_seconds, hook=hook), is_own=False)

    def _own_step(self) -> AbstractContextManager[None]:
        """A step of the probe's, whose failure leaves the cluster in doubt."""
        return self._step(StepNotice("Controlling the cluster", _OWN_STEP_SECONDS), is_own=True)

    @contextmanager
    def _step(self, step: StepNotice, is_own: bool) -> Iterator[None]:
        """Runs its block within a time limit, and records its failure."""
        self._context.announce(step)
        try:
            with self._context.alarm.after(step.seconds, f"did not finish within the timeout of {step.seconds:g} s"):
                self._cluster.abort_if_displaced()
                yield
        except Stopped:
            raise
        except Aborted as aborted:
            self._note_ending(step.hook, aborted.timed_out)
            self._fail(self._describe_abort(step, aborted), harms_cluster=True)
        except (CommandError, ClusterError) as error:
            self._fail(str(error) if is_own else f"{step.name} {error}", harms_cluster=is_own)
        except BaseException as error:
            self._fail(f"{step.name} raised:\n{own_traceback(error)}", harms_cluster=is_own)

    def _fail(self, error: str, harms_cluster: bool) -> None:
        self._report.errors.append(error)
        if harms_cluster:
            self._report.healthy = False

    def _describe_abort(self, step: StepNotice, aborted: Aborted) -> str:
        lines = [f"{step.name} {aborted}.", own_traceback(aborted)]
        # After giving way, the tasks that run are another client's.
        if not self._cluster.displaced:
            with suppress(Exception):
                lines.append(self._control.running_task())
        return "\n".join(filter(None, lines))
