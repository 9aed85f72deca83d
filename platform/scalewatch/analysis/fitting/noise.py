"""How much each trial counts: less where repeats scatter more, and not at all for an outlier."""

import numpy as np

from scalewatch.analysis.fitting.batch import Batch, Groups, divide
from scalewatch.domain.measured.measurements import Floats

_BISQUARE = 4.685
# Bisquare weights leave this share of the variance of normal noise.
_VARIANCE_KEPT = 0.83
# With quieter repeats than this, a harmless 2% wobble would be called an outlier.
_LEAST_NOISE = 0.005
_SET_ASIDE_BELOW = 0.1
_MOST_SET_ASIDE = 0.4
# A tilt is the log of the noise at the largest count over the noise at the smallest.
_TILTS = np.linspace(-2.0, 3.5, 23)
# Noise on real clusters mostly grows with N.
_USUAL_TILT, _TILT_PRIOR = 0.8, 1.6


def outlier_weights(batch: Batch) -> Floats:
    """Bisquare weights, 0 for a trial set aside.

    A trial is judged against its own repeats and never against a law, so a real cliff in the
    curve cannot be dismissed as outliers. It takes three repeats to tell which one is odd.
    """
    cells = batch.sweeps.cross(batch.counts)
    repeats = cells.per_trial(cells.count())
    judged = repeats >= 3
    weights = np.ones(repeats.shape)
    if not judged.any():
        return weights
    place = _place(batch.workers)
    residuals = batch.log_time - cells.per_trial(cells.median(batch.log_time))
    noise = _first_noise(batch, np.abs(residuals), Groups(judged.astype(int), 2), place)
    # A noise that few trials have set is often too small.
    reach = _BISQUARE * (1 + np.minimum(7 / np.maximum((1 - 1 / repeats).sum(1, keepdims=True), 1), 1) ** 2)
    for _ in range(3):
        scaled = residuals / (reach * batch.counts.per_trial(np.maximum(noise, _LEAST_NOISE)))
        weights = np.where(judged, np.clip(1 - scaled**2, 0, None) ** 2, 1.0)
        weights[weights < _SET_ASIDE_BELOW] = 0
        # Where many repeats disagree, that count is noisy and none of them is an outlier.
        weights[cells.per_trial(cells.sum(1.0 * (weights == 0))) > _MOST_SET_ASIDE * repeats] = 1
        residuals = batch.log_time - cells.per_trial(cells.mean(batch.log_time, weights))
        squares = batch.counts.sum(weights * residuals**2)
        freedom = batch.counts.sum(weights * (1 - 1 / repeats))
        shape = noise_shape(batch.workers, squares, freedom)
        variance = divide((squares / shape**2).sum(1), freedom.sum(1)) / _VARIANCE_KEPT
        noise = shape * np.sqrt(variance)[:, None]
    return weights


def noise_shape(workers: Floats, squares: Floats, freedom: Floats) -> Floats:
    """The relative noise at each count, as a power of N, from the repeats' sums of squares.

    The power is a posterior mean, so few repeats cannot make it extreme. With none, the noise is level.
    """
    place = _place(workers)
    pooled = (squares[:, :, None] * np.exp(-2 * place[:, :, None] * _TILTS)).sum(1)
    total = freedom.sum(1, keepdims=True)
    likelihood = -(freedom * place).sum(1, keepdims=True) * _TILTS - total / 2 * np.log(pooled + 1e-300)
    informed = (total > 0) & (pooled.min(1, keepdims=True) > 1e-20)
    posterior = likelihood - ((_TILTS - _USUAL_TILT) / _TILT_PRIOR) ** 2 / 2
    posterior = np.exp(posterior - posterior.max(1, keepdims=True))
    tilt = (posterior * _TILTS).sum(1, keepdims=True) / posterior.sum(1, keepdims=True)
    return np.exp(np.where(informed, tilt, 0.0) * place)


def _place(workers: Floats) -> Floats:
    """log N, from -0.5 at the smallest count to 0.5 at the largest."""
    logs = np.log(workers / workers[:, :1])
    return divide(logs, logs[:, -1:]) - 0.5


def _first_noise(batch: Batch, distance: Floats, judged: Groups, place: Floats) -> Floats:
    """A start from medians, which outliers cannot inflate."""
    repeated = 1.0 * (batch.counts.sum(1.0 * judged.index) > 0)
    centred = repeated * (place - divide((repeated * place).sum(1), repeated.sum(1))[:, None])
    spread = np.log(batch.counts.median(distance) + _LEAST_NOISE / 2)
    # The added 0.3 pulls the slope of so few rough points towards none.
    tilt = (centred * spread).sum(1) / ((centred**2).sum(1) + 0.3)
    shape = np.exp(tilt[:, None] * place)
    # 1.48 for normal noise, and more because each median lies on one of its own trials.
    noise: Floats = 1.9 * shape * judged.median(distance / batch.counts.per_trial(shape))[:, 1:]
    return noise
