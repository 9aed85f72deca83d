"""The cluster of a sweep, of any kind: reaching it, sizing it and taking turns on it."""

import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from distributed import Client

from ..common import compatibility, gpu
from ..common.failures import ClusterError
from ..common.shipping import Shipment
from ..common.signals import Alarm
from ..messages.replies import ClusterStarted, StepNotice, WorkersProvided
from ..messages.settings import Resize, Settings
from ..scheduler.session import Disruption
from ..wire import PULSE
from ..worker import meters
from ..worker.session import enter_trial
from . import node
from .control import Control
from .local import LocalCluster
from .managed import ManagedCluster
from .pool import Pool, refuse_conflicts
from .waiting import wait_until

_CONNECTING_SECONDS = 30
# A manager gets so long to start, even where `cluster.wait` is shorter.
_LEAST_MANAGER_SECONDS = 60
# Added to the time limit of a wait, so that the driver gives up with its own reason before the runner ends it.
_MARGIN_SECONDS = 120
# A client that works in steps is not done at its first pause.
_LEAST_QUIET_SECONDS = 1
_IDLE_POLL_SECONDS = 0.2
_CLAIM_POLL_SECONDS = 1
# Worded to follow the name of the step that is ended.
_ABORT_REASONS = {
    Disruption.LOST_WORKER: "lost a worker",
    Disruption.DISPLACED: "gave way to another client",
    Disruption.EVICTED: "lost the scheduler",
}

Announce = Callable[[StepNotice], None]


