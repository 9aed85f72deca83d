"""How well a history of estimates is explained by given shifts.

The history is a constant plus shifts, each in one parameter, plus errors. The errors are those
that each sweep knows of, times a factor, plus a variance between sweeps for each parameter.

A `noise` vector holds the log of that factor, and then the log of each parameter's spread between
sweeps. A `design` has the shape (sweeps, parameters, sizes): first each parameter's constant, then the shifts.
"""

from typing import NamedTuple

import numpy as np

from scalewatch.domain.measured.measurements import Floats

# The spreads between sweeps that are tried, as powers of e times the usual, and the width of the log-normal prior.
_LOG_SPREADS = np.arange(-2.0, 4.01, 0.25)
_SPREAD_PRIOR_WIDTH = 0.9
# The same for the factor on the sweeps' own variances, which is never below 1.
_LOG_FACTORS = np.arange(0.0, 3.01, 0.25)
_FACTOR_PRIOR_WIDTH = 0.7
# Keep a matrix invertible where two shifts, or two parameters, cannot be told apart.
_RIDGE = 1e-12
_LEAST_RELATIVE_DETERMINANT = 1e-14

_FACTOR_AXIS = 0
_COFACTOR_SIGNS = np.array([[1, -1], [-1, 1]])


class Solution(NamedTuple):
    sizes: Floats
    """The constants, and then the size of each shift."""
    covariance: Floats
    """Of the sizes."""
    residuals: Floats


class NoiseFit(NamedTuple):
    deviance: float
    """The -2 log likelihood, with the priors on the noise."""
    noise: Floats


class Likelihood:
    """`values` has a row per sweep and `covariance` a matrix per sweep, in units of the usual spread."""

    def __init__(self, values: Floats, covariance: Floats) -> None:
        self._values = values
        self._covariance = covariance
        self._parameter_count = values.shape[1]

    def noise_with_spread(self, log_spread: float) -> Floats:
        """The sweeps' own errors as they are, and the same spread in every parameter."""
        return np.array([0.0, *np.full(self._parameter_count, log_spread)])

    def likeliest_noise(self, design: Floats) -> NoiseFit:
        """Searches an axis at a time: the spreads, the factor, and the spreads again."""
        noise = self.noise_with_spread(0.0)
        spread_axes = range(1, self._parameter_count + 1)
        for axis in (*spread_axes, _FACTOR_AXIS, *spread_axes):
            grid = _LOG_FACTORS if axis == _FACTOR_AXIS else _LOG_SPREADS
            tried = np.repeat(noise[None], len(grid), axis=0)
            tried[:, axis] = grid
            deviances = self._deviances(design, tried)
            noise = tried[deviances.argmin()]
        return NoiseFit(deviances.min(), noise)

    def precision(self, noise: Floats) -> Floats:
        """The inverse covariance of each sweep, for one noise vector or for a stack of them."""
        within_sweeps = np.exp(noise[..., _FACTOR_AXIS, None, None, None]) * self._covariance
        between_sweeps = np.exp(2 * noise[..., None, 1:, None]) * np.eye(self._parameter_count)
        total = within_sweeps + between_sweeps
        # By cofactors, as a general inverse of so many tiny matrices is ten times slower.
        cofactors = total[..., ::-1, ::-1] * _COFACTOR_SIGNS if self._parameter_count == 2 else 1.0
        precision: Floats = cofactors / _determinant(total)[..., None, None]
        return precision

    def solve(self, design: Floats, precision: Floats) -> Solution:
        """Generalised least squares."""
        flat_design = design.reshape(-1, design.shape[-1])
        weighted = (precision @ design).reshape(*precision.shape[:-3], *flat_design.shape)
        normal = flat_design.T @ weighted
        covariance = np.linalg.inv(normal * (1 + _RIDGE * np.eye(flat_design.shape[1])))
        sizes = np.matvec(covariance, self._values.ravel() @ weighted)
        fitted = (sizes @ flat_design.T).reshape(*sizes.shape[:-1], *self._values.shape)
        return Solution(sizes, covariance, self._values - fitted)

    def _deviances(self, design: Floats, noises: Floats) -> Floats:
        """For each row of `noises`."""
        precision = self.precision(noises)
        residuals = self.solve(design, precision).residuals
        squares = (residuals * np.matvec(precision, residuals)).sum((-1, -2))
        log_determinant = np.log(_determinant(precision)).sum(-1)
        factor_prior = (noises[:, _FACTOR_AXIS] / _FACTOR_PRIOR_WIDTH) ** 2
        spread_prior = ((noises[:, 1:] / _SPREAD_PRIOR_WIDTH) ** 2).sum(1)
        deviances: Floats = squares - log_determinant + factor_prior + spread_prior
        return deviances


def _determinant(matrices: Floats) -> Floats:
    """Of symmetric matrices with one or two rows."""
    if matrices.shape[-1] == 1:
        return matrices[..., 0, 0]
    diagonal = matrices[..., 0, 0] * matrices[..., 1, 1]
    return np.maximum(diagonal - matrices[..., 0, 1] ** 2, _LEAST_RELATIVE_DETERMINANT * diagonal)
