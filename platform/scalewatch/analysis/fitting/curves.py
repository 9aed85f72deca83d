"""A fit as curves: what a law, the measurements and perfect scaling give at any count."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Amdahl, Fit, LawName, Usl
from scalewatch.domain.measured.measurements import Floats, from_unit_time, to_unit_time

Quantity = Literal["measured", "speedup", "efficiency", "cost"]


@dataclass(frozen=True, eq=False)
class Curve:
    """`low` and `high` are NaN where the fit has no interval."""

    workers: Floats
    value: Floats
    low: Floats
    high: Floats


def law_curve(fit: Fit, law: Amdahl | Usl, workers: Floats, quantity: Quantity) -> Curve:
    """The law with its 95% band, by the delta method in log time."""
    beta = law.beta.value if isinstance(law, Usl) else 0.0
    relative = relative_time(workers, law.alpha.value or 0.0, beta or 0.0)
    slopes = np.array([np.ones_like(workers), alpha_term(workers) / relative, beta_term(workers) / relative])
    spread = np.reshape(law.band.spread or [np.nan] * 9, (3, 3))
    half_width = np.sqrt(np.clip(np.einsum("in,ij,jn->n", slopes, spread, slopes), 0, 100))
    unit_time = np.exp(law.band.log_t1) * relative
    value, *ends = (
        _shown(fit, unit_time * factor, workers, quantity) for factor in (1, np.exp(-half_width), np.exp(half_width))
    )
    return Curve(workers, value, np.minimum(*ends), np.maximum(*ends))


def law_named(fit: Fit, name: LawName) -> Amdahl | Usl | None:
    """A fit without the USL has Amdahl's law in its place."""
    return (fit.usl if name == "usl" else None) or fit.amdahl


def trials_of(fit: Fit) -> tuple[Floats, Floats]:
    """The count and the value of each."""
    workers = np.repeat([float(point.workers) for point in fit.points], [len(point.values) for point in fit.points])
    return workers, np.concatenate([point.values for point in fit.points])


def residuals(fit: Fit, name: LawName) -> tuple[Floats, Floats]:
    """Each trial's count, and the share by which it lies above the law."""
    (workers, values), law = trials_of(fit), law_named(fit, name)
    return (workers, values / law_curve(fit, law, workers, "measured").value - 1) if law else (workers[:0], values[:0])


def ceiling_speedup(fit: Fit) -> float | None:
    """Amdahl's ceiling on the scale of the speedups, which count from the smallest count measured."""
    if not fit.amdahl or not fit.amdahl.ceiling.value:
        return None
    return float(_baseline(fit)[0] / np.exp(fit.amdahl.band.log_t1) * fit.amdahl.ceiling.value)


def trial_values(fit: Fit, workers: Floats, values: Floats, quantity: Quantity) -> Floats:
    return _shown(fit, to_unit_time(values, workers, fit.metric, fit.mode), workers, quantity)


def ideal_values(fit: Fit, workers: Floats, quantity: Quantity) -> Floats:
    """Perfect scaling from the smallest count measured."""
    return _shown(fit, _baseline(fit) * fit.points[0].workers / workers, workers, quantity)


def _baseline(fit: Fit) -> Floats:
    typical: Estimate = fit.points[0].typical
    return to_unit_time(np.array([typical.value]), np.array([fit.points[0].workers]), fit.metric, fit.mode)


def _shown(fit: Fit, unit_time: Floats, workers: Floats, quantity: Quantity) -> Floats:
    if quantity == "measured":
        return from_unit_time(unit_time, workers, fit.metric, fit.mode)
    if quantity == "cost":
        # Worker-seconds for a run, or for one unit of a throughput.
        return workers * (unit_time * workers if fit.mode == "weak" and fit.metric == "time" else unit_time)
    speedup = _baseline(fit) / unit_time
    return speedup if quantity == "speedup" else speedup * fit.points[0].workers / workers
