"""Finding and describing GPUs. CuPy is imported only when one is asked for."""

import importlib.util
import math
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from distributed import Worker

from ..messages.readings import Gpu, GpuFault
from .failures import GpuError
from .gpu_faults import NO_DRIVER, advice_on


def cupy() -> Any:
    try:
        return importlib.import_module("cupy")
    except ImportError as error:
        # CuPy wraps the cause in a page of advice.
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise GpuError(
            f"A GPU experiment needs CuPy, which {sys.executable} cannot import ({cause}). Install cupy-cuda12x[ctk] "
            "or cupy-cuda13x[ctk], to match the driver; scalewatch's extras cuda12 and cuda13 do that."
        ) from None


def is_expected() -> bool:
    """Whether this machine is meant to have a GPU."""
    return Path("/proc/driver/nvidia").exists() or importlib.util.find_spec("cupy") is not None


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
        raise GpuError(_explained(error) if runtime.driverGetVersion() else NO_DRIVER) from None
    if named := os.environ.get("CUDA_VISIBLE_DEVICES"):
        return [name.strip() for name in named.split(",")][:count]
    return [str(number) for number in range(count)]


def for_workers(workers: int, per_gpu: int) -> list[str]:
    """A value of CUDA_VISIBLE_DEVICES for each worker."""
    devices = visible()
    needed = math.ceil(workers / per_gpu)
    if len(devices) < needed:
        raise GpuError(
            f"Too few GPUs: {workers} workers need {needed}, and this machine has {len(devices)}. Lower workers, or "
            "share GPUs with cluster.workers_per_gpu."
        )
    return [devices[number // per_gpu] for number in range(workers)]


def is_gpu_worker(dask_worker: Worker) -> bool:
    """By Dask's resource, or by dask-cuda, which declares none."""
    if any(type(plugin).__module__.startswith("dask_cuda") for plugin in dask_worker.plugins.values()):
        return True
    return any(name.upper() == "GPU" and amount for name, amount in dask_worker.state.total_resources.items())


def describe() -> Gpu | GpuFault:
    """A worker's own GPU is the first that it sees."""
    try:
        visible()
        # Only a kernel shows that there is a compiler, code for this GPU and room for a context.
        int(cupy().arange(2).sum())
    except GpuError as error:
        return GpuFault(str(error))
    except Exception as error:
        return GpuFault(_explained(error))
    runtime = cupy().cuda.runtime
    properties = runtime.getDeviceProperties(0)
    bus_address = "{pciDomainID:04x}:{pciBusID:02x}:{pciDeviceID:02x}".format(**properties)
    return Gpu(
        id=f"{bus_address} {properties['uuid'].hex()}",
        name=properties["name"].decode(),
        driver=_driver_name(runtime.driverGetVersion()),
        memory_bytes=int(properties["totalGlobalMem"]),
    )


def _explained(error: Exception) -> str:
    runtime = cupy().cuda.runtime
    text = f"{type(error).__name__}: {error}"
    advice = advice_on(text) or "CuPy cannot use the GPU."
    first_line = text.partition("\n")[0]
    versions = f"the driver has {_cuda_name(runtime.driverGetVersion())}"
    with suppress(Exception):
        versions += f", and CuPy {_cuda_name(runtime.runtimeGetVersion())}"
    return f"{advice} ({first_line}; {versions})"


def _cuda_name(version: int) -> str:
    """CUDA gives version 12.8 as 12080."""
    return f"CUDA {version // 1000}.{version % 1000 // 10}"


def _driver_name(cuda_version: int) -> str:
    """Only NVML knows the driver's own number."""
    cuda = _cuda_name(cuda_version)
    with suppress(Exception):
        nvml = importlib.import_module("pynvml")
        nvml.nvmlInit()
        return f"{nvml.nvmlSystemGetDriverVersion()}, {cuda}"
    return cuda
