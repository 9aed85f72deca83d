"""One law fitted to a batch, with its intervals."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.interval import Interval
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.profile import Profile
from scalewatch.analysis.fitting.scatter import LEAST_VARIANCE, Scatter, critical
from scalewatch.analysis.fitting.solver import Bounds, dot, linearise, minimise
from scalewatch.domain.measured.measurements import Bools, Floats

# A misfit has few degrees of freedom, often one, at which Student's t is 12.7. Where it sets the width, it is
# granted this many more.
_EXTRA_MISFIT_FREEDOM = 2


@dataclass(frozen=True)
class FittedLaw:
    """Amdahl's law or the USL. The ends of an interval are NaN where no scatter is left to estimate them from."""

    determined: Bools
    """Whether the counts are enough for the law. Where not, the rest of the row means nothing."""
    alpha: Interval
    beta: Interval
    peak: Interval
    """The count with the least time; infinite without a beta."""
    log_t1: Floats
    """The log of a single worker's time per unit of work."""
    spread: Floats
    """A 3 × 3 matrix per fit, as `Band.spread` describes it."""
    misses: Floats
    """At each count, the log of the measured over the fitted time."""
    misfit: Scatter
    """The scatter of the counts' means around the law."""
    lacks_fit: Bools
    """Whether that is more than the noise explains."""


def fit_law(loss: Loss, noise: Scatter, means: Means, bounds: Bounds) -> FittedLaw:
    """`noise` is the scatter of the trials, in the loss's terms."""
    parameters = 2 if bounds.frees_beta else 1
    determined = means.rank >= parameters
    optimum = minimise(loss, bounds)
    misfit = Scatter(optimum.squares, np.clip(means.rank - parameters, 0, None))
    lacks_fit = misfit.exceeds(noise)

    variance, freedom = _error_variance(misfit, noise, lacks_fit)
    has_interval = determined & (freedom > 0)
    allowed_rise = np.where(has_interval, critical(freedom) ** 2 * variance, LEAST_VARIANCE)
    covariance = allowed_rise[:, None, None] * inverse_information(loss, optimum.alpha, optimum.beta, parameters)
    alpha, beta, peak = _intervals(Profile(loss, bounds, optimum, allowed_rise), covariance)

    relative = relative_time(loss.workers, optimum.alpha[:, None], optimum.beta[:, None])
    log_t1, weights = loss.level(relative)
    shares = weights / weights.sum(1, keepdims=True)
    level_spread = np.maximum(allowed_rise / weights.sum(1), means.level_spread)
    spread = _spread_with_level(covariance, level_spread, shares / relative, loss.workers)
    return FittedLaw(
        determined=determined,
        alpha=alpha.with_ends_where(has_interval),
        beta=beta.with_ends_where(has_interval),
        peak=peak.with_ends_where(has_interval),
        log_t1=log_t1,
        spread=np.where(has_interval[:, None, None], spread, np.nan),
        misses=means.log_time - np.log(relative) - log_t1[:, None],
        misfit=misfit,
        lacks_fit=lacks_fit,
    )


def inverse_information(loss: Loss, alpha: Floats, beta: Floats, parameters: int) -> Floats:
    """The covariance of alpha and beta for a trial variance of 1. With one parameter, beta is held."""
    linear = linearise(loss, alpha, beta)
    if parameters == 1:
        return divide(np.array([[1.0, 0.0], [0.0, 0.0]]), linear.alpha_alpha[:, None, None])
    adjugate = np.array([[linear.beta_beta, -linear.alpha_beta], [-linear.alpha_beta, linear.alpha_alpha]])
    return divide(adjugate.transpose(2, 0, 1), linear.determinant[:, None, None])


def _error_variance(misfit: Scatter, noise: Scatter, lacks_fit: Bools) -> tuple[Floats, Floats]:
    """The variance that intervals rest on, and its degrees of freedom.

    Where the law does not fit, more repeats cannot make it right, so the misfit alone sets the width.
    """
    pooled = Scatter(misfit.squares + noise.squares, misfit.freedom + noise.freedom)
    variance = np.where(lacks_fit, misfit.squares / np.maximum(misfit.freedom, 1), pooled.variance)
    freedom = np.where(lacks_fit, np.minimum(misfit.freedom + _EXTRA_MISFIT_FREEDOM, pooled.freedom), pooled.freedom)
    return np.maximum(variance, LEAST_VARIANCE), freedom


def _intervals(profile: Profile, covariance: Floats) -> tuple[Interval, Interval, Interval]:
    """Of alpha, beta and the peak. The covariance tells the search how wide they roughly are."""
    alpha_guess, beta_guess = np.sqrt(covariance[:, 0, 0]), np.sqrt(covariance[:, 1, 1])
    if profile.bounds.frees_beta:
        peak = profile.peak(beta_guess)
    else:
        endless = np.full(len(covariance), np.inf)
        peak = Interval(endless, endless, endless)
    return profile.alpha(alpha_guess), profile.beta(beta_guess), peak


def _spread_with_level(covariance: Floats, level_spread: Floats, pull: Floats, workers: Floats) -> Floats:
    """The covariance with log T1 added, which is the curve's mean level less the mean of the law's own terms.

    `pull` is how far a change of each count's relative time moves that mean.
    """
    # Rows: log T1, alpha and beta. Columns: their slopes by alpha and by beta.
    slopes = np.zeros((len(level_spread), 3, 2))
    slopes[:, 0, 0] = -dot(pull, alpha_term(workers))
    slopes[:, 0, 1] = -dot(pull, beta_term(workers))
    slopes[:, 1:] = np.eye(2)
    spread = slopes @ covariance @ slopes.transpose(0, 2, 1)
    spread[:, 0, 0] += level_spread
    return spread
