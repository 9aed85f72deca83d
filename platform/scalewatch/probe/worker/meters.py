"""What the driver runs on a worker, mostly to take readings."""

import importlib
import platform
import re
import socket
import sys
import time
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil
from dask.system import CPU_COUNT
from distributed import Worker

from ..messages.readings import WorkerHardware, WorkerReading
from .session import device_copy_seconds, take_lines

# Plain text, since a Path would not survive the trip to a worker with another Python.
_PROCESS = "/proc/self"
# Written to `clear_refs`, it makes Linux forget a process's peak memory.
_RESET_PEAK = "5"


def hardware(dask_worker: Worker) -> WorkerHardware:
    return WorkerHardware(
        machine=_machine(),
        cpu=_cpu_model(),
        cores=CPU_COUNT,
        threads=dask_worker.state.nthreads,
        memory_bytes=psutil.virtual_memory().total,
        worker_memory_bytes=dask_worker.memory_manager.memory_limit,
        system=platform.platform(),
    )


def libraries() -> dict[str, str]:
    """Every installed package; of two with one name, the one that is imported."""
    packages = [package.metadata for package in metadata.distributions()]
    versions = {(package["Name"] or "").lower(): package["Version"] for package in reversed(packages)}
    return {"python": platform.python_version(), **{name: versions[name] for name in sorted(versions) if name}}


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


def read(dask_worker: Worker, since: float | None = None) -> WorkerReading:
    """Each reading resets the peak memory and the lines. The second of a pair is told `since` when the workload ran."""
    process = psutil.Process()
    cores = psutil.cpu_times(percpu=True)
    if hasattr(process, "cpu_affinity"):
        allowed = process.cpu_affinity() or []
        cores = [core for number, core in enumerate(cores) if number in allowed]
    # A guest's time is part of the user time already.
    total = sum(sum(core) - getattr(core, "guest", 0) - getattr(core, "guest_nice", 0) for core in cores)
    cpu = process.cpu_times()
    return WorkerReading(
        host=socket.gethostname(),
        machine=_machine(),
        threads=dask_worker.state.nthreads,
        clock_seconds=time.time(),
        host_total_seconds=total,
        host_idle_seconds=sum(core.idle + getattr(core, "iowait", 0) for core in cores),
        own_cpu_seconds=cpu.user + cpu.system + cpu.children_user + cpu.children_system,
        cpu_wait_seconds=_cpu_wait(),
        device_copy_seconds=device_copy_seconds(dask_worker),
        peak_memory_bytes=_peak_memory(dask_worker, process, since),
        lines=take_lines(dask_worker),
    )


def _machine() -> str:
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return socket.gethostname()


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
            _running, waiting_nanoseconds, *_ = statistics.read_text().split()
            waits.append(int(waiting_nanoseconds) / 1e9)
    return sum(waits) if waits else None


def _peak_memory(worker: Worker, process: psutil.Process, since: float | None) -> int:
    """Linux keeps the exact peak. Elsewhere it is the largest of Dask's own samples."""
    with suppress(OSError):
        status = Path(_PROCESS, "status").read_text()
        Path(_PROCESS, "clear_refs").write_text(_RESET_PEAK)
        if peak := re.search(r"VmHWM:\s*(?P<kibibytes>\d+)", status):
            return int(peak["kibibytes"]) * 1024
    samples = zip(worker.monitor.quantities["time"], worker.monitor.quantities["memory"], strict=False)
    sampled_sizes = [size for sampled_at, size in samples if since and sampled_at >= since]
    return int(max([process.memory_info().rss, *sampled_sizes]))
