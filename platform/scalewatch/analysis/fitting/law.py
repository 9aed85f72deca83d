"""One law fitted to a batch, with its intervals."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.profile import Interval, Profile
from scalewatch.analysis.fitting.scatter import LEAST_VARIANCE, Scatter, critical
from scalewatch.analysis.fitting.solver import Bounds, dot, minimise, slopes
from scalewatch.domain.measured.measurements import Bools, Floats


@dataclass(frozen=True)
class Law:
    """`misses` are log ratios of measured to fitted time. `spread` is that of `domain.fit.Band`."""

    determined: Bools
    alpha: Interval
    beta: Interval
    peak: Interval
    log_t1: Floats
    spread: Floats
    misses: Floats
    misfit: Scatter
    lacks_fit: Bools


def fit_law(loss: Loss, noise: Scatter, means: Means, bounds: Bounds) -> Law:
    """`noise` is the scatter of the trials, in the loss's terms."""
    parameters = 2 if bounds.beta[1] else 1
    best = minimise(loss, bounds)
    misfit = Scatter(best.squares, np.clip(means.rank - parameters, 0, None))
    lacks_fit = misfit.exceeds(noise)
    variance, freedom = _error(misfit, noise, lacks_fit)
    reach = critical(freedom) ** 2
    determined = means.rank >= parameters
    known = determined & (freedom > 0)
    allowed = np.where(known, reach * variance, LEAST_VARIANCE)

    covariance = allowed[:, None, None] * inverse_information(loss, best.alpha, best.beta, parameters)
    alpha_guess, beta_guess = np.sqrt(covariance[:, 0, 0]), np.sqrt(covariance[:, 1, 1])
    profile = Profile(loss, bounds, best, allowed)
    no_peak = np.full_like(allowed, np.inf)
    intervals = (
        profile.alpha(alpha_guess),
        profile.beta(beta_guess),
        profile.peak(beta_guess) if parameters == 2 else Interval(no_peak, no_peak, no_peak),
    )
    alpha, beta, peak = (
        Interval(one.value, np.where(known, one.low, np.nan), np.where(known, one.high, np.nan)) for one in intervals
    )

    relative = relative_time(loss.workers, best.alpha[:, None], best.beta[:, None])
    log_t1, weights = loss.level(relative)
    shares = weights / weights.sum(1, keepdims=True)
    level = np.maximum(allowed / weights.sum(1), means.level_spread)
    spread = _with_level(covariance, level, shares / relative, loss.workers)
    return Law(
        determined=determined,
        alpha=alpha,
        beta=beta,
        peak=peak,
        log_t1=log_t1,
        spread=np.where(known[:, None, None], spread, np.nan),
        misses=means.log_time - np.log(relative) - log_t1[:, None],
        misfit=misfit,
        lacks_fit=lacks_fit,
    )


def _error(misfit: Scatter, noise: Scatter, lacks_fit: Bools) -> tuple[Floats, Floats]:
    """The variance that intervals rest on, and its degrees of freedom.

    Where the law does not fit, more repeats cannot make it right, so the misfit alone sets the width.
    """
    pooled = Scatter(misfit.squares + noise.squares, misfit.freedom + noise.freedom)
    variance = np.where(lacks_fit, misfit.squares / np.maximum(misfit.freedom, 1), pooled.variance)
    freedom = np.where(lacks_fit, np.minimum(misfit.freedom + 2, pooled.freedom), pooled.freedom)
    return np.maximum(variance, LEAST_VARIANCE), freedom


def inverse_information(loss: Loss, alpha: Floats, beta: Floats, parameters: int) -> Floats:
    _, by_alpha, by_beta = slopes(loss, alpha, beta)
    aa, ab, bb = dot(by_alpha, by_alpha), dot(by_alpha, by_beta), dot(by_beta, by_beta)
    if parameters == 1:
        return divide(np.array([[1.0, 0.0], [0.0, 0.0]]), aa[:, None, None])
    return divide(np.array([[bb, -ab], [-ab, aa]]).transpose(2, 0, 1), (aa * bb - ab**2)[:, None, None])


def _with_level(covariance: Floats, level: Floats, pull: Floats, workers: Floats) -> Floats:
    """Add log T1, which is the curve's mean level less the mean of the law's own terms."""
    change = np.zeros((len(level), 3, 2))
    change[:, 0, 0], change[:, 0, 1] = -dot(pull, alpha_term(workers)), -dot(pull, beta_term(workers))
    change[:, 1:] = np.eye(2)
    spread = change @ covariance @ change.transpose(0, 2, 1)
    spread[:, 0, 0] += level
    return spread
