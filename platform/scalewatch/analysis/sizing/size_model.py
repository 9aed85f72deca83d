"""T = P s^p / N + S s^q + B s^r (N − 1), fitted over several data sizes s.

Its parameters are an array of six: the amounts P, S and B of the parallel, the serial and the beta time, and then
their powers p, q and r. Further axes hold several sets of them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import optimize

from scalewatch.analysis.fitting.scatter import TINY, critical_at
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.domain.measured.measurements import Floats

# Where the data cannot tell how the parallel, the serial and the beta time grow, these powers of
# the size stand in, each with its standard deviation. The interval then widens to match.
_USUAL_POWERS = np.array([1.0, 0.5, 0.5])
_POWER_DEVIATIONS = np.array([0.3, 0.5, 0.5])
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
        _, _, beta_amount = parameters[_AMOUNTS]
        return parts._replace(beta=np.where(self.has_beta & (beta_amount > _NEGLIGIBLE_BETA), parts.beta, 0.0))

    def _parts(self, parameters: Floats, ratio: Floats | float) -> TimeParts:
        terms = zip(parameters[_AMOUNTS], self.units, parameters[_POWERS], strict=True)
        return TimeParts(*(amount * unit * ratio**power for amount, unit, power in terms))


class SizeFit(NamedTuple):
    model: SizeModel
    best: Floats
    """The parameters that fit best."""
    draws: Floats
    """Others that the data allows, a column for each."""


def fit_size_model(by_size: Mapping[float, Basis], reference: float) -> SizeFit:
    workers = np.concatenate([basis.workers for basis in by_size.values()])
    log_time = np.concatenate([basis.log_time for basis in by_size.values()])
    ratios = np.concatenate([np.full(len(basis.workers), size / reference) for size, basis in by_size.items()])
    weights = _weights(np.concatenate([basis.half_width for basis in by_size.values()]))
    model = _model_for(by_size[reference], workers)

    def residuals(parameters: Floats, scatter: float) -> Floats:
        """Those of the points, and then those of the powers."""
        misses = weights * (model.log_time(parameters, workers, ratios) - log_time) / scatter
        return np.concatenate([misses, (parameters[_POWERS] - _USUAL_POWERS) / _POWER_DEVIATIONS])

    # The usual powers hold the others, so about this many parameters are spent on the points.
    parameters_spent = 5 if model.has_beta else 4
    freedom = max(len(workers) - parameters_spent, 1)
    best, scatter = _start(model, by_size[reference]), _FIRST_SCATTER
    for _ in range(_PASSES):
        solution = optimize.least_squares(residuals, best, bounds=(_LOWER_BOUNDS, _UPPER_BOUNDS), args=(scatter,))
        best = solution.x
        scaled_misses = solution.fun[: len(workers)]
        scatter = max(scatter * float(np.sqrt((scaled_misses**2).sum() / freedom)), _LEAST_SCATTER)
    return SizeFit(model, best, _draws(best, np.asarray(solution.jac), freedom))


def _model_for(reference: Basis, workers: Floats) -> SizeModel:
    largest = workers.max()
    return SizeModel(
        log_t1=float(np.mean(reference.log_time - reference.law(reference.workers))),
        units=np.array([1.0, 1 / largest, 1 / largest**2]),
        has_beta=len(np.unique(workers)) >= _LEAST_COUNTS_FOR_BETA,
    )


def _weights(noise: Floats) -> Floats:
    """With a mean square of 1. The median noise is added, so that no point rules by the luck of quiet repeats."""
    weights = 1 / np.hypot(noise, np.median(noise) + _LEAST_NOISE)
    normalised: Floats = weights / np.sqrt(np.mean(weights**2))
    return normalised


def _start(model: SizeModel, reference: Basis) -> Floats:
    amounts = np.array([1 - reference.alpha, reference.alpha, reference.beta]) / model.units
    return np.concatenate([amounts + _START_MARGIN, _USUAL_POWERS])


def _draws(best: Floats, slopes: Floats, freedom: int) -> Floats:
    """The seed is fixed, so that the same trials give the same answer."""
    covariance = np.linalg.pinv(slopes.T @ slopes) * (critical_at(freedom) / _NORMAL_CRITICAL) ** 2
    draws = np.random.default_rng(0).multivariate_normal(best, covariance, _DRAWS, check_valid="ignore")
    return np.clip(draws, [_LEAST_PARALLEL, *_LOWER_BOUNDS[1:]], _UPPER_BOUNDS).T
