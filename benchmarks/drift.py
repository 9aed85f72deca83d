"""False alarms and power of `drift` and the gate on simulated histories, beside Apache Otava."""

import json
import subprocess
from pathlib import Path

import numpy as np

from benchmarks import simulate
from benchmarks.figure import Figure
from scalewatch.analysis.drift.gate import difference
from scalewatch.analysis.drift.shifts import find_changes
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.domain.measured.sweep_trials import measurements_of

HISTORIES, PAIRS = 400, 2000
OTAVA = Path(__file__).parents[1] / ".venv" / "otava" / "bin" / "python"
WITH_ITS_DEFAULTS = """
import json, sys
from otava.analysis import compute_change_points
print(json.dumps([[int(point.index) for point in compute_change_points(one)[0]] for one in json.load(sys.stdin)]))
"""
SHORT, LONG = (1, 2, 4, 8, 16), (1, 2, 4, 8, 16, 32, 64)
FLAT = [0.05] * 30


def halves(before, after, length=30):
    return [before] * (length // 2) + [after] * (length // 2)


def hard(length):
    return {
        "noise grows from 2% to 20%": {"noise": (0.02, 0.2)},
        "0.5% noise and alpha varies by 0.003": {"noise": 0.005, "alpha_spread": 0.003},
        "the counts grow over a cliff": {"grids": halves(SHORT, LONG, length), "cliff": 1.8},
    }


def figure(what, rate, baseline, sign, target):
    met = rate <= target if sign == "≤" else rate >= target
    return Figure(what, f"{rate:.1%}", baseline, f"{sign} {target:.0%}", met)


def otava(histories):
    """Its change points in each history's fitted alphas."""
    if not OTAVA.exists():
        return None
    alphas = [[fit.alpha.value for fit in fit_all([measurements_of([sweep]) for sweep in one])] for one in histories]
    return json.loads(subprocess.check_output([OTAVA, "-c", WITH_ITS_DEFAULTS], input=json.dumps(alphas).encode()))


def drift(rng):
    anywhere, scaling = range(30), ("alpha", "beta")
    unchanged = {"nothing changes": {}, "only the speed changes": {"speeds": halves(1, 0.6)}}
    # Each question is its name, the parameters and places that count, and the target.
    cases = [(case, [(f"false alarms; {name}", scaling, anywhere, "≤", 0.03)]) for name, case in unchanged.items()]
    cases += [(case, [(f"false alarms; {name}", scaling, anywhere, "≤", 0.06)]) for name, case in hard(30).items()]
    cases += [
        (
            {"betas": halves(0.0005, 0.0015)},
            [
                ("beta triples; found", ["beta"], anywhere, "≥", 0.9),
                ("the same; blamed on alpha", ["alpha"], anywhere, "≤", 0.05),
            ],
        ),
        (
            {"alphas": halves(0.05, 0.06)},
            [("alpha steps to 0.06; found within a version", ["alpha"], (14, 15, 16), "≥", 0.88)],
        ),
        ({"alphas": [*FLAT[1:], 0.07]}, [("alpha is 0.07 in the newest version; found", ["alpha"], (29,), "≥", 0.82)]),
        ({"alphas": np.linspace(0.05, 0.07, 30)}, [("alpha creeps to 0.07; found", ["alpha"], anywhere, "≥", 0.9)]),
    ]
    for case, questions in cases:
        histories = [simulate.history(rng, **{"alphas": FLAT, **case}) for _ in range(HISTORIES)]
        ours, theirs = [find_changes(one).found for one in histories], otava(histories)
        for name, parameters, places, *target in questions:
            rate = np.mean([any(f.parameter in parameters and f.start in places for f in one) for one in ours])
            baseline = "Otava: not installed"
            if theirs is not None:
                baseline = f"Otava: {np.mean([any(place in places for place in one) for one in theirs]):.1%}"
            yield figure(
                f"`drift`, {HISTORIES} simulated histories: {name}", rate, baseline * ("alpha" in parameters), *target
            )


def gate(rng):
    cases = [
        (name, {"alphas": FLAT[:2], **case}, "≤", 0.05) for name, case in {"nothing changes": {}, **hard(2)}.items()
    ]
    cases.append(("alpha goes from 0.05 to 0.07", {"alphas": [0.05, 0.07]}, "≥", 0.93))
    cases.append(("alpha goes from 0.01 to 0.03 on 1 to 64", {"alphas": [0.01, 0.03], "grids": [LONG] * 2}, "≥", 0.93))
    for name, case, *target in cases:
        failed = []
        for old, new in (simulate.history(rng, **case) for _ in range(PAIRS)):
            found = difference(*(measurements_of([one], old.counts & new.counts) for one in (old, new)), 0.08)
            failed.append(found.scaling in ("worse", "unknown") and not found.faster_everywhere)
        yield figure(f"The gate does not pass, {PAIRS:,} simulated pairs: {name}", np.mean(failed), "", *target)


def measure():
    rng = np.random.default_rng(2026)
    yield from drift(rng)
    yield from gate(rng)
