"""What one run of a bisection may spend, and what the rest of it should take."""

import time

from scalewatch.domain.measured.trial import Trial, TrialKind


class BudgetSpentError(Exception):
    """No further trial may start."""


class Budget:
    """In worker-seconds, as an experiment's `budget`. The time between trials counts as one worker's."""

    def __init__(self, worker_seconds: float | None) -> None:
        self._limit = worker_seconds
        self._began = time.monotonic()
        # What the trials cost beyond the time that passed.
        self._of_further_workers = 0.0
        self._timed_trials = 0

    def charge(self, trial: Trial) -> None:
        self._of_further_workers += max(trial.worker_seconds - trial.held_seconds, 0)
        self._timed_trials += trial.planned.kind == TrialKind.TIMED and not trial.discarded

    def left(self) -> float | None:
        """None without a limit. Raises BudgetSpentError where nothing is."""
        if self._limit is None:
            return None
        if (left := self._limit - self._spent()) <= 0:
            raise BudgetSpentError
        return left

    def check_affords(self, trials: int) -> None:
        """So many more timed ones, at what those so far cost with all around them."""
        left = self.left()
        if left and self._timed_trials and trials * self._spent() / self._timed_trials > left:
            raise BudgetSpentError

    def seconds_for(self, trials: int) -> float | None:
        """On the clock. None until a trial has been timed."""
        return trials * (time.monotonic() - self._began) / self._timed_trials if self._timed_trials else None

    def _spent(self) -> float:
        return time.monotonic() - self._began + self._of_further_workers
