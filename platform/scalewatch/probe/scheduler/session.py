"""A sweep's stay on a scheduler: one at a time, giving way to others, and leaving nothing behind."""

import functools
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any

from distributed import Scheduler, SchedulerPlugin

from ..common.shipping import Shipment
from ..worker.session import RESIDENT
from .capture import Capture
from .confinement import Confinement
from .ownership import ON_WORKER, Ownership

TENANCY = "scalewatch-tenancy"
LOST_WORKER, DISPLACED = "lost-worker", "displaced"
# Counted in ticks of the scheduler's loop, so that a stalled scheduler does not end a live stay.
LEASE_SECONDS = 20


class SchedulerSession(SchedulerPlugin):
    """`owner` names the handler that the driver calls, and the topic on which it hears of events."""

    name = TENANCY

    def __init__(self, owner: str, client: str, holder: str, shared: bool) -> None:
        self._owner, self._client, self._shared = owner, client, shared
        self.holder = holder

    def begin(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._confinement, self._belongings = Confinement(scheduler), Ownership(scheduler, self._shared)
        self.capture = Capture(scheduler)
        self._undo: list[Callable[[], object]] = []
        self._hosts: set[str] = set()
        self._entered: list[str] = []
        self._trial, self._silent, self._timing = "", 0, False
        self._displaced_by: str | None = None
        self._ended = False
        # Graphs are read side by side, and the hook is not told which task submitted one.
        self._own_graph = ContextVar("own", default=not self._shared)
        try:
            self._install()
        except BaseException:
            self.end()
            raise

    def _install(self) -> None:
        scheduler = self._scheduler
        self._put(scheduler.handlers, self._owner, self._serve)
        for name, view in self._confinement.views().items():
            # Other users must go on seeing every worker, so ours are sent to handlers of their own.
            self._put(scheduler.handlers, f"{self._owner}_{name}" if self._shared else name, view)
        if "worker-status-change" not in scheduler.stream_handlers:
            raise KeyError("worker-status-change")
        self._put(scheduler.stream_handlers, "worker-status-change", self._confinement.reported)
        for plugin in (self, self.capture):
            self._put(scheduler.plugins, plugin.name, plugin)
        if self._shared:
            self._put(
                scheduler.stream_handlers, "update-graph", self._on_graph(scheduler.stream_handlers["update-graph"])
            )
            for name in ("scatter", "update_data"):
                self._put(scheduler.handlers, name, self._on_data(scheduler.handlers[name]))
            self._tick()

    def end(self) -> None:
        if self._ended:
            return
        self._ended = True
        self._confinement.restore()
        try:
            self._belongings.forget()
            self._tell(self._hosts, "close")
        finally:
            while self._undo:
                self._undo.pop()()

    def renew(self) -> None:
        self._silent = 0

    def admit(self, client: str) -> None:
        self._belongings.clients.add(client)

    def unpack(self, shipment: dict[str, Any]) -> str | None:
        """The scheduler unpickles graphs, so it needs the code too. Gives a conflict, if there is one."""
        unpacked = Shipment(**shipment)
        self._undo.append(unpacked.remove)
        return unpacked.unpack()

    def workers(self) -> list[dict[str, Any]]:
        usable = ("running",) if self._shared else ("running", "paused")
        return [
            {"address": one.address, "host": one.host, "versions": one.versions, "resources": dict(one.resources)}
            for one in self._scheduler.workers.values()
            if one.status.name in usable
        ]

    def settled_on(self, addresses: Sequence[str]) -> None:
        """Only a worker with a resident may be sent its messages; any other would shut down."""
        self._hosts.update(self._scheduler.workers.keys() & set(addresses))

    def busy(self) -> bool:
        scheduler = self._scheduler
        arriving = getattr(scheduler, "_active_graph_updates", 0)
        return bool(arriving or scheduler.queued or any(one.processing for one in scheduler.workers.values()))

    def take(self, trial: str, addresses: Sequence[str]) -> bool:
        """Confine the cluster for a trial, unless others are using it."""
        if self._shared and self.busy():
            return False
        if gone := set(addresses) - self._scheduler.workers.keys():
            raise RuntimeError(f"The worker {min(gone)} has left the cluster.")
        self._trial, self._timing, self._displaced_by, self._entered = trial, True, None, list(addresses)
        self._belongings.begin()
        self.capture.ignore_pending()
        self._confinement.confine(addresses)
        return True

    def measured(self) -> dict[str, str | None]:
        """The clock has stopped. From here on, giving way no longer costs the trial."""
        self._timing = False
        return {"displaced_by": self._displaced_by, "reused": self._belongings.reused}

    def forget(self) -> int:
        return self._belongings.forget()

    def release(self) -> None:
        self._timing = False
        self._confinement.restore()
        self._tell(self._entered, "leave", self._trial, True)

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], **_: Any) -> None:
        own = self._own_graph.get()
        self._belongings.note_graph(tasks, own)
        if own:
            self._confinement.steer_shuffles(tasks)

    def add_worker(self, scheduler: Scheduler, worker: str) -> None:
        self._confinement.hold()

    def remove_worker(self, scheduler: Scheduler, worker: str, **_: Any) -> None:
        self._hosts.discard(worker)
        if worker in self._confinement.chosen:
            scheduler.log_event(self._owner, [self._trial, LOST_WORKER])
        self._confinement.hold()

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        self._belongings.clients.discard(client)
        if client == self._client:
            self.end()

    def _on_graph(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        async def wrapped(client: str, **options: Any) -> Any:
            self._own_graph.set(self._belongings.owns(client, options.get("submitting_task")))
            if self._confinement.chosen and not self._own_graph.get():
                self._give_way(client)
            return await handler(client=client, **options)

        return wrapped

    def _on_data(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        def wrapped(client: str | None = None, **options: Any) -> Any:
            # Nothing tells whose task scatters from a worker, so that is left alone.
            if client and not client.startswith(ON_WORKER):
                own = self._belongings.owns(client)
                if self._confinement.chosen and not own:
                    self._give_way(client)
                self._belongings.note_data(options.get("data") or options.get("who_has") or (), own)
            return handler(client=client, **options)

        return wrapped

    def _give_way(self, client: str) -> None:
        if self._timing:
            self._displaced_by = client
            self._belongings.forget()
            self._scheduler.log_event(self._owner, [self._trial, DISPLACED])
        # On the stream of its tasks, so that a worker is itself again before the first of them.
        self._tell(self._entered, "leave", self._trial, self._timing)
        self._confinement.restore()

    def _tell(self, addresses: Any, method: str, *arguments: Any) -> None:
        message = {"op": RESIDENT, "owner": self._owner, "method": method, "arguments": arguments}
        for address in self._hosts.intersection(addresses):
            self._scheduler.worker_send(address, message)

    def _tick(self) -> None:
        self._silent += 1
        if self._silent > LEASE_SECONDS:
            self.end()
        if not self._ended:
            self._scheduler.loop.call_later(1, self._tick)

    def _serve(self, method: str, arguments: Sequence[Any]) -> dict[str, Any]:
        called: Any = functools.reduce(getattr, method.split("."), self)
        return {"result": called(*arguments)}

    def _put(self, table: dict[str, Any], key: str, value: Any) -> None:
        before = table.get(key)
        table[key] = value
        self._undo.append(lambda: table.pop(key, None) if before is None else table.update({key: before}))
