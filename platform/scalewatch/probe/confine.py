"""Makes a scheduler behave as if it had only some of its workers.

Restricting tasks to workers would turn off Dask's queuing and bias the times by up to half, so
the other workers are paused on the scheduler instead.
"""

from collections.abc import Callable
from typing import Any

from distributed import Scheduler, SchedulerPlugin

_STIMULUS = "scalewatch-confine"
# What a client can ask of "all workers".
_ALL_WORKERS = ("ncores", "has_what", "processing", "broadcast", "rebalance")


class Confinement(SchedulerPlugin):
    name = "scalewatch-confinement"

    async def start(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.chosen: list[str] = []
        for operation in _ALL_WORKERS:
            scheduler.handlers[operation] = self._on_chosen(scheduler.handlers[operation])
        scheduler.handlers["identity"] = self._identity

    def confine(self, count: int) -> list[str]:
        """The addresses of the first `count` workers, which are the only ones left running."""
        workers = list(self.scheduler.workers.values())
        if len(workers) < count:
            raise RuntimeError(f"The cluster has only {len(workers)} of the {count} workers needed.")
        self.chosen = [worker.address for worker in workers[:count]]
        for address in self.chosen:
            self.scheduler.handle_worker_status_change("running", address, _STIMULUS)
        self._hold()
        return self.chosen

    def forget(self) -> int:
        """Release every result that anyone holds, and give the number of tasks still known."""
        self.scheduler.extensions["publish"].datasets.clear()
        self.scheduler.extensions["variables"].variables.clear()
        self.scheduler.extensions["queues"].queues.clear()
        for name, client in list(self.scheduler.clients.items()):
            if client.wants_what:
                self.scheduler.client_releases_keys([task.key for task in client.wants_what], name, _STIMULUS)
        return len(self.scheduler.tasks)

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], **_: Any) -> None:
        # A P2P shuffle would otherwise send its output to paused workers, and hang.
        for key in tasks:
            if isinstance(key, str) and key.startswith("shuffle-barrier-"):
                barrier = scheduler.tasks[key]
                barrier.worker_restrictions = barrier.worker_restrictions or set(self.chosen)

    def add_worker(self, scheduler: Scheduler, worker: str) -> None:
        self._hold()

    def log_event(self, topic: str, msg: Any) -> None:
        # A worker reports itself as running again when its own memory pause ends.
        resumed = isinstance(msg, dict) and msg.get("action") == "worker-status-change"
        if resumed and msg["status"] == "running" and topic not in self.chosen:
            self.scheduler.loop.add_callback(self._hold)

    def _hold(self) -> None:
        if not self.chosen:
            return
        workers, chosen = self.scheduler.workers, set(self.chosen)
        for address in workers.keys() - chosen:
            self.scheduler.handle_worker_status_change("paused", address, _STIMULUS)
        # Dask decides from this total which tasks to queue.
        self.scheduler.total_nthreads = sum(workers[address].nthreads for address in workers.keys() & chosen)

    def _on_chosen(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        def confined(workers: Any = None, **options: Any) -> Any:
            return handler(workers=(self.chosen or None) if workers is None else workers, **options)

        return confined

    def _identity(self, n_workers: int = -1) -> dict[str, Any]:
        """So that code which sizes itself by `scheduler_info()` sees the trial's workers."""
        identity = self.scheduler.identity(0 if self.chosen else n_workers)
        if self.chosen:
            live = [self.scheduler.workers[address] for address in self.chosen if address in self.scheduler.workers]
            listed = live if n_workers < 0 else live[:n_workers]
            identity["workers"] = {worker.address: worker.identity() for worker in listed}
            identity["n_workers"] = len(live)
            identity["total_memory"] = sum(worker.memory_limit for worker in live)
        return identity
