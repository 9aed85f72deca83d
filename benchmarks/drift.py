"""False alarms and power of `drift` and the gate on simulated histories, beside Apache Otava."""

import json
import subprocess
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.drift.gate import difference
from scalewatch.analysis.drift.verdict import verdict_on
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.history.losses import losses
from scalewatch.domain.answers.drift import ChangeKind, GateVerdict, Parameter
from scalewatch.domain.measured.sweep_trials import measurements_of

HISTORIES, PAIRS = 400, 2000
OTAVA = Path(__file__).parents[1] / ".venv" / "otava" / "bin" / "python"
WITH_ITS_DEFAULTS = """
import json, sys
from otava.analysis import compute_change_points
print(json.dumps([[int(point.index) for point in compute_change_points(values)[0]] for values in json.load(sys.stdin)]))
"""
SHORT, LONG = (1, 2, 4, 8, 16), (1, 2, 4, 8, 16, 32, 64)
FLAT = [0.05] * 30
TOLERANCE = 0.08
ALPHA, BETA = Parameter.ALPHA, Parameter.BETA


@dataclass(frozen=True)
class Target:
    sign: str
    rate: float

    def figure(self, what, rate, baseline=""):
        met = rate <= self.rate if self.sign == "≤" else rate >= self.rate
        return Figure(what, f"{rate:.1%}", baseline, f"{self.sign} {self.rate:.0%}", met)


def at_most(rate):
    return Target("≤", rate)


def at_least(rate):
    return Target("≥", rate)


@dataclass(frozen=True)
class Question:
    """In what share of the histories is one of these parameters found to change at one of these places?"""

    name: str
    parameters: Collection[Parameter]
    target: Target
    places: Collection[int] = range(len(FLAT))

    def is_hit(self, changes):
        return any(change.parameter in self.parameters and place_of(change) in self.places for change in changes)


def place_of(change):
    """The first sweep that differs. A simulated sweep's id is its place plus one."""
    return change.sweep - 1


