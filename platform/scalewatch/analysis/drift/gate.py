"""Did scaling get worse between two versions?

Two sweeps cannot show how much sweeps differ, and testing a law's parameters on them cries wolf.
So the verdict fits no law: it asks how much speedup was lost, and whether that passes a tolerance.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.drift.curves import LEAST_VARIANCE, Curves, curves_of, free_parameters
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.domain.answers.drift import ScalingVerdict, SpeedVerdict
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.warning import CodedWarning, WarningCode

# The test of the last count alone is a second chance to cry wolf, so it must be surer.
_CLIFF = 1.3
# With an interval wider than this in log time, finding no change means nothing.
_BLIND = 0.35


@dataclass(frozen=True)
class Difference:
    """The fields are those of `domain.drift.Comparison`."""

    scaling: ScalingVerdict = ScalingVerdict.UNKNOWN
    speed: SpeedVerdict = SpeedVerdict.UNKNOWN
    speedup_change: Estimate = UNKNOWN
    time_change: Estimate = UNKNOWN
    alpha_change: Estimate = UNKNOWN
    beta_change: Estimate = UNKNOWN
    faster_everywhere: bool = False
    warnings: tuple[CodedWarning, ...] = ()


def difference(old: Measurements, new: Measurements, tolerance: float) -> Difference:
    """Both must have the same counts."""
    curves = curves_of([old, new])
    workers, change = curves.workers, curves.log_time[1] - curves.log_time[0]
    repeated = bool(curves.freedom.all())
    variance = np.maximum(curves.variance.sum(0), LEAST_VARIANCE) if repeated else np.ones(len(workers))

    # What a change of alpha alone would do to each count, from 0 at the smallest to 1 at the largest.
    shape = (1 - workers[0] / workers) * np.exp(-curves.log_time.mean(0) + curves.log_time[:, 0].mean())
    design = np.column_stack([np.ones(len(workers)), shape / max(shape[-1], 1e-300)])[:, : len(workers)]
    inverse = np.linalg.pinv(design.T @ (design / variance[:, None]))
    sizes = inverse @ design.T @ (change / variance)
    if repeated:
        shares = np.maximum(curves.variance[:, -1], LEAST_VARIANCE)
        # The noise of a few counts decides, and it is known less well than that of all together.
        freedom = max(shares.sum() ** 2 / (shares**2 / curves.freedom).sum() / 3, min(curves.freedom.min(), 4))
    else:
        freedom = max(len(workers) - 2, 0)
        scatter = max(((change - design @ sizes) ** 2).sum() / max(freedom, 1), LEAST_VARIANCE)
        variance, inverse = variance * scatter, inverse * scatter
    reach = critical_at(freedom)
    # Where the shape changed in another way than alpha's, the intercept is not the smallest count's change.
    bent = repeated and ((change - design @ sizes) ** 2 / variance).sum() > 4 * len(workers)
    shift, shift_variance = (change[0], variance[0]) if bent else (sizes[0], inverse[0, 0])
    shift_width = reach * np.sqrt(shift_variance + curves.level_variance.sum())
    limit = -np.log1p(-tolerance)
    speed: dict[int | None, SpeedVerdict] = {
        1: SpeedVerdict.SLOWER,
        -1: SpeedVerdict.FASTER,
        0: SpeedVerdict.SAME,
        None: SpeedVerdict.UNKNOWN,
    }
    of_speed = speed[_verdict(shift, shift_width, np.log1p(tolerance))]
    everywhere = bool((change < 0).all() and of_speed == SpeedVerdict.FASTER)
    if len(workers) < 2:
        return Difference(speed=of_speed, time_change=_share(shift, shift_width), warnings=(_FEW_POINTS,))

    loss, width = sizes[1], reach * np.sqrt(inverse[1, 1])
    cliff, cliff_width = change[-1] - change[0], reach * np.sqrt(variance[0] + variance[-1])
    verdict = _verdict(loss, width, limit)
    if verdict != 1 and cliff > max(_CLIFF * cliff_width, limit):
        verdict, loss, width = 1, cliff, cliff_width
    scaling: dict[int | None, ScalingVerdict] = {
        1: ScalingVerdict.WORSE,
        -1: ScalingVerdict.BETTER,
        0: ScalingVerdict.SAME,
        None: ScalingVerdict.UNKNOWN,
    }
    alpha, beta = _parameter_changes(curves, variance, reach)
    return Difference(
        scaling=scaling[verdict] if repeated else ScalingVerdict.UNKNOWN,
        speed=of_speed,
        speedup_change=_share(-cliff, cliff_width) if bent else _share(-loss, width),
        time_change=_share(shift, shift_width),
        alpha_change=alpha,
        beta_change=beta,
        faster_everywhere=everywhere,
        warnings=tuple(_doubts(curves, verdict, loss + width, limit)) if repeated else (_FEW_REPEATS,),
    )


_FEW_POINTS = CodedWarning(
    WarningCode.FEW_POINTS, "The versions share fewer than two worker counts.", "Measure both at the same counts."
)
_FEW_REPEATS = CodedWarning(
    WarningCode.FEW_REPEATS,
    "A version has one trial per count, which cannot tell a change from noise.",
    "Measure it 5 times.",
)


def _verdict(size: float, width: float, limit: float) -> int | None:
    """The sign of a change that is both significant and past the limit."""
    if abs(size) > width and abs(size) > limit:
        return int(np.sign(size))
    return 0 if width <= max(_BLIND, limit) else None


def _share(log_ratio: float, width: float) -> Estimate:
    ends = np.expm1(np.clip([log_ratio, log_ratio - width, log_ratio + width], -300, 300))
    return Estimate(*(float(end) if np.isfinite(end) else None for end in ends))


def _parameter_changes(curves: Curves, variance: Floats, reach: float) -> list[Estimate]:
    parameters = free_parameters(curves, variance)
    changes = parameters.values[1] - parameters.values[0]
    # `variance` is that of both versions together.
    widths = reach * np.sqrt(np.diagonal(parameters.covariance.mean(0)))
    estimates = [
        Estimate(change, *((change - width, change + width) if np.isfinite(width) else (None, None)))
        for change, width in zip(changes.tolist(), widths.tolist(), strict=True)
    ]
    return [*estimates, UNKNOWN][:2]


def _doubts(curves: Curves, verdict: int | None, worst_loss: float, limit: float) -> Iterator[CodedWarning]:
    if not verdict and worst_loss > 2 * limit:
        message = f"The noise could hide a loss of {-np.expm1(-worst_loss):.0%} of the speedup."
        yield CodedWarning(WarningCode.NOISY, message, "Use more repeats, or a quieter machine.")
    first, last = curves.workers[0], curves.workers[-1]
    speedup = np.exp(curves.log_time[0, 0] - curves.log_time[0, -1])
    # The rise in alpha that costs the tolerance, at the speedup measured.
    hidden = np.expm1(limit) / (speedup * max(first, 1) * (1 - first / last))
    if not verdict and hidden > 0.025:
        message = f"With counts up to {last:g}, alpha could rise by {hidden:.2g} and stay within the tolerance."
        yield CodedWarning(WarningCode.SMALL_COUNTS, message, "Measure larger counts, or lower --tolerance.")
