"""Forecasts beyond the counts of real curves, and beyond the sizes of simulated ones."""

import json
from pathlib import Path

import numpy as np

import scalewatch
from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.sizing.growth import at_size
from scalewatch.analysis.sizing.outlook import Outlook

CURVES = Path(__file__).parents[2] / "shared" / "data" / "extrapolation.jsonl"


def real_curves():
    curves = [json.loads(line) for line in CURVES.read_text().splitlines()]
    actual = np.array([curve["actual"] for curve in curves])
    forecasts = [
        scalewatch.fit(curve["workers"], curve["seconds"], at=[curve["target"]]).forecasts[0] for curve in curves
    ]

    def log_errors(predictions):
        errors = np.abs(np.log(np.array(predictions) / actual))
        return np.median(errors), errors.mean()

    our_median, our_mean = log_errors([forecast.value for forecast in forecasts])
    peers = {name: log_errors([curve["peers"][name] for curve in curves]) for name in curves[0]["peers"]}
    peer_texts = [f"{name} {median:.3f}, {mean:.3f}" for name, (median, mean) in peers.items()]
    yield Figure(
        f"Median and mean log error at twice the count, {len(curves)} real curves",
        f"{our_median:.3f}, {our_mean:.3f}",
        f"recorded predictions: {'; '.join(peer_texts)}",
        "below every peer's",
        all(our_median < median and our_mean < mean for median, mean in peers.values()),
    )
    inside = sum(forecast.low <= value <= forecast.high for forecast, value in zip(forecasts, actual, strict=True))
    width = np.median([forecast.high / forecast.low for forecast in forecasts])
    yield Figure(
        "Their intervals",
        f"{inside} inside; median width ×{width:.2f}",
        "",
        "≥ 15",
        inside >= 15,
    )


def more_data(name, power):
    """Each sweep has 10% noise and a level of its own, off by 2%. The serial and beta time grow by `power`."""
    rng, counts = np.random.default_rng(12), np.array(simulate.COUNTS, dtype=float)
    errors, inside, scaled_errors = [], [], []
    alphas, betas, _ = simulate.curves(rng, 300)
    for alpha, beta in zip(alphas, betas, strict=True):
        sweeps = []
        for size in (1, 2, 4):
            total = (1 - alpha) * size + alpha * size**power
            shares = alpha * size**power / total, beta * size**power / total
            sweeps.append(simulate.sweep(rng, *shares, t1=total * np.exp(0.02 * rng.normal())))
        outlooks = dict(zip((1, 2, 4), map(Outlook.of, fit_all(sweeps)), strict=True))
        times = at_size(outlooks, 4, 12).basis.at(counts)
        truth = (1 - alpha) * 12 / counts + (alpha + beta * (counts - 1)) * 12**power
        run = truth * np.exp(np.hypot(0.1, 0.02) * rng.normal(size=len(counts)))
        errors.append(np.abs(times.value / truth - 1))
        inside.append((times.low <= run) & (run <= times.high))
        scaled_errors.append(np.abs(3 * outlooks[4].basis.at(counts).value / truth - 1))
    error = np.median(errors)
    worst = np.median(errors, axis=0).max()
    coverage = np.mean(inside)
    return Figure(
        f"The time at size 12 from simulated sizes 1, 2 and 4; the serial part {name}",
        f"median error {error:.1%} ({worst:.1%} at the worst count); {coverage:.0%} of runs inside",
        f"three times size 4: {np.median(scaled_errors):.1%}",
        "≤ 10%; ≥ 85%",
        error <= 0.1 and coverage >= 0.85,
    )


def measure():
    if CURVES.exists():
        yield from real_curves()
    else:
        yield Figure("Forecasts on real curves", "not run: the reference data is not here")
    yield more_data("is fixed", 0)
    yield more_data("grows", 1)
