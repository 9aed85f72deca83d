"""Simulated nights, each judged as the scheduler judges it: on a machine that wanders, and with quick sweeps."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np

from benchmarks import simulate
from benchmarks.drift import at_least, at_most
from benchmarks.figure import Figure
from benchmarks.real_histories import gate_of, lasting
from scalewatch.analysis.detection.shifts import find_changes
from scalewatch.analysis.drift.quick_nights import quick_check
from scalewatch.analysis.planning.trial_order import SweepPlanner, shuffled_rounds
from scalewatch.domain.answers.drift import GateVerdict
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.trial import PlannedTrial, StopReason, Trial
from scalewatch.domain.measured.versions import Version
from scalewatch.schedule.alerts import drift_alerts, unconfirmed
from scalewatch.schedule.recipient import Recipient

NIGHTS = 90
WANDERING_HISTORIES, QUICK_HISTORIES, REGRESSIONS_PER_HISTORY = 100, 40, 10
WANDER, CORRELATION = 0.03, 0.8
# A slowdown counts as alerted where that is within so many nights.
PATIENCE = 3
FULL_AT_FIRST = 5
SERIES = Series(service="simulated", experiment="nights", environment="none")
FIRST_NIGHT = datetime(2026, 1, 1, tzinfo=UTC)
QUICK = Experiment(
    service="simulated",
    name="nights",
    workers=[*simulate.COUNTS],
    workload={"function": "a:b"},
    schedule={"quick": True},
)


def sweep_on(night, trials, earlier):
    """Each night has a new version."""
    return SweepTrials(
        series=SERIES,
        version=Version(f"v{night}"),
        workers=trials.workers,
        values=trials.values,
        rounds=trials.rounds,
        id=len(earlier) + 1,
        measured_at=FIRST_NIGHT + timedelta(days=night),
    )


def wandering_levels(rng):
    levels = [WANDER * rng.normal()]
    while len(levels) < NIGHTS:
        levels.append(CORRELATION * levels[-1] + WANDER * np.sqrt(1 - CORRELATION**2) * rng.normal())
    return np.exp(levels)


def first_alarm(rng, levels, noise, first_checked=1):
    """The first night with an alert or a lasting change. A provisional change is measured again, at the same level."""
    sweeps = []

    def measure(night):
        trials = simulate.sweep(rng, 0.05, 0.0005, t1=100 * levels[night], noise=noise, outliers=0.02)
        sweeps.append(sweep_on(night, trials, sweeps))

    for night in range(len(levels)):
        measure(night)
        # Without a shift there is no change, and the fits can be spared.
        if night < first_checked or not find_changes(sweeps).shifts:
            continue
        drift = simulate.drift(sweeps)
        if unconfirmed(drift):
            measure(night)
            drift = simulate.drift(sweeps)
        if lasting(drift.changes) or any(drift_alerts(drift, (), Recipient(""))):
            return night, drift
    return None, None


def is_slowdown_alerted(rng, noise):
    night = rng.integers(10, NIGHTS - PATIENCE)
    levels = wandering_levels(rng)[: night + PATIENCE]
    levels[night:] *= 1.25
    _, drift = first_alarm(rng, levels, noise, first_checked=night)
    alerts = drift_alerts(drift, (), Recipient("")) if drift else ()
    return any(int(alert.version[1:]) >= night - 1 for alert in alerts)


def wander_figures(rng, histories=WANDERING_HISTORIES):
    for noise in (0.05, 0.01):
        what = f"{histories} histories of {NIGHTS} nights that wander by {WANDER:.0%}, with {noise:.0%} noise"
        alarms = [first_alarm(rng, wandering_levels(rng), noise)[0] is not None for _ in range(histories)]
        yield at_most(0.1).figure(f"{what}: an alert or a lasting change", np.mean(alarms))
        alerted = [is_slowdown_alerted(rng, noise) for _ in range(2 * histories)]
        yield at_least(0.95).figure(f"The same: a 25% slowdown is alerted within {PATIENCE} nights", np.mean(alerted))


def quick_night(rng, night, earlier, alpha):
    """The sweep, why it ended, and its worker time as a share of a full one's. Both have a warm-up."""
    full = simulate.sweep(
        rng, alpha + 0.001 * rng.normal(), 0.0005, t1=100 * np.exp(0.05 * rng.normal()), noise=0.05, outliers=0.02
    )
    seconds = dict(zip(zip(full.rounds, full.workers, strict=True), full.values, strict=True))
    check = quick_check(QUICK, earlier, FIRST_NIGHT + timedelta(days=night))
    planner = SweepPlanner(QUICK, shuffled_rounds(QUICK.workers, QUICK.repeats, random.Random(night)), quick=check)
    while isinstance(planned := planner.next(), PlannedTrial):
        planner.add(Trial("", planned, FIRST_NIGHT, value=seconds[planned.round, planned.workers]))
    places = {(trial.planned.round, trial.planned.workers) for trial in planner.timed}
    ran = np.array([place in places for place in seconds])
    worker_seconds = full.workers * full.values
    warm_up = np.median(worker_seconds[full.workers == full.workers.max()])
    trials = replace(full, workers=full.workers[ran], values=full.values[ran], rounds=full.rounds[ran])
    return (
        sweep_on(night, trials, earlier),
        planned,
        (warm_up + worker_seconds[ran].sum()) / (warm_up + worker_seconds.sum()),
    )


def is_alerted_that_night(rng, history, night):
    """As the scheduler does, it measures again where drift or the gate has seen something."""
    if not (unconfirmed(simulate.drift(history)) or gate_of(history) == GateVerdict.FAIL):
        return False
    again, *_ = quick_night(rng, night, [], 0.07)
    return any(drift_alerts(simulate.drift([*history, replace(again, id=len(history) + 1)]), (), Recipient("")))


def quick_figures(rng, histories=QUICK_HISTORIES):
    shares, completed, gated, alerted = [], [], [], []
    for _ in range(histories):
        sweeps = []
        for night in range(NIGHTS):
            sweep, stop, share = quick_night(rng, night, sweeps, 0.05)
            sweeps.append(sweep)
            is_measured_again = (
                night >= FULL_AT_FIRST and stop != StopReason.QUICK and gate_of(sweeps) == GateVerdict.FAIL
            )
            shares.append(share + is_measured_again)
        for night in rng.integers(10, NIGHTS, REGRESSIONS_PER_HISTORY).tolist():
            sweep, stop, _ = quick_night(rng, night, sweeps[:night], 0.07)
            history = [*sweeps[:night], sweep]
            completed.append(stop != StopReason.QUICK)
            gated.append(completed[-1] and gate_of(history) == GateVerdict.FAIL)
            alerted.append(completed[-1] and is_alerted_that_night(rng, history, night))
    by_night = np.reshape(shares, (histories, NIGHTS))
    what = f"Quick nights, {histories} simulated histories on 1 to 32 workers: their share of the full worker time"
    with_the_first = f"with the first {FULL_AT_FIRST}, which have no history: {by_night.mean():.1%}"
    yield at_most(0.38).figure(what, by_night[:, FULL_AT_FIRST:].mean(), with_the_first)
    what = "The same: alpha goes from 0.05 to 0.07, and that night"
    yield at_least(0.9).figure(
        f"{what} the gate fails", np.mean(gated), f"the sweep is completed: {np.mean(completed):.1%}"
    )
    yield Figure(f"{what} an alert is raised", f"{np.mean(alerted):.1%}")


def measure():
    rng = np.random.default_rng(2028)
    yield from wander_figures(rng)
    yield from quick_figures(rng)
