"""What it means for a law to miss the measurements. T1 is eliminated from both losses."""

from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np

from scalewatch.domain.measurements import Floats, Ints


class Loss(Protocol):
    """A sum of squared residuals, as a function of the relative times T(N) / T1."""

    @property
    def workers(self) -> Floats: ...

    def residuals(self, relative: Floats) -> Floats: ...

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        """How the residuals change as the relative times move in a direction."""

    def rows(self, chosen: Ints) -> Self: ...


@dataclass(frozen=True)
class LogLoss:
    """Weighted error in log time."""

    workers: Floats
    log_time: Floats
    whiten: Floats

    @classmethod
    def of_independent(cls, workers: Floats, log_time: Floats, weights: Floats) -> Self:
        """For means that share one level."""
        centre = np.eye(workers.shape[1]) - (weights / weights.sum(1, keepdims=True))[:, None, :]
        return cls(workers, log_time, np.sqrt(weights)[:, :, None] * centre)

    def residuals(self, relative: Floats) -> Floats:
        return self._whitened(self.log_time - np.log(relative))

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        return self._whitened(-direction / relative)

    def rows(self, chosen: Ints) -> Self:
        return type(self)(self.workers[chosen], self.log_time[chosen], self.whiten[chosen])

    def _whitened(self, values: Floats) -> Floats:
        whitened: Floats = np.einsum("fij,fj->fi", self.whiten, values)
        return whitened
