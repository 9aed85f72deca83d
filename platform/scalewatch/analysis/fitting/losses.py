"""What it means for a law to miss the measurements. T1 is eliminated from both losses."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

import numpy as np

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.scatter import Scatter
from scalewatch.domain.measured.measurements import Floats, Ints


class Level(NamedTuple):
    """How high a curve of a given shape lies."""

    log_t1: Floats
    """The log T1 at which it comes nearest to the measurements."""
    weights: Floats
    """Each count's weight in that."""


class Loss(Protocol):
    """A sum of squared residuals, as a function of the relative times T(N) / T1."""

    @property
    def workers(self) -> Floats: ...

    def residuals(self, relative: Floats) -> Floats: ...

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        """How the residuals change as the relative times move in a direction."""

    def level(self, relative: Floats) -> Level: ...

    def rows(self, chosen: Ints) -> Self:
        """The loss of only these fits."""


@dataclass(frozen=True)
class LogLoss:
    """Weighted error in log time."""

    workers: Floats
    log_time: Floats
    """The mean at each count."""
    whiten: Floats
    """Turns misses in log time into residuals, as `Means.whiten` does."""
    weights: Floats
    """Of each count's mean."""

    @classmethod
    def of_independent(cls, workers: Floats, log_time: Floats, weights: Floats) -> Self:
        """For means that share one level."""
        shares = weights / weights.sum(1, keepdims=True)
        subtract_mean = np.eye(workers.shape[1]) - shares[:, None, :]
        whiten = np.sqrt(weights)[:, :, None] * subtract_mean
        return cls(workers=workers, log_time=log_time, whiten=whiten, weights=weights)

    def residuals(self, relative: Floats) -> Floats:
        return self._whitened(self.log_time - np.log(relative))

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        return self._whitened(-direction / relative)

    def level(self, relative: Floats) -> Level:
        log_t1 = (self.weights * (self.log_time - np.log(relative))).sum(1) / self.weights.sum(1)
        return Level(log_t1, self.weights)

    def rows(self, chosen: Ints) -> Self:
        return type(self)(
            workers=self.workers[chosen],
            log_time=self.log_time[chosen],
            whiten=self.whiten[chosen],
            weights=self.weights[chosen],
        )

    def _whitened(self, values: Floats) -> Floats:
        whitened: Floats = np.einsum("fij,fj->fi", self.whiten, values)
        return whitened


@dataclass(frozen=True)
class ThroughputLoss:
    """Plain squared error in throughput with one level, as R's `usl` has it."""

    workers: Floats
    rates: Floats
    """The mean throughput at each count, in units of `scale`."""
    trials: Floats
    """The number of trials at each count."""
    scale: Floats
    """The highest throughput of any trial, in units of work per second."""

    @classmethod
    def of(cls, batch: Batch) -> tuple[Self, Scatter]:
        """The loss, and the scatter of the repeats in its terms."""
        scale = np.exp(-batch.log_time.min(1))
        trial_rates = np.exp(-batch.log_time) / scale[:, None]
        trials = batch.counts.count()
        rates = batch.counts.sum(trial_rates) / trials
        deviations = trial_rates - batch.counts.per_trial(rates)
        repeats = Scatter(squares=(deviations**2).sum(1), freedom=(trials - 1).sum(1))
        return cls(workers=batch.workers, rates=rates, trials=trials, scale=scale), repeats

    def residuals(self, relative: Floats) -> Floats:
        return np.sqrt(self.trials) * (self.rates - self._single_worker_rate(self.rates, relative) / relative)

    def slope(self, relative: Floats, direction: Floats) -> Floats:
        change = self._single_worker_rate(self.rates, relative) * direction / relative**2
        return np.sqrt(self.trials) * (change - self._single_worker_rate(change, relative) / relative)

    def level(self, relative: Floats) -> Level:
        rate = self._single_worker_rate(self.rates, relative)
        return Level(log_t1=-np.log(rate[:, 0] * self.scale), weights=self.trials * (rate / relative) ** 2)

    def rows(self, chosen: Ints) -> Self:
        return type(self)(
            workers=self.workers[chosen], rates=self.rates[chosen], trials=self.trials[chosen], scale=self.scale[chosen]
        )

    def _single_worker_rate(self, rates: Floats, relative: Floats) -> Floats:
        """That at which the curve comes nearest to these rates."""
        numerator = (self.trials * rates / relative).sum(1, keepdims=True)
        rate: Floats = numerator / (self.trials / relative**2).sum(1, keepdims=True)
        return rate
