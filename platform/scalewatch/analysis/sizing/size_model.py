"""T = P s^p / N + S s^q + B s^r (N − 1), fitted over several data sizes s.

Its parameters are an array of six: the amounts P, S and B of the parallel, the serial and the beta time, and then
their powers p, q and r. Further axes hold several sets of them.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import optimize

from scalewatch.analysis.fitting.scatter import TINY, critical_at
from scalewatch.domain.measured.measurements import Floats

# Where the data cannot tell how the parallel, the serial and the beta time grow, these powers of
# the size stand in, each with its standard deviation. The interval then widens to match.
# Parallel work must at least read its data, and often sorts it. Serial time lies between fixed and proportional.
_USUAL_POWERS = np.array([1.05, 0.5, 0.5])
_POWER_DEVIATIONS = np.array([0.1, 0.35, 0.5])
# No time shrinks with more data, or grows faster than this power of it.
_MOST_POWER = 3
# With fewer distinct counts, a beta cannot be told from the other two times.
_LEAST_COUNTS_FOR_BETA = 3
# A smaller amount of beta time is the optimiser's way of saying none, and gives no peak.
_NEGLIGIBLE_BETA = 1e-6
# A draw keeps this much parallel time, so that its alpha and its peak are defined.
_LEAST_PARALLEL = 1e-9
# The amounts start this far inside their bound at 0.
_START_MARGIN = 1e-3
# Keeps the weights finite where repeats are identical.
_LEAST_NOISE = 1e-6
# The scatter of the points, in log time, weighs them against the usual powers. It is found along with the fit:
# from this start, in this many passes, and never below this floor.
_FIRST_SCATTER = 0.05
_PASSES = 3
_LEAST_SCATTER = 1e-4
# Intervals come from this many normal draws, widened from the normal's 95% point to Student's.
_DRAWS = 2000
_NORMAL_CRITICAL = 1.96

_AMOUNTS, _POWERS = slice(0, 3), slice(3, 6)
_BETA_AMOUNT = 2
_LOWER_BOUNDS = np.zeros(6)
_UPPER_BOUNDS = np.array([np.inf, np.inf, np.inf, _MOST_POWER, _MOST_POWER, _MOST_POWER])


class TimeParts(NamedTuple):
    """P s^p, S s^q and B s^r, as multiples of T1 at the reference size."""

    parallel: Floats
    serial: Floats
    beta: Floats


@dataclass(frozen=True, eq=False)
class SizeModel:
    """The formula, without its parameters. A `ratio` is a size over the reference size."""

    log_t1: float
    """At the reference size."""
    units: Floats
    """Of the three amounts, such that each is about 1 where it matters."""
    has_beta: bool
    """Whether the counts are enough for a beta time."""

    def log_time(self, parameters: Floats, workers: Floats, ratio: Floats | float) -> Floats:
        parts = self._parts(parameters, ratio)
        time = parts.parallel / workers + parts.serial
        if self.has_beta:
            time = time + parts.beta * (workers - 1)
        return self.log_t1 + np.log(np.maximum(time, TINY))

    def significant_parts(self, parameters: Floats, ratio: float) -> TimeParts:
        """With a beta time of 0 where it is negligible, or not in the model."""
        parts = self._parts(parameters, ratio)
        beta_amount = parameters[_BETA_AMOUNT]
        return parts._replace(beta=np.where(self.has_beta & (beta_amount > _NEGLIGIBLE_BETA), parts.beta, 0.0))

    def _parts(self, parameters: Floats, ratio: Floats | float) -> TimeParts:
        terms = zip(parameters[_AMOUNTS], self.units, parameters[_POWERS], strict=True)
        return TimeParts(*(amount * unit * ratio**power for amount, unit, power in terms))


class SizedTimes(NamedTuple):
    """Each array has an item for each point."""

    workers: Floats
    ratios: Floats
    log_time: Floats
    noise: Floats
    """In any unit, as only their proportions count."""


class SizeFit(NamedTuple):
    model: SizeModel
    best: Floats
    """The parameters that fit best."""
    draws: Floats
    """Others that the data allows, a column for each."""
    scatter: float
    """Of a point about the model, in log time."""
    freedom: int


def fit_size_model(times: SizedTimes, *, may_have_beta: bool = True, robust: bool = False) -> SizeFit:
    """With `robust`, points that lie far off pull less."""
    workers, ratios, log_time, noise = times
    weights = _weights(noise)
    has_beta = may_have_beta and len(np.unique(workers)) >= _LEAST_COUNTS_FOR_BETA
    model, best = _model_and_start(times, has_beta)

    def residuals(parameters: Floats, scatter: float) -> Floats:
        """Those of the points, and then those of the powers."""
        misses = weights * (model.log_time(parameters, workers, ratios) - log_time) / scatter
        # Without a beta time, nothing else would hold its amount in place.
        unused = [] if has_beta else [parameters[_BETA_AMOUNT]]
        return np.concatenate([misses, (parameters[_POWERS] - _USUAL_POWERS) / _POWER_DEVIATIONS, unused])

    # The usual powers hold the others, so about this many parameters are spent on the points.
    parameters_spent = 5 if has_beta else 4
    freedom = max(len(workers) - parameters_spent, 1)
    scatter, bounds = _FIRST_SCATTER, (_LOWER_BOUNDS, _UPPER_BOUNDS)
    for _ in range(1 if robust else _PASSES):
        solution = optimize.least_squares(
            residuals, best, bounds=bounds, loss="soft_l1" if robust else "linear", args=(scatter,)
        )
        best = solution.x
        scaled_misses = solution.fun[: len(workers)]
        scatter = max(scatter * float(np.sqrt((scaled_misses**2).sum() / freedom)), _LEAST_SCATTER)
    return SizeFit(model, best, _draws(best, np.asarray(solution.jac), freedom), scatter, freedom)


def _model_and_start(times: SizedTimes, has_beta: bool) -> tuple[SizeModel, Floats]:
    """The start has the usual powers, and the amounts that fit best with them."""
    workers, ratios, log_time, _ = times
    terms = np.column_stack([1 / workers, np.ones_like(workers), (workers - 1) * has_beta])
    relative_terms = terms * ratios[:, None] ** _USUAL_POWERS / np.exp(log_time - log_time.mean())[:, None]
    amounts, _ = optimize.nnls(relative_terms, np.ones_like(workers))
    t1 = max(amounts[:2].sum(), amounts.max())
    units = np.array([1.0, 1 / workers.max(), 1 / workers.max() ** 2])
    model = SizeModel(float(np.log(t1) + log_time.mean()), units, has_beta)
    return model, np.concatenate([amounts / t1 / units + _START_MARGIN, _USUAL_POWERS])


def _weights(noise: Floats) -> Floats:
    """With a mean square of 1. The median noise is added, so that no point rules by the luck of quiet repeats."""
    weights = 1 / np.hypot(noise, np.median(noise) + _LEAST_NOISE)
    normalised: Floats = weights / np.sqrt(np.mean(weights**2))
    return normalised


def _draws(best: Floats, slopes: Floats, freedom: int) -> Floats:
    """The seed is fixed, so that the same trials give the same answer."""
    covariance = np.linalg.pinv(slopes.T @ slopes) * (critical_at(freedom) / _NORMAL_CRITICAL) ** 2
    draws = np.random.default_rng(0).multivariate_normal(best, covariance, _DRAWS, check_valid="ignore")
    return np.clip(draws, [_LEAST_PARALLEL, *_LOWER_BOUNDS[1:]], _UPPER_BOUNDS).T
