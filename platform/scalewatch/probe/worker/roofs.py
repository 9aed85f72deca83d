"""Measures a worker's peak FLOP/s and memory bandwidth, as samples of each."""

import asyncio
import functools
import importlib
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import psutil
from dask.system import CPU_COUNT

from ..common import gpu
from ..common.failures import ClusterError

_PASSES, _SAMPLES = 3, 3
_SAMPLE_SECONDS = 0.1
_CPU_MATRIX, _GPU_MATRIX = 1536, 8192
_LEAST_BYTES = 384_000_000

Samples = dict[str, list[float]]


async def of_cpu() -> dict[str, Samples]:
    core, host = await asyncio.to_thread(_in_passes, lambda: _of_cores(1), lambda: _of_cores(CPU_COUNT))
    return {"core": core, "host": host}


async def of_gpu() -> Samples:
    return (await asyncio.to_thread(_in_passes, _of_device))[0]


def _in_passes(*measures: Callable[[], Samples]) -> list[Samples]:
    """A shared machine has slow spells. Samples taken back to back would agree closely on a wrong roof."""
    passes = [[measure() for measure in measures] for _ in range(_PASSES)]
    return [{key: [rate for one in own for rate in one[key]] for key in own[0]} for own in zip(*passes, strict=True)]


def _of_cores(threads: int) -> Samples:
    """NumPy lets go of Python's lock, so each thread keeps a core busy."""
    import numpy

    found = {}
    with _one_blas_thread(), ThreadPoolExecutor(threads) as pool:
        for dtype in ("float64", "float32"):
            kernels = list(pool.map(_product, [numpy] * threads, [_CPU_MATRIX] * threads, [dtype] * threads))
            found[dtype] = _rates(kernels, 2 * _CPU_MATRIX**3, pool.map)
        count = min(max(_LEAST_BYTES, 8 * _cache_bytes()), psutil.virtual_memory().available // 4) // (16 * threads)
        found["bandwidth"] = _rates(list(pool.map(_stream, [numpy] * threads, [count] * threads)), 24 * count, pool.map)
    return found


def _of_device() -> Samples:
    xp, cupyx = gpu.cupy(), importlib.import_module("cupyx")
    wait, free = xp.cuda.Device().synchronize, xp.cuda.runtime.memGetInfo()[0]
    side, count = min(_GPU_MATRIX, int((free / 100) ** 0.5)), min(2**27, free // 64)
    found = {
        dtype: _rates([_product(xp, side, dtype)], 2 * side**3, map, wait)
        for dtype in ("float64", "float32", "float16")
    }
    found["bandwidth"] = _rates([_stream(xp, count)], 24 * count, map, wait)
    host, device = cupyx.zeros_pinned(count // 4), xp.empty(count // 4)
    found["host_to_device"] = _rates([functools.partial(device.set, host)], host.nbytes, map, wait)
    del host, device
    xp.get_default_memory_pool().free_all_blocks()
    return found


def _product(xp: Any, side: int, dtype: str) -> Callable[[], object]:
    left, right, out = (xp.random.random((side, side)).astype(dtype) for _ in range(3))
    return functools.partial(xp.matmul, left, right, out=out)


def _stream(xp: Any, count: int) -> Callable[[], object]:
    """In place, so that exactly two reads and one write move: a third array would also be read before its write."""
    total, step = xp.ones(count), xp.ones(count)
    return functools.partial(xp.add, total, step, out=total)


def _rates(
    kernels: Sequence[Callable[[], object]], amount: int, spread: Any, wait: Callable[[], object] = lambda: None
) -> list[float]:
    def seconds(times: int) -> float:
        began = time.perf_counter()
        list(spread(lambda kernel: [kernel() is None for _ in range(times)], kernels))
        wait()
        return time.perf_counter() - began

    seconds(1)
    times = max(round(_SAMPLE_SECONDS / seconds(1)), 1)
    return [amount * times * len(kernels) / seconds(times) for _ in range(_SAMPLES)]


def _one_blas_thread() -> AbstractContextManager[object]:
    if os.environ.get("OMP_NUM_THREADS") == os.environ.get("OPENBLAS_NUM_THREADS", "1") == "1":
        return nullcontext()
    try:
        limits: AbstractContextManager[object] = importlib.import_module("threadpoolctl").threadpool_limits(1)
    except ImportError:
        raise ClusterError(
            "A single core cannot be measured while BLAS has its own threads. Start the workers with OMP_NUM_THREADS=1."
        ) from None
    return limits


def _cache_bytes() -> int:
    """All the last-level caches together."""
    caches = Path("/sys/devices/system/cpu").glob("cpu*/cache/index3")
    sizes = {(one / "shared_cpu_list").read_text(): (one / "size").read_text() for one in caches}
    return sum(int(size.strip().removesuffix("K")) * 1024 for size in sizes.values())
