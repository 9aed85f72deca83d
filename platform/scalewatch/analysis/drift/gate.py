"""Did scaling get worse between two versions?

Two sweeps cannot show how much sweeps differ, and testing a law's parameters on them cries wolf.
So the verdict fits no law: it asks how much speedup was lost, and whether that passes a tolerance.
Where there is a history, that shows the noise and the usual curve. Else the repeats of the two versions must.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from scipy import special

from scalewatch.analysis.detection.curves import LEAST_VARIANCE, Curves, curves_of
from scalewatch.analysis.drift.usual import Usual
from scalewatch.analysis.fitting.scatter import TINY, critical_at
from scalewatch.domain.answers.drift import ScalingVerdict
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.warning import CodedWarning, WarningCode

# The share of the speedup, or of the time, whose loss is let pass.
DEFAULT_TOLERANCE = 0.08
# The test of the last count alone is a second chance to cry wolf, so it must be surer by this factor.
_CLIFF_FACTOR = 1.3
# Against a history, whose tails are heavy, a change counts where noise would give it with less than this chance.
_HISTORY_CHANCE = 0.01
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
    "A version has one trial per count, and too short a history to show the noise instead.",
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
    history_sweeps: int = 0


@dataclass(frozen=True)
class _LogChange:
    """A change of a log time. Above 0 is worse."""

    size: float
    half_width: float
    """Of its 95% interval."""
    significant_from: float

    def verdict(
        self, limit: float, *, worse: _Verdict, better: _Verdict, same: _Verdict, unknown: _Verdict
    ) -> _Verdict:
        """It counts where it is both significant and past the limit."""
        if abs(self.size) > self.significant_from and abs(self.size) > limit:
            return worse if self.size > 0 else better
        return same if self.half_width <= max(_BLIND_HALF_WIDTH, limit) else unknown

    def time_share(self) -> Estimate:
        """The share by which the time changes."""
        return _share(self.size, self.half_width)

    def speedup_share(self) -> Estimate:
        """The share by which the speedup changes."""
        return _share(-self.size, self.half_width)


@dataclass(frozen=True, kw_only=True)
class _Changes:
    """From an old curve to a new one."""

    workers: Floats
    old_log_time: Floats
    by_count: Floats
    slowdown: _LogChange
    """At the smallest count."""
    fitted_loss: _LogChange
    """Of speedup at the largest count, judged from all counts."""
    end_to_end_loss: _LogChange
    """The same from the smallest and the largest count alone, which shows a new cliff."""
    is_bent: bool
    """Whether the shape changed in another way than alpha's."""
    noise_is_known: bool


class _Regression:
    """The change in log time at each count, as a change of speed (the intercept) and a loss of speedup (the slope)."""

    def __init__(self, curves: Curves) -> None:
        self._curves = curves
        old, new = curves.log_time
        point_count = len(curves.workers)
        self.change: Floats = new - old
        self.has_repeats = bool(curves.freedom.all())
        self.variance: Floats = (
            np.maximum(curves.variance.sum(0), LEAST_VARIANCE) if self.has_repeats else np.ones(point_count)
        )
        self._level_variance = curves.level_variance.sum()

        # A single count has no slope.
        design = np.column_stack([np.ones(point_count), _alpha_profile(curves.workers, curves.log_time.mean(0))])[
            :, :point_count
        ]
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

    def changes(self) -> _Changes:
        # In a bent curve, the intercept is not the smallest count's change.
        slowdown, variance = (
            (self.change[0], self.variance[0]) if self.is_bent else (self._coefficients[0], self._covariance[0, 0])
        )
        return _Changes(
            workers=self._curves.workers,
            old_log_time=self._curves.log_time[0],
            by_count=self.change,
            slowdown=self._with_interval(slowdown, variance + self._level_variance),
            fitted_loss=self._with_interval(self._coefficients[-1], self._covariance[-1, -1]),
            end_to_end_loss=self._with_interval(self.change[-1] - self.change[0], self.variance[0] + self.variance[-1]),
            is_bent=self.is_bent,
            noise_is_known=self.has_repeats,
        )

    def _with_interval(self, size: float, variance: float) -> _LogChange:
        half_width = self.critical * np.sqrt(variance)
        return _LogChange(size, half_width, significant_from=half_width)


def difference(old: Measurements, new: Measurements, tolerance: float) -> Difference:
    """Both must have the same counts. `tolerance` is the share of the speedup, or of the time, that is let pass."""
    return _judged(_Regression(curves_of([old, new])).changes(), tolerance)


