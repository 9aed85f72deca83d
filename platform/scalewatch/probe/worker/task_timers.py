"""Times what happens inside each task on a worker: CPU, waits for Dask's locks, and garbage collection."""

import functools
import gc
import inspect
import re
import threading
import time
from collections.abc import Callable
from typing import Any

from distributed import Worker

from .device_timer import DeviceTimer
from .lines import TaskLines

# Under this key, a task's metadata holds its seconds of CPU, of waiting for locks, and of garbage collection.
METADATA = "scalewatch"
# The attribute that tells our wrappers from Dask's own.
_WRAPPER_MARK = "of_scalewatch"


class TaskTimers:
    """The readings travel to the scheduler in the task's metadata."""

    def __init__(self, worker: Worker, device: DeviceTimer | None, lines: TaskLines) -> None:
        import distributed

        self._device = device
        self._lines = lines
        self._this_thread = threading.local()
        self._collection_began = 0.0
        self._gc_seconds = 0.0
        self._wrappers: list[tuple[Any, str, Callable[..., Any]]] = [
            (distributed.worker, "_run_task_simple", functools.partial(self._run, worker)),
            (distributed.Semaphore, "acquire", self._acquire),
            (distributed.MultiLock, "acquire", self._acquire),
        ]

    def begin(self) -> None:
        self._originals = [getattr(owner, name) for owner, name, _ in self._wrappers]
        if self._device:
            self._device.begin()
        gc.callbacks.append(self._on_collection)
        for (owner, name, wrapper), original in zip(self._wrappers, self._originals, strict=True):
            setattr(owner, name, _around(original, wrapper))

    def end(self) -> None:
        if self._device:
            self._device.end()
        gc.callbacks.remove(self._on_collection)
        # Workers that share a process have each wrapped the one before.
        for (owner, name, _), original in zip(self._wrappers, self._originals, strict=True):
            setattr(owner, name, inspect.unwrap(original, stop=lambda function: not hasattr(function, _WRAPPER_MARK)))

    def _run(self, worker: Worker, run: Callable[..., Any], task: Any, *arguments: Any) -> Any:
        self._this_thread.lock_seconds = 0.0
        cpu_before, gc_before = time.thread_time(), self._gc_seconds
        result = run(self._device.timed(task) if self._device else task, *arguments)
        if state := worker.state.tasks.get(task.key):
            cpu_seconds = time.thread_time() - cpu_before
            state.metadata[METADATA] = (cpu_seconds, self._this_thread.lock_seconds, self._gc_seconds - gc_before)
            self._lines.first_tasks.setdefault(state.prefix, task)
        return result

    def _acquire(self, acquire: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        began = time.perf_counter()
        try:
            return acquire(*arguments, **options)
        finally:
            waited = time.perf_counter() - began
            self._this_thread.lock_seconds = getattr(self._this_thread, "lock_seconds", 0.0) + waited

    def _on_collection(self, phase: str, _: object) -> None:
        """A collection holds the interpreter, so it stalls every task that runs."""
        if phase == "start":
            self._collection_began = time.perf_counter()
        else:
            self._gc_seconds += time.perf_counter() - self._collection_began


def _around(original: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(original)
    def wrapped(*arguments: Any, **options: Any) -> Any:
        return wrapper(original, *arguments, **options)

    vars(wrapped)[_WRAPPER_MARK] = True
    return wrapped


def is_wrapper_frame(frame: str) -> bool:
    """Whether a formatted frame is of `wrapped` or `_run`. They lose their file's name on the way to the worker."""
    return bool(re.search(r'"<dynamic-code>".*in (wrapped|_run)\b', frame))
