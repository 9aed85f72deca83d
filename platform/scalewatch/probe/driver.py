"""The driver process: serves the runner's requests until it is told to stop or the runner is gone."""

import os
import platform
import signal
import socket
import sys
import time
from contextlib import suppress
from importlib import metadata
from types import FrameType

from . import code, meters, node
from .control import Control, wait_until
from .failures import Alarm, Stopped, own_traceback
from .local import QUIET, LocalCluster
from .trial import Measurement
from .wire import Message, Wire

Reply = tuple[Message, dict[str, bytes]]


class Driver:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._alarm = Alarm()
        self._cluster: LocalCluster | None = None

    def load(self, request: Message) -> Reply:
        """Import the user's code, so that a mistake shows before any cluster starts."""
        self._settings = {**request["settings"], "config": {**QUIET, **request["settings"]["config"]}}
        try:
            node.check_settings(self._settings["config"])
            node.configure(self._settings["config"])
            self._functions = code.load(**self._settings["code"])
            package = request["package"]
            return {"version": metadata.version(package) if package else None}, {}
        except code.UnusableError as error:
            return {"error": str(error), "given": error.given, "near": error.near}, {}
        except Stopped:
            raise
        except BaseException as error:
            if isinstance(error, metadata.PackageNotFoundError) and error.name == request["package"]:
                message = f"version.package names {error.name}, which is not installed."
                return {"error": message, "given": error.name, "near": list(_libraries())}, {}
            return {"error": f"Importing the workload raised:\n{own_traceback(error)}"}, {}

    def start(self, request: Message) -> Reply:
        began = time.perf_counter()
        self._cluster = cluster = LocalCluster(self._settings)
        try:
            address = cluster.start(request["workers"])
            # A workload that makes its own Client() must land on this cluster too.
            node.configure({"scheduler-address": address})
            self._control = control = Control(address, lambda: self._alarm.now("lost a worker"))
            wait_until(lambda: cluster.deaths() or len(control.client.nthreads()) == request["workers"])
            seconds = time.perf_counter() - began
            if deaths := cluster.deaths():
                return {"error": ", ".join(deaths)}, {}
            hardware = next(iter(control.on_workers(meters.hardware).values()))
        except Exception as error:
            return {"error": ", ".join(cluster.deaths()) or repr(error)}, {}
        return {"seconds": seconds, "hardware": {**hardware, "cluster": "local"}, "libraries": _libraries()}, {}

    def measure(self, request: Message) -> Reply:
        def announce(step: str, seconds: float) -> None:
            # The teardown hook must run also when the runner is gone.
            with suppress(ConnectionError):
                self._wire.send({"step": step, "seconds": seconds})

        reply, arrays = Measurement(request, self._functions, self._control, self._alarm, announce).run()
        assert self._cluster is not None
        if deaths := self._cluster.deaths():
            reply["healthy"] = False
            reply["errors"].append(f"During the trial, {', '.join(deaths)}.")
        return reply, arrays

    def serve(self) -> None:
        try:
            while True:
                request, _ = self._wire.receive()
                self._wire.send(*getattr(self, request["do"])(request))
        except (EOFError, ConnectionError, Stopped):
            pass
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            if self._cluster:
                self._cluster.close()


def _libraries() -> dict[str, str]:
    """Every installed package; of two with one name, the one that is imported."""
    found = {(one.name or "").lower(): one.version for one in reversed(list(metadata.distributions()))}
    return {"python": platform.python_version(), **{name: found[name] for name in sorted(found) if name}}


def _stop(_signal: int, _frame: FrameType | None) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise Stopped


def main(descriptor: str) -> None:
    connection = socket.socket(fileno=int(descriptor))
    connection.set_inheritable(False)
    # A fork that kept the socket open would hide this process's death from the runner.
    os.register_at_fork(after_in_child=lambda: os.close(connection.detach()) if connection.fileno() >= 0 else None)
    signal.signal(signal.SIGTERM, _stop)
    Driver(Wire(connection)).serve()
    sys.stdout.flush()
    # Dask's exit handlers would wait for the cluster that has just been ended.
    os._exit(0)
