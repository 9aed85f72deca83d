"""The driver's calls to its session on the scheduler."""

from collections.abc import Sequence
from typing import Any, cast

import cloudpickle
from distributed import Client

from ..common.failures import EvictedError
from ..common.shipping import Shipment
from ..messages.encoding import from_plain
from ..messages.readings import CaptureTotals, Interference, ListedWorker, TaskArrays


class RemoteSession:
    """Each method calls its namesake in `SchedulerSession` or its `Capture`, where it is described.

    Any of them raises EvictedError once the session has ended.
    """

    def __init__(self, client: Client, owner: str) -> None:
        self._client = client
        self._owner = owner

    def renew(self) -> None:
        self._call("renew")

    def end(self, seconds: float) -> None:
        self._call("end", seconds=seconds)

    def admit_host(self, client: str) -> None:
        self._call("admit_host", client)

    def unpack(self, shipment: Shipment) -> str | None:
        return cast(str | None, self._call("unpack", cloudpickle.dumps(shipment)))

    def workers(self) -> list[ListedWorker]:
        return cast(list[ListedWorker], self._call("workers"))

    def ask_for_workers(self, count: int) -> None:
        self._call("ask_for_workers", count)

    def is_adaptive(self) -> bool:
        return bool(self._call("is_adaptive"))

    def note_worker_sessions(self, addresses: Sequence[str]) -> None:
        self._call("note_worker_sessions", addresses)

    def busy(self) -> bool:
        return bool(self._call("busy"))

    def take(self, trial: str, addresses: Sequence[str]) -> bool:
        return bool(self._call("take", trial, addresses))

    def stop_clock(self, seconds: float) -> Interference:
        return cast(Interference, self._call("stop_clock", seconds=seconds))

    def forget(self) -> int:
        return int(self._call("forget"))

    def release(self) -> None:
        self._call("release")

    def now(self) -> float:
        return float(self._call("capture.now"))

    def pending_tasks(self) -> int:
        return int(self._call("capture.pending"))

    def begin_capture(self, task_limit: int) -> None:
        self._call("capture.begin", task_limit)

    def end_capture(self) -> CaptureTotals:
        return cast(CaptureTotals, self._call("capture.end"))

    def take_captured_tasks(self) -> TaskArrays | None:
        return cast(TaskArrays | None, self._call("capture.take"))

    def _call(self, method: str, *arguments: Any, seconds: float | None = None) -> Any:
        """`seconds` limit the wait for the answer."""
        handler = getattr(self._client.scheduler, self._owner)
        reply = self._client.sync(handler, method=method, arguments=arguments, callback_timeout=seconds)
        if not reply:
            raise EvictedError("The scheduler took the cluster back, as the runner had been silent for too long.")
        return from_plain(reply["result"])
