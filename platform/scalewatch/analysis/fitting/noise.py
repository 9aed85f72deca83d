"""How much each trial counts: less where repeats scatter more, and not at all for an outlier.

Noise is a standard deviation in log time. Its tilt is the log of the noise at the largest count over the noise
at the smallest.
"""

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, Groups, divide
from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.domain.measured.measurements import Bools, Floats

# It takes three repeats to tell which one is odd.
LEAST_REPEATS = 3
# Tukey's usual constant: a trial this many standard deviations out has no weight.
_BISQUARE = 4.685
# A noise that few trials have set is often too small. With this many degrees of freedom or fewer, the bisquare's
# reach is doubled; with more, that allowance falls with their square.
_FEW_FREEDOM = 7
# Bisquare weights leave this share of the variance of normal noise.
_VARIANCE_KEPT = 0.83
# With quieter repeats than this, a harmless 2% wobble would be called an outlier.
_LEAST_NOISE = 0.005
# A trial with less weight than this is an outlier, and gets none.
_SET_ASIDE_BELOW = 0.1
# Where more than this share of the repeats disagree, that count is noisy and none of them is an outlier.
_MOST_SET_ASIDE = 0.4
# The weights and the noise depend on each other, and are worked out in turn this many times.
_PASSES = 3

# From the median distance to a standard deviation: 1.48 for normal noise, and more because each median lies on one
# of its own trials.
_MEDIAN_TO_NOISE = 1.9
# Pulls the first tilt, a slope through a few rough points, towards none.
_FIRST_TILT_RIDGE = 0.3

# The tilts that the posterior is worked out on.
_TILTS = np.linspace(-2.0, 3.5, 23)
# The prior, a normal distribution: noise on real clusters mostly grows with N.
_USUAL_TILT = 0.8
_TILT_DEVIATION = 1.6
# A smaller sum of squares is the rounding error of identical repeats, and says nothing of a tilt.
_LEAST_SQUARES = 1e-20


def outlier_weights(batch: Batch) -> Floats:
    """Bisquare weights, 0 for a trial set aside.

    A trial is judged against its own repeats and never against a law, so a real cliff in the
    curve cannot be dismissed as outliers.
    """
    cells = batch.sweeps.cross(batch.counts)
    repeats = cells.per_trial(cells.count())
    judged = repeats >= LEAST_REPEATS
    weights: Floats = np.ones(repeats.shape)
    if not judged.any():
        return weights
    trial_freedom = 1 - 1 / repeats
    reach = _reach(trial_freedom.sum(1, keepdims=True))
    residuals = batch.log_time - cells.per_trial(cells.median(batch.log_time))
    noise = _noise_from_medians(batch, np.abs(residuals), judged)
    for _ in range(_PASSES):
        scaled = residuals / (reach * batch.counts.per_trial(np.maximum(noise, _LEAST_NOISE)))
        weights = np.where(judged, np.clip(1 - scaled**2, 0, None) ** 2, 1.0)
        weights[weights < _SET_ASIDE_BELOW] = 0
        set_aside_in_cell = cells.per_trial(cells.sum((weights == 0).astype(float)))
        weights[set_aside_in_cell > _MOST_SET_ASIDE * repeats] = 1
        residuals = batch.log_time - cells.per_trial(cells.mean(batch.log_time, weights))
        noise = _noise_from_squares(batch, residuals, weights, trial_freedom)
    return weights


def noise_shape(workers: Floats, squares: Floats, freedom: Floats) -> Floats:
    """The relative noise at each count, as a power of N, from the repeats' sums of squares.

    The power is a posterior mean, so few repeats cannot make it extreme. With none, the noise is level.
    """
    position = _log_position(workers)
    total_freedom = freedom.sum(1, keepdims=True)
    # From here on there is a column for each tilt.
    pooled_squares = (squares[:, :, None] * np.exp(-2 * position[:, :, None] * _TILTS)).sum(1)
    tilt_term = -(freedom * position).sum(1, keepdims=True) * _TILTS
    log_likelihood = tilt_term - total_freedom / 2 * np.log(pooled_squares + TINY)
    log_posterior = log_likelihood - ((_TILTS - _USUAL_TILT) / _TILT_DEVIATION) ** 2 / 2
    posterior = np.exp(log_posterior - log_posterior.max(1, keepdims=True))

    tilt = (posterior * _TILTS).sum(1, keepdims=True) / posterior.sum(1, keepdims=True)
    informed = (total_freedom > 0) & (pooled_squares.min(1, keepdims=True) > _LEAST_SQUARES)
    return np.exp(np.where(informed, tilt, 0.0) * position)


def _log_position(workers: Floats) -> Floats:
    """log N, from -0.5 at the smallest count to 0.5 at the largest."""
    logs = np.log(workers / workers[:, :1])
    return divide(logs, logs[:, -1:]) - 0.5


def _reach(freedom: Floats) -> Floats:
    """How many times the noise a trial must lie out to have no weight."""
    allowance: Floats = np.minimum(_FEW_FREEDOM / np.maximum(freedom, 1), 1) ** 2
    return _BISQUARE * (1 + allowance)


def _noise_from_medians(batch: Batch, distance: Floats, judged: Bools) -> Floats:
    """A first noise at each count, which outliers cannot inflate. `distance` is each trial's from its median."""
    position = _log_position(batch.workers)
    repeated = (batch.counts.sum(judged.astype(float)) > 0).astype(float)
    mean_position = divide((repeated * position).sum(1), repeated.sum(1))
    centred = repeated * (position - mean_position[:, None])
    log_distance = np.log(batch.counts.median(distance) + _LEAST_NOISE / 2)
    tilt = (centred * log_distance).sum(1) / ((centred**2).sum(1) + _FIRST_TILT_RIDGE)
    shape = np.exp(tilt[:, None] * position)

    _, median_of_judged = Groups(judged.astype(int), 2).median(distance / batch.counts.per_trial(shape)).T
    noise: Floats = _MEDIAN_TO_NOISE * shape * median_of_judged[:, None]
    return noise


def _noise_from_squares(batch: Batch, residuals: Floats, weights: Floats, trial_freedom: Floats) -> Floats:
    """The noise at each count, from the trials as the bisquare has weighted them."""
    squares = batch.counts.sum(weights * residuals**2)
    freedom = batch.counts.sum(weights * trial_freedom)
    shape = noise_shape(batch.workers, squares, freedom)
    variance = divide((squares / shape**2).sum(1), freedom.sum(1)) / _VARIANCE_KEPT
    noise: Floats = shape * np.sqrt(variance)[:, None]
    return noise
