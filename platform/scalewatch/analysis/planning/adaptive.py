"""Which count to repeat next, so that alpha is known soonest for the least worker time."""

from collections.abc import Mapping

import numpy as np

from scalewatch.analysis.fitting.batch import batches
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.means import count_means
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.trial import StopReason

# With fewer, a sweep would stop on a lucky run of quiet trials, and the interval would cover too little.
_LEAST_FREEDOM = 15


def next_count(measured: Measurements, costs: Mapping[int, float], precision: float) -> int | StopReason:
    """The count to run, or why there is none. `costs` are a trial's worker-seconds at each count left to choose."""
    (fit,) = fit_all([measured])
    alpha = fit.alpha
    if alpha and _is_precise(alpha, precision, _freedom(measured, has_beta=fit.usl is not None)):
        return StopReason.PRECISE
    if not costs:
        return StopReason.IMPRECISE
    if not alpha or alpha.value is None:
        return min(costs, key=lambda count: costs[count])
    beta = (fit.usl.beta.value or 0.0) if fit.usl else None
    gains = _gains(measured, alpha.value, beta)
    return max(costs, key=lambda count: gains.get(count, 0.0) / costs[count])


def _freedom(measured: Measurements, *, has_beta: bool) -> int:
    """The trials, less a level for each round and the law's parameters."""
    parameters = 2 if has_beta else 1
    return len(measured.values) - len(np.unique(measured.rounds)) - parameters


def _is_precise(alpha: Estimate, precision: float, freedom: int) -> bool:
    if alpha.low is None or alpha.high is None:
        return False
    return alpha.high - alpha.low <= 2 * precision and freedom >= _LEAST_FREEDOM


def _gains(measured: Measurements, alpha: float, beta: float | None) -> dict[float, float]:
    """By count, what a further trial takes off the variance of alpha in the linearised fit. Amdahl's has no beta."""
    ((_, batch),) = batches([measured])
    means = count_means(batch)
    (workers,), (weights,), (noise,) = batch.workers, means.count_weights, means.noise_shape

    # The slopes of the log time at each count: by log T1, by alpha, and by beta.
    relative = relative_time(workers, alpha, beta or 0.0)
    terms = [relative, alpha_term(workers)]
    if beta is not None:
        terms.append(beta_term(workers))
    slopes = np.column_stack(terms) / relative[:, None]

    covariance = np.linalg.pinv((slopes * weights[:, None]).T @ slopes)
    _, covariance_with_alpha, *_ = covariance
    variance_of_fit = ((slopes @ covariance) * slopes).sum(1)
    gains = (slopes @ covariance_with_alpha) ** 2 / (noise**2 + variance_of_fit)
    return dict(zip(workers.tolist(), gains, strict=True))
