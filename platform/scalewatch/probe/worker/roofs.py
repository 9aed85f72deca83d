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
from ..messages.readings import CpuRoofs, RateSamples

# A shared machine has slow spells, and samples taken back to back would agree closely on a wrong roof. So the nine
# samples of which the analysis takes the median come from separate passes.
_PASSES = 3
_SAMPLES_PER_PASS = 3
# A kernel is repeated until a sample takes about so long.
_SAMPLE_SECONDS = 0.1
# The sides of the matrices that are multiplied.
_CPU_MATRIX_SIDE = 1536
_GPU_MATRIX_SIDE = 8192
# The streamed arrays must not fit the CPU's caches, and must leave most of the available memory free.
_LEAST_STREAM_BYTES = 384_000_000
_STREAM_BYTES_PER_CACHE_BYTE = 8
_AVAILABLE_BYTES_PER_STREAM_BYTE = 4
# On a GPU with little free memory, the arrays shrink to fit.
_GPU_STREAM_LENGTH = 2**27
_FREE_BYTES_PER_MATRIX_ELEMENT = 100
_FREE_BYTES_PER_STREAM_ELEMENT = 64
# A stream holds two arrays of float64, and moves each element in two reads and one write.
_HELD_BYTES_PER_ELEMENT = 2 * 8
_MOVED_BYTES_PER_ELEMENT = 3 * 8

Kernel = Callable[[], object]


async def of_cpu() -> CpuRoofs:
    core, host = await asyncio.to_thread(_in_passes, lambda: _of_cores(1), lambda: _of_cores(CPU_COUNT))
    return CpuRoofs(core=core, host=host)


async def of_gpu() -> RateSamples:
    (samples,) = await asyncio.to_thread(_in_passes, _of_device)
    return samples


def _in_passes(*measures: Callable[[], RateSamples]) -> list[RateSamples]:
    """Each measure's samples, from passes in which the measures take turns."""
    collected: list[RateSamples] = [{} for _ in measures]
    for _ in range(_PASSES):
        for measure, samples in zip(measures, collected, strict=True):
            for name, rates in measure().items():
                samples.setdefault(name, []).extend(rates)
    return collected


def _of_cores(threads: int) -> RateSamples:
    """NumPy lets go of Python's lock, so each thread keeps a core busy."""
    import numpy

    samples = {}
    with _one_blas_thread(), ThreadPoolExecutor(threads) as pool:

        def per_thread(make_kernel: Callable[..., Kernel], *arguments: Any) -> list[Kernel]:
            return list(pool.map(lambda _: make_kernel(numpy, *arguments), range(threads)))

        for dtype in ("float64", "float32"):
            products = per_thread(_product, _CPU_MATRIX_SIDE, dtype)
            samples[dtype] = _rates(products, _product_flops(_CPU_MATRIX_SIDE), pool.map)
        length = _stream_bytes() // (_HELD_BYTES_PER_ELEMENT * threads)
        samples["bandwidth"] = _rates(per_thread(_stream, length), _MOVED_BYTES_PER_ELEMENT * length, pool.map)
    return samples


def _stream_bytes() -> int:
    past_the_caches = max(_LEAST_STREAM_BYTES, _STREAM_BYTES_PER_CACHE_BYTE * _cache_bytes())
    return min(past_the_caches, psutil.virtual_memory().available // _AVAILABLE_BYTES_PER_STREAM_BYTE)


def _of_device() -> RateSamples:
    xp, cupyx = gpu.cupy(), importlib.import_module("cupyx")
    wait = xp.cuda.Device().synchronize
    free_bytes, _total_bytes = xp.cuda.runtime.memGetInfo()
    side = min(_GPU_MATRIX_SIDE, int((free_bytes / _FREE_BYTES_PER_MATRIX_ELEMENT) ** 0.5))
    length = min(_GPU_STREAM_LENGTH, free_bytes // _FREE_BYTES_PER_STREAM_ELEMENT)
    samples = {
        dtype: _rates([_product(xp, side, dtype)], _product_flops(side), map, wait)
        for dtype in ("float64", "float32", "float16")
    }
    samples["bandwidth"] = _rates([_stream(xp, length)], _MOVED_BYTES_PER_ELEMENT * length, map, wait)
    copied_length = length // 4
    on_host, on_device = cupyx.zeros_pinned(copied_length), xp.empty(copied_length)
    samples["host_to_device"] = _rates([functools.partial(on_device.set, on_host)], on_host.nbytes, map, wait)
    del on_host, on_device
    xp.get_default_memory_pool().free_all_blocks()
    return samples


def _product(xp: Any, side: int, dtype: str) -> Kernel:
    left, right, out = (xp.random.random((side, side)).astype(dtype) for _ in range(3))
    return functools.partial(xp.matmul, left, right, out=out)


def _product_flops(side: int) -> int:
    return 2 * side**3


def _stream(xp: Any, length: int) -> Kernel:
    """In place, so that exactly two reads and one write move: a third array would also be read before its write."""
    total, step = xp.ones(length), xp.ones(length)
    return functools.partial(xp.add, total, step, out=total)


def _rates(
    kernels: Sequence[Kernel], amount: int, map_kernels: Any, wait: Callable[[], object] = lambda: None
) -> list[float]:
    """Per second, of all the kernels together. `amount` is the FLOPs or bytes of one call."""

    def repeat(kernel: Kernel, calls: int) -> None:
        for _ in range(calls):
            kernel()

    def seconds_for(calls: int) -> float:
        began = time.perf_counter()
        list(map_kernels(functools.partial(repeat, calls=calls), kernels))
        wait()
        return time.perf_counter() - began

    seconds_for(1)  # A warm-up.
    calls = max(round(_SAMPLE_SECONDS / seconds_for(1)), 1)
    return [amount * calls * len(kernels) / seconds_for(calls) for _ in range(_SAMPLES_PER_PASS)]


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
    # Each is listed under every core that shares it.
    sizes = {(cache / "shared_cpu_list").read_text(): (cache / "size").read_text() for cache in caches}
    return sum(int(size.strip().removesuffix("K")) * 1024 for size in sizes.values())