class Cluster:
    """`control` and `pool` exist once it is open."""

    def __init__(self, settings: Settings, alarm: Alarm, announce: Announce) -> None:
        self.settings = settings
        self._alarm = alarm
        self._announce = announce
        # What this driver started. None for a cluster that already runs.
        self._started: LocalCluster | ManagedCluster | None = None
        self._connected = False
        self._tracing_verified = False
        self._manager_scales = False
        # The count that the manager was last asked for, and the one that this will give.
        self._requested_workers = 0
        self._expected_workers: int | None = None
        self._trial = ""
        # Whether the trial has given way to another client, and whether that would still end its steps.
        self.displaced = False
        self._displacement_aborts = False
        self.lost_worker = False

    def open(self, most_workers: int, shipment: Shipment | None, package_version: str | None) -> ClusterStarted:
        began = time.perf_counter()
        self._most_workers = most_workers
        self._connect(*self._start())
        self._claim()
        self._prepare_scheduler(shipment)
        # A workload that makes its own Client() must land on this cluster too.
        node.configure(self.control.guest_config())
        self.pool = Pool(self.control, self.settings, shipment, package_version)
        self.provide(most_workers)
        startup_seconds = time.perf_counter() - began
        (libraries,) = self.control.on_workers(self.pool.order[:1], meters.libraries).values()
        assert self.pool.hardware is not None
        return ClusterStarted(
            kind=self._kind(),
            startup_seconds=None if self.control.shared else startup_seconds,
            hardware=self.pool.hardware,
            workers_per_gpu=self.pool.workers_per_gpu,
            libraries=libraries,
            package_version=self.pool.package_version,
        )

    def provide(self, workers: int) -> WorkersProvided:
        """Have workers ready for a trial. A cluster that is not resized keeps those of the largest."""
        resizes = self._manager_scales and self.settings.resize is not Resize.NEVER
        count = workers if resizes else self._most_workers
        must_scale = self._manager_scales and count != self._requested_workers
        self._announce_wait(f"Waiting for {count} of the cluster's workers", self.settings.wait, shown=must_scale)
        if must_scale:
            assert isinstance(self._started, ManagedCluster)
            self._expected_workers = self._started.scale(count)
            self._requested_workers = count
        any_fresh = self.pool.gather(count, self._expected_workers, self.deaths)
        paid_workers = max(self._expected_workers or 0, count) if self.settings.manager else None
        return WorkersProvided(any_fresh=any_fresh, warm_at=count, paid_workers=paid_workers)

    def take(self, trial: str, count: int, quiet_seconds: float) -> list[str]:
        """The addresses of the trial's workers, once nobody else has used the cluster for `quiet_seconds`."""
        addresses = self.pool.order[:count]
        self._trial = trial
        self.displaced = False
        self._displacement_aborts = True
        if not self._take_when_quiet(addresses, quiet_seconds):
            raise ClusterError(
                f"Other clients kept the cluster busy for {self.settings.wait:g} s. Measure at a quieter time, "
                "or raise cluster.wait."
            )
        self.control.on_workers(addresses, enter_trial, trial=trial)
        return addresses

    def verify_tracing(self, client: Client, addresses: list[str]) -> None:
        """Once: a task must show in the trace, or every later check of it would pass unseen."""
        if self._tracing_verified:
            return
        self.control.session.begin_capture(task_limit=0)
        client.submit(int, pure=False).result()
        totals = self.control.session.end_capture()
        traced_on_its_worker = bool(totals.workers) and set(totals.workers) <= set(addresses)
        if not self.displaced and (totals.fault or not traced_on_its_worker):
            raise ClusterError(compatibility.unsupported(totals.fault or "a test task was not traced on its worker"))
        self._tracing_verified = True

    def abort_if_displaced(self) -> None:
        """For a step that begins after the trial was displaced, and would wait for tasks that were cancelled."""
        if self.displaced and self._displacement_aborts:
            self._alarm.now(_ABORT_REASONS[Disruption.DISPLACED])

    def tolerate_displacement(self) -> None:
        """The clock has stopped, and the hooks that follow run although others use the cluster."""
        self._displacement_aborts = False

    def deaths(self) -> list[str]:
        """How each of the cluster's own processes that is gone has ended."""
        return self._started.deaths() if self._started else []

    def close(self) -> None:
        if self._connected and not isinstance(self._started, LocalCluster):
            self.control.close()
        if self._started:
            self._started.close()

    def _start(self) -> tuple[str, Any]:
        """The scheduler's address, and the keys to it."""
        settings = self.settings
        if settings.address:
            return settings.address, None
        self._announce_wait("Starting the cluster", settings.wait)
        if not settings.manager:
            self._started = LocalCluster(settings)
            return self._started.start(self._most_workers), None
        self._started = ManagedCluster(asdict(settings))
        seconds = max(settings.wait, _LEAST_MANAGER_SECONDS)
        with self._alarm.after(seconds, f"{settings.manager} took longer than cluster.wait."):
            address, security, self._manager_scales = self._started.open()
        return address, security

    def _connect(self, address: str, security: Any) -> None:
        with self._alarm.after(_CONNECTING_SECONDS, compatibility.unreachable(address, TimeoutError("no answer"))):
            self.control = Control(address, security, shared=self._started is None, on_disruption=self._on_disruption)
        self._connected = True

    def _claim(self) -> None:
        control, seconds = self.control, self.settings.wait
        if holder := control.claim():
            self._announce_wait(f"Waiting for the cluster's other sweep ({holder})", seconds, shown=True)
            if not wait_until(lambda: not control.claim(), seconds, _CLAIM_POLL_SECONDS):
                raise ClusterError(
                    f"Another sweep has held the cluster for {seconds:g} s ({holder}). "
                    "Try later, or raise cluster.wait."
                )
        if control.shared:
            control.keep_renewing(Path(self.settings.scratch, PULSE))

    def _prepare_scheduler(self, shipment: Shipment | None) -> None:
        if self.settings.on_gpu:
            gpu.allow_pickles()
            self.control.client.run_on_scheduler(gpu.allow_pickles)
        if shipment:
            refuse_conflicts({"The scheduler": self.control.session.unpack(shipment)})

    def _kind(self) -> str:
        if self.control.shared:
            return "running"
        if not self.settings.manager:
            return "local"
        _module, _, class_name = self.settings.manager.replace(":", ".").rpartition(".")
        return class_name

    def _take_when_quiet(self, addresses: list[str], quiet_seconds: float) -> bool:
        control = self.control
        seconds = self.settings.wait + quiet_seconds
        idle_since = time.monotonic()
        seen_busy = False

        def try_to_take() -> bool:
            nonlocal idle_since, seen_busy
            if control.shared and (control.session.busy() or control.executing(addresses)):
                if not seen_busy:
                    self._announce_wait("Waiting for other clients' tasks to end", seconds, shown=True)
                idle_since = time.monotonic()
                seen_busy = True
            needed_seconds = max(quiet_seconds, _LEAST_QUIET_SECONDS) if seen_busy else quiet_seconds
            return time.monotonic() - idle_since >= needed_seconds and control.session.take(self._trial, addresses)

        self._announce_wait("Waiting for the cluster", seconds)
        return wait_until(try_to_take, seconds, _IDLE_POLL_SECONDS)

    def _announce_wait(self, name: str, seconds: float, shown: bool = False) -> None:
        self._announce(StepNotice(name, seconds + _MARGIN_SECONDS, shown=shown))

    def _on_disruption(self, trial: str | None, disruption: Disruption) -> None:
        if trial and trial != self._trial:
            return
        if disruption is Disruption.DISPLACED:
            self.displaced = True
            self.abort_if_displaced()
        else:
            self.lost_worker |= disruption is Disruption.LOST_WORKER
            self._alarm.now(_ABORT_REASONS[disruption])
