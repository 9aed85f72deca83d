"""The driver's own connection to the cluster, apart from the one that a workload gets."""

import inspect
import pickle
import socket
import threading
import time
import uuid
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import cloudpickle
import dask
from dask.utils import parse_timedelta
from distributed import Client, Scheduler, Worker
from distributed.versions import VersionMismatchWarning

from ..common import compatibility
from ..common.failures import ClusterError, is_own
from ..messages.encoding import from_plain, to_plain
from ..scheduler.confinement import VIEWS
from ..scheduler.session import SCHEDULER_SESSION, Disruption, SchedulerSession
from ..worker import meters
from ..worker.task_timers import is_wrapper_frame
from .remote_session import RemoteSession

# The longest wait for a connection, whatever Dask's own setting.
_CONNECT_SECONDS = 15
# Several times within the session's lease.
_RENEW_SECONDS = 3
# Short waits, for calls to a scheduler that may be gone and whose answer can be done without.
_CALL_STACK_SECONDS = 3
_CLOSING_SECONDS = 2
_CLOCK_ROUND_TRIPS = 3
# Run by every client of the workload, also in a script's own process.
_GUEST_PRELOAD = """
async def dask_setup(client):
    scheduler = client.scheduler
    await getattr(scheduler, {owner!r})(method="admit", arguments=[client.id])
    for name in {views!r}:
        setattr(scheduler, name, getattr(scheduler, {owner!r} + "_" + name))
"""

Result = TypeVar("Result")
# Gets the id of the trial, or None where it concerns whichever one runs.
OnDisruption = Callable[[str | None, Disruption], None]


