"""Which of a cluster's workers the trials get, and whether they are fit for it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from ..common import compatibility, gpu
from ..common.failures import ClusterError, GpuError
from ..worker import meters
from .control import Control, wait_until

Worker = dict[str, Any]


def placed(workers: Sequence[Worker], rule: str) -> list[str]:
    """Addresses in the order of use: hosts with the most workers first, filled in turn or dealt to in turn."""
    by_host = defaultdict(list)
    for worker in sorted(workers, key=lambda worker: (worker["host"], worker.get("gpu_id", ""), worker["address"])):
        by_host[worker["host"]].append(worker["address"])
    hosts = sorted(by_host.values(), key=len, reverse=True)
    return [address for row in (zip_longest(*hosts) if rule == "spread" else hosts) for address in row if address]


class Pool:
    """A trial at N gets the first N of `order`. `resident` holds the arguments of each worker's `Resident`."""

    def __init__(
        self, control: Control, settings: dict[str, Any], resident: Sequence[Any], package: str | None
    ) -> None:
        self._control, self._settings, self._resident = control, settings, resident
        self.package_version = package
        self._surveyed: dict[str, dict[str, Any]] = {}
        self._on_gpu = settings["device"] == "gpu"
        self._is_gpu: dict[str, bool] = {}
        self._gpus: dict[str, str] = {}
        self._settled: set[str] = set()
        self.order: list[str] = []
        self.hardware: dict[str, Any] = {}

    def gather(self, count: int, exactly: int | None, seconds: float, deaths: Callable[[], list[str]]) -> bool:
        """Wait for the workers and prepare the new ones. Gives whether there were any."""
        present: list[Worker] = []

        def enough() -> bool:
            present[:] = self._control.ask("workers")
            if dead := deaths():
                raise ClusterError(f"{', '.join(dead)}.")
            return exactly in (None, len(present)) and len(present) >= count and len(self._usable(present)) >= count

        if not wait_until(enough, seconds, poll=0.05):
            raise self._too_few(present, count, exactly, seconds)
        self.order = placed(self._usable(present), self._settings["placement"])[:count]
        self._settled &= {worker["address"] for worker in present}
        if fresh := [address for address in self.order if address not in self._settled]:
            self._check_hardware(self._usable(present))
            self._check_package(fresh)
            self.refuse_conflicts(self._control.settle(fresh, *self._resident))
            self._settled.update(fresh)
        return bool(fresh)

    def gpu_of(self, address: str) -> str:
        """What tells its GPU from others; empty in a CPU experiment."""
        return self._gpus.get(address, "")

    @staticmethod
    def refuse_conflicts(conflicts: dict[str, Any]) -> None:
        for address, conflict in conflicts.items():
            if conflict:
                raise ClusterError(
                    f"{address} has its own module {conflict}, which differs from the experiment's and would be "
                    "used instead. Rename the experiment's, or install the same code there."
                )

    def _usable(self, present: Sequence[Worker]) -> list[Worker]:
        if new := [worker for worker in present if worker["address"] not in self._surveyed]:
            for worker in new:
                compatibility.check(worker["versions"], f"The worker {worker['address']}")
            self._survey([worker["address"] for worker in new])
        # A cluster that the experiment starts is all of its own kind.
        wanted = {self._on_gpu} if self._control.shared else {True, False}
        usable = [worker for worker in present if self._is_gpu[worker["address"]] in wanted]
        return [{**worker, "gpu_id": self.gpu_of(worker["address"])} for worker in usable]

    def _survey(self, addresses: Sequence[str]) -> None:
        control = self._control
        self._surveyed |= control.on_workers(addresses, meters.hardware)
        self._is_gpu |= control.on_workers(addresses, gpu.is_gpu_worker)
        own = [one for one in addresses if self._on_gpu and (self._is_gpu[one] or not control.shared)]
        for address, found in control.on_workers(own, gpu.describe).items() if own else ():
            if "gpu_fault" in found:
                raise GpuError(f"On the worker {address}: {found['gpu_fault']}")
            self._gpus[address] = found.pop("gpu_id")
            self._surveyed[address] |= found

    def _too_few(self, present: Sequence[Worker], count: int, exactly: int | None, seconds: float) -> ClusterError:
        usable = len(self._usable(present))
        if usable >= count:
            return ClusterError(
                f"The cluster still has {len(present)} workers, {seconds:g} s after it was scaled to {exactly}. "
                'Raise cluster.wait, or set cluster.resize = "never".'
            )
        if self._on_gpu and self._control.shared:
            return GpuError(
                f"Too few GPUs: the cluster has {usable} of the {count} GPU workers needed. Start them with "
                "`dask cuda worker` or `dask worker --resources GPU=1`, or lower workers."
            )
        kind = " without a GPU" if usable < len(present) else ""
        way_out = "Add workers" if self._control.shared else "Raise cluster.wait, check the manager's options"
        return ClusterError(
            f"Too few workers: the cluster has {usable} of the {count} needed{kind}, after {seconds:g} s. "
            f"{way_out}, or lower workers."
        )

    def _check_hardware(self, usable: Sequence[Worker]) -> None:
        def kind(hardware: dict[str, Any]) -> str:
            return "{cpu}, {cores} cores, {threads} threads per worker".format(**hardware) + (
                f", {hardware['gpu']}" if self._on_gpu else ""
            )

        own = [self._surveyed[address] for address in self.order]
        kinds = Counter(map(kind, own))
        self.hardware = self.hardware or min(own, key=lambda one: (-kinds[kind(one)], kind(one)))
        if self._on_gpu:
            chosen = Counter(worker["gpu_id"] for worker in usable if worker["address"] in self.order)
            self.hardware["workers_per_gpu"] = max(self._settings["workers_per_gpu"], *chosen.values())
        if kinds.keys() != {kind(self.hardware)} and not self._settings["allow_mixed_hardware"]:
            listed = "; ".join(f"{number} × {name}" for name, number in kinds.items())
            before = "" if kind(self.hardware) in kinds else f", after {kind(self.hardware)}"
            raise ClusterError(
                f"The workers are of mixed hardware ({listed}{before}), which would bend the curve. Use workers "
                "of one kind, or set cluster.allow_mixed_hardware = true."
            )

    def _check_package(self, addresses: Sequence[str]) -> None:
        if not (name := self._settings["package"]):
            return
        for address, found in self._control.on_workers(addresses, meters.package_version, name).items():
            self.package_version = self.package_version or found
            if found is None or found != self.package_version:
                wanted = f", but the version to measure is {self.package_version}" if self.package_version else ""
                raise ClusterError(
                    f"The worker {address} has {f'{name} {found}' if found else f'no package {name}'}{wanted}. "
                    "Install the same version everywhere."
                )
