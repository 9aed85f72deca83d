"""Has an adaptive cluster count a sweep among its load, which it would otherwise take for idle."""

from collections.abc import Callable, Collection
from typing import Any

from distributed import Scheduler


class Adaptivity:
    def __init__(self, scheduler: Scheduler, trial_runs: Callable[[], bool]) -> None:
        self._scheduler = scheduler
        self._trial_runs = trial_runs
        self._own_target = scheduler.adaptive_target
        self.wanted_workers = 0
        # Nothing else tells an adaptive cluster from a fixed one.
        self.was_asked = False

    def target(self, target_duration: Any = None) -> int:
        """In place of the scheduler's `adaptive_target`. Workers that came for a trial's tasks would only be paused."""
        self.was_asked = True
        if self._trial_runs():
            return max(self.wanted_workers, len(self._scheduler.workers))
        return max(self.wanted_workers, int(self._own_target(target_duration)))

    def retirable(self, candidates: list[Any], kept: Collection[str]) -> list[Any]:
        """A job ends with all its workers, so those on the hosts of the `kept` ones stay too."""
        if self._trial_runs():
            return []
        kept_hosts = {worker.host for worker in self._scheduler.workers.values() if worker.address in kept}
        return [worker for worker in candidates if worker.host not in kept_hosts]
