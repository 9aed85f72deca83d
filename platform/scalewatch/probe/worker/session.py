"""What a sweep keeps on a worker. The worker is changed only while a trial holds it."""

import asyncio
import functools
import os
from collections.abc import Sequence
from typing import Any

from distributed import Worker

from ..common.gpu import Device
from ..common.processes import Outcome, Processes
from ..common.shipping import Shipment
from .task_timers import TaskTimers

RESIDENT = "scalewatch"


class WorkerSession:
    """No worker plugin: Dask would push one on to every worker that joins, also on those of other users."""

    def __init__(
        self, owner: str, folder: str, shipment: dict[str, Any] | None, variables: dict[str, str], on_gpu: bool
    ) -> None:
        self._on_gpu = on_gpu
        self.owner, self._folder, self._variables = owner, folder, variables
        self._shipment = Shipment(**shipment) if shipment else None
        self._trial = ""
        self._replaced: dict[str, str | None] | None = None

    def settle(self, worker: Worker) -> str | None:
        """Gives a conflict with the worker's own code, if there is one."""
        if earlier := worker.extensions.get(RESIDENT):
            earlier.close()
        self.device = Device() if self._on_gpu else None
        self._worker, self._inside, self._processes = worker, TaskTimers(worker, self.device), Processes()
        worker.extensions[RESIDENT] = self
        worker.stream_handlers[RESIDENT] = functools.partial(_told, worker)
        return self._shipment.unpack() if self._shipment else None

    def enter(self, trial: str) -> None:
        self.leave(self._trial, True)
        self._trial, self._replaced = trial, {name: os.environ.get(name) for name in self._variables}
        os.environ.update(self._variables)
        self._inside.begin()

    def leave(self, trial: str, end_commands: bool) -> None:
        if trial != self._trial:
            return
        if end_commands:
            self._processes.end()
        if self._replaced is None:
            return
        self._inside.end()
        for name, value in self._replaced.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        self._replaced = None

    async def command(self, arguments: Sequence[str], seconds: float, lingers: bool) -> Outcome:
        folder = self._shipment.working_folder(self._folder) if self._shipment else self._folder
        return await asyncio.to_thread(self._processes.run, arguments, folder, self._variables, seconds, lingers)

    def close(self) -> None:
        """Dask calls this too, when the worker closes."""
        self.leave(self._trial, True)
        if self._shipment:
            self._shipment.remove()
        # A new table, as Dask may be going through the old one.
        self._worker.extensions = {name: one for name, one in self._worker.extensions.items() if one is not self}


def _told(worker: Worker, owner: str, method: str, arguments: Sequence[Any]) -> None:
    resident = worker.extensions.get(RESIDENT)
    if resident and resident.owner == owner:
        getattr(resident, method)(*arguments)
