"""The accuracy and the speed of the fit on simulated curves, beside SciPy's `curve_fit`."""

import time

import numpy as np
from scipy.optimize import curve_fit

from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.fitting.fit import fit_all

CASES = (
    ("10% noise", {}, 0.0145, 0.058),
    ("noise growing from 2% to 20%", {"noise": (0.02, 0.2)}, 0.0145, 0.058),
    ("10% noise and 5% outliers", {"outliers": 0.05}, 0.016, 0.063),
)


def usl_speedup(workers, alpha, beta):
    return workers / (1 + alpha * (workers - 1) + beta * workers * (workers - 1))


def usual_way(sweep):
    """The USL on speedups, with ± 1.96 standard errors."""
    speedups = sweep.values[sweep.workers == 1].mean() / sweep.values
    found, covariance = curve_fit(usl_speedup, sweep.workers, speedups, p0=(0.05, 0.001), bounds=(0, (1, np.inf)))
    error = 1.96 * np.sqrt(covariance[0, 0])
    return found[0], found[0] - error, found[0] + error


def scores(truth, estimates):
    value, low, high = np.array(estimates).T
    return np.sqrt(np.mean((value - truth) ** 2)), np.mean((low <= truth) & (truth <= high)), np.mean(high - low)


def measure():
    rng = np.random.default_rng(2026)
    written = "RMSE {:.4f}, coverage {:.1%}, width {:.4f}".format
    for name, case, most_error, most_width in CASES:
        alphas, _, sweeps = simulate.curves(rng, 3000, **case)
        error, coverage, width = scores(alphas, [(f.alpha.value, f.alpha.low, f.alpha.high) for f in fit_all(sweeps)])
        yield Figure(
            f"USL alpha, 3,000 simulated sweeps, {name}",
            written(error, coverage, width),
            "`curve_fit`: " + written(*scores(alphas, [usual_way(sweep) for sweep in sweeps])),
            f"≤ {most_error}, ≥ 93%, ≤ {most_width}",
            error <= most_error and coverage >= 0.93 and width <= most_width,
        )

    sweeps = simulate.curves(rng, 10_000)[2]
    began = time.perf_counter()
    fit_all(sweeps)
    between = time.perf_counter()
    for sweep in sweeps:
        usual_way(sweep)
    ours, theirs = between - began, time.perf_counter() - between
    yield Figure(
        "10,000 fits: both laws, intervals and warnings",
        f"{theirs / ours:.1f} × as fast",
        f"bounded `curve_fit`, USL only: {theirs:.1f} s",
        "≥ 10",
        theirs / ours >= 10,
    )
