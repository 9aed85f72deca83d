"""Each visit as one number: the log of the time at the largest count over that at the smallest.

A commit that only changes the speed moves both times alike, and so leaves this level where it was.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.measured.visit import Visit

# Noise is taken to follow Student's t with so few degrees of freedom that an outlier decides nothing.
FREEDOM = 4
# A robust mean of few values has about this much more variance than their plain mean.
_ROBUST_COST = 1.2
_REWEIGHTINGS = 3
# For the noise, a difference between two pairs counts as at most this many times the median one.
_MOST_MEDIANS = 4
# Until any visit has two pairs, and the least that is ever believed.
_NOISE_UNSEEN = 0.1
_LEAST_NOISE = 0.005
# Where the bad end only ever timed out, it stands as having lost half of the speedup.
_TIMEOUT_RISE = math.log(2)


@dataclass(frozen=True)
class Levels:
    """Of the visits that ran. A higher level is worse."""

    positions: Ints
    """The commits' places, from 0 at the good end."""
    values: Floats
    variances: Floats
    """From the noise within the visit alone."""
    noise: float
    """The standard deviation of one pair's log ratio."""
    freedom: int
    """With which that is known."""

    @classmethod
    def of(cls, visits: Sequence[Visit], position_of: Mapping[str, int]) -> Self:
        """The good end must have a pair of trials. A commit that timed out gets the bad end's level."""
        ran = [visit for visit in visits if visit.ran]
        ratios = [np.log([largest / smallest for smallest, largest in visit.pairs]) for visit in ran]
        noise = _noise(ratios)
        positions = np.array([position_of[visit.commit] for visit in ran])
        values = np.array([_robust_mean(own, noise) if len(own) else math.nan for own in ratios])
        measured = ~np.isnan(values)
        good, bad = (values[measured & (positions == end)] for end in (0, len(position_of) - 1))
        values[~measured] = np.median(bad) if len(bad) else np.median(good) + _TIMEOUT_RISE
        pairs = np.array([len(own) for own in ratios])
        variances = _ROBUST_COST * noise**2 / np.where(measured, pairs, pairs.max())
        # Of two pairs that disagree, either may be the outlier.
        half_gaps = np.array([np.ptp(own) / 2 if len(own) == 2 else 0 for own in ratios])
        return cls(
            positions=positions,
            values=values,
            variances=np.maximum(variances, half_gaps**2),
            noise=noise,
            freedom=int(np.maximum(pairs - 1, 0).sum()),
        )


def weights_of(squared_errors: Floats) -> Floats:
    """Those with which least squares finds the best fit under Student's t. The errors are in standard deviations."""
    return (FREEDOM + 1) / (FREEDOM + squared_errors)


def _noise(ratios_by_visit: Sequence[Floats]) -> float:
    gaps = np.array([abs(first - second) for own in ratios_by_visit for first, second in combinations(own, 2)])
    if not len(gaps):
        return _NOISE_UNSEEN
    capped = np.minimum(gaps, _MOST_MEDIANS * np.median(gaps))
    return max(math.sqrt((capped**2).mean() / 2), _LEAST_NOISE)


def _robust_mean(values: Floats, noise: float) -> float:
    mean = float(np.median(values))
    for _ in range(_REWEIGHTINGS):
        weights = weights_of(((values - mean) / noise) ** 2)
        mean = float(weights @ values / weights.sum())
    return mean
