"""The driver process: serves the runner's requests until it is told to stop or the runner is gone."""

import os
import signal
import socket
import sys
from contextlib import suppress
from types import FrameType

from ..cluster import node
from ..cluster.cluster import Cluster
from ..cluster.local import QUIET
from ..cluster.managed import manager_class
from ..common import code, compatibility, gpu
from ..common.failures import Aborted, Alarm, ClusterError, GpuError, Stopped, own_traceback
from ..wire import Message, Wire
from ..worker import meters
from .commands import CommandMeasurement
from .packing import Packing
from .roof_trial import RoofMeasurement
from .trial import Measurement

Reply = tuple[Message, dict[str, bytes]]


class Driver:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._alarm = Alarm()
        self._cluster: Cluster | None = None

    def load(self, request: Message) -> Reply:
        """Import the user's code, so that a mistake shows before any cluster starts."""
        settings = self._settings = request["settings"]
        local = not (settings["address"] or settings["manager"])
        settings["config"] = {**(QUIET if local else {}), **settings["config"]}
        try:
            if compatibility.too_old():
                raise code.UnusableError(compatibility.unsupported("it is too old"))
            node.check_settings(settings["config"])
            node.configure(settings["config"])
            if settings["device"] == "gpu" and (local or settings["code"]["functions"]):
                gpu.visible() if local else gpu.cupy()
            if settings["device"] == "gpu":
                node.configure({"array.backend": "cupy"})
            roots = code.add_roots(**settings["code"])
            self._functions = code.load(settings["code"]["folder"], settings["code"]["functions"])
            if settings["manager"]:
                manager_class(settings["manager"])
            packing = Packing(settings["experiment"], roots, settings["code"]["include"], settings["words"])
            self._shipment = None if local else packing.shipment()
            package = settings["package"]
            self._package_version = meters.package_version(package) if package else None
            if package and local and not self._package_version:
                message = f"version.package names {package}, which is not installed."
                raise code.UnusableError(message, package, list(meters.libraries()))
            return {"version": self._package_version, "code": packing.digest()}, {}
        except code.UnusableError as error:
            return {"error": str(error), "given": error.given, "near": error.near}, {}
        except GpuError as error:
            return {"error": str(error)}, {}
        except Stopped:
            raise
        except BaseException as error:
            return {"error": f"Importing the workload raised:\n{own_traceback(error)}"}, {}

    def start(self, request: Message) -> Reply:
        self._cluster = cluster = Cluster(self._settings, self._alarm, self._announce)
        try:
            return cluster.open(request["workers"], self._shipment, self._package_version), {}
        except (Exception, Aborted) as error:
            return self._failure(error), {}

    def provide(self, request: Message) -> Reply:
        assert self._cluster is not None
        try:
            return self._cluster.provide(request["workers"]), {}
        except Exception as error:
            return self._failure(error), {}

    def measure(self, request: Message) -> Reply:
        assert self._cluster is not None
        kind = RoofMeasurement if "roofs" in request else CommandMeasurement if request["commands"] else Measurement
        reply, arrays = kind(request, self._functions, self._cluster, self._alarm, self._announce).run()
        if deaths := self._cluster.deaths():
            reply["healthy"] = False
            reply["errors"].append(f"During the trial, {', '.join(deaths)}.")
        return reply, arrays

    def count_gpus(self, _: Message) -> Reply:
        try:
            return {"gpus": len(gpu.visible())}, {}
        except GpuError:
            return {"gpus": 0}, {}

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

    def _announce(self, step: str, seconds: float, shown: bool = False) -> None:
        # The teardown hook must run also when the runner is gone.
        with suppress(ConnectionError):
            self._wire.send({"step": step, "seconds": seconds, "shown": shown})

    def _failure(self, error: BaseException) -> Message:
        assert self._cluster is not None
        if isinstance(error, ClusterError | Aborted):
            return {"error": str(error), "kind": type(error).__name__}
        return {"error": ", ".join(self._cluster.deaths()) or repr(error)}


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
