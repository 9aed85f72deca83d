"""The accuracy and the speed of the fit on simulated curves, beside SciPy's `curve_fit`."""

import time

import numpy as np
from scipy.optimize import curve_fit

from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.fitting.fit import fit_all

# A name, the arguments of `simulate.curves`, and the targets for the error and for the width.
CASES = (
    ("10% noise", {}, 0.0145, 0.058),
    ("noise growing from 2% to 20%", {"noise": (0.02, 0.2)}, 0.0145, 0.058),
    ("10% noise and 5% outliers", {"outliers": 0.05}, 0.016, 0.063),
)


def usl_speedup(workers, alpha, beta):
    return workers / (1 + alpha * (workers - 1) + beta * workers * (workers - 1))


def alpha_by_curve_fit(sweep):
    """The USL on speedups, with ± 1.96 standard errors."""
    speedups = sweep.values[sweep.workers == 1].mean() / sweep.values
    (alpha, _), covariance = curve_fit(usl_speedup, sweep.workers, speedups, p0=(0.05, 0.001), bounds=(0, (1, np.inf)))
    error = 1.96 * np.sqrt(covariance[0, 0])
    return alpha, alpha - error, alpha + error


def scores(truth, estimates):
    """The root mean square error, the share of intervals that hold the truth, and their mean width."""
    value, low, high = np.array(estimates).T
    return np.sqrt(np.mean((value - truth) ** 2)), np.mean((low <= truth) & (truth <= high)), np.mean(high - low)


def scores_text(error, coverage, width):
    return f"RMSE {error:.4f}, coverage {coverage:.1%}, width {width:.4f}"


def accuracy(rng):
    for name, case, most_error, most_width in CASES:
        alphas, _, sweeps = simulate.curves(rng, 3000, **case)
        estimates = [(fit.alpha.value, fit.alpha.low, fit.alpha.high) for fit in fit_all(sweeps)]
        error, coverage, width = scores(alphas, estimates)
        baseline = scores(alphas, [alpha_by_curve_fit(sweep) for sweep in sweeps])
        yield Figure(
            f"USL alpha, 3,000 simulated sweeps, {name}",
            scores_text(error, coverage, width),
            f"`curve_fit`: {scores_text(*baseline)}",
            f"≤ {most_error}, ≥ 93%, ≤ {most_width}",
            error <= most_error and coverage >= 0.93 and width <= most_width,
        )


def speed(rng):
    _, _, sweeps = simulate.curves(rng, 10_000)
    began = time.perf_counter()
    fit_all(sweeps)
    our_seconds = time.perf_counter() - began
    began = time.perf_counter()
    for sweep in sweeps:
        alpha_by_curve_fit(sweep)
    their_seconds = time.perf_counter() - began
    return Figure(
        "10,000 fits: both laws, intervals and warnings",
        f"{their_seconds / our_seconds:.1f} × as fast",
        f"bounded `curve_fit`, USL only: {their_seconds:.1f} s",
        "≥ 10",
        their_seconds / our_seconds >= 10,
    )


def measure():
    rng = np.random.default_rng(2026)
    yield from accuracy(rng)
    yield speed(rng)
