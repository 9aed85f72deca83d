"""Stands in for CuPy, so that all but the device calls can be tested without a GPU. Its times are simulated.

Like the real one it is asynchronous: `kernel` returns at once, and `synchronize` waits for it.
"""

import os
import time
from types import SimpleNamespace

import numpy

_pending = []
# Chosen by SIMULATED_FAULT. The texts are those of CuPy 14.3.
_FAULT = os.environ.get("SIMULATED_FAULT")
_DRIVER_VERSION = {"no-driver": 0, "old-driver": 11040}.get(_FAULT, 12080)
_KERNEL_ERRORS = {
    "no-nvrtc": 'Failure finding "libnvrtc.so.13 or libnvrtc.so.12": No such file',
    "no-memory": "cudaErrorMemoryAllocation: out of memory",
}


class ndarray(numpy.ndarray):
    def get(self):
        return numpy.array(self)

    def set(self, values):
        self[:] = values


def __getattr__(name):
    return getattr(numpy, name)


def kernel(seconds):
    _pending.append(seconds)


def arange(*arguments, **options):
    if _FAULT in _KERNEL_ERRORS:
        raise RuntimeError(_KERNEL_ERRORS[_FAULT])
    return numpy.arange(*arguments, **options)


def asarray(values, *arguments, **options):
    kernel(0.02)
    return numpy.asarray(values, *arguments, **options).view(ndarray)


def array(values):
    return asarray(values).copy()


def asnumpy(values):
    return values.get()


def empty(count):
    return numpy.empty(count).view(ndarray)


def get_default_memory_pool():
    return SimpleNamespace(free_all_blocks=lambda: None)


def _synchronize():
    while _pending:
        time.sleep(_pending.pop())


def _visible():
    return [name for name in os.environ["CUDA_VISIBLE_DEVICES"].split(",") if name]


def _count():
    if _DRIVER_VERSION < 12000:
        raise RuntimeError("cudaErrorInsufficientDriver: CUDA driver version is insufficient for CUDA runtime version")
    if not _visible():
        raise RuntimeError("cudaErrorNoDevice: no CUDA-capable device is detected")
    return len(_visible())


def _properties(number):
    place = {"pciDomainID": 0, "pciBusID": int(_visible()[number]), "pciDeviceID": 0, "uuid": b""}
    return {"name": b"Simulated GPU", "totalGlobalMem": 2**20, **place}


cuda = SimpleNamespace(
    Device=lambda: SimpleNamespace(synchronize=_synchronize),
    runtime=SimpleNamespace(
        getDeviceCount=_count,
        getDeviceProperties=_properties,
        driverGetVersion=lambda: _DRIVER_VERSION,
        runtimeGetVersion=lambda: 12090,
        memGetInfo=lambda: (2**16, 2**20),
    ),
)
