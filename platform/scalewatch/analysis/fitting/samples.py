"""Estimates from a few repeats of one measurement."""

import math
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.estimate import Estimate


def typical(values: Sequence[float]) -> Estimate:
    """The geometric mean. Where a value is not positive, the median and the range."""
    if min(values) <= 0:
        return Estimate(float(np.median(values)), *((min(values), max(values)) if values[1:] else (None, None)))
    return ratio(values, [1.0])


def ratio(above: Sequence[float], below: Sequence[float]) -> Estimate:
    """Of the geometric means of two independent sets. Its freedom is the smaller set's, which errs on the safe side."""
    logs = [np.log(values) for values in (above, below)]
    middle, repeated = logs[0].mean() - logs[1].mean(), [one for one in logs if len(one) > 1]
    if len(above) < 2:
        return Estimate(math.exp(middle), None, None)
    error = math.sqrt(sum(one.var(ddof=1) / len(one) for one in repeated))
    half = critical_at(min(map(len, repeated)) - 1.0) * error
    return Estimate(*(math.exp(middle + side * min(half, 300)) for side in (0, -1, 1)))


def median_of_nine(values: Sequence[float]) -> Estimate:
    """For peaks, whose samples are skewed. The second and the eighth hold the median 96% of the time."""
    ordered = sorted(values)
    return Estimate(ordered[4], ordered[1], ordered[7])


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
