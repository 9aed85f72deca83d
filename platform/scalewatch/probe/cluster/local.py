"""Starts and ends the processes of a local cluster."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..common import gpu
from ..wire import ending

QUIET = {
    # Dask evens out badly placed tasks once a second. In a trial of seconds that wait would pass
    # for serial time, which a production run of minutes does not have.
    "distributed.scheduler.work-stealing-interval": "100ms",
    # Sixteen idle workers use half a core without these.
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "2s",
    "distributed.worker.memory.monitor-interval": "1s",
}


def launch_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, str(Path(__file__).parents[1] / "launch.py"), module, *arguments]


class LocalCluster:
    """Workers have no nanny: a worker that dies must fail the trial, not come back unseen."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._processes: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, workers: int) -> str:
        """The scheduler's address. The workers are still starting when this returns."""
        on_gpu = self._settings["device"] == "gpu"
        devices = gpu.for_workers(workers, self._settings["workers_per_gpu"]) if on_gpu else [None] * workers
        reader, writer = os.pipe()
        scheduler = self._spawn("the scheduler", "scheduler", (writer,))
        os.close(writer)
        self._tell(scheduler, address_pipe=writer)
        # Started before the address is known, so that their imports overlap with the scheduler's.
        started = [self._spawn(f"worker {number}", "worker", device=one) for number, one in enumerate(devices)]
        with os.fdopen(reader) as pipe:
            address = pipe.readline().strip()
        if not address:
            raise RuntimeError("The scheduler did not start.")
        for number, worker in enumerate(started):
            self._tell(worker, address=address, name=number)
        return address

    def deaths(self) -> list[str]:
        codes = ((name, process.poll()) for name, process in self._processes.items())
        return [f"{name} {ending(code)}" for name, code in codes if code is not None]

    def close(self) -> None:
        for process in self._processes.values():
            process.kill()
        for process in self._processes.values():
            process.wait()

    def _spawn(
        self, name: str, role: str, pipes: tuple[int, ...] = (), device: str | None = None
    ) -> "subprocess.Popen[bytes]":
        variables = {**os.environ, **({"CUDA_VISIBLE_DEVICES": device} if device else {})}
        self._processes[name] = subprocess.Popen(
            launch_command("cluster.node", role), stdin=subprocess.PIPE, pass_fds=pipes, env=variables
        )
        return self._processes[name]

    def _tell(self, process: "subprocess.Popen[bytes]", **own: object) -> None:
        assert process.stdin is not None
        # A process that has died already is reported by `deaths`.
        with suppress(BrokenPipeError), process.stdin:
            process.stdin.write(json.dumps({**self._settings, **own}).encode())
