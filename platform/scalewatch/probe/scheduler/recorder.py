"""Records one client's tasks on a cluster that is at work, and changes nothing else there."""

import pickle
import time
from collections import Counter
from typing import Any

from distributed import Scheduler

from ..messages.encoding import to_plain
from ..messages.readings import Recorded
from .capture import Capture
from .ownership import WORKER_CLIENT


class Recorder(Capture):
    """Any number may run side by side, and beside a sweep. It removes itself when its client goes."""

    def __init__(self, scheduler: Scheduler, name: str, client: str, task_limit: int) -> None:
        super().__init__(scheduler)
        self.name = name
        self._client = client
        self._own_keys: set[Any] = set()
        self._foreign_seconds = 0.0
        self._cluster_sizes: list[tuple[float, int]] = []
        self._threads_of_workers: Counter[int] = Counter(worker.nthreads for worker in scheduler.workers.values())
        self._note_cluster_size()
        self.begin(task_limit)

    def finish(self) -> Any:
        """Gives a `Recorded` as plain data."""
        self._scheduler.plugins.pop(self.name, None)
        ((threads, _),) = self._threads_of_workers.most_common(1) or [(1, 0)]
        recorded = Recorded(
            ended=time.time(),
            totals=self.end(),
            tasks=self.take(),
            threads=threads,
            cluster_sizes=self._cluster_sizes,
            foreign_seconds=self._foreign_seconds,
        )
        return to_plain(recorded)

    def pending(self) -> int:
        tasks = self._scheduler.tasks
        return sum(key in tasks and tasks[key].state in ("waiting", "queued", "processing") for key in self._own_keys)

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], client: str = "", **_: Any) -> None:
        if client == self._client or (client.startswith(WORKER_CLIENT) and self._only_own_tasks_run()):
            self._own_keys.update(tasks)
            super().update_graph(scheduler, tasks=tasks)

    def transition(self, key: Any, start: str, finish: str, **report: Any) -> None:  # type: ignore[override]
        if start != "processing":
            return
        if key in self._own_keys:
            super().transition(key, start, finish, **report)
        else:
            spans = report.get("startstops") or ()
            self._foreign_seconds += sum(span["stop"] - span["start"] for span in spans if span["action"] == "compute")

    def add_worker(self, scheduler: Scheduler, worker: str) -> None:
        self._threads_of_workers[scheduler.workers[worker].nthreads] += 1
        self._note_cluster_size()

    def remove_worker(self, scheduler: Scheduler, worker: str, **_: Any) -> None:
        self._note_cluster_size()

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        if client == self._client:
            scheduler.plugins.pop(self.name, None)

    def _only_own_tasks_run(self) -> bool:
        """Dask does not say which task submitted a graph."""
        running = [task.key for worker in self._scheduler.workers.values() for task in worker.processing]
        return bool(running) and self._own_keys.issuperset(running)

    def _note_cluster_size(self) -> None:
        workers = self._scheduler.workers.values()
        self._cluster_sizes.append((time.time(), sum(worker.nthreads for worker in workers)))


def begin_recording(pickled_class: bytes, name: str, client: str, task_limit: int, dask_scheduler: Scheduler) -> None:
    """Runs on the scheduler."""
    dask_scheduler.plugins[name] = pickle.loads(pickled_class)(dask_scheduler, name, client, task_limit)


def end_recording(name: str, dask_scheduler: Scheduler) -> Any:
    """Runs on the scheduler. None where that has lost the recorder, as after a restart."""
    recorder: Any = dask_scheduler.plugins.get(name)
    return recorder and recorder.finish()
