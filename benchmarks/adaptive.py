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
    """The trials that the planner asks for, on a curve with 10% noise."""
    settings = {"workers": list(simulate.COUNTS), "repeats": repeats, "precision": precision}
    experiment = Experiment(service="simulated", name="curves", workload={"function": "a:b"}, **settings)
    planner = SweepPlanner(experiment, shuffled_rounds(simulate.COUNTS, repeats, random.Random(0)))
    while isinstance(planned := planner.next(), PlannedTrial):
        seconds = 100 * float(relative_time(np.float64(planned.workers), alpha, beta) * np.exp(0.1 * rng.normal()))
        trial = Trial(
            id="",
            planned=planned,
            started_at=NOW,
            wall=seconds,
            value=seconds,
            held_seconds=seconds,
            worker_seconds=seconds * planned.workers,
        )
        planner.add(trial)
    return Measurements(
        workers=np.array([trial.planned.workers for trial in planner.timed], dtype=float),
        values=np.array([trial.value for trial in planner.timed]),
        sweeps=np.zeros(len(planner.timed), dtype=int),
        rounds=np.array([trial.planned.round for trial in planner.timed]),
    )


def alpha_intervals(sweeps):
    """The low ends, and the high ends."""
    return np.array([(fit.alpha.low, fit.alpha.high) for fit in fit_all(sweeps)]).T


def worker_seconds(sweeps):
    return sum((sweep.workers * sweep.values).sum() for sweep in sweeps)


def measure(number=600):
    rng = np.random.default_rng(6)
    alphas, betas, full_sweeps = simulate.curves(rng, number)
    low, high = alpha_intervals(full_sweeps)
    full_widths = high - low
    for asked, precisions, target in (
        (f"precision = {PRECISION}", np.full(number, PRECISION), "no wider; ≤ 70%; ≥ 93%"),
        ("each asked for the width that its own five rounds gave", full_widths / 2, ""),
    ):
        sweeps = [
            adaptive_sweep(rng, alpha, beta, precision)
            for alpha, beta, precision in zip(alphas, betas, precisions, strict=True)
        ]
        low, high = alpha_intervals(sweeps)
        width = np.mean(high - low)
        share = worker_seconds(sweeps) / worker_seconds(full_sweeps)
        coverage = np.mean((low <= alphas) & (alphas <= high))
        met = width <= full_widths.mean() and share <= 0.7 and coverage >= 0.93
        yield Figure(
            f"Adaptive sweeps on {number} simulated curves, {asked}",
            f"mean width {width:.4f}, {share:.0%} of the worker time, coverage {coverage:.1%}",
            f"five full rounds: {full_widths.mean():.4f}",
            target,
            met if target else None,
        )
