"""Tells a trial's clients and results from those of the cluster's other users."""

from collections.abc import Collection
from typing import Any

from distributed import Scheduler

from .confinement import STIMULUS

# How the ids of Dask's own clients begin: those that hold results under a name, a worker's, and the one that holds
# results for nobody.
_NAMED_CLIENTS = ("published-", "variable-", "queue-")
WORKER_CLIENT = "Client-worker-"
_STAND_IN_CLIENTS = (*_NAMED_CLIENTS, WORKER_CLIENT, "fire-and-forget")


class Ownership:
    """On a cluster that is not `shared`, everything is the trial's."""

    def __init__(self, scheduler: Scheduler, shared: bool) -> None:
        self._scheduler = scheduler
        self._shared = shared
        # The ids of the workload's clients.
        self.clients: set[str] = set()
        # That of a client whose new tasks are the trial's too, and whose earlier results are inputs.
        self.host: str | None = None
        self.begin()

    def begin(self) -> None:
        """A trial starts."""
        self._own_keys: set[Any] = set()
        self._earlier_results = {key for key, task in self._scheduler.tasks.items() if task.state == "memory"}
        # A task that the trial asked for, and whose result another client already held.
        self.reused_key: str | None = None

    def owns(self, client: str, submitting_task: Any = None) -> bool:
        """A worker's client serves all who have tasks or actors there, so the task that submits decides."""
        return not self._shared or client in self.clients or client == self.host or submitting_task in self._own_keys

    def note_graph(self, keys: Collection[Any], is_own: bool) -> None:
        if not self._shared:
            return
        if not is_own:
            self._own_keys.difference_update(keys)
            return
        tasks = self._scheduler.tasks
        # Only what the graph brings into being is ours, and not what it finds.
        self._own_keys.update(key for key in keys if tasks[key].state == "released")
        for key in self._earlier_results.intersection(keys) - self._own_keys:
            # What was published is input. Anything else is work that the trial is spared.
            holders = [client.client_key for client in tasks[key].who_wants or ()]
            if self.host not in holders and not any(holder.startswith(_NAMED_CLIENTS) for holder in holders):
                self.reused_key = str(key)

    def note_data(self, keys: Collection[Any], is_own: bool) -> None:
        if is_own:
            self._own_keys.update(key for key in keys if key not in self._scheduler.tasks)
        else:
            self._own_keys.difference_update(keys)

    def forget(self) -> int:
        """Release the trial's results, whoever clings to them, and give the number of its tasks still known."""
        scheduler = self._scheduler
        self._drop_names()
        for client_id, client in list(scheduler.clients.items()):
            if keys := self._own_among([task.key for task in client.wants_what], client_id):
                scheduler.client_releases_keys(keys, client_id, STIMULUS)
        return len(self._own_keys & scheduler.tasks.keys() if self._shared else scheduler.tasks)

    def _drop_names(self) -> None:
        """Those under which the trial's results are published."""
        extensions = self._scheduler.extensions
        datasets, variables = extensions["publish"].datasets, extensions["variables"].variables
        if not self._shared:
            for named in (datasets, variables, extensions["queues"].queues):
                named.clear()
            return
        for name, dataset in list(datasets.items()):
            if dataset["keys"] and self._own_keys.issuperset(dataset["keys"]):
                del datasets[name]
        for name, variable in list(variables.items()):
            if variable["type"] == "Future" and variable["value"] in self._own_keys:
                del variables[name]

    def _own_among(self, wanted_keys: list[Any], client_id: str) -> list[Any]:
        """Those of a client's keys that it holds for the trial."""
        if (
            self._shared
            and (client_id == self.host or client_id.startswith(_STAND_IN_CLIENTS))
            and client_id not in self.clients
        ):
            return [key for key in wanted_keys if key in self._own_keys]
        return wanted_keys if self.owns(client_id) else []
