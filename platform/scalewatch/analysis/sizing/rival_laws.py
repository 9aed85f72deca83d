"""Four ways in which a curve may go on past its last count."""

import numpy as np
from scipy import optimize

from scalewatch.analysis.fitting.scatter import TINY
from scalewatch.domain.measured.measurements import Floats

# A model needs a count per parameter, so those with a third term need this many.
_COUNTS_FOR_A_THIRD_TERM = 3
# Whatever made the last step superlinear does not go on: ahead, time falls at most as this power of N.
_PERFECT_POWER = -1.0
# Far counts keep this much weight, so that they can still determine what the near ones leave open.
_LEAST_WEIGHT = 1e-12


def rival_curves(
    workers: Floats, log_time: Floats, weights: Floats, wanted: Floats, edge: float
) -> tuple[Floats, Floats]:
    """Log times at the counts measured and at those wanted, with a row for each model.

    The models are Amdahl's law, the USL, Amdahl's law with a log N term, and a power law. Counts are taken as
    multiples of `edge`, the last one measured.
    """
    ratios = np.concatenate([workers, wanted]) / edge
    root_weights = np.sqrt(np.maximum(weights, _LEAST_WEIGHT))
    amdahl = [1 / ratios, np.ones_like(ratios)]
    models = [amdahl]
    if len(workers) >= _COUNTS_FOR_A_THIRD_TERM:
        models += [[*amdahl, ratios], [*amdahl, np.log1p(ratios * edge)]]
    sums = [_sum_of_terms(np.array(terms).T, log_time, root_weights) for terms in models]
    curves = np.array([*sums, _power_law(ratios, log_time, root_weights)])
    return curves[:, : len(workers)], curves[:, len(workers) :]


def _sum_of_terms(terms: Floats, log_time: Floats, root_weights: Floats) -> Floats:
    """The time as a sum of the columns, none negative, fitted by relative error on the first rows."""
    measured = terms[: len(log_time)]
    amounts, _ = optimize.nnls(measured * (root_weights / np.exp(log_time))[:, None], root_weights)
    curve: Floats = np.log(np.maximum(terms @ amounts, TINY))
    return curve


def _power_law(ratios: Floats, log_time: Floats, root_weights: Floats) -> Floats:
    logs = np.log(ratios)
    measured = np.array([logs, np.ones_like(logs)]).T[: len(log_time)]
    (power, level), *_ = np.linalg.lstsq(measured * root_weights[:, None], log_time * root_weights)
    is_measured = np.arange(len(ratios)) < len(log_time)
    curve: Floats = np.where(is_measured, power, max(power, _PERFECT_POWER)) * logs + level
    return curve
