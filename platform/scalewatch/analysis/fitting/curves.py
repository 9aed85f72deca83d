"""A fit as curves: what a law, the measurements and perfect scaling give at any count."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.domain.answers.fit import Amdahl, Band, Fit, LawName, Usl
from scalewatch.domain.measured.measurements import Floats, from_unit_time, to_unit_time

Quantity = Literal["measured", "speedup", "efficiency", "cost"]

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


def law_curve(fit: Fit, law: Amdahl | Usl, workers: Floats, quantity: Quantity) -> Curve:
    """The law with its 95% band."""
    beta = law.beta.value if isinstance(law, Usl) else 0.0
    relative = relative_time(workers, law.alpha.value or 0.0, beta or 0.0)
    unit_time = np.exp(law.band.log_t1) * relative
    half_width = _half_width(law.band, workers, relative)
    quick_edge = _as_quantity(fit, unit_time * np.exp(-half_width), workers, quantity)
    slow_edge = _as_quantity(fit, unit_time * np.exp(half_width), workers, quantity)
    return Curve(
        workers=workers,
        value=_as_quantity(fit, unit_time, workers, quantity),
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


def ceiling_speedup(fit: Fit) -> float | None:
    """Amdahl's ceiling on the scale of the speedups, which count from the smallest count measured."""
    if not fit.amdahl or not fit.amdahl.ceiling.value:
        return None
    return float(_baseline_time(fit)[0] / np.exp(fit.amdahl.band.log_t1) * fit.amdahl.ceiling.value)


def trial_values(fit: Fit, workers: Floats, values: Floats, quantity: Quantity) -> Floats:
    return _as_quantity(fit, to_unit_time(values, workers, fit.metric, fit.mode), workers, quantity)


def ideal_values(fit: Fit, workers: Floats, quantity: Quantity) -> Floats:
    """Perfect scaling from the smallest count measured."""
    return _as_quantity(fit, _baseline_time(fit) * fit.points[0].workers / workers, workers, quantity)


def _half_width(band: Band, workers: Floats, relative: Floats) -> Floats:
    """In log time, by the delta method: the spread of (log T1, alpha, beta) times the slopes of log T(N) by them."""
    slopes = np.array([np.ones_like(workers), alpha_term(workers) / relative, beta_term(workers) / relative])
    spread = np.reshape(band.spread, (3, 3)) if band.spread else np.full((3, 3), np.nan)
    squared: Floats = np.einsum("in,ij,jn->n", slopes, spread, slopes)
    return np.sqrt(np.clip(squared, 0, _MOST_HALF_WIDTH**2))


def _baseline_time(fit: Fit) -> Floats:
    """The time per unit of work at the smallest count, as an array of that single number."""
    smallest = fit.points[0]
    return to_unit_time(np.array([smallest.typical.value]), np.array([smallest.workers]), fit.metric, fit.mode)


def _as_quantity(fit: Fit, unit_time: Floats, workers: Floats, quantity: Quantity) -> Floats:
    if quantity == "measured":
        return from_unit_time(unit_time, workers, fit.metric, fit.mode)
    if quantity == "cost":
        # Worker-seconds for a run, or for one unit of a throughput.
        seconds = unit_time * workers if fit.mode == "weak" and fit.metric == "time" else unit_time
        return workers * seconds
    speedup = _baseline_time(fit) / unit_time
    return speedup if quantity == "speedup" else speedup * fit.points[0].workers / workers
