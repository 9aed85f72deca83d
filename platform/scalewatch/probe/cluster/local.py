"""Starts and ends the processes of a local cluster."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from ..common import gpu
from ..messages.encoding import to_plain
from ..messages.settings import NodeSettings, Settings
from ..wire import ending
from .node import Role

QUIET_CONFIG = {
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
    """The command that runs `main` of one of the probe's modules."""
    return [sys.executable, str(Path(__file__).parents[1] / "launch.py"), module, *arguments]


class LocalCluster:
    """Workers have no nanny: a worker that dies must fail the trial, not come back unseen."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._processes: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, workers: int) -> str:
        """The scheduler's address. The workers are still starting when this returns."""
        settings = self._settings
        devices = gpu.for_workers(workers, settings.workers_per_gpu) if settings.on_gpu else None
        reader, writer = os.pipe()
        scheduler = self._spawn("the scheduler", Role.SCHEDULER, pipes=(writer,))
        os.close(writer)
        _tell(scheduler, NodeSettings(settings, address_pipe=writer))
        # Started before the address is known, so that their imports overlap with the scheduler's.
        worker_processes = [
            self._spawn(f"worker {number}", Role.WORKER, device=devices[number] if devices else None)
            for number in range(workers)
        ]
        with os.fdopen(reader) as pipe:
            address = pipe.readline().strip()
        if not address:
            raise RuntimeError("The scheduler did not start.")
        for number, worker in enumerate(worker_processes):
            _tell(worker, NodeSettings(settings, scheduler_address=address, worker_number=number))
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
        self, name: str, role: Role, pipes: tuple[int, ...] = (), device: str | None = None
    ) -> "subprocess.Popen[bytes]":
        variables = dict(self._settings.node_variables or os.environ)
        if device:
            variables["CUDA_VISIBLE_DEVICES"] = device
        command = launch_command("cluster.node", role.value)
        self._processes[name] = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            pass_fds=pipes,
            env=variables,
            # An interrupt is for the user's own process, which then ends these.
            start_new_session=self._settings.parent is not None,
        )
        return self._processes[name]


def _tell(process: "subprocess.Popen[bytes]", settings: NodeSettings) -> None:
    assert process.stdin is not None
    # A process that has died already is reported by `deaths`.
    with suppress(BrokenPipeError), process.stdin:
        process.stdin.write(json.dumps(to_plain(settings)).encode())
