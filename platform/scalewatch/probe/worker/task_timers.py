"""Times what happens inside each task on a worker: CPU, waits for Dask's locks, and garbage collection."""

import functools
import gc
import inspect
import threading
import time
from collections.abc import Callable
from typing import Any

from distributed import Worker

from ..common.gpu import Device

METADATA = "scalewatch"


class TaskTimers:
    """The readings travel to the scheduler in the task's metadata."""

    def __init__(self, worker: Worker, device: Device | None) -> None:
        import distributed

        self._device = device
        self._own = threading.local()
        self._collecting = self._collected = 0.0
        self._patched: list[tuple[Any, str, Callable[..., Any]]] = [
            (distributed.worker, "_run_task_simple", functools.partial(self._run, worker)),
            (distributed.Semaphore, "acquire", self._acquire),
            (distributed.MultiLock, "acquire", self._acquire),
        ]

    def begin(self) -> None:
        self._originals = [getattr(owner, name) for owner, name, _ in self._patched]
        if self._device:
            self._device.begin()
        gc.callbacks.append(self._on_collection)
        for (owner, name, wrapper), original in zip(self._patched, self._originals, strict=True):
            setattr(owner, name, _around(original, wrapper))

    def end(self) -> None:
        if self._device:
            self._device.end()
        gc.callbacks.remove(self._on_collection)
        # Workers that share a process have each wrapped the one before.
        for (owner, name, _), original in zip(self._patched, self._originals, strict=True):
            setattr(owner, name, inspect.unwrap(original, stop=lambda one: not hasattr(one, "of_scalewatch")))

    def _run(self, worker: Worker, run: Callable[..., Any], task: Any, *arguments: Any) -> Any:
        self._own.waited = 0.0
        cpu, collected = time.thread_time(), self._collected
        result = run(self._device.timed(task) if self._device else task, *arguments)
        if state := worker.state.tasks.get(task.key):
            state.metadata[METADATA] = (time.thread_time() - cpu, self._own.waited, self._collected - collected)
        return result

    def _acquire(self, acquire: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        began = time.perf_counter()
        try:
            return acquire(*arguments, **options)
        finally:
            self._own.waited = getattr(self._own, "waited", 0.0) + time.perf_counter() - began

    def _on_collection(self, phase: str, _: object) -> None:
        """A collection holds the interpreter, so it stalls every task that runs."""
        if phase == "start":
            self._collecting = time.perf_counter()
        else:
            self._collected += time.perf_counter() - self._collecting


def _around(original: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(original)
    def wrapped(*arguments: Any, **options: Any) -> Any:
        return wrapper(original, *arguments, **options)

    vars(wrapped)["of_scalewatch"] = True
    return wrapped
