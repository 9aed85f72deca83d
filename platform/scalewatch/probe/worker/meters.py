"""What the driver runs on a worker, mostly to take readings."""

import importlib
import platform
import socket
import sys
import time
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

import psutil
from dask.system import CPU_COUNT
from distributed import Worker

from .session import RESIDENT

# Plain text, since a Path would not survive the trip to a worker with another Python.
_PROCESS = "/proc/self"


def hardware(dask_worker: Worker) -> dict[str, Any]:
    return {
        "cpu": _cpu_model(),
        "cores": CPU_COUNT,
        "threads": dask_worker.state.nthreads,
        "memory_bytes": psutil.virtual_memory().total,
        "worker_memory_bytes": dask_worker.memory_manager.memory_limit,
        "system": platform.platform(),
    }


def libraries() -> dict[str, str]:
    """Every installed package; of two with one name, the one that is imported."""
    found = {(one.name or "").lower(): one.version for one in reversed(list(metadata.distributions()))}
    return {"python": platform.python_version(), **{name: found[name] for name in sorted(found) if name}}


def package_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def executing(dask_worker: Worker) -> int:
    return len(dask_worker.state.executing) + len(dask_worker.state.long_running)


def imported() -> list[str]:
    return list(sys.modules)


def import_all(names: list[str]) -> None:
    for name in names:
        # A script's own entry point would run again.
        if name.rpartition(".")[2] in ("__main__", "__mp_main__"):
            continue
        with suppress(Exception):
            importlib.import_module(name)


def read(dask_worker: Worker, since: float | None = None) -> dict[str, Any]:
    """Counters to subtract from each other. The first reading, without `since`, resets the peak."""
    process = psutil.Process()
    cores = psutil.cpu_times(percpu=True)
    if hasattr(process, "cpu_affinity"):
        allowed = process.cpu_affinity() or []
        cores = [core for number, core in enumerate(cores) if number in allowed]
    # A guest's time is part of the user time already.
    total = sum(sum(core) - getattr(core, "guest", 0) - getattr(core, "guest_nice", 0) for core in cores)
    return {
        "time": time.time(),
        "host": socket.gethostname(),
        "threads": dask_worker.state.nthreads,
        "host_total": total,
        "host_idle": sum(core.idle + getattr(core, "iowait", 0) for core in cores),
        "device_copy": device.copy_seconds if (device := dask_worker.extensions[RESIDENT].device) else None,
        "own_cpu": sum(process.cpu_times()[:4]),
        "cpu_wait": _cpu_wait(),
        "peak_memory": _peak_memory(dask_worker, process, since),
    }


def _cpu_model() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return " ".join(line.partition(":")[2].split())
    return platform.processor() or platform.machine()


def _cpu_wait() -> float | None:
    """The seconds for which this process's threads were ready to run but had no CPU. Linux only."""
    waits = []
    for statistics in Path(_PROCESS).glob("task/*/schedstat"):
        with suppress(OSError):
            waits.append(int(statistics.read_text().split()[1]) / 1e9)
    return sum(waits) if waits else None


def _peak_memory(worker: Worker, process: psutil.Process, since: float | None) -> int:
    """Linux keeps the exact peak. Elsewhere it is the largest of Dask's own samples."""
    with suppress(OSError, IndexError):
        status = Path(_PROCESS, "status").read_text()
        Path(_PROCESS, "clear_refs").write_text("5")
        return int(status.split("VmHWM:")[1].split()[0]) * 1024
    samples = zip(worker.monitor.quantities["time"], worker.monitor.quantities["memory"], strict=False)
    return int(max([process.memory_info().rss, *(size for at, size in samples if since and at >= since)]))
