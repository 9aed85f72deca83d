"""A sweep's stay on a scheduler: one at a time, giving way to others, and leaving nothing behind."""

import functools
import pickle
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from enum import Enum
from typing import Any

from distributed import Scheduler, SchedulerPlugin
from distributed.core import Status

from ..common.shipping import Shipment
from ..messages.encoding import to_plain
from ..messages.readings import Interference, ListedWorker
from ..worker.session import WORKER_SESSION
from .adaptivity import Adaptivity
from .capture import Capture
from .confinement import Confinement
from .ownership import WORKER_CLIENT, Ownership

# The session's name among the scheduler's plugins. Sweeps of every release find each other by it.
SCHEDULER_SESSION = "scalewatch-tenancy"
# A session on a shared cluster ends when it is not renewed for so long. Counted in ticks of the scheduler's loop,
# so that a stalled scheduler does not end a live one.
_LEASE_SECONDS = 20


class Disruption(Enum):
    """What can befall a trial from outside."""

    LOST_WORKER = "lost-worker"
    DISPLACED = "displaced"
    """It gave way to another client's work."""
    EVICTED = "evicted"
    """The session has ended, or the scheduler is gone."""


class SchedulerSession(SchedulerPlugin):
    """The driver calls it through a `RemoteSession`.

    `owner` names the handler that the driver calls, and the topic on which it hears of disruptions. `client` is the
    id of the driver's own client, and `holder` describes the sweep to others that have to wait.
    """

    name = SCHEDULER_SESSION

    def __init__(self, *, owner: str, client: str, holder: str, shared: bool) -> None:
        self._owner = owner
        self._client = client
        self.holder = holder
        self._shared = shared

    def begin(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._confinement = Confinement(scheduler)
        self._ownership = Ownership(scheduler, self._shared)
        self._adaptivity = Adaptivity(scheduler, trial_runs=lambda: bool(self._confinement.chosen))
        self.capture = Capture(scheduler)
        self._undo: list[Callable[[], object]] = []
        self._workers_with_session: set[str] = set()
        self._trial = ""
        self._trial_workers: list[str] = []
        self._clock_runs = False
        self._displaced_by: str | None = None
        self._silent_seconds = 0
        self._ended = False
        # Graphs are read side by side, and the hook is not told which task submitted one.
        self._graph_is_own = ContextVar("own", default=not self._shared)
        try:
            self._install()
        except BaseException:
            self.end()
            raise

    def end(self) -> None:
        if self._ended:
            return
        self._ended = True
        self._confinement.restore()
        try:
            self._ownership.forget()
            self._tell(self._workers_with_session, "close")
        finally:
            while self._undo:
                self._undo.pop()()

    # What the driver calls.

    def renew(self) -> None:
        self._silent_seconds = 0

    def admit(self, client: str) -> None:
        """Count a client as the workload's. Each one calls this itself."""
        self._ownership.clients.add(client)

    def admit_host(self, client: str) -> None:
        """Let the user's own client run tasks within a trial, and keep what it held before."""
        self._ownership.host = client

    def unpack(self, pickled_shipment: bytes) -> str | None:
        """The scheduler unpickles graphs, so it needs the code too. Gives a conflict, if there is one."""
        shipment: Shipment = pickle.loads(pickled_shipment)
        self._undo.append(shipment.remove)
        return shipment.unpack()

    def workers(self) -> list[ListedWorker]:
        usable = (Status.running,) if self._shared else (Status.running, Status.paused)
        return [
            ListedWorker(address=worker.address, host=worker.host, versions=worker.versions)
            for worker in self._scheduler.workers.values()
            if worker.status in usable
        ]

    def ask_for_workers(self, count: int) -> None:
        """An adaptive cluster grows to so many, and keeps them until the session ends."""
        self._adaptivity.wanted_workers = count

    def is_adaptive(self) -> bool:
        return self._adaptivity.was_asked

    def note_worker_sessions(self, addresses: Sequence[str]) -> None:
        """Only a worker with a session may be sent its messages; any other would shut down."""
        self._workers_with_session.update(self._scheduler.workers.keys() & set(addresses))

    def busy(self) -> bool:
        scheduler = self._scheduler
        arriving = getattr(scheduler, "_active_graph_updates", 0)
        return bool(arriving or scheduler.queued or any(worker.processing for worker in scheduler.workers.values()))

    def take(self, trial: str, addresses: Sequence[str]) -> bool:
        """Confine the cluster for a trial, unless others are using it."""
        if self._shared and self.busy():
            return False
        if gone := set(addresses) - self._scheduler.workers.keys():
            raise RuntimeError(f"The worker {min(gone)} has left the cluster.")
        self._trial = trial
        self._trial_workers = list(addresses)
        self._clock_runs = True
        self._displaced_by = None
        self._ownership.begin()
        self.capture.ignore_pending()
        self._confinement.confine(addresses)
        return True

    def stop_clock(self) -> Interference:
        """From here on, giving way no longer costs the trial."""
        self._clock_runs = False
        return Interference(displaced_by=self._displaced_by, reused_key=self._ownership.reused_key)

    def forget(self) -> int:
        return self._ownership.forget()

    def release(self) -> None:
        self._clock_runs = False
        self._confinement.restore()
        self._leave_workers(end_commands=True)

    # What Dask calls.

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], **_: Any) -> None:
        is_own = self._graph_is_own.get()
        self._ownership.note_graph(tasks, is_own)
        if is_own:
            self._confinement.steer_shuffles(tasks)

    def add_worker(self, scheduler: Scheduler, worker: str) -> None:
        self._confinement.hold()

    def remove_worker(self, scheduler: Scheduler, worker: str, **_: Any) -> None:
        self._workers_with_session.discard(worker)
        if worker in self._confinement.chosen:
            self._report(Disruption.LOST_WORKER)
        self._confinement.hold()

    def valid_workers_downscaling(self, scheduler: Scheduler, workers: list[Any]) -> list[Any]:
        # A manager that the sweep itself scales down must be let.
        return self._adaptivity.retirable(workers, self._workers_with_session) if self._shared else workers

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        self._ownership.clients.discard(client)
        if client == self._client:
            self.end()

    # Its own workings.

    def _install(self) -> None:
        handlers, stream_handlers = self._scheduler.handlers, self._scheduler.stream_handlers
        self._put(handlers, self._owner, self._serve)
        for name, view in self._confinement.views().items():
            # Other users must go on seeing every worker, so ours are sent to handlers of their own.
            self._put(handlers, f"{self._owner}_{name}" if self._shared else name, view)
        if "worker-status-change" not in stream_handlers:
            raise KeyError("worker-status-change")
        self._put(stream_handlers, "worker-status-change", self._confinement.on_status_change)
        for plugin in (self, self.capture):
            self._put(self._scheduler.plugins, plugin.name, plugin)
        if self._shared:
            self._put(stream_handlers, "update-graph", self._watching_graphs(stream_handlers["update-graph"]))
            for name in ("scatter", "update_data"):
                self._put(handlers, name, self._watching_data(handlers[name]))
            # Dask's managers ask through the handler; Gateway and the Kubernetes operator call the method.
            for table in (handlers, vars(self._scheduler)):
                self._put(table, "adaptive_target", self._adaptivity.target)
            self._tick()

    def _put(self, table: dict[str, Any], key: str, value: Any) -> None:
        """Set an entry in one of the scheduler's tables, until the session ends."""
        previous = table.get(key)
        table[key] = value
        self._undo.append(lambda: table.pop(key, None) if previous is None else table.update({key: previous}))

    def _serve(self, method: str, arguments: Sequence[Any]) -> dict[str, Any]:
        """`method` may be dotted. The result is wrapped, since Dask answers None for a handler that is gone."""
        function: Any = functools.reduce(getattr, method.split("."), self)
        return {"result": to_plain(function(*arguments))}

    def _watching_graphs(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        async def wrapped(client: str, **options: Any) -> Any:
            is_own = self._ownership.owns(client, options.get("submitting_task"))
            self._graph_is_own.set(is_own)
            if self._confinement.chosen and not is_own:
                self._give_way(client)
            return await handler(client=client, **options)

        return wrapped

    def _watching_data(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        def wrapped(client: str | None = None, **options: Any) -> Any:
            # Nothing tells whose task scatters from a worker, so that is left alone.
            if client and not client.startswith(WORKER_CLIENT):
                is_own = self._ownership.owns(client)
                if self._confinement.chosen and not is_own:
                    self._give_way(client)
                self._ownership.note_data(options.get("data") or options.get("who_has") or (), is_own)
            return handler(client=client, **options)

        return wrapped

    def _give_way(self, client: str) -> None:
        if self._clock_runs:
            self._displaced_by = client
            self._ownership.forget()
            self._report(Disruption.DISPLACED)
        self._leave_workers(end_commands=self._clock_runs)
        self._confinement.restore()

    def _report(self, disruption: Disruption) -> None:
        self._scheduler.log_event(self._owner, [self._trial, disruption.value])

    def _leave_workers(self, end_commands: bool) -> None:
        self._tell(self._trial_workers, "leave", self._trial, end_commands)

    def _tell(self, addresses: Iterable[str], method: str, *arguments: Any) -> None:
        """Call a method of each `WorkerSession`. On the stream of its tasks, so that it comes before the next one."""
        message = {"op": WORKER_SESSION, "owner": self._owner, "method": method, "arguments": arguments}
        for address in self._workers_with_session.intersection(addresses):
            self._scheduler.worker_send(address, message)

    def _tick(self) -> None:
        self._silent_seconds += 1
        if self._silent_seconds > _LEASE_SECONDS:
            self.end()
        if not self._ended:
            self._scheduler.loop.call_later(1, self._tick)