def difference_from_usual(usual: Usual, new: Measurements, tolerance: float) -> Difference:
    """`new` must have the usual curve's counts, of which there are at least two."""
    own = curves_of([new])
    (log_time,), workers = own.log_time, own.workers

    def change(contrast: Floats) -> _LogChange:
        spread = usual.spread(contrast, own.repeats[0], own)
        significant_from = float(special.stdtrit(spread.freedom, 1 - _HISTORY_CHANCE)) * spread.error
        return _LogChange(
            contrast @ log_time - usual.centre(contrast), critical_at(spread.freedom) * spread.error, significant_from
        )

    design = np.column_stack([np.ones(len(workers)), _alpha_profile(workers, usual.log_time)])
    root_weights = 1 / np.sqrt(usual.variance_by_count)
    _, slope = np.linalg.pinv(design * root_weights[:, None]) * root_weights
    smallest, *_, largest = np.eye(len(workers))
    fitted_loss, end_to_end_loss = change(slope), change(largest - smallest)
    bend = change(largest - smallest - slope)
    changes = _Changes(
        workers=workers,
        old_log_time=usual.log_time,
        by_count=log_time - usual.log_time,
        slowdown=change(smallest),
        fitted_loss=fitted_loss,
        end_to_end_loss=end_to_end_loss,
        is_bent=abs(bend.size) > bend.significant_from,
        noise_is_known=True,
    )
    return replace(_judged(changes, tolerance), history_sweeps=usual.sweeps)


def _judged(changes: _Changes, tolerance: float) -> Difference:
    slowdown = changes.slowdown
    speed = slowdown.verdict(
        np.log1p(tolerance),
        worse=SpeedVerdict.SLOWER,
        better=SpeedVerdict.FASTER,
        same=SpeedVerdict.SAME,
        unknown=SpeedVerdict.UNKNOWN,
    )
    if len(changes.workers) < 2:
        return Difference(speed=speed, time_change=slowdown.time_share(), warnings=(_FEW_POINTS,))

    loss_limit = -np.log1p(-tolerance)
    scaling, loss = _judge_scaling(changes, loss_limit)
    warnings: tuple[CodedWarning, ...] = ()
    if not changes.noise_is_known:
        scaling, warnings = ScalingVerdict.UNKNOWN, (_FEW_REPEATS,)
    elif scaling in (ScalingVerdict.SAME, ScalingVerdict.UNKNOWN):
        warnings = tuple(_what_could_hide(changes, loss, loss_limit))
    reported_loss = changes.end_to_end_loss if changes.is_bent else loss
    return Difference(
        scaling=scaling,
        speed=speed,
        speedup_change=reported_loss.speedup_share(),
        time_change=slowdown.time_share(),
        faster_everywhere=speed == SpeedVerdict.FASTER and bool((changes.by_count < 0).all()),
        warnings=warnings,
    )


def _alpha_profile(workers: Floats, log_time: Floats) -> Floats:
    """What a change of alpha alone would do to each count, from 0 at the smallest to 1 at the largest."""
    speedup = np.exp(log_time[0] - log_time)
    profile = (1 - workers[0] / workers) * speedup
    scaled: Floats = profile / max(profile[-1], TINY)
    return scaled


def _freedom_of_repeats(curves: Curves) -> float:
    """Welch's degrees of freedom for the two versions at the largest count, reduced."""
    variances = np.maximum(curves.variance[:, -1], LEAST_VARIANCE)
    welch = variances.sum() ** 2 / (variances**2 / curves.freedom).sum()
    return float(max(welch / _FREEDOM_DIVISOR, min(curves.freedom.min(), _LEAST_FREEDOM)))


def _judge_scaling(changes: _Changes, loss_limit: float) -> tuple[ScalingVerdict, _LogChange]:
    """The verdict, and the loss that it rests on."""
    loss, cliff = changes.fitted_loss, changes.end_to_end_loss
    verdict = loss.verdict(
        loss_limit,
        worse=ScalingVerdict.WORSE,
        better=ScalingVerdict.BETTER,
        same=ScalingVerdict.SAME,
        unknown=ScalingVerdict.UNKNOWN,
    )
    if verdict != ScalingVerdict.WORSE and cliff.size > max(_CLIFF_FACTOR * cliff.significant_from, loss_limit):
        return ScalingVerdict.WORSE, cliff
    return verdict, loss


def _share(log_ratio: float, half_width: float) -> Estimate:
    logs = np.clip([log_ratio, log_ratio - half_width, log_ratio + half_width], -_LARGEST_LOG, _LARGEST_LOG)
    return Estimate(*(float(share) if np.isfinite(share) else None for share in np.expm1(logs)))


def _what_could_hide(changes: _Changes, loss: _LogChange, loss_limit: float) -> Iterator[CodedWarning]:
    """For a verdict that found no change."""
    worst_loss = loss.size + loss.half_width
    if worst_loss > _NOISY_TOLERANCES * loss_limit:
        message = f"The noise could hide a loss of {-np.expm1(-worst_loss):.0%} of the speedup."
        yield CodedWarning(WarningCode.NOISY, message, "Measure with more --repeats, or on a quieter machine.")
    smallest, largest = changes.workers[0], changes.workers[-1]
    speedup = np.exp(changes.old_log_time[0] - changes.old_log_time[-1])
    # The rise in alpha that costs the tolerance, at the speedup measured.
    hidden_alpha = np.expm1(loss_limit) / (speedup * max(smallest, 1) * (1 - smallest / largest))
    if hidden_alpha > _HIDDEN_ALPHA:
        message = (
            f"With counts up to {largest:g}, the serial share could rise by {100 * hidden_alpha:.2g} points unseen."
        )
        yield CodedWarning(WarningCode.SMALL_COUNTS, message, "Measure larger counts, or lower --tolerance.")
