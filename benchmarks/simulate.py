"""Simulated sweeps with known parameters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scalewatch.analysis.drift.series import drift_of
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.series import SeriesHistory
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.measurements import Floats, Measurements
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import EXTRAS, SweepTrials, measurements_of
from scalewatch.domain.measured.versions import Version

COUNTS = (1, 2, 4, 8, 16, 32)


def sweep(
    rng: np.random.Generator,
    alpha: float,
    beta: float,
    *,
    t1: float = 100.0,
    noise: float | tuple[float, float] = 0.1,
    outliers: float = 0.0,
    counts: Sequence[float] = COUNTS,
    repeats: int = 5,
) -> Measurements:
    """Log-normal noise, constant or growing from the smallest count to the largest as a power of N.

    An outlier is 1.5 to 3 times too slow.
    """
    workers = np.tile(np.array(counts, dtype=float), repeats)
    first, last = noise if isinstance(noise, tuple) else (noise, noise)
    place = np.log(workers / workers.min()) / (np.log(workers.max() / workers.min()) or 1)
    sigma: Floats = first * (last / first) ** place if first else np.zeros_like(place)
    seconds = t1 * relative_time(workers, alpha, beta) * np.exp(sigma * rng.normal(size=len(workers)))
    seconds *= np.where(rng.random(len(workers)) < outliers, rng.uniform(1.5, 3, len(workers)), 1)
    rounds = np.repeat(np.arange(1, repeats + 1), len(counts))
    return Measurements(workers=workers, values=seconds, sweeps=np.zeros(len(workers), dtype=int), rounds=rounds)


def curves(
    rng: np.random.Generator, number: int, noise: float | tuple[float, float] = 0.1, outliers: float = 0.0
) -> tuple[Floats, Floats, list[Measurements]]:
    """Alpha from 0.02 to 0.15; beta 0 for half, else from 0.0001 to 0.002."""
    alphas = rng.uniform(0.02, 0.15, number)
    betas = np.where(np.arange(number) % 2, rng.uniform(0.0001, 0.002, number), 0.0)
    sweeps = [
        sweep(rng, alpha, beta, noise=noise, outliers=outliers) for alpha, beta in zip(alphas, betas, strict=True)
    ]
    return alphas, betas, sweeps


def history(
    rng: np.random.Generator,
    alphas: Sequence[float],
    betas: Sequence[float] | None = None,
    speeds: Sequence[float] | None = None,
    *,
    noise: float | tuple[float, float] = 0.05,
    alpha_spread: float = 0.001,
    grids: Sequence[Sequence[float]] | None = None,
    cliff: float = 1.0,
) -> list[SweepTrials]:
    """A sweep per version, with 2% outliers and a T1 that varies by 5%. `cliff` multiplies times past 16 workers."""
    series = Series(service="simulated", experiment="history", environment="none")
    sweeps = []
    for place, alpha in enumerate(alphas):
        trials = sweep(
            rng,
            alpha + alpha_spread * rng.normal(),
            0.0005 if betas is None else betas[place],
            t1=100 * np.exp(0.05 * rng.normal()) * (1 if speeds is None else speeds[place]),
            noise=noise,
            outliers=0.02,
            counts=grids[place] if grids else COUNTS,
        )
        values = trials.values * np.where(trials.workers > 16, cliff, 1)
        sweeps.append(
            SweepTrials(
                series=series,
                version=Version(f"v{place}"),
                workers=trials.workers,
                values=values,
                rounds=trials.rounds,
                id=place + 1,
            )
        )
    return sweeps


def drift(sweeps: Sequence[SweepTrials]) -> Drift:
    """What `scalewatch drift` says of a simulated history, without the time that a database would take."""
    return drift_of(experiment(sweeps), sweeps[0].series)


def experiment(sweeps: Sequence[SweepTrials]) -> ExperimentHistory:
    series = sweeps[0].series
    lineage = Lineage(list({trials.version.label: trials.version for trials in sweeps}.values()))
    no_extras = [
        replace(trials, extras=dict.fromkeys(EXTRAS, np.full(len(trials.values), np.nan))) for trials in sweeps
    ]
    own = SeriesHistory(series, no_extras, lineage)
    fits = fit_all([measurements_of(own.successful(label)) for label in own.releases])
    return ExperimentHistory(
        lineage=lineage,
        series={series: own},
        fits=[
            VersionFit.of(fit, None, series=series, version=label, candidate=False)
            for label, fit in zip(own.releases, fits, strict=True)
        ],
        marks=[],
        production={series: Production()},
    )
