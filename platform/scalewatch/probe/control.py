"""The driver's own connection to the cluster, apart from the one that a workload gets."""

import sys
import time
from collections.abc import Callable
from typing import Any

import cloudpickle
from distributed import Client, Scheduler

from . import meters
from .capture import LOST_WORKER, Capture
from .confine import Confinement
from .failures import is_own
from .inside import Inside

_POLL = 0.02


def _call(plugin: str, method: str, arguments: tuple[Any, ...], dask_scheduler: Scheduler) -> Any:
    return getattr(dask_scheduler.plugins[plugin], method)(*arguments)


def wait_until(done: Callable[[], object], seconds: float = float("inf")) -> bool:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL)
    return True


class Control:
    def __init__(self, address: str, on_lost_worker: Callable[[], None]) -> None:
        # The cluster has no scalewatch to import the plugins from.
        cloudpickle.register_pickle_by_value(sys.modules[__name__.rpartition(".")[0]])
        self.address = address
        self.client = Client(address, set_as_default=False, name="scalewatch-control")
        self.client.register_plugin(Confinement())
        self.client.register_plugin(Capture())
        self.client.register_plugin(Inside())
        self.client.subscribe_topic(LOST_WORKER, lambda _: on_lost_worker())

    def capture(self, method: str, *arguments: Any) -> Any:
        return self.client.run_on_scheduler(_call, Capture.name, method, arguments)

    def confinement(self, method: str, *arguments: Any) -> Any:
        return self.client.run_on_scheduler(_call, Confinement.name, method, arguments)

    def on_workers(self, function: Callable[..., Any], **options: Any) -> dict[str, Any]:
        """The function's result on each of the trial's workers."""
        results: dict[str, Any] = self.client.run(function, **options)
        return results

    def clock_offset(self) -> float:
        """The scheduler's clock less ours, from the quickest of a few round trips."""
        trips = []
        for _ in range(3):
            before, theirs, after = time.time(), self.capture("now"), time.time()
            # Within the round trip the clocks cannot be told apart, and on one host they are the same.
            offset = 0.0 if before <= theirs <= after else theirs - (before + after) / 2
            trips.append((after - before, offset))
        return min(trips)[1]

    def emptied(self, seconds: float) -> bool:
        """Whether the cluster came to hold no result and run no task, so that nothing can be reused."""
        return wait_until(
            lambda: not self.confinement("forget") and not any(self.on_workers(meters.executing).values()),
            seconds,
        )

    def share_imports(self) -> None:
        """A warm-up with few tasks reaches few workers. The others at least import what those did."""
        loaded = self.on_workers(meters.imported).values()
        everywhere = set.intersection(*map(set, loaded))
        missing = [name for names in loaded for name in names if name not in everywhere]
        self.on_workers(meters.import_all, names=list(dict.fromkeys(missing)))

    def running_task(self) -> str:
        """Where one of the tasks that still run is, in its own code."""
        scheduler: Any = self.client.scheduler
        stacks = self.client.sync(scheduler.call_stack, keys=None, callback_timeout=3)
        for tasks in stacks.values():
            for key, frames in tasks.items():
                own = [frame for frame in frames if is_own(frame.strip().removeprefix('File "'))]
                return f"Task {key} was still running" + (f", at:\n{''.join(own).rstrip()}" if own else ".")
        return ""
