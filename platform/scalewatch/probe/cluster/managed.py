"""A cluster manager, in a process of its own, which closes the cluster however the driver ends."""

import importlib
import os
import select
import signal
import socket
import subprocess
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from ..common import code
from ..common.failures import ClusterError, GpuError, is_own
from ..wire import MANAGER_PID, ending
from . import kubernetes, node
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
            answer = self._connection.recv()
        except (EOFError, OSError):
            raise ClusterError(f"The cluster manager {ending(self._process.wait())}.") from None
        if isinstance(answer, ClusterError):
            raise answer
        return answer


def manager_class(name: str) -> Any:
    module_name, _, attribute = name.replace(":", ".").rpartition(".")
    try:
        module = importlib.import_module(module_name)
    except ImportError as error:
        raise code.UnusableError(f"cluster.class: {error}. Install it for {sys.executable}.") from None
    if not callable(getattr(module, attribute, None)):
        near = [other for other in dir(module) if other.endswith("Cluster")]
        raise code.UnusableError(f"cluster.class: {module_name} has no {attribute!r}.", attribute, near)
    return getattr(module, attribute)


class _RunningManager:
    """The user's manager, within its own process."""

    def __init__(self) -> None:
        self._cluster: Any = None

    def start(self, manager: Any, options: dict[str, Any]) -> tuple[str, Any, bool]:
        if kubernetes.is_kube_cluster(manager):
            # Kept before it starts, since one that fails halfway has something to delete.
            self._cluster = manager.__new__(manager)
            kubernetes.start(self._cluster, options)
        else:
            self._cluster = manager(**options)
        # Dask's SSHCluster has a fixed list of hosts, and no recipe for another worker.
        grows = getattr(self._cluster, "new_spec", True) is not None
        return self._cluster.scheduler_address, getattr(self._cluster, "security", None), grows

    def scale(self, workers: int) -> int:
        self._cluster.scale(workers)
        # dask-jobqueue's plan counts a job as one worker, unless `processes` was given.
        if job := getattr(self._cluster, "_dummy_job", None):
            return int(len(self._cluster.worker_spec) * job.worker_processes)
        return max(len(getattr(self._cluster, "plan", ())), workers)

    def close(self) -> None:
        if self._cluster is None:
            return
        if kubernetes.is_kube_cluster(type(self._cluster)) and not kubernetes.needs_closing(self._cluster):
            return
        try:
            self._cluster.close()
        except Exception as error:
            warning = f"warning: the cluster could not be closed ({_cause(error)}). Check that it no longer runs."
            print(warning, flush=True)


def main(descriptor: str) -> None:
    os.set_inheritable(int(descriptor), False)
    connection, manager = Connection(int(descriptor)), _RunningManager()
    signal.signal(signal.SIGTERM, _stop)
    try:
        _serve(connection, manager)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    except _DriverGone:
        pass
    finally:
        manager.close()


class _DriverGone(BaseException):
    """Not an Exception, so that a manager's own `except Exception` cannot swallow it."""


def _stop(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise _DriverGone


def _stop_on_hang_up(connection: Connection) -> None:
    """Interrupts the main thread as soon as the driver is gone."""

    def watch() -> None:
        poller = select.poll()
        poller.register(connection, select.POLLHUP)
        poller.poll()
        signal.pthread_kill(main_thread, signal.SIGTERM)

    main_thread = threading.get_ident()
    threading.Thread(target=watch, daemon=True).start()


def _serve(connection: Connection, manager: _RunningManager) -> None:
    """Starts the cluster, then scales it as asked, until the driver is gone or the manager fails."""
    with suppress(EOFError, ConnectionError):
        settings = connection.recv()
        answer = _attempt(settings["manager"], "start the cluster", partial(_start, connection, manager, settings))
        connection.send(answer)
        while not isinstance(answer, ClusterError):
            workers = connection.recv()
            answer = _attempt(settings["manager"], f"scale the cluster to {workers}", partial(manager.scale, workers))
            connection.send(answer)


def _start(connection: Connection, manager: _RunningManager, settings: dict[str, Any]) -> tuple[str, Any, bool]:
    node.configure(settings["config"])
    code.add_roots(**settings["code"])
    chosen = manager_class(settings["manager"])
    # It waits for ever for a pod that cannot start. Other managers must finish starting before they can be closed.
    if kubernetes.is_kube_cluster(chosen):
        _stop_on_hang_up(connection)
    return manager.start(chosen, settings["options"])


def _attempt(name: str, action: str, call: Callable[[], Any]) -> Any:
    """The call's result, or its failure as the ClusterError that the driver is to raise."""
    try:
        return call()
    except ClusterError as refusal:
        return refusal
    except Exception as error:
        lines = [f"{name} could not {action}: {_cause(error)}"]
        # A library's own frames would bury the cause. Those of a manager that the user wrote lead to it.
        frames = traceback.extract_tb(error.__traceback__)
        own_frames = [frame for frame in frames if is_own(frame.filename) and not _is_installed(frame.filename)]
        lines += [text.rstrip() for text in traceback.format_list(own_frames)]
        lines.append("Check cluster.options, and that the manager can reach what it manages.")
        kind = GpuError if _lacks_gpus(frames) else ClusterError
        return kind("\n".join(lines))


def _cause(error: BaseException) -> str:
    # Some libraries keep the text of an error that was made with keywords out of `str`.
    return f"{type(error).__name__}: {str(error) or getattr(error, 'message', '')}"


def _is_installed(filename: str) -> bool:
    return filename.startswith((sysconfig.get_path("stdlib"), "<")) or "-packages/" in filename


def _lacks_gpus(frames: traceback.StackSummary) -> bool:
    """dask-cuda raises a plain ValueError where it would pick a GPU for one more worker."""
    return frames[-1].name == "new_worker_spec" and "dask_cuda" in Path(frames[-1].filename).parts
