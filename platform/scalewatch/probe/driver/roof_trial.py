"""Holds the workers as a trial does, and measures their roofs."""

from ..messages.readings import CpuRoofs, RateSamples
from ..messages.replies import Roofs
from ..messages.requests import MeasureRoofs
from ..messages.settings import Hook
from ..worker import roofs
from .measurement import DriverContext, Measurement
from .trial import Trial


class RoofMeasurement(Measurement):
    """It runs none of the user's code."""

    def __init__(self, request: MeasureRoofs, context: DriverContext) -> None:
        super().__init__(request.trial, context)
        self._with_cpu = request.cpu

    def _has(self, hook: Hook) -> bool:
        return False

    def _time_workload(self, trial: Trial) -> None:
        with self._own_step():
            self._report.roofs = Roofs(cpu=self._of_cpu() if self._with_cpu else None, gpus=self._of_gpus())

    def _of_cpu(self) -> CpuRoofs:
        (samples,) = self._control.on_workers(self._report.workers[:1], roofs.of_cpu).values()
        return samples

    def _of_gpus(self) -> list[RateSamples]:
        worker_by_gpu = {self._cluster.pool.gpu_of(address): address for address in self._report.workers}
        addresses = [address for gpu, address in worker_by_gpu.items() if gpu]
        # One after the other, as they may share the way from the host.
        return [self._control.on_workers([address], roofs.of_gpu)[address] for address in addresses]
