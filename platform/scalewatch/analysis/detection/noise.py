"""How noisy the sweeps of a history are, judged from all of them together."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.detection.curves import LEAST_VARIANCE, Curves
from scalewatch.analysis.fitting.scatter import MAD_TO_DEVIATION
from scalewatch.domain.measured.measurements import Floats

# The history's variance is this quantile of its sweeps' own: near the median, so that a few noisy sweeps do not set it.
_TYPICAL_QUANTILE = 0.55
# A sweep's own scatter is steadied with the history's, as if by this many more trials.
_POOLED_TRIALS = 20
# The steadying leaves a noisy sweep at least this share of its own variance.
_LEAST_OWN_SHARE = 0.5
# The mean of repeats is surer than a single trial, whose variance is taken as this many times as large.
_SINGLE_TRIAL_FACTOR = 5
# Without any repeats, it takes this many sweeps to show the noise.
_SWEEPS_TO_SHOW_NOISE = 5
# In a shorter history, a trial's standard deviation is taken as this share of its time.
_ASSUMED_NOISE = 0.05
# In a count's variance, a value counts as at most this many robust deviations, which are taken from this quantile.
_MOST_DEVIATIONS = 3
_CAPPING_QUANTILE = 0.6
# This share of it is that of the median count.
_POOLED_SHARE = 0.25
_REWEIGHTINGS = 3
# The search may raise a variance and never lower it, so it gets only this share of a rough one.
_SINGLE_COUNT_SHARE = 0.5


@dataclass(frozen=True, kw_only=True)
class HistoryNoise:
    variance: Floats
    """For each count, the typical variance of a sweep's mean log time."""
    sweep_factors: Floats
    """For each sweep, its variance as a multiple of that."""
    is_known: bool
    """Whether the data shows its own noise, without which finding nothing means nothing."""


def history_noise(curves: Curves) -> HistoryNoise:
    if curves.freedom.any():
        return _from_repeats(curves)
    sweep_count, point_count = curves.log_time.shape
    is_known = sweep_count >= _SWEEPS_TO_SHOW_NOISE
    # A difference holds the noise of two trials, and a step is in only one of them.
    differences = np.diff(curves.log_time, axis=0) / np.sqrt(2)
    if point_count == 1:
        # In a short history, the noise is left to the spread between sweeps.
        deviation = MAD_TO_DEVIATION * np.median(np.abs(differences)) if is_known else 0.0
        variance = np.array([_SINGLE_COUNT_SHARE * deviation**2])
    else:
        variance = variance_by_count(differences) if is_known else np.full(point_count, _ASSUMED_NOISE**2)
    return HistoryNoise(
        variance=np.maximum(variance, LEAST_VARIANCE), sweep_factors=np.ones(sweep_count), is_known=is_known
    )


def _from_repeats(curves: Curves) -> HistoryNoise:
    repeated = curves.freedom > 0
    # Sweeps are set against each other as if all had the usual repeats, and then weighted by their own.
    relative_repeats = curves.repeats / np.median(curves.repeats[repeated])
    sweep_variance = np.maximum(curves.variance * relative_repeats[:, None], LEAST_VARIANCE)
    typical = np.quantile(sweep_variance[repeated], _TYPICAL_QUANTILE, axis=0)
    ratio = np.exp(np.log(sweep_variance / typical).mean(1))
    steadied = (curves.freedom * ratio + _POOLED_TRIALS) / (curves.freedom + _POOLED_TRIALS)
    # A sweep that looks quieter than the rest was mostly lucky; one that is noisier counts for less.
    factors = np.maximum(np.maximum(steadied, ratio * _LEAST_OWN_SHARE), 1)
    return HistoryNoise(
        variance=typical,
        sweep_factors=np.where(repeated, factors / relative_repeats, _SINGLE_TRIAL_FACTOR),
        is_known=bool(repeated.sum() > 1),
    )


def variance_by_count(deviations: Floats) -> Floats:
    """Of rows of log times about 0, apart from what all counts of a row share. There must be two counts."""
    point_count = deviations.shape[1]
    shapes = deviations - np.median(deviations, axis=1, keepdims=True)
    variance = np.ones(point_count)
    for _ in range(_REWEIGHTINGS):
        limits = _MOST_DEVIATIONS * MAD_TO_DEVIATION * np.quantile(np.abs(shapes), _CAPPING_QUANTILE, axis=0)
        shares = (1 / variance) / (1 / variance).sum()
        own = np.maximum((np.minimum(np.abs(shapes), limits) ** 2).mean(0) / (1 - shares), LEAST_VARIANCE)
        # A count that happened to be quiet must not take all the weight.
        variance = (1 - _POOLED_SHARE) * own + _POOLED_SHARE * np.median(own)
        shapes = deviations - np.average(deviations, axis=1, weights=1 / variance)[:, None]
    return variance
