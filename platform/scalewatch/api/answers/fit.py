"""Fitting measurements without a database."""

from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import Fit, LossName
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.measured.series import Metric, Mode


def fit(
    workers: ArrayLike,
    seconds: ArrayLike | None = None,
    *,
    throughput: ArrayLike | None = None,
    mode: Mode = "strong",
    at: Sequence[float] = (),
    loss: LossName = "log-time",
) -> Fit:
    """Fit Amdahl's law and the USL to one value per trial: its time, or its total throughput.

    A count that was measured several times appears several times in `workers`. The fit has a
    forecast for each count in `at`.
    """
    if (seconds is None) == (throughput is None):
        raise InputError("Give either seconds or throughput.")
    if mode not in get_args(Mode):
        raise InputError(f"mode must be 'strong' or 'weak', not {mode!r}.")
    timed = throughput is None
    counts = _numbers(workers, "workers", limits.LEAST_WORKERS, limits.WORKERS)
    values = _numbers(seconds if timed else throughput, "seconds" if timed else "throughput", *limits.VALUES)
    if len(counts) != len(values):
        raise InputError(f"There are {len(counts)} worker counts but {len(values)} values. Give one per trial.")
    unknown = np.zeros(len(counts), dtype=int)
    metric: Metric = "time" if timed else "throughput"
    return fitted([Measurements(counts, values, unknown, unknown, metric, mode, "s" if timed else "1/s")], at, loss)[0]


def fitted(sets: Sequence[Measurements], at: Sequence[float], loss: LossName) -> list[Fit]:
    if loss not in get_args(LossName):
        raise InputError(f"loss must be 'log-time' or 'throughput', not {loss!r}.")
    counts = checked_counts(at)
    if not counts:
        return fit_all(sets, loss)
    # Its optimiser takes as long to import as a fit takes to run.
    from scalewatch.analysis.sizing.forecast import with_forecasts

    return [with_forecasts(one, counts) for one in fit_all(sets, loss)]


def checked_counts(at: Sequence[float]) -> list[float]:
    counts = as_list(at)
    return _numbers(counts, "--at", limits.LEAST_WORKERS, limits.WORKERS).tolist() if counts else []


def _numbers(given: ArrayLike | None, name: str, least: float, most: float) -> Floats:
    try:
        numbers = np.asarray(given, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{name} must be a list of numbers.") from None
    if numbers.ndim != 1 or not len(numbers):
        raise InputError(f"{name} must be a flat list with a number for each trial.")
    if len(bad := np.flatnonzero(~((numbers >= least) & (numbers <= most)))):
        raise InputError(f"{name}[{bad[0]}] is {numbers[bad[0]]:g}. It must be positive, from {least:g} to {most:g}.")
    return numbers
