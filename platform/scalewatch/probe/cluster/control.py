"""The driver's own connection to the cluster, apart from the one that a workload gets."""

import inspect
import pickle
import re
import socket
import sys
import threading
import time
import uuid
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import cloudpickle
import dask
from dask.utils import parse_timedelta
from distributed import Client, Scheduler, Worker
from distributed.versions import VersionMismatchWarning

from ..common import compatibility
from ..common.failures import ClusterError, is_own
from ..scheduler.confinement import VIEWS
from ..scheduler.session import TENANCY, SchedulerSession
from ..worker import meters
from ..worker.session import RESIDENT, WorkerSession

EVICTED = "evicted"
_POLL = 0.02
_CONNECT_SECONDS = 15
_RENEW_SECONDS = 3
# Run by every client of the workload, also in a script's own process.
_AS_GUEST = """
async def dask_setup(client):
    scheduler = client.scheduler
    await getattr(scheduler, {owner!r})(method="admit", arguments=[client.id])
    for name in {views!r}:
        setattr(scheduler, name, getattr(scheduler, {owner!r} + "_" + name))
"""


class EvictedError(ClusterError):
    """The scheduler has ended this driver's stay."""


def _claim(tenancy: bytes, dask_scheduler: Scheduler) -> str | None:
    other: Any = dask_scheduler.plugins.get(TENANCY)
    if other:
        return str(other.holder)
    pickle.loads(tenancy).begin(dask_scheduler)
    return None


def _settle(resident: bytes, dask_worker: Worker) -> Any:
    return pickle.loads(resident).settle(dask_worker)


async def _on_resident(method: str, arguments: Sequence[Any], dask_worker: Worker) -> Any:
    result = getattr(dask_worker.extensions[RESIDENT], method)(*arguments)
    return await result if inspect.isawaitable(result) else result


def wait_until(done: Callable[[], object], seconds: float = float("inf"), poll: float = _POLL) -> bool:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(poll)
    return True


class Control:
    """A cluster is `shared` where others may use it. `on_event` gets a trial's id and what befell it."""

    def __init__(self, address: str, security: Any, shared: bool, on_event: Callable[[str, str], None]) -> None:
        self.address, self.security, self.shared, self._on_event = address, security, shared, on_event
        self._owner = f"scalewatch_{uuid.uuid4().hex[:12]}"
        # The cluster has no scalewatch to import from. Dask looks for each module's own name.
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] == __name__.partition(".")[0]:
                cloudpickle.register_pickle_by_value(module)
        warnings.simplefilter("ignore", VersionMismatchWarning)
        try:
            seconds = min(parse_timedelta(dask.config.get("distributed.comm.timeouts.connect")), _CONNECT_SECONDS)
            self.client = Client(address, security=security, timeout=seconds, set_as_default=False, name="scalewatch")
        except Exception as error:
            raise ClusterError(compatibility.unreachable(address, error)) from None
        self._scheduler = cast(Any, self.client.scheduler)
        compatibility.check(self.client.sync(self._scheduler.versions), "The scheduler")

    def claim(self) -> str | None:
        """Gives the holder, where another sweep has the cluster."""
        holder = f"scalewatch on {socket.gethostname()}, since {time.strftime('%Y-%m-%d %H:%M UTC', time.gmtime())}"
        tenancy = cloudpickle.dumps(SchedulerSession(self._owner, self.client.id, holder, self.shared))
        try:
            other: str | None = self.client.run_on_scheduler(_claim, tenancy)
        except (AttributeError, KeyError, ImportError, TypeError) as error:
            raise ClusterError(compatibility.unsupported(f"the scheduler raised {error!r}")) from None
        if not other:
            self.client.subscribe_topic(self._owner, lambda event: self._on_event(*event[1]))
        return other

    def guest_config(self) -> dict[str, Any]:
        """Dask's settings under which a plain `Client()` is one of the trial's."""
        preload = _AS_GUEST.format(owner=self._owner, views=VIEWS)
        return {"scheduler-address": self.address, **({"distributed.client.preload": [preload]} if self.shared else {})}

    def keep_renewing(self, pulse: Path) -> None:
        """For as long as the runner keeps touching the file, so that a frozen runner loses the cluster."""

        def renew() -> None:
            seen = None
            with suppress(Exception):
                while True:
                    before, seen = seen, pulse.stat().st_mtime_ns
                    self.ask("renew" if seen != before else "busy")
                    time.sleep(_RENEW_SECONDS)
            self._on_event("", EVICTED)

        threading.Thread(target=renew, daemon=True).start()

    def ask(self, method: str, *arguments: Any, seconds: float | None = None) -> Any:
        """Call the tenancy on the scheduler."""
        handler = getattr(self._scheduler, self._owner)
        reply = self.client.sync(handler, method=method, arguments=arguments, callback_timeout=seconds)
        if not reply:
            raise EvictedError("The scheduler took the cluster back, as the runner had been silent for too long.")
        return reply["result"]

    def settle(self, addresses: Sequence[str], *arguments: Any) -> dict[str, Any]:
        """Put a `WorkerSession` on each of these workers. Gives their conflicts."""
        resident = cloudpickle.dumps(WorkerSession(self._owner, *arguments))
        conflicts = self.on_workers(addresses, _settle, resident)
        self.ask("settled_on", list(conflicts))
        return conflicts

    def on_residents(self, addresses: Sequence[str], method: str, *arguments: Any) -> dict[str, Any]:
        return self.on_workers(addresses, _on_resident, method, arguments)

    def on_workers(self, addresses: Sequence[str], function: Any, *arguments: Any, **options: Any) -> dict[str, Any]:
        """The function's result by worker."""
        results: dict[str, Any] = self.client.run(function, *arguments, workers=list(addresses), **options)
        return results

    def clock_offset(self) -> float:
        """The scheduler's clock less ours, from the quickest of a few round trips."""
        trips = []
        for _ in range(3):
            before, theirs, after = time.time(), self.ask("capture.now"), time.time()
            # Within the round trip the clocks cannot be told apart, and on one host they are the same.
            offset = 0.0 if before <= theirs <= after else theirs - (before + after) / 2
            trips.append((after - before, offset))
        return min(trips)[1]

    def executing(self, addresses: Sequence[str]) -> bool:
        """Also tasks that were cancelled, which the scheduler has forgotten."""
        return any(self.on_workers(addresses, meters.executing).values())

    def share_imports(self, addresses: Sequence[str]) -> None:
        """A warm-up with few tasks reaches few workers. The others at least import what those did."""
        loaded = self.on_workers(addresses, meters.imported).values()
        everywhere = set.intersection(*map(set, loaded))
        missing = [name for names in loaded for name in names if name not in everywhere]
        self.on_workers(addresses, meters.import_all, names=list(dict.fromkeys(missing)))

    def running_task(self) -> str:
        """Where one of the tasks that still run is, in its own code."""
        stacks = self.client.sync(self._scheduler.call_stack, keys=None, callback_timeout=3)
        for tasks in stacks.values():
            for key, frames in tasks.items():
                own = [frame for frame in frames if is_own(frame.strip().removeprefix('File "'))]
                # The probe's wrappers have lost their file's name on the way to the worker.
                own = [frame for frame in own if not re.search(r'"<dynamic-code>".*in (wrapped|_run)\b', frame)]
                return f"Task {key} was still running" + (f", at:\n{''.join(own).rstrip()}" if own else ".")
        return ""

    def close(self) -> None:
        with suppress(Exception):
            self.ask("end", seconds=2)
