"""Holds the workers as a trial does, and measures their roofs."""

from ..worker import roofs
from .trial import Measurement, Trial


class RoofMeasurement(Measurement):
    def _hooks(self) -> set[str]:
        return set()

    def _timed(self, trial: Trial) -> None:
        control, pool = self._control, self._cluster.pool
        with self._own_step():
            first = self._chosen[0]
            found = control.on_workers([first], roofs.of_cpu)[first] if self._request["roofs"]["cpu"] else {}
            one_each = {pool.gpu_of(address): address for address in self._chosen}
            # One after the other, as they may share the way from the host.
            gpus = [control.on_workers([address], roofs.of_gpu)[address] for gpu, address in one_each.items() if gpu]
            self._reply["roofs"] = {**found, "gpus": gpus}
