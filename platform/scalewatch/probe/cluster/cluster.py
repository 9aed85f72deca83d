"""The cluster of a sweep, of any kind: reaching it, sizing it and taking turns on it."""

import time
from pathlib import Path
from typing import Any, Protocol

from distributed import Client

from ..common import compatibility, gpu
from ..common.failures import Alarm, ClusterError
from ..scheduler.session import DISPLACED, LOST_WORKER
from ..wire import PULSE, Message
from ..worker import meters
from . import node
from .control import EVICTED, Control, wait_until
from .local import LocalCluster
from .managed import ManagedCluster
from .pool import Pool

# A running cluster has its workers or does not; this is only for one that has just been started.
_JOINING_SECONDS = 20
_CONNECTING_SECONDS = 30
_MARGIN_SECONDS = 120
_BEFELL = {LOST_WORKER: "lost a worker", DISPLACED: "gave way to another client", EVICTED: "lost the scheduler"}


class Announce(Protocol):
    """Tells the runner of a step and its time limit. It passes on those that are `shown`."""

    def __call__(self, step: str, seconds: float, shown: bool = False) -> None: ...


class Cluster:
    def __init__(self, settings: dict[str, Any], alarm: Alarm, announce: Announce) -> None:
        self.settings, self._alarm, self._announce = settings, alarm, announce
        self._own: LocalCluster | ManagedCluster | None = None
        self._connected = self._verified = self._resizes = False
        self._asked = self._expected = 0
        self._trial = ""
        self.displaced = self._yields = False

    def open(self, largest: int, shipment: dict[str, Any] | None, package_version: str | None) -> Message:
        began, settings, self._largest = time.perf_counter(), self.settings, largest
        address, security = self._start()
        with self._alarm.after(_CONNECTING_SECONDS, compatibility.unreachable(address, TimeoutError("no answer"))):
            self.control = control = Control(address, security, self._own is None, self._hear)
        self._connected = True
        self._claim()
        if settings["device"] == "gpu":
            gpu.allow_pickles()
            control.client.run_on_scheduler(gpu.allow_pickles)
        if shipment:
            Pool.refuse_conflicts({"The scheduler": control.ask("unpack", shipment)})
        # A workload that makes its own Client() must land on this cluster too.
        node.configure(control.guest_config())
        resident = (settings["code"]["folder"], shipment, settings["variables"], settings["device"] == "gpu")
        self.pool = Pool(control, settings, resident, package_version)
        self.provide(largest)
        seconds = time.perf_counter() - began
        (libraries,) = control.on_workers(self.pool.order[:1], meters.libraries).values()
        kind = "running" if control.shared else (settings["manager"] or "local").replace(":", ".").rpartition(".")[2]
        return {
            # A cluster that already runs says nothing of what a start takes.
            "seconds": None if control.shared else seconds,
            "hardware": {**self.pool.hardware, "cluster": kind},
            "libraries": libraries,
            "version": self.pool.package_version,
        }

    def provide(self, workers: int) -> Message:
        """Have workers ready for a trial. `warm_at` is the count whose warm-up reaches them all."""
        count, manager = workers if self._resizes else self._largest, self._own
        seconds = _JOINING_SECONDS if manager is None else self.settings["wait"]
        scales = isinstance(manager, ManagedCluster) and self._grows and count != self._asked
        self._announce(f"Waiting for {count} of the cluster's workers", seconds + _MARGIN_SECONDS, scales)
        if scales:
            assert isinstance(manager, ManagedCluster)
            self._asked, self._expected = count, manager.scale(count)
        fresh = self.pool.gather(count, self._expected or None, seconds, self.deaths)
        paid = max(self._expected, count) if isinstance(manager, ManagedCluster) else None
        return {"fresh": fresh, "warm_at": count, "paid": paid}

    def take(self, trial: str, count: int, quiet: float) -> list[str]:
        """The trial's workers, once nobody else has used the cluster for `quiet` seconds."""
        control, chosen = self.control, self.pool.order[:count]
        self._trial, self.displaced, self._yields = trial, False, True
        idle_since, told = time.monotonic(), False

        def taken() -> bool:
            nonlocal idle_since, told, quiet
            if control.shared and (control.ask("busy") or control.executing(chosen)):
                if not told:
                    self._announce("Waiting for other clients' tasks to end", wait + _MARGIN_SECONDS, True)
                # A client that works in steps is not done at its first pause.
                idle_since, told, quiet = time.monotonic(), True, max(quiet, 1)
            return time.monotonic() - idle_since >= quiet and control.ask("take", trial, chosen)

        wait = self.settings["wait"] + quiet
        self._announce("Waiting for the cluster", wait + _MARGIN_SECONDS)
        if not wait_until(taken, wait, poll=0.2):
            raise ClusterError(
                f"Other clients kept the cluster busy for {self.settings['wait']:g} s. Measure at a quieter time, "
                "or raise cluster.wait."
            )
        control.on_residents(chosen, "enter", trial)
        return chosen

    def verify(self, client: Client, chosen: list[str]) -> None:
        """Once: a task must show in the trace, or every later check of it would pass unseen."""
        if self._verified:
            return
        self.control.ask("capture.begin", 0)
        client.submit(int, pure=False).result()
        seen = self.control.ask("capture.end")
        if not self.displaced and (seen["fault"] or not seen["workers"] or set(seen["workers"]) - set(chosen)):
            raise ClusterError(compatibility.unsupported(seen["fault"] or "a test task was not traced on its worker"))
        self._verified = True

    def heed(self) -> None:
        """For a step that begins after the trial was displaced, and would wait for tasks that were cancelled."""
        if self.displaced and self._yields:
            self._alarm.now(_BEFELL[DISPLACED])

    def deafen(self) -> None:
        """The clock has stopped, and the hooks that follow run although others use the cluster."""
        self._yields = False

    def deaths(self) -> list[str]:
        return self._own.deaths() if self._own else []

    def close(self) -> None:
        if self._connected and not isinstance(self._own, LocalCluster):
            self.control.close()
        if self._own:
            self._own.close()

    def _start(self) -> tuple[str, Any]:
        settings = self.settings
        if settings["address"]:
            return settings["address"], None
        self._announce("Starting the cluster", settings["wait"] + _MARGIN_SECONDS)
        if not settings["manager"]:
            self._own = LocalCluster(settings)
            return self._own.start(self._largest), None
        self._own = ManagedCluster(settings)
        with self._alarm.after(max(settings["wait"], 60), f"{settings['manager']} took longer than cluster.wait."):
            address, security, self._grows = self._own.open()
        self._resizes = self._grows and settings["resize"] != "never"
        return address, security

    def _claim(self) -> None:
        control, wait = self.control, self.settings["wait"]
        if holder := control.claim():
            self._announce(f"Waiting for the cluster's other sweep ({holder})", wait + _MARGIN_SECONDS, True)
            if not wait_until(lambda: not control.claim(), wait, poll=1):
                raise ClusterError(
                    f"Another sweep has held the cluster for {wait:g} s ({holder}). Try later, or raise cluster.wait."
                )
        if control.shared:
            control.keep_renewing(Path(self.settings["scratch"], PULSE))

    def _hear(self, trial: str, event: str) -> None:
        if trial not in ("", self._trial):
            return
        self.displaced |= event == DISPLACED
        if event != DISPLACED or self._yields:
            self._alarm.now(_BEFELL[event])
