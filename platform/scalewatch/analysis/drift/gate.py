"""Did scaling get worse between two versions?

Two sweeps cannot show how much sweeps differ, and testing a law's parameters on them cries wolf.
So the verdict fits no law: it asks how much speedup was lost, and whether that passes a tolerance.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from scalewatch.analysis.detection.curves import LEAST_VARIANCE, Curves, curves_of
from scalewatch.analysis.fitting.scatter import TINY, critical_at
from scalewatch.domain.answers.drift import ScalingVerdict, SpeedVerdict
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.warning import CodedWarning, WarningCode

# The test of the last count alone is a second chance to cry wolf, so it must be surer by this factor.
_CLIFF_FACTOR = 1.3
# With an interval wider than this either way in log time, finding no change means nothing.
_BLIND_HALF_WIDTH = 0.35
# The noise of a few counts decides, and it is known less well than that of all together.
_FREEDOM_DIVISOR = 3
# That leaves at least this many degrees of freedom, where both versions have them.
_LEAST_FREEDOM = 4
# With a larger mean square of the residuals, in variances, the shape changed in another way than alpha's.
_BENT_MEAN_SQUARE = 4
# Finding no change comes with a warning where a loss of this many tolerances could hide in the noise,
_NOISY_TOLERANCES = 2
# or where the counts are so small that alpha could rise by this much within the tolerance.
_HIDDEN_ALPHA = 0.025
# Keeps an exponential finite.
_LARGEST_LOG = 300

_FEW_POINTS = CodedWarning(
    WarningCode.FEW_POINTS, "The versions share fewer than two worker counts.", "Measure both at the same counts."
)
_FEW_REPEATS = CodedWarning(
    WarningCode.FEW_REPEATS,
    "A version has one trial per count, which cannot tell a change from noise.",
    "Measure it 5 times.",
)

_Verdict = TypeVar("_Verdict", ScalingVerdict, SpeedVerdict)


@dataclass(frozen=True, kw_only=True)
class Difference:
    """What the trials say of two versions. The fields are those of `Comparison`."""

    scaling: ScalingVerdict = ScalingVerdict.UNKNOWN
    speed: SpeedVerdict = SpeedVerdict.UNKNOWN
    speedup_change: Estimate = UNKNOWN
    time_change: Estimate = UNKNOWN
    faster_everywhere: bool = False
    warnings: tuple[CodedWarning, ...] = ()


@dataclass(frozen=True)
class _LogChange:
    """A change of a log time. Above 0 is worse."""

    size: float
    half_width: float
    """Of its 95% interval."""

    def verdict(
        self, limit: float, *, worse: _Verdict, better: _Verdict, same: _Verdict, unknown: _Verdict
    ) -> _Verdict:
        """It counts where it is both significant and past the limit."""
        if abs(self.size) > self.half_width and abs(self.size) > limit:
            return worse if self.size > 0 else better
        return same if self.half_width <= max(_BLIND_HALF_WIDTH, limit) else unknown

    def time_share(self) -> Estimate:
        """The share by which the time changes."""
        return _share(self.size, self.half_width)

    def speedup_share(self) -> Estimate:
        """The share by which the speedup changes."""
        return _share(-self.size, self.half_width)


class _Regression:
    """The change in log time at each count, as a change of speed (the intercept) and a loss of speedup (the slope)."""

    def __init__(self, curves: Curves) -> None:
        old, new = curves.log_time
        point_count = len(curves.workers)
        self.change: Floats = new - old
        self.has_repeats = bool(curves.freedom.all())
        self.variance: Floats = (
            np.maximum(curves.variance.sum(0), LEAST_VARIANCE) if self.has_repeats else np.ones(point_count)
        )
        self._level_variance = curves.level_variance.sum()

        # A single count has no slope.
        design = np.column_stack([np.ones(point_count), _alpha_profile(curves)])[:, :point_count]
        self._covariance = np.linalg.pinv(design.T @ (design / self.variance[:, None]))
        self._coefficients = self._covariance @ design.T @ (self.change / self.variance)
        squared_residuals = (self.change - design @ self._coefficients) ** 2

        if self.has_repeats:
            freedom = _freedom_of_repeats(curves)
            self.is_bent = bool((squared_residuals / self.variance).sum() > _BENT_MEAN_SQUARE * point_count)
        else:
            # Only the residuals show the noise.
            freedom = max(point_count - 2, 0)
            scatter = max(squared_residuals.sum() / max(freedom, 1), LEAST_VARIANCE)
            self.variance = self.variance * scatter
            self._covariance = self._covariance * scatter
            self.is_bent = False
        self.critical = critical_at(freedom)

    def slowdown(self) -> _LogChange:
        """At the smallest count. In a bent curve, the intercept is not that count's change."""
        if self.is_bent:
            return self._with_interval(self.change[0], self.variance[0] + self._level_variance)
        return self._with_interval(self._coefficients[0], self._covariance[0, 0] + self._level_variance)

    def fitted_loss(self) -> _LogChange:
        """Of speedup at the largest count, judged from all counts."""
        return self._with_interval(self._coefficients[1], self._covariance[1, 1])

    def end_to_end_loss(self) -> _LogChange:
        """The same from the smallest and the largest count alone, which shows a new cliff."""
        return self._with_interval(self.change[-1] - self.change[0], self.variance[0] + self.variance[-1])

    def _with_interval(self, size: float, variance: float) -> _LogChange:
        return _LogChange(size, self.critical * np.sqrt(variance))


