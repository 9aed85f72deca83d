"""Gauss-Newton for alpha and beta within bounds."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from scalewatch.analysis.fitting.batch import divide
from scalewatch.analysis.fitting.laws import alpha_term, beta_term, relative_time
from scalewatch.analysis.fitting.losses import Loss
from scalewatch.domain.measured.measurements import Floats

_STEPS = 100
_HALVINGS = 25


@dataclass(frozen=True)
class Bounds:
    """The least and the most that alpha and beta may be."""

    alpha: tuple[float, float]
    beta: tuple[float, float]


AMDAHL = Bounds((0.0, 1.0), (0.0, 0.0))
USL = Bounds((0.0, 1.0), (0.0, 1000.0))
SUPERLINEAR = Bounds((-1.0, 1.0), USL.beta)


@dataclass(frozen=True)
class Optimum:
    alpha: Floats
    beta: Floats
    squares: Floats


def dot(left: Floats, right: Floats) -> Floats:
    products: Floats = np.einsum("fi,fi->f", left, right)
    return products


def squares(loss: Loss, relative: Floats) -> Floats:
    """The loss, which is infinite where the law would give a time that is not positive."""
    possible = relative.min(1) > 0
    residuals = loss.residuals(np.where(possible[:, None], relative, 1.0))
    return np.where(possible, dot(residuals, residuals), np.inf)


def slopes(loss: Loss, alpha: Floats, beta: Floats) -> tuple[Floats, Floats, Floats]:
    """The residuals, and their slopes by alpha and by beta."""
    relative = relative_time(loss.workers, alpha[:, None], beta[:, None])
    by_alpha = loss.slope(relative, alpha_term(loss.workers))
    return loss.residuals(relative), by_alpha, loss.slope(relative, beta_term(loss.workers))


def minimise(loss: Loss, bounds: Bounds) -> Optimum:
    alpha, beta, least = _start(loss, bounds)
    active = np.arange(len(alpha))
    for _ in range(_STEPS):
        part, before = loss.rows(active), least[active]
        from_alpha, from_beta = alpha[active], beta[active]
        to_alpha, to_beta = _step(part, from_alpha, from_beta, bounds)
        for _ in range(_HALVINGS):
            after = _squares_at(part, to_alpha, to_beta)
            worse = after > before * (1 + 1e-9) + 1e-24
            if not worse.any():
                break
            to_alpha = np.where(worse, (from_alpha + to_alpha) / 2, to_alpha)
            to_beta = np.where(worse, (from_beta + to_beta) / 2, to_beta)
        moved = active[~worse]
        alpha[moved], beta[moved], least[moved] = to_alpha[~worse], to_beta[~worse], after[~worse]
        active = active[~worse & (before - after > 1e-11 * before + 1e-26)]
        if not len(active):
            break
    return _without_dust(loss, Optimum(alpha, beta, least))


def _squares_at(loss: Loss, alpha: Floats, beta: Floats) -> Floats:
    return squares(loss, relative_time(loss.workers, alpha[:, None], beta[:, None]))


def _start(loss: Loss, bounds: Bounds) -> tuple[Floats, Floats, Floats]:
    """The best of a few curves that bend at the largest, a middle and the smallest count."""
    smallest, largest = np.maximum(loss.workers[:, 0], 2), np.maximum(loss.workers[:, -1], 2)
    bends = [np.zeros(len(largest)), 1 / largest, 1 / np.sqrt(smallest * largest), 1 / smallest]
    betas = [bend**2 for bend in bends] if bounds.beta[1] else bends[:1]
    pairs = np.array(list(product(bends, betas)))
    tried = np.array([_squares_at(loss, alpha, beta) for alpha, beta in pairs])
    best, fits = tried.argmin(0), np.arange(len(largest))
    return pairs[best, 0, fits], pairs[best, 1, fits], tried[best, fits]


def _step(loss: Loss, alpha: Floats, beta: Floats, bounds: Bounds) -> tuple[Floats, Floats]:
    """The minimum of the linearised loss: inside the bounds, or else on one of their edges."""
    residuals, by_alpha, by_beta = slopes(loss, alpha, beta)
    aa, ab, bb = dot(by_alpha, by_alpha), dot(by_alpha, by_beta), dot(by_beta, by_beta)
    pull_alpha, pull_beta = -dot(by_alpha, residuals), -dot(by_beta, residuals)
    determinant = aa * bb - ab**2
    candidates = [
        (
            alpha + divide(bb * pull_alpha - ab * pull_beta, determinant),
            beta + divide(aa * pull_beta - ab * pull_alpha, determinant),
        ),
        *((alpha + divide(pull_alpha - ab * (b - beta), aa), np.full_like(beta, b)) for b in bounds.beta),
        *((np.full_like(alpha, a), beta + divide(pull_beta - ab * (a - alpha), bb)) for a in bounds.alpha),
    ]
    alphas = np.clip([pair[0] for pair in candidates], *bounds.alpha)
    betas = np.clip([pair[1] for pair in candidates], *bounds.beta)
    da, db = alphas - alpha, betas - beta
    change = aa * da**2 + 2 * ab * da * db + bb * db**2 - 2 * (pull_alpha * da + pull_beta * db)
    best, fits = change.argmin(0), np.arange(len(alpha))
    return alphas[best, fits], betas[best, fits]


def _without_dust(loss: Loss, found: Optimum) -> Optimum:
    """Zero for a term that is only rounding error, which would give a peak at a million workers."""
    largest = np.maximum(loss.workers[:, -1], 1)
    time = relative_time(largest, found.alpha, found.beta)
    alpha = np.where(np.abs(found.alpha) < 1e-9 * time, 0.0, found.alpha)
    beta = np.where(np.abs(found.beta) * largest < 1e-9 * time, 0.0, found.beta)
    return Optimum(alpha, beta, found.squares)
