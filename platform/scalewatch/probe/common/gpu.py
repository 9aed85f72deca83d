"""Every call to a GPU, apart from the roofs. CuPy is imported only here and there."""

import importlib.util
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from distributed import Worker

from .failures import GpuError

# Where a workload finds them, and where a pickled reference to them leads.
_COPIES = ("asarray", "array", "asnumpy")


def cupy() -> Any:
    try:
        return importlib.import_module("cupy")
    except ImportError as error:
        cause = str(error).strip().partition("\n")[0]
        raise GpuError(
            f"A GPU experiment needs CuPy, which {sys.executable} cannot import ({cause}). Install cupy-cuda12x or "
            "cupy-cuda13x, to match the driver; scalewatch's extras cuda12 and cuda13 do that."
        ) from None


def allow_pickles() -> None:
    """Dask's own way to send a CuPy array needs rmm or numba. Without it, Dask falls back on CuPy's pickle."""
    # Imported here, or this function would travel with copies of them.
    from distributed.protocol import cuda_deserialize, cuda_serialize, dask_deserialize, dask_serialize

    if not any(map(importlib.util.find_spec, ("rmm", "numba"))):
        for dispatch in (dask_serialize, dask_deserialize, cuda_serialize, cuda_deserialize):
            dispatch._lazy.pop("cupy", None)


def visible() -> list[str]:
    """A value of CUDA_VISIBLE_DEVICES for each GPU. It makes no context."""
    runtime = cupy().cuda.runtime
    try:
        count = runtime.getDeviceCount()
    except RuntimeError as error:
        raise GpuError(
            f"CUDA finds no usable GPU ({error}). Install an NVIDIA driver that suits CuPy's CUDA version, and check "
            'CUDA_VISIBLE_DEVICES. To measure on the CPU, set cluster.device = "cpu".'
        ) from None
    named = os.environ.get("CUDA_VISIBLE_DEVICES")
    return [name.strip() for name in named.split(",")][:count] if named else [str(number) for number in range(count)]


def for_workers(workers: int, per_gpu: int) -> list[str]:
    devices, needed = visible(), -(-workers // per_gpu)
    if len(devices) < needed:
        raise GpuError(
            f"Too few GPUs: {workers} workers need {needed}, and this machine has {len(devices)}. Lower workers, or "
            "share GPUs with cluster.workers_per_gpu."
        )
    return [devices[number // per_gpu] for number in range(workers)]


def is_gpu_worker(dask_worker: Worker) -> bool:
    """By Dask's resource, or by dask-cuda, which declares none."""
    of_dask_cuda = any(type(one).__module__.startswith("dask_cuda") for one in dask_worker.plugins.values())
    return of_dask_cuda or any(name.upper() == "GPU" and n for name, n in dask_worker.state.total_resources.items())


def describe() -> dict[str, Any]:
    """A worker's own GPU is the first that it sees."""
    try:
        visible()
    except GpuError as error:
        return {"gpu_fault": str(error)}
    runtime = cupy().cuda.runtime
    found, cuda = runtime.getDeviceProperties(0), runtime.driverGetVersion()
    driver = f"CUDA {cuda // 1000}.{cuda % 1000 // 10}"
    with suppress(Exception):
        nvml = importlib.import_module("pynvml")
        nvml.nvmlInit()
        driver = f"{nvml.nvmlSystemGetDriverVersion()}, {driver}"
    return {
        "gpu": found["name"].decode(),
        "gpu_driver": driver,
        "gpu_memory_bytes": int(found["totalGlobalMem"]),
        "gpu_id": "{pciDomainID:04x}:{pciBusID:02x}:{pciDeviceID:02x} ".format(**found) + found["uuid"].hex(),
    }


class Device:
    """Makes a task's time include the GPU's, and adds up the copies between host and device."""

    def __init__(self) -> None:
        self._cupy = cupy()
        allow_pickles()
        self._inside = threading.local()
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
        for name in _COPIES:
            original = getattr(self._cupy, name)
            copying = self._copying(original, to_host=name == "asnumpy")
            for owner in {self._cupy, sys.modules.get(original.__module__)}:
                if getattr(owner, name, None) is original:
                    self._originals.append((owner, name, original))
                    setattr(owner, name, copying)

    def end(self) -> None:
        while self._originals:
            setattr(*self._originals.pop())

    def _copying(self, original: Callable[..., Any], to_host: bool) -> Callable[..., Any]:
        def copy(*arguments: Any, **options: Any) -> Any:
            source = arguments[0] if arguments else None
            crosses = isinstance(source, self._cupy.ndarray) if to_host else type(source).__module__ == "numpy"
            # Waiting for a few bytes would cost more than it tells.
            if not crosses or getattr(source, "nbytes", 0) < 4096 or getattr(self._inside, "copying", False):
                return original(*arguments, **options)
            self.wait()
            began, self._inside.copying = time.perf_counter(), True
            try:
                result = original(*arguments, **options)
                self.wait()
                return result
            finally:
                self._inside.copying = False
                self.copy_seconds += time.perf_counter() - began

        copy.__name__, copy.__qualname__, copy.__module__ = original.__name__, original.__name__, original.__module__
        return copy
