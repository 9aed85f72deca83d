"""Fitting measurements without a database."""

from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import Fit, LossName
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.measured.series import Metric, Mode, percentile_of


@checks_arguments
def fit(
    workers: ArrayLike,
    seconds: ArrayLike | None = None,
    *,
    throughput: ArrayLike | None = None,
    mode: Mode = "strong",
    at: ArrayLike | None = (),
    loss: LossName = "log-time",
) -> Fit:
    """Fit Amdahl's law and the USL to one value per trial: its time, or its total throughput.

    A count that was measured several times appears several times in `workers`. Returns the fit, with a
    forecast for each count in `at`.
    """
    if (seconds is None) == (throughput is None):
        raise InputError("Give either seconds or throughput.")
    if mode not in get_args(Mode):
        raise InputError(f"mode must be 'strong' or 'weak', not {mode!r}.")
    counts = _numbers(workers, "workers", limits.LEAST_WORKERS, limits.WORKERS)
    metric: Metric
    if throughput is None:
        metric, unit, values = "time", "s", _numbers(seconds, "seconds", *limits.VALUES)
    else:
        metric, unit, values = "throughput", "1/s", _numbers(throughput, "throughput", *limits.VALUES)
    if len(counts) != len(values):
        raise InputError(f"There are {len(counts)} worker counts but {len(values)} values. Give one per trial.")
    unknown = np.zeros(len(counts), dtype=int)
    measurements = Measurements(
        workers=counts, values=values, sweeps=unknown, rounds=unknown, metric=metric, mode=mode, unit=unit
    )
    return fitted([measurements], at, loss)[0]


def fitted(sets: Sequence[Measurements], at: ArrayLike | None, loss: LossName) -> list[Fit]:
    """A fit for each set of measurements, with forecasts for the counts in `at`."""
    if loss not in get_args(LossName):
        raise InputError(f"loss must be 'log-time' or 'throughput', not {loss!r}.")
    counts = checked_counts(at)
    fits = fit_all(sets, loss)
    if not counts:
        return fits
    if any(percentile_of(fit.metric, fit.unit) for fit in fits):
        raise InputError("A percentile of latency follows no law, so there is no forecast for --at.")
    # Its optimiser takes as long to import as a fit takes to run.
    from scalewatch.analysis.sizing.forecast import with_forecasts

    return [with_forecasts(plain_fit, counts) for plain_fit in fits]


def checked_counts(at: ArrayLike | None) -> list[float]:
    """The worker counts of --at, which may be none, one or several."""
    counts = as_list(at)
    return _numbers(counts, "--at", limits.LEAST_WORKERS, limits.WORKERS).tolist() if counts else []


def _numbers(given: ArrayLike | None, name: str, least: float, most: float) -> Floats:
    """The argument called `name` as a flat array, with every number in the range."""
    try:
        numbers = np.asarray(given, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{name} must be a list of numbers.") from None
    if numbers.ndim != 1 or not len(numbers):
        raise InputError(f"{name} must be a flat list with a number for each trial.")
    in_range = (numbers >= least) & (numbers <= most)
    if not in_range.all():
        index = np.flatnonzero(~in_range)[0]
        raise InputError(f"{name}[{index}] is {numbers[index]:g}. It must be positive, from {least:g} to {most:g}.")
    return numbers