def halves(before, after, length=30):
    return [before] * (length // 2) + [after] * (length // 2)


def hard_cases(length):
    """Unchanged code, under conditions that look like a change."""
    return {
        "noise grows from 2% to 20%": {"noise": (0.02, 0.2)},
        "0.5% noise and alpha varies by 0.003": {"noise": 0.005, "alpha_spread": 0.003},
        "the counts grow over a cliff": {"grids": halves(SHORT, LONG, length), "cliff": 1.8},
    }


def drift_cases():
    """The arguments of `simulate.history`, each with the questions that are asked of those histories."""
    for name, case in {"nothing changes": {}, "only the speed changes": {"speeds": halves(1, 0.6)}}.items():
        yield case, [Question(f"false alarms; {name}", [ALPHA, BETA], at_most(0.03))]
    for name, case in hard_cases(30).items():
        yield case, [Question(f"false alarms; {name}", [ALPHA, BETA], at_most(0.06))]
    beta_found = Question("beta triples; found", [BETA], at_least(0.9))
    alpha_blamed = Question("the same; blamed on alpha", [ALPHA], at_most(0.05))
    yield {"betas": halves(0.0005, 0.0015)}, [beta_found, alpha_blamed]
    step_found = Question("alpha steps to 0.06; found within a version", [ALPHA], at_least(0.88), places=(14, 15, 16))
    yield {"alphas": halves(0.05, 0.06)}, [step_found]
    newest_found = Question("alpha is 0.07 in the newest version; found", [ALPHA], at_least(0.82), places=(29,))
    yield {"alphas": [*FLAT[1:], 0.07]}, [newest_found]
    creep_found = Question("alpha creeps to 0.07; found", [ALPHA], at_least(0.9))
    yield {"alphas": np.linspace(0.05, 0.07, 30)}, [creep_found]


def otava_change_points(series):
    """In each list of numbers. None where Otava is not installed."""
    if not OTAVA.exists():
        return None
    return json.loads(subprocess.check_output([OTAVA, "-c", WITH_ITS_DEFAULTS], input=json.dumps(series).encode()))


def fitted_alphas(history):
    return [fit.alpha.value for fit in fit_all([measurements_of([sweep]) for sweep in history])]


def otava_baseline(change_points, question):
    if ALPHA not in question.parameters:
        return ""
    if change_points is None:
        return "Otava: not installed"
    rate = np.mean([any(place in question.places for place in places) for places in change_points])
    return f"Otava: {rate:.1%}"


def drift(rng):
    for case, questions in drift_cases():
        histories = [simulate.history(rng, **{"alphas": FLAT, **case}) for _ in range(HISTORIES)]
        changes_by_history = [simulate.drift(history).changes for history in histories]
        change_points = otava_change_points(list(map(fitted_alphas, histories)))
        for question in questions:
            rate = np.mean([question.is_hit(changes) for changes in changes_by_history])
            what = f"`drift`, {HISTORIES} simulated histories: {question.name}"
            yield question.target.figure(what, rate, otava_baseline(change_points, question))


def history_with_steps(rng):
    """6 to 10 releases on 1 to 16 workers, at 1% to 5% noise. Alpha rises by 0.03 to 0.08 at two or three of them."""
    length = rng.integers(6, 11)
    places = rng.choice(np.arange(1, length), rng.integers(2, 4), replace=False)
    alphas = np.full(length, rng.uniform(0.02, 0.06))
    for place in places:
        alphas[place:] += rng.uniform(0.03, 0.08)
    history = simulate.history(rng, alphas, [0] * length, noise=rng.uniform(0.01, 0.05), grids=[SHORT] * length)
    return history, set(places.tolist())


def points_against_its_neighbours(change, drift):
    estimates = {version.version: getattr(version, change.parameter).value for version in drift.versions}
    return (estimates[change.version] - estimates[change.since]) * (1 if change.worse else -1) < 0


def several_steps(rng, histories=HISTORIES):
    all_named, invented, contrary = [], [], []
    for _ in range(histories):
        history, places = history_with_steps(rng)
        found = simulate.drift(history)
        scaling = [change for change in found.changes if change.parameter in (ALPHA, BETA)]
        rises = {place_of(change) for change in scaling if change.worse and change.kind == ChangeKind.STEP}
        all_named.append(places <= rises)
        invented.append(any(place_of(change) not in places for change in scaling))
        contrary.append(any(points_against_its_neighbours(change, found) for change in found.changes))
    what = f"`drift`, {histories} simulated short histories with two or three steps"
    yield at_least(0.9).figure(f"{what}: every step is named", np.mean(all_named))
    yield at_most(0).figure("The same: a change points against its neighbours' estimates", np.mean(contrary))
    yield Figure("The same: a change of scaling is named where there is none", f"{np.mean(invented):.1%}")


def gate_cases():
    for name, case in {"nothing changes": {}, **hard_cases(2)}.items():
        yield name, {"alphas": FLAT[:2], **case}, at_most(0.05)
    yield "alpha goes from 0.05 to 0.07", {"alphas": [0.05, 0.07]}, at_least(0.93)
    yield "alpha goes from 0.01 to 0.03 on 1 to 64", {"alphas": [0.01, 0.03], "grids": [LONG] * 2}, at_least(0.93)


def is_stopped(old, new):
    shared = old.counts & new.counts
    change = difference(measurements_of([old], shared), measurements_of([new], shared), TOLERANCE)
    return losses([old], [new]).rules_out_a_pass or verdict_on(change, gate_speed=False) != GateVerdict.PASS


def gate(rng):
    for name, case, target in gate_cases():
        rate = np.mean([is_stopped(*simulate.history(rng, **case)) for _ in range(PAIRS)])
        yield target.figure(f"The gate does not pass, {PAIRS:,} simulated pairs: {name}", rate)


def measure():
    rng = np.random.default_rng(2026)
    yield from drift(rng)
    yield from gate(rng)
    yield from several_steps(rng)