class Control:
    """A cluster is `shared` where others may use it."""

    def __init__(self, address: str, security: Any, shared: bool, on_disruption: OnDisruption) -> None:
        self.address = address
        self.security = security
        self.shared = shared
        self._on_disruption = on_disruption
        self.owner = f"scalewatch_{uuid.uuid4().hex[:12]}"
        self.client = _connect(address, security)
        self.session = RemoteSession(self.client, self.owner)
        self._scheduler = cast(Any, self.client.scheduler)
        compatibility.check(self.client.sync(self._scheduler.versions), "The scheduler")

    def claim(self) -> str | None:
        """Begin the session. Gives the holder instead, where another sweep has the cluster."""
        holder = f"scalewatch on {socket.gethostname()}, since {time.strftime('%Y-%m-%d %H:%M UTC', time.gmtime())}"
        session = SchedulerSession(owner=self.owner, client=self.client.id, holder=holder, shared=self.shared)
        pickled_session = cloudpickle.dumps(session)
        try:
            other_holder: str | None = self.client.run_on_scheduler(_begin_unless_held, pickled_session)
        except (AttributeError, KeyError, ImportError, TypeError) as error:
            raise ClusterError(compatibility.unsupported(f"the scheduler raised {error!r}")) from None
        if not other_holder:
            self.client.subscribe_topic(self.owner, self._on_event)
        return other_holder

    def guest_config(self) -> dict[str, Any]:
        """Dask's settings under which a plain `Client()` is one of the trial's."""
        config: dict[str, Any] = {"scheduler-address": self.address}
        if self.shared:
            config["distributed.client.preload"] = [_GUEST_PRELOAD.format(owner=self.owner, views=VIEWS)]
        return config

    def keep_renewing(self, pulse: Path) -> None:
        """For as long as the runner keeps touching the file, so that a frozen runner loses the cluster."""
        threading.Thread(target=self._renew_until_evicted, args=(pulse,), daemon=True).start()

    @overload
    def on_workers(
        self, addresses: Sequence[str], function: Callable[..., Awaitable[Result]], **arguments: Any
    ) -> dict[str, Result]: ...

    @overload
    def on_workers(
        self, addresses: Sequence[str], function: Callable[..., Result], **arguments: Any
    ) -> dict[str, Result]: ...

    def on_workers(self, addresses: Sequence[str], function: Callable[..., Any], **arguments: Any) -> dict[str, Any]:
        """The function's result by address. As with `Client.run`, a parameter `dask_worker` gets the worker."""
        pickled_call = cloudpickle.dumps((function, arguments))
        results = self.client.run(_call_on_worker, pickled_call, workers=list(addresses))
        return {address: from_plain(result) for address, result in results.items()}

    def clock_offset(self) -> float:
        """The scheduler's clock less ours, from the quickest of a few round trips."""
        _, offset = min(self._round_trip() for _ in range(_CLOCK_ROUND_TRIPS))
        return offset

    def executing(self, addresses: Sequence[str]) -> bool:
        """Also tasks that were cancelled, which the scheduler has forgotten."""
        return any(self.on_workers(addresses, meters.executing).values())

    def share_imports(self, addresses: Sequence[str]) -> None:
        """A warm-up with few tasks reaches few workers. The others at least import what those did."""
        imported = self.on_workers(addresses, meters.imported).values()
        everywhere = set.intersection(*map(set, imported))
        missing = [name for names in imported for name in names if name not in everywhere]
        self.on_workers(addresses, meters.import_all, names=list(dict.fromkeys(missing)))

    def running_task(self) -> str:
        """Where one of the tasks that still run is, in its own code. Empty where none runs."""
        stacks = self.client.sync(self._scheduler.call_stack, keys=None, callback_timeout=_CALL_STACK_SECONDS)
        for tasks in stacks.values():
            for key, frames in tasks.items():
                if own_frames := "".join(filter(_is_own_frame, frames)):
                    return f"Task {key} was still running, at:\n{own_frames.rstrip()}"
                return f"Task {key} was still running."
        return ""

    def close(self) -> None:
        with suppress(Exception):
            self.session.end(_CLOSING_SECONDS)

    def _on_event(self, event: tuple[float, Sequence[str]]) -> None:
        _logged_at, (trial, disruption) = event
        self._on_disruption(trial, Disruption(disruption))

    def _renew_until_evicted(self, pulse: Path) -> None:
        last_touched = None
        with suppress(Exception):
            while True:
                touched = pulse.stat().st_mtime_ns
                if touched != last_touched:
                    self.session.renew()
                else:
                    # Renews nothing, but raises once the session has ended.
                    self.session.busy()
                last_touched = touched
                time.sleep(_RENEW_SECONDS)
        self._on_disruption(None, Disruption.EVICTED)

    def _round_trip(self) -> tuple[float, float]:
        """Its seconds, and the offset that it shows."""
        sent = time.time()
        scheduler_time = self.session.now()
        received = time.time()
        # Within the round trip the clocks cannot be told apart, and on one host they are the same.
        offset = 0.0 if sent <= scheduler_time <= received else scheduler_time - (sent + received) / 2
        return received - sent, offset


def _connect(address: str, security: Any) -> Client:
    warnings.simplefilter("ignore", VersionMismatchWarning)
    try:
        seconds = min(parse_timedelta(dask.config.get("distributed.comm.timeouts.connect")), _CONNECT_SECONDS)
        return Client(address, security=security, timeout=seconds, set_as_default=False, name="scalewatch")
    except Exception as error:
        raise ClusterError(compatibility.unreachable(address, error)) from None


def _is_own_frame(frame: str) -> bool:
    return is_own(frame.strip().removeprefix('File "')) and not is_wrapper_frame(frame)


def _begin_unless_held(pickled_session: bytes, dask_scheduler: Scheduler) -> str | None:
    """Runs on the scheduler."""
    other_session: Any = dask_scheduler.plugins.get(SCHEDULER_SESSION)
    if other_session:
        return str(other_session.holder)
    pickle.loads(pickled_session).begin(dask_scheduler)
    return None


async def _call_on_worker(pickled_call: bytes, dask_worker: Worker) -> Any:
    """Runs on a worker. The call comes pickled, as Dask would send the probe's objects in it by reference."""
    function, arguments = pickle.loads(pickled_call)
    if "dask_worker" in inspect.signature(function).parameters:
        arguments["dask_worker"] = dask_worker
    result = function(**arguments)
    return to_plain(await result if inspect.isawaitable(result) else result)