def difference(old: Measurements, new: Measurements, tolerance: float) -> Difference:
    """Both must have the same counts. `tolerance` is the share of the speedup, or of the time, that is let pass."""
    curves = curves_of([old, new])
    regression = _Regression(curves)
    slowdown = regression.slowdown()
    speed = slowdown.verdict(
        np.log1p(tolerance),
        worse=SpeedVerdict.SLOWER,
        better=SpeedVerdict.FASTER,
        same=SpeedVerdict.SAME,
        unknown=SpeedVerdict.UNKNOWN,
    )
    if len(curves.workers) < 2:
        return Difference(speed=speed, time_change=slowdown.time_share(), warnings=(_FEW_POINTS,))

    loss_limit = -np.log1p(-tolerance)
    scaling, loss = _judge_scaling(regression, loss_limit)
    warnings: tuple[CodedWarning, ...] = ()
    if not regression.has_repeats:
        scaling, warnings = ScalingVerdict.UNKNOWN, (_FEW_REPEATS,)
    elif scaling in (ScalingVerdict.SAME, ScalingVerdict.UNKNOWN):
        warnings = tuple(_what_could_hide(curves, loss, loss_limit))
    reported_loss = regression.end_to_end_loss() if regression.is_bent else loss
    return Difference(
        scaling=scaling,
        speed=speed,
        speedup_change=reported_loss.speedup_share(),
        time_change=slowdown.time_share(),
        faster_everywhere=speed == SpeedVerdict.FASTER and bool((regression.change < 0).all()),
        warnings=warnings,
    )


def _alpha_profile(curves: Curves) -> Floats:
    """What a change of alpha alone would do to each count, from 0 at the smallest to 1 at the largest."""
    speedup = np.exp(-curves.log_time.mean(0) + curves.log_time[:, 0].mean())
    profile = (1 - curves.workers[0] / curves.workers) * speedup
    scaled: Floats = profile / max(profile[-1], TINY)
    return scaled


def _freedom_of_repeats(curves: Curves) -> float:
    """Welch's degrees of freedom for the two versions at the largest count, reduced."""
    variances = np.maximum(curves.variance[:, -1], LEAST_VARIANCE)
    welch = variances.sum() ** 2 / (variances**2 / curves.freedom).sum()
    return float(max(welch / _FREEDOM_DIVISOR, min(curves.freedom.min(), _LEAST_FREEDOM)))


def _judge_scaling(regression: _Regression, loss_limit: float) -> tuple[ScalingVerdict, _LogChange]:
    """The verdict, and the loss that it rests on."""
    loss, cliff = regression.fitted_loss(), regression.end_to_end_loss()
    verdict = loss.verdict(
        loss_limit,
        worse=ScalingVerdict.WORSE,
        better=ScalingVerdict.BETTER,
        same=ScalingVerdict.SAME,
        unknown=ScalingVerdict.UNKNOWN,
    )
    if verdict != ScalingVerdict.WORSE and cliff.size > max(_CLIFF_FACTOR * cliff.half_width, loss_limit):
        return ScalingVerdict.WORSE, cliff
    return verdict, loss


def _share(log_ratio: float, half_width: float) -> Estimate:
    logs = np.clip([log_ratio, log_ratio - half_width, log_ratio + half_width], -_LARGEST_LOG, _LARGEST_LOG)
    return Estimate(*(float(share) if np.isfinite(share) else None for share in np.expm1(logs)))


def _what_could_hide(curves: Curves, loss: _LogChange, loss_limit: float) -> Iterator[CodedWarning]:
    """For a verdict that found no change."""
    worst_loss = loss.size + loss.half_width
    if worst_loss > _NOISY_TOLERANCES * loss_limit:
        message = f"The noise could hide a loss of {-np.expm1(-worst_loss):.0%} of the speedup."
        yield CodedWarning(WarningCode.NOISY, message, "Use more repeats, or a quieter machine.")
    smallest, largest = curves.workers[0], curves.workers[-1]
    old, _ = curves.log_time
    speedup = np.exp(old[0] - old[-1])
    # The rise in alpha that costs the tolerance, at the speedup measured.
    hidden_alpha = np.expm1(loss_limit) / (speedup * max(smallest, 1) * (1 - smallest / largest))
    if hidden_alpha > _HIDDEN_ALPHA:
        message = (
            f"With counts up to {largest:g}, alpha could rise by {hidden_alpha:.2g} and stay within the tolerance."
        )
        yield CodedWarning(WarningCode.SMALL_COUNTS, message, "Measure larger counts, or lower --tolerance.")
