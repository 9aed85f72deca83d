"""A cluster manager, in a process of its own, which closes the cluster however the driver ends."""

import importlib
import os
import signal
import socket
import subprocess
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from ..common import code
from ..common.failures import ClusterError, GpuError, own_traceback
from ..wire import MANAGER_PID, ending
from . import node
from .local import launch_command


class ManagedCluster:
    """Its two processes run the same interpreter, so they may exchange pickles."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        ours, theirs = socket.socketpair()
        with theirs:
            command = launch_command("cluster.managed", str(theirs.fileno()))
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()], start_new_session=True)
        Path(settings["scratch"], MANAGER_PID).write_text(str(self._process.pid))
        self._connection = Connection(ours.detach())

    def open(self) -> tuple[str, Any, bool]:
        """The scheduler's address, the keys to it, and whether the manager can add workers."""
        opened: tuple[str, Any, bool] = self._ask(self._settings)
        return opened

    def scale(self, workers: int) -> int:
        """The count to expect, which is larger where a job brings several workers."""
        return int(self._ask(workers))

    def deaths(self) -> list[str]:
        ended = self._process.poll()
        return [] if ended is None else [f"the cluster manager {ending(ended)}"]

    def close(self) -> None:
        """The guard waits for the manager to finish."""
        self._connection.close()

    def _ask(self, request: Any) -> Any:
        try:
            self._connection.send(request)
            error, answer = self._connection.recv()
        except (EOFError, OSError):
            raise ClusterError(f"The cluster manager {ending(self._process.wait())}.") from None
        if error:
            # dask-cuda's word for too few GPUs.
            kind = GpuError if "beyond visible devices" in error else ClusterError
            raise kind(f"{self._settings['manager']} raised:\n{error}")
        return answer


def manager_class(name: str) -> Any:
    module, _, attribute = name.replace(":", ".").rpartition(".")
    try:
        found = importlib.import_module(module)
    except ImportError as error:
        raise code.UnusableError(f"cluster.class: {error}. Install it for {sys.executable}.") from None
    if not callable(getattr(found, attribute, None)):
        near = [other for other in dir(found) if other.endswith("Cluster")]
        raise code.UnusableError(f"cluster.class: {module} has no {attribute!r}.", attribute, near)
    return getattr(found, attribute)


def _stop(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise EOFError


def main(descriptor: str) -> None:
    os.set_inheritable(int(descriptor), False)
    connection, cluster = Connection(int(descriptor)), None
    signal.signal(signal.SIGTERM, _stop)
    try:
        settings = connection.recv()
        node.configure(settings["config"])
        code.add_roots(**settings["code"])
        cluster = manager_class(settings["manager"])(**settings["options"])
        # Dask's SSHCluster has a fixed list of hosts, and no recipe for another worker.
        grows = getattr(cluster, "new_spec", True) is not None
        connection.send((None, (cluster.scheduler_address, getattr(cluster, "security", None), grows)))
        while True:
            workers = connection.recv()
            cluster.scale(workers)
            connection.send((None, max(len(getattr(cluster, "plan", ())), workers)))
    except (EOFError, BrokenPipeError):
        pass
    except Exception as error:
        with suppress(OSError):
            connection.send((own_traceback(error), None))
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        _close(cluster)


def _close(cluster: Any) -> None:
    try:
        if cluster is not None:
            cluster.close()
    except Exception as error:
        cause = "".join(traceback.format_exception_only(error)).strip()
        print(f"warning: the cluster could not be closed ({cause}). Check that it no longer runs.", flush=True)
