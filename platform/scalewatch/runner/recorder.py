"""Records a client's tasks from within the user's own process."""

import os
import uuid
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import cloudpickle
from distributed import Client

from scalewatch.domain import limits
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.measured.recording import Origin, Recording, usage_of
from scalewatch.domain.measured.recording import Recorder as RecorderKind
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, share_text
from scalewatch.probe.common.by_value import probe_by_value
from scalewatch.probe.messages.encoding import from_plain
from scalewatch.probe.messages.readings import Recorded
from scalewatch.probe.scheduler import recorder as on_scheduler
from scalewatch.runner.traces import trace_of_capture

# The job waits no longer than this for a scheduler that does not answer.
_BEGIN_SECONDS, _END_SECONDS = 30, 300
# From this share of the threads' time on, other clients' tasks distort a run.
_SHARED_FROM = 0.05


def check_client(client: object) -> None:
    if not isinstance(client, Client):
        raise InputError(f"client must be a Dask client, not an object of type {type(client).__name__}.")


class Recorder:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._name = f"scalewatch-recording-{uuid.uuid4().hex}"
        self.is_recording = False

    def begin(self) -> None:
        if self._client.asynchronous:
            raise RunError("An asynchronous client cannot be recorded.")
        with probe_by_value():
            arguments = cloudpickle.dumps(on_scheduler.Recorder), self._name, self._client.id, limits.TASKS_PER_TRIAL
            self._call(_BEGIN_SECONDS, on_scheduler.begin_recording, *arguments)
        self.is_recording = True

    def end(self, has_failed: bool) -> Recording:
        self.is_recording = False
        with probe_by_value():
            plain = self._call(_END_SECONDS, on_scheduler.end_recording, self._name)
        if not plain:
            raise RunError("The scheduler lost the recording, as it does when it is restarted.")
        return _recording_of(from_plain(plain), has_failed)

    def _call(self, seconds: float, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._client.sync(self._client._run_on_scheduler, function, *arguments, callback_timeout=seconds)


def _recording_of(recorded: Recorded, has_failed: bool) -> Recording:
    """All its moments are on the scheduler's clock."""
    totals, began = recorded.totals, recorded.cluster_sizes[0][0]
    if totals.fault:
        raise RunError("This version of Dask reports tasks in a way that cannot be traced.")
    if not totals.groups:
        raise RunError("The client ran no task within the block.")
    trace = trace_of_capture(totals, recorded.tasks, began, totals.workers, {}, Secrets(os.environ, ()))
    if trace.tasks is None:
        raise RunError(f"The run had more than the limit of {limits.TASKS_PER_TRIAL:,} tasks.")
    wall = max(recorded.ended - began, float(trace.tasks.stop.max()))
    workers = max(-(-max(threads for _, threads in recorded.cluster_sizes) // recorded.threads), 1)

    warnings = []
    if has_failed or totals.unfinished_tasks:
        cause = "The job raised an error" if has_failed else f"{counted(totals.unfinished_tasks, 'task')} still ran"
        remedy = "Its times are not those of the job. Wait for all results within the block."
        warnings.append(CodedWarning(WarningCode.PARTIAL_RECORDING, f"{cause} when the recording ended.", remedy))
    is_whole = not warnings
    if (foreign := recorded.foreign_seconds / (wall * workers * recorded.threads)) >= _SHARED_FROM:
        message = f"Other clients' tasks took {share_text(foreign)} of the threads' time, which shows here as idling."
        warnings.append(CodedWarning(WarningCode.FOREIGN_LOAD, message, "The job would be quicker alone."))
    present = tuple((moment - began, threads) for moment, threads in recorded.cluster_sizes)
    usage = usage_of(trace.tasks, wall, totals.unfinished_tasks)
    tasks = counted(usage.tasks, "task")
    return Recording(
        origin=Origin(
            recorder=RecorderKind.SCALEWATCH,
            threads=recorded.threads,
            threads_present=present if len(present) > 1 else (),
            warnings=tuple(warnings),
        ),
        account=f"a recording of {tasks} on {counted(workers, 'worker')}. It shows no CPU time, locks or lines of code",
        started_at=datetime.fromtimestamp(began, UTC),
        workers=workers,
        wall=wall,
        usage=replace(usage, scheduler_cpu_seconds=totals.scheduler_cpu_seconds),
        trace=trace,
        is_whole=is_whole,
    )
