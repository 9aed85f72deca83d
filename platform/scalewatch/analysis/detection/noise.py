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
    # Single trials at a single count have no shape; their noise is left to the spread between sweeps.
    if point_count == 1:
        deviation, is_known = 0.0, False
    elif sweep_count >= _SWEEPS_TO_SHOW_NOISE:
        deviation, is_known = _wavering(curves), True
    else:
        deviation, is_known = _ASSUMED_NOISE, False
    variance = np.full(point_count, max(deviation**2, LEAST_VARIANCE))
    return HistoryNoise(variance=variance, sweep_factors=np.ones(sweep_count), is_known=is_known)


def _from_repeats(curves: Curves) -> HistoryNoise:
    repeated = curves.freedom > 0
    sweep_variance = np.maximum(curves.variance, LEAST_VARIANCE)
    typical = np.quantile(sweep_variance[repeated], _TYPICAL_QUANTILE, axis=0)
    ratio = np.exp(np.log(sweep_variance / typical).mean(1))
    steadied = (curves.freedom * ratio + _POOLED_TRIALS) / (curves.freedom + _POOLED_TRIALS)
    # A sweep that looks quieter than the rest was mostly lucky; one that is noisier counts for less.
    factors = np.maximum(np.maximum(steadied, ratio * _LEAST_OWN_SHARE), 1)
    return HistoryNoise(
        variance=typical,
        sweep_factors=np.where(repeated, factors, _SINGLE_TRIAL_FACTOR),
        is_known=bool(repeated.sum() > 1),
    )


def _wavering(curves: Curves) -> float:
    """A single trial's standard deviation, from how the shape of the curve wavers from sweep to sweep."""
    shapes = curves.log_time - curves.log_time.mean(1, keepdims=True)
    deviation = MAD_TO_DEVIATION * np.median(np.abs(np.diff(shapes, axis=0)))
    # A difference holds the noise of two trials, less the part that went into their curves' means.
    return float(deviation / np.sqrt(2 * (1 - 1 / len(curves.workers))))
