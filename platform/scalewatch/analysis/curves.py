"""A fit as curves: what a law, the measurements and perfect scaling give at any count."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scalewatch.analysis.laws import alpha_term, beta_term, relative_time
from scalewatch.domain.estimate import Estimate
from scalewatch.domain.fit import Amdahl, Fit, Usl
from scalewatch.domain.measurements import Floats, from_unit_time, to_unit_time

Quantity = Literal["measured", "speedup", "efficiency"]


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
    speedup = _baseline(fit) / unit_time
    return speedup if quantity == "speedup" else speedup * fit.points[0].workers / workers
