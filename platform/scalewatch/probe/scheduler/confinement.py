"""Makes a scheduler behave as if it had only some of its workers.

Restricting tasks to workers would turn off Dask's queuing and bias the times by up to half, so
the other workers are paused on the scheduler instead.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from distributed import Scheduler
from distributed.core import Status

# How Dask's logs name the cause of what we change.
STIMULUS = "scalewatch"
# What a client can ask of "all workers".
_ALL_WORKERS = ("ncores", "has_what", "processing", "broadcast", "rebalance")
VIEWS = (*_ALL_WORKERS, "identity")


class Confinement:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        # The addresses of the trial's workers. Empty between trials.
        self.chosen: list[str] = []
        # Workers that are paused here, though they report themselves as running.
        self._held: set[str] = set()

    def views(self) -> dict[str, Callable[..., Any]]:
        """Handlers that show a client only the trial's workers."""
        handlers = self._scheduler.handlers
        return {"identity": self._identity, **{name: self._on_chosen(handlers[name]) for name in _ALL_WORKERS}}

    def confine(self, addresses: Sequence[str]) -> None:
        self.chosen = list(addresses)
        self.hold()
        if {worker.address for worker in self._scheduler.running} - set(addresses):
            self.restore()
            raise RuntimeError("This version of Dask does not pause workers as scalewatch expects.")

    def hold(self) -> None:
        """To be called again whenever a worker joins or leaves."""
        scheduler, chosen = self._scheduler, set(self.chosen)
        if not chosen:
            return
        for address in {worker.address for worker in scheduler.running} - chosen:
            self._held.add(address)
            scheduler.handle_worker_status_change("paused", address, STIMULUS)
        # Dask decides from this total which tasks to queue.
        present = scheduler.workers.keys() & chosen
        scheduler.total_nthreads = sum(scheduler.workers[address].nthreads for address in present)

    def restore(self) -> None:
        scheduler, held = self._scheduler, self._held
        self.chosen, self._held = [], set()
        scheduler.total_nthreads = sum(worker.nthreads for worker in scheduler.workers.values())
        for address in held & scheduler.workers.keys():
            # One that is being retired meanwhile stays so.
            if scheduler.workers[address].status == Status.paused:
                scheduler.handle_worker_status_change("running", address, STIMULUS)

    def on_status_change(self, status: str, worker: str, stimulus_id: str) -> None:
        """A worker's own word on its status, as when its pause for memory begins or ends."""
        self._held.discard(worker)
        if status == "running" and self.chosen and worker not in self.chosen:
            self._held.add(worker)
            status = "paused"
        self._scheduler.handle_worker_status_change(status, worker, stimulus_id)

    def steer_shuffles(self, keys: Iterable[Any]) -> None:
        """A P2P shuffle would otherwise send its output to paused workers, and hang."""
        if not self.chosen:
            return
        for key in keys:
            if isinstance(key, str) and key.startswith("shuffle-barrier-"):
                barrier = self._scheduler.tasks[key]
                barrier.worker_restrictions = barrier.worker_restrictions or set(self.chosen)

    def _on_chosen(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        def confined(workers: Any = None, **options: Any) -> Any:
            if workers is None and self.chosen:
                workers = self.chosen
            return handler(workers=workers, **options)

        return confined

    def _identity(self, n_workers: int = -1) -> dict[str, Any]:
        """So that code which sizes itself by `scheduler_info()` sees the trial's workers."""
        scheduler = self._scheduler
        identity = scheduler.identity()
        addresses = self.chosen or scheduler.workers
        live = [scheduler.workers[address] for address in addresses if address in scheduler.workers]
        listed = live if n_workers < 0 else live[:n_workers]
        identity["workers"] = {worker.address: worker.identity() for worker in listed}
        identity["n_workers"] = len(live)
        identity["total_memory"] = sum(worker.memory_limit for worker in live)
        return identity
