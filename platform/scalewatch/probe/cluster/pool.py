"""Which of a cluster's workers the trials get, and whether they are fit for it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from ..common import compatibility, gpu
from ..common.failures import ClusterError, EvictedError, GpuError
from ..common.own_code import OwnCode
from ..common.shipping import Shipment
from ..messages.readings import GpuFault, ListedWorker, WorkerHardware
from ..messages.settings import Placement, Settings
from ..worker import meters
from ..worker.session import WorkerSession
from .control import Control
from .waiting import wait_until

_POLL_SECONDS = 0.05
# A running cluster of a fixed size has its workers or does not; this is only for one that has just been started.
_JOINING_SECONDS = 20


def refuse_conflicts(conflicts: Mapping[str, str | None]) -> None:
    """`conflicts` has what each receiver of a shipment answered, by its name."""
    for receiver, module in conflicts.items():
        if module:
            raise ClusterError(
                f"{receiver} has its own module {module}, which differs from the experiment's and would be "
                "used instead. Rename the experiment's, or install the same code there."
            )


class Pool:
    """A trial at N gets the first N of `order`."""

    def __init__(
        self, control: Control, settings: Settings, shipment: Shipment | None, package_version: str | None
    ) -> None:
        self._control = control
        self._settings = settings
        self._shipment = shipment
        self.package_version = package_version
        # These three are by address.
        self._hardware_of: dict[str, WorkerHardware] = {}
        self._is_gpu_worker: dict[str, bool] = {}
        self._prepared: set[str] = set()
        self._last_present = 0
        self.order: list[str] = []
        # That of the commonest kind among the first workers. Later ones are held to it.
        self.hardware: WorkerHardware | None = None
        self.workers_per_gpu = 1

    def gather(self, count: int, exactly: int | None, deaths: Callable[[], list[str]]) -> bool:
        """Wait for `count` usable workers, of `exactly` so many in all. Gives whether any had to be prepared."""
        present = self._wait_for(count, exactly, deaths)
        self._last_present = len(present)
        self.order = self._in_order_of_use(self._usable(present))[:count]
        self._prepared &= {worker.address for worker in present}
        fresh = [address for address in self.order if address not in self._prepared]
        if fresh:
            self._check_hardware()
            self._check_package(fresh)
            self._install_sessions(fresh)
            self._prepared.update(fresh)
        return bool(fresh)

    def gpu_of(self, address: str) -> str:
        """What tells its GPU from others; empty in a CPU experiment."""
        own_gpu = self._hardware_of[address].gpu
        return own_gpu.id if own_gpu else ""

    def _wait_for(self, count: int, exactly: int | None, deaths: Callable[[], list[str]]) -> list[ListedWorker]:
        session = self._control.session
        present: list[ListedWorker] = []
        most_present = self._last_present

        def enough() -> bool:
            nonlocal present, most_present
            present = session.workers()
            most_present = max(most_present, len(present))
            if dead := deaths():
                raise ClusterError(f"{', '.join(dead)}.")
            if exactly is not None and self.order and len(present) < min(exactly, most_present):
                # A batch system's manager does not replace a job that has met its wall time.
                raise EvictedError("The cluster lost a worker between two trials.")
            if exactly is not None and len(present) != exactly:
                return False
            return len(present) >= count and len(self._usable(present)) >= count

        seconds = self._settings.wait
        if self._control.shared:
            session.ask_for_workers(count)
            if wait_until(enough, _JOINING_SECONDS, _POLL_SECONDS):
                return present
            if not session.is_adaptive():
                raise self._wrong_count(present, count, exactly, _JOINING_SECONDS)
        if not wait_until(enough, seconds, _POLL_SECONDS):
            raise self._wrong_count(present, count, exactly, seconds)
        return present

    def _in_order_of_use(self, workers: Sequence[ListedWorker]) -> list[str]:
        """By machine, and within one by network address, which tells its containers apart."""
        by_machine: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for worker in sorted(workers, key=lambda worker: (worker.host, self.gpu_of(worker.address), worker.address)):
            by_machine[self._hardware_of[worker.address].machine][worker.host].append(worker.address)
        return self._placed(self._placed(by_host.values()) for by_host in by_machine.values())

    def _placed(self, groups: Iterable[list[str]]) -> list[str]:
        """Groups with the most workers first, filled in turn or dealt to in turn."""
        largest_first = sorted(groups, key=len, reverse=True)
        if self._settings.placement is Placement.SPREAD:
            return [address for turn in zip_longest(*largest_first) for address in turn if address]
        return [address for group in largest_first for address in group]

    def _usable(self, present: Sequence[ListedWorker]) -> list[ListedWorker]:
        if unknown := [worker for worker in present if worker.address not in self._hardware_of]:
            for worker in unknown:
                compatibility.check(worker.versions, f"The worker {worker.address}")
            self._survey([worker.address for worker in unknown])
        return [worker for worker in present if self._has_right_device(worker.address)]

    def _has_right_device(self, address: str) -> bool:
        # A cluster that the experiment starts is all of its own kind.
        return not self._control.shared or self._is_gpu_worker[address] == self._settings.on_gpu

    def _survey(self, addresses: Sequence[str]) -> None:
        self._hardware_of |= self._control.on_workers(addresses, meters.hardware)
        self._is_gpu_worker |= self._control.on_workers(addresses, gpu.is_gpu_worker)
        candidates = list(filter(self._has_right_device, addresses))
        if not (self._settings.on_gpu and candidates):
            return
        for address, description in self._control.on_workers(candidates, gpu.describe).items():
            if isinstance(description, GpuFault):
                raise GpuError(f"On the worker {address}: {description.message}")
            self._hardware_of[address] = replace(self._hardware_of[address], gpu=description)

    def _wrong_count(
        self, present: Sequence[ListedWorker], count: int, exactly: int | None, seconds: float
    ) -> ClusterError:
        usable = len(self._usable(present))
        if usable >= count:
            return ClusterError(
                f"The cluster still has {len(present)} workers, {seconds:g} s after it was scaled to {exactly}. "
                'Raise cluster.wait, or set cluster.resize = "never".'
            )
        if self._settings.on_gpu and self._control.shared:
            return GpuError(
                f"Too few GPUs: the cluster has {usable} of the {count} GPU workers needed. Start them with "
                "`dask cuda worker` or `dask worker --resources GPU=1`, or lower workers."
            )
        kind = " without a GPU" if usable < len(present) else ""
        if not self._control.shared:
            way_out = "Raise cluster.wait if its jobs are queued, check the manager's options"
        elif self._control.session.is_adaptive():
            way_out = "Raise the adaptive cluster's maximum or cluster.wait"
        else:
            way_out = "Add workers"
        return ClusterError(
            f"Too few workers: the cluster has {usable} of the {count} needed{kind}, after {seconds:g} s. "
            f"{way_out}, or lower workers."
        )

    def _check_hardware(self) -> None:
        in_use = [self._hardware_of[address] for address in self.order]
        workers_by_kind = Counter(map(_kind, in_use))
        if self.hardware is None:
            self.hardware = min(in_use, key=lambda hardware: (-workers_by_kind[_kind(hardware)], _kind(hardware)))
        if self._settings.on_gpu:
            workers_by_gpu = Counter(map(self.gpu_of, self.order))
            self.workers_per_gpu = max(self._settings.workers_per_gpu, *workers_by_gpu.values())
        expected = _kind(self.hardware)
        if workers_by_kind.keys() == {expected} or self._settings.allow_mixed_hardware:
            return
        listed = "; ".join(f"{number} × {kind}" for kind, number in workers_by_kind.items())
        before = "" if expected in workers_by_kind else f", after {expected}"
        raise ClusterError(
            f"The workers are of mixed hardware ({listed}{before}), which would bend the curve. Use workers "
            "of one kind, or set cluster.allow_mixed_hardware = true."
        )

    def _check_package(self, addresses: Sequence[str]) -> None:
        if not (name := self._settings.package):
            return
        for address, installed in self._control.on_workers(addresses, meters.package_version, name=name).items():
            self.package_version = self.package_version or installed
            if installed is not None and installed == self.package_version:
                continue
            has = f"{name} {installed}" if installed else f"no package {name}"
            wanted = f", but the version to measure is {self.package_version}" if self.package_version else ""
            raise ClusterError(f"The worker {address} has {has}{wanted}. Install the same version everywhere.")

    def _install_sessions(self, addresses: Sequence[str]) -> None:
        session = WorkerSession(
            owner=self._control.owner,
            folder=self._settings.code.folder,
            shipment=self._shipment,
            own_code=OwnCode(self._settings.code, self._settings.package),
            variables=self._settings.variables,
            on_gpu=self._settings.on_gpu,
        )
        conflicts = self._control.on_workers(addresses, session.install)
        self._control.session.note_worker_sessions(list(conflicts))
        refuse_conflicts(conflicts)


def _kind(hardware: WorkerHardware) -> str:
    """Workers of one kind count as alike."""
    kind = f"{hardware.cpu}, {hardware.cores} cores, {hardware.threads} threads per worker"
    return f"{kind}, {hardware.gpu.name}" if hardware.gpu else kind
