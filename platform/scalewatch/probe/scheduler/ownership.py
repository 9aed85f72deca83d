"""Tells a trial's clients and results from those of the cluster's other users."""

from collections.abc import Collection
from typing import Any

from distributed import Scheduler

from .confinement import STIMULUS

# Dask's stand-ins for a client, which hold results under a name or for nobody.
_NAMED = ("published-", "variable-", "queue-")
ON_WORKER = "Client-worker-"


class Ownership:
    """On a cluster that is not `shared`, everything is the trial's."""

    def __init__(self, scheduler: Scheduler, shared: bool) -> None:
        self._scheduler, self._shared = scheduler, shared
        self.clients: set[str] = set()
        self.begin()

    def begin(self) -> None:
        self._keys: set[Any] = set()
        self._earlier = {key for key, task in self._scheduler.tasks.items() if task.state == "memory"}
        self.reused: str | None = None

    def owns(self, client: str, submitting_task: Any = None) -> bool:
        """A worker's client serves all who have tasks or actors there, so the task that submits decides."""
        return not self._shared or client in self.clients or submitting_task in self._keys

    def note_graph(self, keys: Collection[Any], own: bool) -> None:
        if not self._shared:
            return
        if not own:
            self._keys.difference_update(keys)
            return
        tasks = self._scheduler.tasks
        # Only what the graph brings into being is ours, and not what it finds.
        self._keys.update(key for key in keys if tasks[key].state == "released")
        for key in self._earlier.intersection(keys) - self._keys:
            # What was published is input. Anything else is work that the trial is spared.
            if not any(client.client_key.startswith(_NAMED) for client in tasks[key].who_wants or ()):
                self.reused = str(key)

    def note_data(self, keys: Collection[Any], own: bool) -> None:
        if own:
            self._keys.update(key for key in keys if key not in self._scheduler.tasks)
        else:
            self._keys.difference_update(keys)

    def forget(self) -> int:
        """Release the trial's results, whoever clings to them, and give the number of its tasks still known."""
        scheduler = self._scheduler
        datasets, variables = scheduler.extensions["publish"].datasets, scheduler.extensions["variables"].variables
        if self._shared:
            for name in [name for name, one in datasets.items() if one["keys"] and self._keys.issuperset(one["keys"])]:
                del datasets[name]
            futures = {name: one["value"] for name, one in variables.items() if one["type"] == "Future"}
            for name in [name for name, key in futures.items() if key in self._keys]:
                del variables[name]
        else:
            for named in (datasets, variables, scheduler.extensions["queues"].queues):
                named.clear()
        for name, client in list(scheduler.clients.items()):
            keys = [task.key for task in client.wants_what]
            if not self.owns(name):
                stand_in = name.startswith((*_NAMED, ON_WORKER, "fire-and-forget"))
                keys = [key for key in keys if key in self._keys] if stand_in else []
            if keys:
                scheduler.client_releases_keys(keys, name, STIMULUS)
        return len(self._keys & scheduler.tasks.keys() if self._shared else scheduler.tasks)
