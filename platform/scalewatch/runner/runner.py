"""Opens an experiment in one environment, and measures a version of it at a worker count."""

import shlex
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, Self

from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config import placeholders
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.errors import InputError, RunError, suggest
from scalewatch.domain.measured.sweep import ProvisionedWorkers, StartedCluster
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.probe.wire import Message
from scalewatch.runner import replies, versions
from scalewatch.runner.guarded import Guard
from scalewatch.runner.orders import Orders
from scalewatch.runner.process import DriverLostError, DriverProcess

_LEAST_START_SECONDS = 120


class Runner:
    """Nothing starts until it is asked for. `label` fills `{version}` in the cluster's keys.

    A trial that leaves the cluster in doubt ends it. `running` is then false until the next `start`.
    """

    def __init__(
        self, file: ExperimentFile, label: str | None = None, note: Callable[[str], None] = lambda _: None
    ) -> None:
        self._file, self._experiment, self._note = file, file.experiment, note
        self._orders = Orders(file, label)
        self._secrets = self._orders.secrets
        self._prepared: list[list[str]] = []
        self._guard: Guard | None = None
        self._driver: DriverProcess | None = None
        self._package_version: str | None = None
        self._epoch, self._paid, self._paid_since = 0, 0, 0.0
        self.running = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.close()
        finally:
            if self._guard:
                self._guard.close()

    def close(self) -> None:
        self.running = False
        if self._driver:
            self._driver.close()
            self._driver = None

    def version(self, prepared: bool = True) -> str:
        """The label that the experiment's `version` key gives. A `prepare` that needs none may change it."""
        if prepared and "version" not in placeholders.names_in(self._experiment.cluster.prepare):
            self.prepare("the experiment")
        source, label = self._experiment.version, self._experiment.version.label
        if source.command:
            label = versions.printed_label(self._file, shlex.split(source.command), self._own_guard(), self._secrets)
        elif source.package:
            self.load()
            if not self._package_version and self._experiment.cluster.address:
                self.start()
            if not (label := self._package_version):
                raise InputError(f"version.package names {source.package}, which the driver lacks. Give --version.")
        return checked_name(label or "", "version")

    def check(self, label: str) -> None:
        self._orders.check(label)

    def prepare(self, label: str) -> None:
        if (arguments := self._orders.preparation(label)) and arguments not in self._prepared:
            self._prepared.append(arguments)
            self._note(f"Preparing {label}")
            # What was imported before is out of date.
            self.close()
            versions.prepare(self._file, label, arguments, self._own_guard(), self._secrets)

    def check_label(self, label: str) -> None:
        if (package := self._experiment.version.package) and self._package_version:
            versions.check_label(label, package, self._package_version)

    def load(self) -> DriverProcess:
        """Check the user's code in a driver, and start no cluster."""
        if self._driver:
            return self._driver
        experiment, settings = self._experiment, self._orders.settings()
        self._orders.check_memory()
        pins = not experiment.workload.is_plain_command
        self._driver = driver = DriverProcess(
            self._orders.python(), self._file.folder, pins, self._secrets.hide, self._note
        )
        request = {"do": "load", "settings": {**settings, "scratch": driver.scratch}}
        try:
            reply, _ = driver.ask(request, "Importing the workload", max(experiment.timeout, _LEAST_START_SECONDS))
        except DriverLostError as lost:
            reply = {"error": str(lost)}
        if "error" in reply:
            self.close()
            hint = f" {suggest(reply['given'], reply['near'], 'choices')}" if reply.get("near") else ""
            raise InputError(f"{self._file.path}: {self._secrets.clean(reply['error'])}{hint}")
        self._package_version, self._code = reply["version"], reply["code"]
        return driver

    def start(self, workers: int | None = None) -> StartedCluster:
        """With the largest count of workers. Where it runs already, this only describes it."""
        if not self.running:
            self._paid_since = time.monotonic()
            reply = self._ask_cluster("start", self._experiment.dask_workers(workers or self._experiment.workers[-1]))
            self.running, self._epoch, self._package_version = True, self._epoch + 1, reply["version"]
            self._started = StartedCluster(
                Hardware(**reply["hardware"]), reply["libraries"], reply["seconds"], self._code
            )
        return self._started

    def provide(self, workers: int) -> ProvisionedWorkers:
        """Have the workers of a trial ready, on a new cluster if the last one was ended."""
        if not self.running:
            self._note("Connecting again" if self._experiment.cluster.address else "Restarting the cluster")
            before = self._started
            if not self.start().same_as(before):
                raise RunError("The cluster came back with other hardware, libraries or code. Start a new sweep.")
        reply = self._ask_cluster("provide", self._experiment.dask_workers(workers))
        if reply.get("kind") == "EvictedError":
            return self.provide(workers)
        self._epoch, self._paid = self._epoch + reply["fresh"], reply["paid"]
        # A command's warm-up is for the program, whatever the one worker.
        warm_at = self._experiment.workers[-1] if self._experiment.workload.is_plain_command else reply["warm_at"]
        return ProvisionedWorkers(self._epoch, warm_at)

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None = None) -> Trial:
        """`allowed` are the seconds that the budget leaves to the workload."""
        assert self._driver is not None
        request, began, started_at = (
            self._orders.measure(planned, version, size, allowed),
            time.monotonic(),
            datetime.now(UTC),
        )
        try:
            reply, arrays = self._driver.ask(request, "Controlling the cluster", _LEAST_START_SECONDS)
        except DriverLostError as lost:
            self.close()
            errors = [str(lost), *([] if "teardown" in lost.step else self._late_teardown(request))]
            reply, arrays = {"errors": errors, "healthy": False}, {}
        if not reply["healthy"]:
            self.close()
        if reply.get("unavailable"):
            raise RunError(self._secrets.clean(reply["errors"][0]))
        now = time.monotonic()
        reply["held"] = reply.get("held", now - began)
        # A manager's workers cost money between the trials too.
        cost = self._paid * (now - self._paid_since) if self._paid else request["count"] * reply["held"]
        self._paid_since = now
        workload = self._experiment.workload
        return replies.trial(request["id"], planned, started_at, reply, arrays, cost, workload, self._secrets.clean)

    def roofs(self, *, cpu: bool) -> dict[str, Any]:
        """Samples of the roofs of every worker's GPU and, with `cpu`, of the first worker's host."""
        largest = self._experiment.workers[-1]
        for attempt in range(1, self._experiment.cluster.retries + 2):
            self.provide(largest)
            request = self._orders.measure(PlannedTrial(TrialKind.TIMED, largest, 0, 0, attempt), "roofs", 1, None)
            request["roofs"] = {"cpu": cpu}
            try:
                reply, _ = self.load().ask(request, "Measuring the roofs", _LEAST_START_SECONDS)
            except DriverLostError as lost:
                reply = {"errors": [str(lost)], "healthy": False}
            if not reply["healthy"]:
                self.close()
            if "discarded" not in reply:
                break
        if errors := reply["errors"] or ("discarded" in reply and [reply["discarded"]]):
            raise RunError(f"The roofs were not measured. {self._secrets.clean(errors[0])}")
        return dict(reply["roofs"])

    def gpus(self) -> int:
        """How many this machine has that CuPy can use."""
        return int(self._ask_cluster("count_gpus", 0)["gpus"])

    def _ask_cluster(self, action: str, workers: int) -> Message:
        try:
            reply, _ = self.load().ask({"do": action, "workers": workers}, "Reaching it", _LEAST_START_SECONDS)
        except DriverLostError as error:
            reply = {"error": str(error)}
        if "error" in reply:
            self.close()
            cause = self._secrets.clean(reply["error"])
            if reply.get("kind") == "GpuError":
                raise InputError(cause)
            # A runner that was frozen between two trials only has to take the cluster again.
            if (action, reply.get("kind")) != ("provide", "EvictedError"):
                raise RunError(cause if "kind" in reply else f"The cluster cannot be used: {cause}")
        return reply

    def _late_teardown(self, request: Message) -> list[str]:
        """Run the hook in a new driver, where `trial.data` is None. Gives its errors."""
        if not self._experiment.workload.teardown:
            return []
        before = self._started
        try:
            self.start(workers=1)
            request = {**request, "only_teardown": True, "count": 1}
            errors: list[str] = self.load().ask(request, "The teardown hook", _LEAST_START_SECONDS)[0]["errors"]
        except (DriverLostError, RunError, InputError) as error:
            return [str(error)]
        finally:
            self._started = before
        return errors

    def _own_guard(self) -> Guard:
        self._guard = self._guard or Guard()
        return self._guard
