"""What it means for a law to miss the measurements. T1 is eliminated from both losses."""

from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.scatter import Scatter
from scalewatch.domain.measured.measurements import Floats, Ints


class Loss(Protocol):
    """A sum of squared residuals, as a function of the relative times T(N) / T1."""

    @property
    def workers(self) -> Floats: ...

    def residuals(self, relative: Floats) -> Floats: ...

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        """How the residuals change as the relative times move in a direction."""

    def level(self, relative: Floats) -> tuple[Floats, Floats]:
        """The best log T1, and each count's weight in it."""

    def rows(self, chosen: Ints) -> Self: ...


@dataclass(frozen=True)
class LogLoss:
    """Weighted error in log time."""

    workers: Floats
    log_time: Floats
    whiten: Floats
    weights: Floats

    @classmethod
    def of_independent(cls, workers: Floats, log_time: Floats, weights: Floats) -> Self:
        """For means that share one level."""
        centre = np.eye(workers.shape[1]) - (weights / weights.sum(1, keepdims=True))[:, None, :]
        return cls(workers, log_time, np.sqrt(weights)[:, :, None] * centre, weights)

    def residuals(self, relative: Floats) -> Floats:
        return self._whitened(self.log_time - np.log(relative))

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        return self._whitened(-direction / relative)

    def level(self, relative: Floats) -> tuple[Floats, Floats]:
        return (self.weights * (self.log_time - np.log(relative))).sum(1) / self.weights.sum(1), self.weights

    def rows(self, chosen: Ints) -> Self:
        return type(self)(self.workers[chosen], self.log_time[chosen], self.whiten[chosen], self.weights[chosen])

    def _whitened(self, values: Floats) -> Floats:
        whitened: Floats = np.einsum("fij,fj->fi", self.whiten, values)
        return whitened


@dataclass(frozen=True)
class ThroughputLoss:
    """Plain squared error in throughput with one level, as R's `usl` has it. `rates` are in units of `scale`."""

    workers: Floats
    rates: Floats
    trials: Floats
    scale: Floats

    @classmethod
    def of(cls, batch: Batch) -> tuple[Self, Scatter]:
        """The loss, and the scatter of the repeats in its terms."""
        scale = np.exp(-batch.log_time.min(1))
        rates = np.exp(-batch.log_time) / scale[:, None]
        trials = batch.counts.count()
        means = batch.counts.sum(rates) / trials
        repeats = Scatter(((rates - batch.counts.per_trial(means)) ** 2).sum(1), (trials - 1).sum(1))
        return cls(batch.workers, means, trials, scale), repeats

    def residuals(self, relative: Floats) -> Floats:
        return np.sqrt(self.trials) * (self.rates - self._best(self.rates, relative) / relative)

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        change = self._best(self.rates, relative) * direction / relative**2
        return np.sqrt(self.trials) * (change - self._best(change, relative) / relative)

    def level(self, relative: Floats) -> tuple[Floats, Floats]:
        single = self._best(self.rates, relative)
        return -np.log(single[:, 0] * self.scale), self.trials * (single / relative) ** 2

    def rows(self, chosen: Ints) -> Self:
        return type(self)(self.workers[chosen], self.rates[chosen], self.trials[chosen], self.scale[chosen])

    def _best(self, rates: Floats, relative: Floats) -> Floats:
        """The single-worker rate at which the curve comes nearest to these rates."""
        above = (self.trials * rates / relative).sum(1, keepdims=True)
        best: Floats = above / (self.trials / relative**2).sum(1, keepdims=True)
        return best
