"""A fit as curves: what a law, the measurements and perfect scaling give at any count."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.domain.answers.fit import Amdahl, Band, Fit, LawName, Usl
from scalewatch.domain.measured.measurements import Floats, from_unit_time, to_unit_time

Quantity = Literal["measured", "speedup", "efficiency", "cost"]

RATIOS: tuple[Quantity, ...] = ("speedup", "efficiency")
"""The quantities that count from a base."""

# A band's half-width in log time is cut off here, so that a law that is hardly determined can still be drawn.
_MOST_HALF_WIDTH = 10


@dataclass(frozen=True, eq=False)
class Curve:
    """A quantity at each of some counts."""

    workers: Floats
    value: Floats
    low: Floats
    """The lower edge of the 95% band; NaN where the fit has no interval."""
    high: Floats
    """The upper edge, likewise."""


@dataclass(frozen=True)
class Base:
    """The point of a fit that its speedup, its efficiency and perfect scaling count from."""

    workers: float
    unit_time: float
    """The time per unit of work there."""
    is_estimated: bool
    """Whether it is the law's value, as the fit has no trial at that count."""


def base_count(fits: Collection[Fit]) -> float:
    """The count from which all these can be compared: the smallest that each has measured.

    Where they share none, it is the first that all have reached, so that no law is followed down to fewer workers
    than it saw. A version without a curve, such as a spot check, has no say.
    """
    curves = [fit for fit in fits if fit.law] or fits
    counts = [{point.workers for point in fit.points} for fit in curves]
    return min(set.intersection(*counts), default=max(map(min, counts)))


def base_at(fit: Fit, workers: float) -> Base | None:
    """None where the fit has neither that count nor a law."""
    count = np.array([float(workers)])
    if point := fit.point_at(workers):
        measured = to_unit_time(np.array([point.typical.value]), count, fit.metric, fit.mode)
        return Base(workers, float(measured[0]), is_estimated=False)
    if law := fit.usl or fit.amdahl:
        return Base(workers, float(np.exp(law.band.log_t1) * _relative_time(law, count)[0]), is_estimated=True)
    return None


def law_curve(fit: Fit, law: Amdahl | Usl, workers: Floats, quantity: Quantity, base: Base | None = None) -> Curve:
    """The law with its 95% band. A speedup or an efficiency needs the `base`."""
    relative = _relative_time(law, workers)
    unit_time = np.exp(law.band.log_t1) * relative
    half_width = _half_width(law.band, workers, relative)
    quick_edge = _as_quantity(fit, unit_time * np.exp(-half_width), workers, quantity, base)
    slow_edge = _as_quantity(fit, unit_time * np.exp(half_width), workers, quantity, base)
    return Curve(
        workers=workers,
        value=_as_quantity(fit, unit_time, workers, quantity, base),
        low=np.minimum(quick_edge, slow_edge),
        high=np.maximum(quick_edge, slow_edge),
    )


def law_named(fit: Fit, name: LawName) -> Amdahl | Usl | None:
    """A fit without the USL has Amdahl's law in its place."""
    return fit.usl if name == "usl" and fit.usl else fit.amdahl


def trials_of(fit: Fit) -> tuple[Floats, Floats]:
    """The count and the value of each."""
    workers = np.repeat([float(point.workers) for point in fit.points], [len(point.values) for point in fit.points])
    return workers, np.concatenate([point.values for point in fit.points])


def residuals(fit: Fit, name: LawName) -> tuple[Floats, Floats]:
    """Each trial's count, and the share by which it lies above the law. Both are empty without a law."""
    law = law_named(fit, name)
    if not law:
        return np.empty(0), np.empty(0)
    workers, values = trials_of(fit)
    return workers, values / law_curve(fit, law, workers, "measured").value - 1


def ceiling_speedup(fit: Fit, base: Base) -> float | None:
    """Amdahl's ceiling on the scale of the speedups over this base."""
    if not fit.amdahl or not fit.amdahl.ceiling.value:
        return None
    return float(base.unit_time / np.exp(fit.amdahl.band.log_t1) * fit.amdahl.ceiling.value)


def trial_values(fit: Fit, workers: Floats, values: Floats, quantity: Quantity, base: Base | None) -> Floats:
    return _as_quantity(fit, to_unit_time(values, workers, fit.metric, fit.mode), workers, quantity, base)


def ideal_values(fit: Fit, workers: Floats, quantity: Quantity, base: Base) -> Floats:
    """Perfect scaling through the base."""
    return _as_quantity(fit, base.unit_time * base.workers / workers, workers, quantity, base)


def _relative_time(law: Amdahl | Usl, workers: Floats) -> Floats:
    beta = law.beta.value if isinstance(law, Usl) else 0.0
    return relative_time(workers, law.alpha.value or 0.0, beta or 0.0)


def _half_width(band: Band, workers: Floats, relative: Floats) -> Floats:
    """In log time, by the delta method: the spread of (log T1, alpha, beta) times the slopes of log T(N) by them."""
    slopes = np.array([np.ones_like(workers), alpha_term(workers) / relative, beta_term(workers) / relative])
    spread = np.reshape(band.spread, (3, 3)) if band.spread else np.full((3, 3), np.nan)
    squared: Floats = np.einsum("in,ij,jn->n", slopes, spread, slopes)
    return np.sqrt(np.clip(squared, 0, _MOST_HALF_WIDTH**2))


def _as_quantity(fit: Fit, unit_time: Floats, workers: Floats, quantity: Quantity, base: Base | None) -> Floats:
    if quantity == "measured":
        return from_unit_time(unit_time, workers, fit.metric, fit.mode)
    if quantity == "cost":
        # Worker-seconds for a run, or for one unit of a throughput.
        seconds = unit_time * workers if fit.mode == "weak" and fit.metric == "time" else unit_time
        return workers * seconds
    if base is None:
        raise ValueError(f"The {quantity} needs a base.")
    speedup = base.unit_time / unit_time
    return speedup if quantity == "speedup" else speedup * base.workers / workers
