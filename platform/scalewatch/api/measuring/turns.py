"""Versions whose code differs, on a cluster that can hold only one of them at a time."""

from collections.abc import Collection

from scalewatch.domain.measured.sweep import ProvisionedWorkers
from scalewatch.domain.measured.trial import PlannedTrial, Trial
from scalewatch.runner.runner import Runner


class TakingTurns:
    """Measures as its runner does, once the others have left the cluster."""

    def __init__(self, runner: Runner, among: Collection[Runner]) -> None:
        self._runner = runner
        self._others = [other for other in among if other is not runner]

    def clear_the_way(self) -> None:
        for other in self._others:
            if other.running:
                other.close()

    def provide(self, workers: int) -> ProvisionedWorkers:
        self.clear_the_way()
        return self._runner.provide(workers)

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None) -> Trial:
        return self._runner.measure(planned, version, size, allowed)
