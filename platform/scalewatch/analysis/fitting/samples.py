"""Estimates from a few repeats of one measurement."""

import math
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.interval import MOST_LOG_HALF_WIDTH
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.estimate import Estimate


def typical(values: Sequence[float]) -> Estimate:
    """The geometric mean. Where a value is not positive, the median and the range."""
    if min(values) <= 0:
        median = float(np.median(values))
        return Estimate(median, min(values), max(values)) if len(values) > 1 else Estimate(median, None, None)
    return ratio(values, [1.0])


def ratio(above: Sequence[float], below: Sequence[float]) -> Estimate:
    """Of the geometric means of two independent sets. Its freedom is the smaller set's, which errs on the safe side."""
    logs_above, logs_below = np.log(above), np.log(below)
    log_ratio = logs_above.mean() - logs_below.mean()
    if len(above) < 2:
        return Estimate(math.exp(log_ratio), None, None)
    repeated = [logs for logs in (logs_above, logs_below) if len(logs) > 1]
    standard_error = math.sqrt(sum(logs.var(ddof=1) / len(logs) for logs in repeated))
    freedom = min(len(logs) for logs in repeated) - 1.0
    half_width = min(critical_at(freedom) * standard_error, MOST_LOG_HALF_WIDTH)
    return Estimate(math.exp(log_ratio), math.exp(log_ratio - half_width), math.exp(log_ratio + half_width))


def median_of_nine(values: Sequence[float]) -> Estimate:
    """For peaks, whose samples are skewed. The second and the eighth hold the median 96% of the time."""
    ordered = sorted(values)
    return Estimate(value=ordered[4], low=ordered[1], high=ordered[7])


def quotient(above: Estimate, below: Estimate) -> Estimate:
    """Of independent positive estimates, adding their errors on each side in squares."""
    assert above.value is not None
    assert below.value is not None
    value = above.value / below.value
    if not (above.low and above.high and below.low and below.high):
        return Estimate(value, None, None)
    down = math.hypot(math.log(above.value / above.low), math.log(below.high / below.value))
    up = math.hypot(math.log(above.high / above.value), math.log(below.value / below.low))
    return Estimate(value, value * math.exp(-down), value * math.exp(up))
