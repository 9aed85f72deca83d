"""Which count to repeat next, so that alpha is known soonest for the least worker time."""

from collections.abc import Mapping

import numpy as np

from scalewatch.analysis.fitting.batch import batches
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.means import count_means
from scalewatch.domain.measured.measurements import Measurements

# With fewer, a sweep would stop on a lucky run of quiet trials, and the interval would cover too little.
LEAST_FREEDOM = 15


def next_count(measured: Measurements, costs: Mapping[int, float], precision: float) -> tuple[int | None, bool]:
    """The count to run, and whether alpha is known well enough. `costs` are those of the counts left to choose."""
    (fit,) = fit_all([measured])
    law = fit.usl or fit.amdahl
    if not law or law.alpha.value is None:
        return min(costs, key=costs.__getitem__, default=None), False
    parameters = 3 if fit.usl else 2
    freedom = len(measured.values) - len(set(measured.rounds.tolist())) - (parameters - 1)
    low, high = law.alpha.low, law.alpha.high
    if low is not None and high is not None and high - low <= 2 * precision and freedom >= LEAST_FREEDOM:
        return None, True

    ((_, batch),) = batches([measured])
    means, workers = count_means(batch), batch.workers[0]
    relative = relative_time(workers, law.alpha.value, (fit.usl.beta.value or 0.0) if fit.usl else 0.0)
    slopes = np.column_stack([relative, alpha_term(workers), beta_term(workers)])[:, :parameters] / relative[:, None]
    covariance = np.linalg.pinv((slopes * means.count_weights[0][:, None]).T @ slopes)
    # What one more trial takes off the variance of alpha.
    leverage = ((slopes @ covariance) * slopes).sum(1)
    gains = dict(
        zip(workers.tolist(), (slopes @ covariance[1]) ** 2 / (means.noise_shape[0] ** 2 + leverage), strict=True)
    )
    return max(costs, key=lambda count: gains.get(count, 0.0) / costs[count], default=None), False
