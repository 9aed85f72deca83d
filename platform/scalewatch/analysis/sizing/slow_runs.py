"""Runs that the fit sets aside. That is right for alpha, but those that recur belong in the chance of a deadline."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.measured.measurements import Floats, Ints, to_unit_time

# A single slow run may be an accident.
_FEWEST_TO_RECUR = 2
# A count's own share is steadied with this many runs at the share of all counts,
_BORROWED_RUNS = 20
# but not lowered where it has this many slow runs itself.
_FEWEST_OF_ITS_OWN = 3
# So many quantiles stand for the slow runs, however many there are.
_MOST_EXCESSES = 16


@dataclass(frozen=True, eq=False)
class SlowRuns:
    workers: Floats
    shares: Floats
    """Of the runs at each of those counts."""
    excesses: Floats
    """How much longer than usual they take, in log time."""
    slow: int
    runs: int

    @classmethod
    def of(cls, fit: Fit) -> Self | None:
        """None where they do not recur."""
        by_count = []
        for point in fit.points:
            logs = np.log(
                to_unit_time(np.array([point.typical.value, *point.outliers]), np.ones(1), fit.metric, fit.mode)
            )
            excesses = logs[1:] - logs[0]
            by_count.append(excesses[excesses > 0])
        workers = np.array([point.workers for point in fit.points], dtype=float)
        return cls.among(workers, by_count, np.array([len(point.values) for point in fit.points]))

    @classmethod
    def among(cls, workers: Floats, by_count: Sequence[Floats], runs: Ints) -> Self | None:
        """From the excesses of each count's slow runs, and its number of runs."""
        slow = np.array([len(excesses) for excesses in by_count])
        if slow.sum() < _FEWEST_TO_RECUR:
            return None
        steadied = (slow + _BORROWED_RUNS * slow.sum() / runs.sum()) / (runs + _BORROWED_RUNS)
        kept = min(slow.sum(), _MOST_EXCESSES)
        return cls(
            workers=workers,
            shares=np.maximum(steadied, np.where(slow >= _FEWEST_OF_ITS_OWN, slow / runs, 0)),
            excesses=np.quantile(np.concatenate(by_count), (np.arange(kept) + 0.5) / kept, method="inverted_cdf"),
            slow=int(slow.sum()),
            runs=int(runs.sum()),
        )

    def share_at(self, workers: Floats) -> Floats:
        shares: Floats = np.interp(np.log(workers), np.log(self.workers), self.shares)
        return shares
