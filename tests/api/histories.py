"""Simulated histories of one service at a time, whose truth is known."""

import dataclasses
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import numpy as np

from scalewatch.api.answers.settle import settle
from scalewatch.api.viewer import Viewer
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import Sweep
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.transfer import add_file_trials
from scalewatch.store.measurements.trials import add_trial
from tests.api.databases import default_database
from tests.support import records

COUNTS = (1, 2, 4, 8, 16)
PRICES = {"cost_per_worker_hour": 0.5, "currency": "EUR", "runs_per_month": 30}
# A production run is a hundred times the experiment's.
PRODUCTION = {"workers": 16, "size": 100, **PRICES}
FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)


def day(number):
    return FIRST_DAY + timedelta(days=number)


@dataclass(frozen=True)
class Simulated:
    """One sweep."""

    version: str
    alpha: float = 0.05
    beta: float = 0.0
    t1: float = 100.0
    counts: tuple = COUNTS
    repeats: int = 5
    noise: float = 0.01
    released: int | None = None
    """The number of a day."""
    measured: int | None = None
    """Likewise; by default each sweep is measured on the day of its place in the history."""
    candidate: bool = False
    failing: tuple = ()
    """The counts at which every trial fails."""
    slow_rounds: tuple = ()
    """The rounds, from 1, that take three times as long at the two largest counts."""
    interleaving: str | None = None
    service: str = "svc"
    experiment: str = "job"
    environment: str = "test"
    size: float = 1
    metric: str = "time"
    mode: str = "strong"
    production: dict | None = None
    seed: int | None = None
    """By default, its place in the history."""

    def seconds(self, workers):
        """The true time of one unit of work."""
        return self.t1 * (self.alpha + (1 - self.alpha) / workers + self.beta * (workers - 1))

    def trials(self):
        """The successful ones."""
        counts = [count for count in self.counts if count not in self.failing]
        workers = np.tile(np.array(counts, dtype=float), self.repeats)
        rounds = np.repeat(np.arange(1, self.repeats + 1), len(counts))
        noise = np.exp(self.noise * np.random.default_rng(self.seed).normal(size=len(workers)))
        is_slow = np.isin(rounds, self.slow_rounds) & np.isin(workers, self.counts[-2:])
        seconds = self.seconds(workers) * noise * np.where(is_slow, 3, 1)
        if self.metric == "throughput":
            values = 1000 / seconds
        else:
            values = seconds * workers if self.mode == "weak" else seconds
        unit = "s" if self.metric == "time" else "1/s"
        series = Series(
            service=self.service,
            experiment=self.experiment,
            environment=self.environment,
            mode=self.mode,
            size=self.size,
            metric=self.metric,
            unit=unit,
        )
        version = Version(self.version, None if self.released is None else day(self.released), self.candidate)
        return SweepTrials(series, version, workers, values, rounds)


def releases(*alphas, **shape):
    """1.0, 1.1 and so on, with these alphas."""
    return [Simulated(f"1.{place}", alpha, **shape) for place, alpha in enumerate(alphas)]


def placed(sweeps):
    """With the days and the seeds that their places give them, which then stay when they are moved."""
    return [
        dataclasses.replace(
            sweep,
            measured=place if sweep.measured is None else sweep.measured,
            seed=place if sweep.seed is None else sweep.seed,
        )
        for place, sweep in enumerate(sweeps)
    ]


def stored(sweeps, path="scalewatch.db"):
    """Adds them to the database. In a new one, their ids count from 1."""
    default_database(path)
    sweeps = placed(sweeps)
    all_trials = [sweep.trials() for sweep in sweeps]
    with Store(address_of(path)).writing() as transaction:
        keys = add_sweeps(transaction, list(map(_record, sweeps, all_trials)), "complete")
        add_file_trials(transaction, [(key.id, trials) for key, trials in zip(keys, all_trials, strict=True)])
        for key, sweep in zip(keys, sweeps, strict=True):
            for count in sweep.failing:
                add_trial(transaction, key.id, records.trial(count, 1.0, error="boom"))
        settle(transaction, sweeps[0].service, [key.fit for key in keys])
    return Viewer(path)


def codes(answer):
    return [warning.code for warning in answer.warnings]


def message(answer, code):
    """Of its only warning with that code."""
    (warning,) = [warning for warning in answer.warnings if warning.code == code]
    return warning.message


def _record(sweep, trials):
    experiment = Experiment(
        service=sweep.service,
        name=sweep.experiment,
        workers=[1],
        workload={"function": "a:b"},
        production=sweep.production or {},
    )
    return Sweep(
        uuid.uuid4().hex,
        trials.series,
        trials.version,
        day(sweep.measured),
        experiment=experiment,
        interleaving=sweep.interleaving,
    )
