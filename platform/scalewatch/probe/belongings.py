"""Tells a trial's clients and results from those of the cluster's other users."""

from collections.abc import Collection
from typing import Any

from distributed import Scheduler

from .confine import STIMULUS

# Dask's stand-ins for a client, which hold results under a name or for nobody.
_NAMED = ("published-", "variable-", "queue-")
_ON_WORKER = "Client-worker-"


class Belongings:
    """On a cluster that is not `shared`, everything is the trial's."""

    def __init__(self, scheduler: Scheduler, shared: bool) -> None:
        self._scheduler, self._shared = scheduler, shared
        self.clients: set[str] = set()
        self.begin()

    def begin(self) -> None:
        self._keys: set[Any] = set()
        self._earlier = {key for key, task in self._scheduler.tasks.items() if task.state == "memory"}
        self.reused: str | None = None

    def owns(self, client: str, alone: bool) -> bool:
        """While the trial is `alone` on the cluster, a task that submits more can only be its own."""
        return not self._shared or client in self.clients or (alone and client.startswith(_ON_WORKER))

    def note(self, keys: Collection[Any], own: bool) -> None:
        if not self._shared:
            return
        if not own:
            self._keys.difference_update(keys)
            return
        self._keys.update(key for key in keys if key not in self._earlier)
        for key in self._earlier.intersection(keys):
            # What was published is input. Anything else is work that the trial is spared.
            if not any(client.client_key.startswith(_NAMED) for client in self._scheduler.tasks[key].who_wants or ()):
                self.reused = str(key)

    def scattered(self, keys: Collection[Any], own: bool) -> None:
        self.note([key for key in keys if key not in self._earlier], own)

    def forget(self) -> int:
        """Release the trial's results, whoever clings to them, and give the number of its tasks still known."""
        scheduler = self._scheduler
        datasets, variables = scheduler.extensions["publish"].datasets, scheduler.extensions["variables"].variables
        if self._shared:
            for name in [name for name, one in datasets.items() if self._keys.intersection(one["keys"])]:
                del datasets[name]
            futures = {name: one["value"] for name, one in variables.items() if one["type"] == "Future"}
            for name in [name for name, key in futures.items() if key in self._keys]:
                del variables[name]
        else:
            for named in (datasets, variables, scheduler.extensions["queues"].queues):
                named.clear()
        for name, client in list(scheduler.clients.items()):
            keys = [task.key for task in client.wants_what]
            if not self.owns(name, alone=False):
                stand_in = name.startswith((*_NAMED, _ON_WORKER, "fire-and-forget"))
                keys = [key for key in keys if key in self._keys] if stand_in else []
            if keys:
                scheduler.client_releases_keys(keys, name, STIMULUS)
        return len(self._keys & scheduler.tasks.keys() if self._shared else scheduler.tasks)
