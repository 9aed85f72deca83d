"""Gauss-Newton for alpha and beta within bounds."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.domain.measured.measurements import Bools, Floats

# A fit that has not settled after this many steps, or that this many halvings of a step do not better, stays put.
_STEPS = 100
_HALVINGS = 25
# A rise of the loss by this share plus this amount is rounding error, and does not make a step worse.
_ROUNDING_SHARE = 1e-9
_ROUNDING_AMOUNT = 1e-24
# A fit has settled once a step gains no more than this share of the loss plus this amount.
_SETTLED_SHARE = 1e-11
_SETTLED_AMOUNT = 1e-26
# A term with less than this share of the time at the largest count is rounding error. Left in, it would give a peak
# at a million workers.
_NEGLIGIBLE_SHARE = 1e-9


@dataclass(frozen=True)
class Bounds:
    """The least and the most that alpha and beta may be."""

    alpha: tuple[float, float]
    beta: tuple[float, float]

    @property
    def frees_beta(self) -> bool:
        """Whether beta is fitted, and not held at 0."""
        _, most = self.beta
        return most != 0


AMDAHL = Bounds(alpha=(0.0, 1.0), beta=(0.0, 0.0))
# Beta has no upper bound in the law, but the search needs an edge.
USL = Bounds(alpha=(0.0, 1.0), beta=(0.0, 1000.0))
# An efficiency above 1 takes a negative alpha.
SUPERLINEAR = Bounds(alpha=(-1.0, 1.0), beta=USL.beta)


@dataclass(frozen=True)
class Optimum:
    """The best parameters known for each fit."""

    alpha: Floats
    beta: Floats
    squares: Floats
    """The loss there."""


@dataclass(frozen=True)
class Linearised:
    """The normal equations at a point, with residuals r and their slopes a by alpha and b by beta."""

    alpha_alpha: Floats
    """a · a"""
    alpha_beta: Floats
    """a · b"""
    beta_beta: Floats
    """b · b"""
    pull_alpha: Floats
    """−a · r"""
    pull_beta: Floats
    """−b · r"""

    @property
    def determinant(self) -> Floats:
        return self.alpha_alpha * self.beta_beta - self.alpha_beta**2

    def best_step(self) -> tuple[Floats, Floats]:
        """Of alpha and of beta, with both free."""
        return (
            divide(self.beta_beta * self.pull_alpha - self.alpha_beta * self.pull_beta, self.determinant),
            divide(self.alpha_alpha * self.pull_beta - self.alpha_beta * self.pull_alpha, self.determinant),
        )

    def best_alpha_step(self, beta_step: Floats) -> Floats:
        return divide(self.pull_alpha - self.alpha_beta * beta_step, self.alpha_alpha)

    def best_beta_step(self, alpha_step: Floats) -> Floats:
        return divide(self.pull_beta - self.alpha_beta * alpha_step, self.beta_beta)

    def change_of_loss(self, alpha_step: Floats, beta_step: Floats) -> Floats:
        return (
            self.alpha_alpha * alpha_step**2
            + 2 * self.alpha_beta * alpha_step * beta_step
            + self.beta_beta * beta_step**2
            - 2 * (self.pull_alpha * alpha_step + self.pull_beta * beta_step)
        )


def dot(left: Floats, right: Floats) -> Floats:
    """Row by row."""
    products: Floats = np.einsum("fi,fi->f", left, right)
    return products


def squares(loss: Loss, relative: Floats) -> Floats:
    """The loss, which is infinite where the law would give a time that is not positive."""
    possible = relative.min(1) > 0
    residuals = loss.residuals(np.where(possible[:, None], relative, 1.0))
    return np.where(possible, dot(residuals, residuals), np.inf)


def linearise(loss: Loss, alpha: Floats, beta: Floats) -> Linearised:
    relative = relative_time(loss.workers, alpha[:, None], beta[:, None])
    residuals = loss.residuals(relative)
    by_alpha = loss.slope(relative, alpha_term(loss.workers))
    by_beta = loss.slope(relative, beta_term(loss.workers))
    return Linearised(
        alpha_alpha=dot(by_alpha, by_alpha),
        alpha_beta=dot(by_alpha, by_beta),
        beta_beta=dot(by_beta, by_beta),
        pull_alpha=-dot(by_alpha, residuals),
        pull_beta=-dot(by_beta, residuals),
    )


def minimise(loss: Loss, bounds: Bounds) -> Optimum:
    best = _start(loss, bounds)
    rows = np.arange(len(best.alpha))
    for _ in range(_STEPS):
        before = Optimum(best.alpha[rows], best.beta[rows], best.squares[rows])
        after, accepted = _step(loss.rows(rows), before, bounds)
        moved = rows[accepted]
        best.alpha[moved] = after.alpha[accepted]
        best.beta[moved] = after.beta[accepted]
        best.squares[moved] = after.squares[accepted]
        unsettled = before.squares - after.squares > _SETTLED_SHARE * before.squares + _SETTLED_AMOUNT
        rows = rows[accepted & unsettled]
        if not len(rows):
            break
    return _without_negligible_terms(loss, best)


def _squares_at(loss: Loss, alpha: Floats, beta: Floats) -> Floats:
    return squares(loss, relative_time(loss.workers, alpha[:, None], beta[:, None]))


def _start(loss: Loss, bounds: Bounds) -> Optimum:
    """The best of a few curves that bend nowhere, or at the largest, a middle or the smallest count."""
    smallest, largest = np.maximum(loss.workers[:, 0], 2), np.maximum(loss.workers[:, -1], 2)
    zero = np.zeros(len(largest))
    # A curve bends at about N = 1 / alpha, and at N = 1 / √beta.
    bends = [zero, 1 / largest, 1 / np.sqrt(smallest * largest), 1 / smallest]
    betas = [bend**2 for bend in bends] if bounds.frees_beta else [zero]
    candidates = np.array(list(product(bends, betas)))
    losses = np.array([_squares_at(loss, alpha, beta) for alpha, beta in candidates])
    winner, rows = losses.argmin(0), np.arange(len(largest))
    alphas, betas_tried = candidates.transpose(1, 0, 2)
    return Optimum(alphas[winner, rows], betas_tried[winner, rows], losses[winner, rows])


def _step(loss: Loss, before: Optimum, bounds: Bounds) -> tuple[Optimum, Bools]:
    """A step that is halved until it makes the loss no worse, and whether that succeeded."""
    alpha, beta = _linearised_minimum(loss, before.alpha, before.beta, bounds)
    for _ in range(_HALVINGS):
        after = _squares_at(loss, alpha, beta)
        worse = after > before.squares * (1 + _ROUNDING_SHARE) + _ROUNDING_AMOUNT
        if not worse.any():
            break
        alpha = np.where(worse, (before.alpha + alpha) / 2, alpha)
        beta = np.where(worse, (before.beta + beta) / 2, beta)
    return Optimum(alpha, beta, after), ~worse


def _linearised_minimum(loss: Loss, alpha: Floats, beta: Floats, bounds: Bounds) -> tuple[Floats, Floats]:
    """It lies inside the bounds, or else on one of their four edges, so all five are tried."""
    linear = linearise(loss, alpha, beta)
    alpha_step, beta_step = linear.best_step()
    candidates = [(alpha + alpha_step, beta + beta_step)]
    for edge in bounds.beta:
        candidates.append((alpha + linear.best_alpha_step(edge - beta), np.full_like(beta, edge)))
    for edge in bounds.alpha:
        candidates.append((np.full_like(alpha, edge), beta + linear.best_beta_step(edge - alpha)))

    alphas, betas = np.array(candidates).transpose(1, 0, 2)
    alphas, betas = np.clip(alphas, *bounds.alpha), np.clip(betas, *bounds.beta)
    winner, rows = linear.change_of_loss(alphas - alpha, betas - beta).argmin(0), np.arange(len(alpha))
    return alphas[winner, rows], betas[winner, rows]


def _without_negligible_terms(loss: Loss, optimum: Optimum) -> Optimum:
    largest = np.maximum(loss.workers[:, -1], 1)
    negligible = _NEGLIGIBLE_SHARE * relative_time(largest, optimum.alpha, optimum.beta)
    alpha = np.where(np.abs(optimum.alpha) < negligible, 0.0, optimum.alpha)
    beta = np.where(np.abs(optimum.beta) * largest < negligible, 0.0, optimum.beta)
    return Optimum(alpha, beta, optimum.squares)
