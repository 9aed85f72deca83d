"""The curve at a data size that was not measured."""

import dataclasses
from collections.abc import Mapping

import numpy as np
from scipy import optimize

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.measurements import Floats

# Where the data cannot tell how the parallel, the serial and the beta time grow, these powers of
# the size stand in, each with its standard deviation. The interval then widens to match.
_POWERS = np.array([1.0, 0.5, 0.5])
_POWER_DOUBT = np.array([0.3, 0.5, 0.5])
# The half-width, in log time, of what a doubling of the size may bring: caches, memory, the day's machine.
_PER_DOUBLING = 0.08
_DRAWS = 2000


def serial_grows(outlook: Outlook, factor: float) -> Outlook:
    """Everything takes `factor` times as long."""
    basis = dataclasses.replace(outlook.basis, log_time=outlook.basis.log_time + np.log(factor))
    return dataclasses.replace(outlook, basis=basis)


def serial_stays(outlook: Outlook, factor: float, alpha: Estimate) -> Outlook:
    """Only the parallel time grows."""
    basis = outlook.basis

    def change(serial: float) -> Floats:
        parallel = (1 - serial) / basis.workers
        return np.log1p(
            (factor - 1) * parallel / np.maximum(relative_time(basis.workers, serial, basis.beta), parallel + 1e-300)
        )

    total = factor * (1 - basis.alpha) + basis.alpha
    ends = [basis.alpha if end is None else end for end in (alpha.low, alpha.high)]
    grown = dataclasses.replace(
        basis,
        log_time=basis.log_time + change(basis.alpha),
        size_width=np.abs(change(ends[0]) - change(ends[1])) / 2,
        alpha=basis.alpha / total,
        beta=basis.beta / total,
        least_alpha=basis.least_alpha / total,
    )
    peak = Estimate(*(end and max(end * factor**0.5, 1) for end in dataclasses.astuple(outlook.peak)))
    return Outlook(grown, peak, outlook.turns_over)


def at_size(by_size: Mapping[float, Outlook], reference: float, size: float) -> Outlook:
    """Fit T = P s^p / N + S s^q + B s^r (N - 1) over all sizes, and carry the reference's shape to the new one."""
    own = by_size[reference].basis
    bases = [outlook.basis for outlook in by_size.values()]
    workers, log_time, noise = (
        np.concatenate([getattr(basis, name) for basis in bases]) for name in ("workers", "log_time", "half_width")
    )
    sizes = np.concatenate([np.full(len(b.workers), s / reference) for s, b in zip(by_size, bases, strict=True)])
    level = float(np.mean(own.log_time - own.law(own.workers)))
    largest = workers.max()
    # The three times are in units that make each about 1 where it matters.
    units = np.array([1.0, 1 / largest, 1 / largest**2])
    with_beta = len(np.unique(workers)) > 2

    def model(parameters: Floats, counts: Floats, ratio: Floats | float) -> Floats:
        parallel, serial, beta = (parameters[i] * units[i] * ratio ** parameters[3 + i] for i in range(3))
        times: Floats = parallel / counts + serial + with_beta * beta * (counts - 1)
        return level + np.log(np.maximum(times, 1e-300))

    weights = 1 / np.hypot(noise, np.median(noise) + 1e-6)
    weights /= np.sqrt(np.mean(weights**2))

    def residuals(parameters: Floats, scatter: float) -> Floats:
        misses = weights * (model(parameters, workers, sizes) - log_time) / scatter
        return np.concatenate([misses, (parameters[3:] - _POWERS) / _POWER_DOUBT])

    start = np.concatenate([np.array([1 - own.alpha, own.alpha, own.beta]) / units + 1e-3, _POWERS])
    freedom = max(len(workers) - 4 - with_beta, 1)
    scatter = 0.05
    for _ in range(3):
        found = optimize.least_squares(residuals, start, bounds=([0] * 6, [np.inf] * 3 + [3] * 3), args=(scatter,))
        start = found.x
        scatter = max(scatter * float(np.sqrt((found.fun[:-3] ** 2).sum() / freedom)), 1e-4)
    slopes = np.asarray(found.jac)
    covariance = np.linalg.pinv(slopes.T @ slopes) * (critical_at(freedom) / 1.96) ** 2
    draws = np.random.default_rng(0).multivariate_normal(found.x, covariance, _DRAWS, check_valid="ignore")
    draws = np.clip(draws, [1e-9, 0, 0, 0, 0, 0], [np.inf] * 3 + [3] * 3).T

    ratio = size / reference
    centre = model(found.x, own.workers, ratio)
    low, high = np.quantile(model(draws[:, :, None], own.workers, ratio), [0.025, 0.975], axis=0)
    misses = own.log_time - model(found.x, own.workers, 1.0)
    doublings = abs(np.log2(ratio))
    both = np.column_stack([found.x, draws])
    parallel, serial, beta = (both[i] * units[i] * ratio ** both[3 + i] for i in range(3))
    alphas, beta = serial / (parallel + serial), with_beta * beta * (both[2] > 1e-6)
    basis = dataclasses.replace(
        own,
        # The level is the model's, which rests on every size.
        log_time=centre + misses - misses.mean(),
        size_width=np.hypot((high - low) / 2, _PER_DOUBLING * doublings),
        alpha=float(alphas[0]),
        beta=float(beta[0] / (parallel[0] + serial[0])),
        least_alpha=float(np.quantile(alphas, 0.025)),
    )
    with np.errstate(divide="ignore"):
        peaks = np.maximum(np.sqrt(parallel / beta), 1)
    low, high = np.quantile(peaks, [0.025, 0.975], method="nearest")
    ends = (peaks[0], min(low, peaks[0]), max(high, peaks[0]))
    peak = Estimate(*(float(end) if np.isfinite(end) else None for end in ends))
    return Outlook(basis, peak, by_size[reference].turns_over)
