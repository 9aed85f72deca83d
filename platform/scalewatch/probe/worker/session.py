"""What a sweep keeps on a worker. The worker is changed only while a trial holds it."""

import asyncio
import functools
import os
from collections.abc import Sequence
from typing import Any

from distributed import Worker

from ..common.own_code import OwnCode
from ..common.processes import Processes
from ..common.shipping import Shipment
from ..messages.readings import CommandOutcome, GroupLines
from .device_timer import DeviceTimer
from .lines import TaskLines
from .task_timers import TaskTimers

# The session's name among the worker's extensions, and that of the scheduler's messages to it.
WORKER_SESSION = "scalewatch"


class WorkerSession:
    """No worker plugin: Dask would push one on to every worker that joins, also on those of other users.

    `owner` is the name of the sweep's session on the scheduler, and `folder` the experiment's.
    """

    def __init__(
        self,
        *,
        owner: str,
        folder: str,
        shipment: Shipment | None,
        own_code: OwnCode,
        variables: dict[str, str],
        on_gpu: bool,
    ) -> None:
        self.owner = owner
        self._folder = folder
        self._shipment = shipment
        self._own_code = own_code
        self._variables = variables
        self._on_gpu = on_gpu
        self._trial = ""
        # The worker's own values of the variables while a trial holds it, and otherwise None.
        self._replaced_variables: dict[str, str | None] | None = None

    def install(self, dask_worker: Worker) -> str | None:
        """Gives a conflict with the worker's own code, if there is one."""
        if earlier := dask_worker.extensions.get(WORKER_SESSION):
            earlier.close()
        self._worker = dask_worker
        self.device_timer = DeviceTimer() if self._on_gpu else None
        self.lines = TaskLines(dask_worker, self._own_code, self._shipment.original_path if self._shipment else str)
        self._task_timers = TaskTimers(dask_worker, self.device_timer, self.lines)
        self._processes = Processes()
        dask_worker.extensions[WORKER_SESSION] = self
        dask_worker.stream_handlers[WORKER_SESSION] = functools.partial(_on_scheduler_message, dask_worker)
        return self._shipment.unpack() if self._shipment else None

    def enter(self, trial: str) -> None:
        self.leave(self._trial, end_commands=True)
        self._trial = trial
        self._replaced_variables = {name: os.environ.get(name) for name in self._variables}
        os.environ.update(self._variables)
        self._task_timers.begin()
        self.lines.begin()

    def leave(self, trial: str, end_commands: bool) -> None:
        if trial != self._trial:
            return
        if end_commands:
            self._processes.end()
        if self._replaced_variables is None:
            return
        self._task_timers.end()
        self.lines.end()
        for name, value in self._replaced_variables.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        self._replaced_variables = None

    async def command(self, arguments: Sequence[str], seconds: float, lingers: bool) -> CommandOutcome:
        folder = self._shipment.working_folder(self._folder) if self._shipment else self._folder
        return await asyncio.to_thread(self._processes.run, arguments, folder, self._variables, seconds, lingers)

    def close(self) -> None:
        """Dask calls this too, when the worker closes."""
        self.leave(self._trial, end_commands=True)
        if self._shipment:
            self._shipment.remove()
        # A new table, as Dask may be going through the old one.
        extensions = self._worker.extensions
        self._worker.extensions = {name: extension for name, extension in extensions.items() if extension is not self}


def enter_trial(dask_worker: Worker, trial: str) -> None:
    session: WorkerSession = dask_worker.extensions[WORKER_SESSION]
    session.enter(trial)


async def run_command(dask_worker: Worker, arguments: Sequence[str], seconds: float, lingers: bool) -> CommandOutcome:
    session: WorkerSession = dask_worker.extensions[WORKER_SESSION]
    return await session.command(arguments, seconds, lingers)


def device_copy_seconds(dask_worker: Worker) -> float | None:
    session: WorkerSession = dask_worker.extensions[WORKER_SESSION]
    return session.device_timer.copy_seconds if session.device_timer else None


def take_lines(dask_worker: Worker) -> dict[str, GroupLines]:
    session: WorkerSession = dask_worker.extensions[WORKER_SESSION]
    return session.lines.take()


def _on_scheduler_message(worker: Worker, owner: str, method: str, arguments: Sequence[Any]) -> None:
    session = worker.extensions.get(WORKER_SESSION)
    if session and session.owner == owner:
        getattr(session, method)(*arguments)
