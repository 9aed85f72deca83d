"""Does a sweep with `precision` reach the width of five full rounds for less, and is its interval honest?"""

import random

import numpy as np

from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.planning.trial_order import SweepPlanner, shuffled_rounds
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.trial import PlannedTrial, Trial
from tests.support.records import NOW

# A sweep stops at or below what it is asked for, so this gives about the mean width of five rounds.
PRECISION = 0.03


def adaptive_sweep(rng, alpha, beta, precision, repeats=20):
    settings = {"workers": list(simulate.COUNTS), "repeats": repeats, "precision": precision}
    experiment = Experiment(service="simulated", name="curves", workload={"function": "a:b"}, **settings)
    course = SweepPlanner(experiment, shuffled_rounds(simulate.COUNTS, repeats, random.Random(0)))
    while isinstance(planned := course.next(), PlannedTrial):
        seconds = 100 * float(relative_time(np.float64(planned.workers), alpha, beta) * np.exp(0.1 * rng.normal()))
        course.add(
            Trial("", planned, NOW, seconds, seconds, held_seconds=seconds, worker_seconds=seconds * planned.workers)
        )
    workers, values, rounds = np.array([(one.planned.workers, one.value, one.planned.round) for one in course.timed]).T
    return Measurements(workers, values, np.zeros(len(values), dtype=int), rounds.astype(int))


def measure(number=600):
    rng = np.random.default_rng(6)
    alphas, betas, full = simulate.curves(rng, number)

    def widths(sets):
        return np.array([(fit.alpha.low, fit.alpha.high) for fit in fit_all(sets)]).T

    def cost(sets):
        return sum((one.workers * one.values).sum() for one in sets)

    low, high = widths(full)
    wanted = high - low
    for asked, precisions, target in (
        (f"precision = {PRECISION}", np.full(number, PRECISION), "no wider; ≤ 70%; ≥ 93%"),
        ("each asked for the width that its own five rounds gave", wanted / 2, ""),
    ):
        adapted = [adaptive_sweep(rng, *one) for one in zip(alphas, betas, precisions, strict=True)]
        low, high = widths(adapted)
        share, coverage = cost(adapted) / cost(full), np.mean((low <= alphas) & (alphas <= high))
        yield Figure(
            f"Adaptive sweeps on {number} simulated curves, {asked}",
            f"mean width {np.mean(high - low):.4f}, {share:.0%} of the worker time, coverage {coverage:.1%}",
            f"five full rounds: {wanted.mean():.4f}",
            target,
            np.mean(high - low) <= wanted.mean() and share <= 0.7 and coverage >= 0.93 if target else None,
        )
