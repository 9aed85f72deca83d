"""Times what a worker's tasks do on its GPU."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from ..common.gpu import allow_pickles, cupy

# CuPy's functions that copy between host and device.
_TO_DEVICE = ("asarray", "array")
_TO_HOST = ("asnumpy",)
# Waiting for a smaller copy would cost more than it tells.
_SMALLEST_TIMED_BYTES = 4096


class DeviceTimer:
    """Makes a task's time include the GPU's, and adds up the copies between host and device."""

    def __init__(self) -> None:
        self._cupy = cupy()
        allow_pickles()
        self._this_thread = threading.local()
        self._originals: list[tuple[Any, str, Any]] = []
        self.copy_seconds = 0.0
        # The context is made here, as part of the cluster's start.
        self._cupy.zeros(1)
        self.wait()

    def wait(self) -> None:
        self._cupy.cuda.Device().synchronize()

    def timed(self, task: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def run(data: Any) -> Any:
            result = task(data)
            self.wait()
            return result

        return run

    def begin(self) -> None:
        for name in (*_TO_DEVICE, *_TO_HOST):
            original = getattr(self._cupy, name)
            timed_copy = self._timed_copy(original, to_host=name in _TO_HOST)
            # Where a workload finds the function, and where a pickled reference to it leads.
            for module in {self._cupy, sys.modules.get(original.__module__)}:
                if getattr(module, name, None) is original:
                    self._originals.append((module, name, original))
                    setattr(module, name, timed_copy)

    def end(self) -> None:
        while self._originals:
            module, name, original = self._originals.pop()
            setattr(module, name, original)

    def _timed_copy(self, original: Callable[..., Any], to_host: bool) -> Callable[..., Any]:
        def copy(*arguments: Any, **options: Any) -> Any:
            if not arguments or not self._is_worth_timing(arguments[0], to_host):
                return original(*arguments, **options)
            self.wait()
            began = time.perf_counter()
            self._this_thread.copying = True
            try:
                result = original(*arguments, **options)
                self.wait()
                return result
            finally:
                self._this_thread.copying = False
                self.copy_seconds += time.perf_counter() - began

        copy.__name__ = copy.__qualname__ = original.__name__
        copy.__module__ = original.__module__
        return copy

    def _is_worth_timing(self, source: Any, to_host: bool) -> bool:
        crosses = isinstance(source, self._cupy.ndarray) if to_host else type(source).__module__ == "numpy"
        # One of these functions may call another, which must not count twice.
        is_nested = getattr(self._this_thread, "copying", False)
        return crosses and not is_nested and getattr(source, "nbytes", 0) >= _SMALLEST_TIMED_BYTES
