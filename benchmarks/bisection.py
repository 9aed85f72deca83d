"""How often `bisect` names the right commit, and with how many trials: in simulation, and on real workers."""

import tempfile
from collections import Counter
from statistics import median

import numpy as np

import scalewatch
from benchmarks.figure import Figure
from benchmarks.simulated_bisection import COMMITS, History, bisect, plain_bisection, ramp_over, step_at
from tests.support.repositories import Repo

HISTORIES = 1000
AWKWARD_HISTORIES = 200
# The thresholds were chosen on seeds below this.
FIRST_SEED = 10_000

EXPERIMENT = 'service = "planted"\nworkers = [1, 2, 4, 8]\n[workload]\nfunction = "pipeline.py:run"\n'
PIPELINE = """import time
import dask

def parse(part):
    time.sleep({scale} * 0.1)

def seal(parts):
    total = len(parts)
    time.sleep({scale} * {serial})
    return total

def run(trial):
    return dask.delayed(seal)([dask.delayed(parse)(part) for part in range(16)])
"""
PLANTED, PLANTED_LINE, SLOWER, BROKEN = 41, 9, 20, range(30, 35)


def searches(losses_of, histories, **conditions):
    """For each history: the outcome, whether the first bad commit is a suspect, the trials, and plain bisection's."""
    for seed in range(FIRST_SEED, FIRST_SEED + histories):
        rng = np.random.default_rng(seed)
        losses = losses_of(rng)
        history, first_bad = History(losses, rng, **conditions), int(np.argmax(losses > 0))
        conclusion, trials = bisect(history)
        plain_position, plain_trials = plain_bisection(history)
        yield conclusion.outcome, first_bad in conclusion.suspects, trials, plain_position == first_bad, plain_trials


def step_figure(what, losses_of, histories, target="", is_met=None, **conditions):
    outcomes, holds, trials, plain_right, plain_trials = zip(*searches(losses_of, histories, **conditions), strict=True)
    named = np.array(outcomes) == "found"
    right, wrong = np.mean(named & holds), np.mean(named & ~np.array(holds))
    return Figure(
        f"`bisect`, {histories:,} simulated histories of {COMMITS} commits: {what}",
        f"right {right:.1%}, wrong {wrong:.1%}; median {median(trials):.0f} trials",
        f"plain bisection: right {np.mean(plain_right):.1%}, else wrong; {median(plain_trials):.0f} trials",
        target,
        is_met and bool(is_met(right, wrong, median(trials))),
    )


def outcome_figure(what, losses_of):
    outcomes, _, trials, *_ = zip(*searches(losses_of, AWKWARD_HISTORIES), strict=True)
    shares = ", ".join(f"`{name}` {count / len(outcomes):.1%}" for name, count in Counter(outcomes).most_common())
    return Figure(
        f"`bisect`, {AWKWARD_HISTORIES} simulated histories of {COMMITS} commits: {what}",
        f"{shares}; median {median(trials):.0f} trials",
        "plain bisection always names a commit",
    )


def one_step(loss):
    return lambda rng: step_at(rng.integers(1, COMMITS + 1), loss)


def two_steps(rng):
    first, second = rng.choice(np.arange(1, COMMITS + 1), 2, replace=False)
    return 1 - (1 - step_at(first, 0.2)) * (1 - step_at(second, 0.2))


def planted_figure():
    with tempfile.TemporaryDirectory() as folder:
        repo, hashes = Repo(f"{folder}/planted"), []
        for number in range(COMMITS + 1):
            code = PIPELINE.format(scale=1.4 if number >= SLOWER else 1, serial=0.13 if number >= PLANTED else 0.02)
            files = {"pipeline.toml": EXPERIMENT, "pipeline.py": code + "unfinished(" * (number in BROKEN)}
            hashes.append(repo.commit(files, f"Change {number}"))
        database = scalewatch.connect(f"{folder}/planted.db")
        found = database.bisect(repo.folder / "pipeline.toml", good=hashes[0], bad=hashes[-1])
    number = hashes.index(found.commit) if found.commit else None
    source = found.cause.source if found.cause else None
    return Figure(
        f"`bisect` on real workers: {COMMITS} commits, of which {len(BROKEN)} are broken and one only slows down",
        f"commit {number}, {source}; {found.trials} trials; the loss is {-found.speedup_change.value:.0%}",
        f"planted: commit {PLANTED}, pipeline.py:{PLANTED_LINE}",
        "both",
        (number, str(source)) == (PLANTED, f"pipeline.py:{PLANTED_LINE}"),
    )


def measure():
    yield step_figure(
        "a 30% loss",
        one_step(0.3),
        HISTORIES,
        "≥ 97%; ≤ 70",
        lambda right, wrong, trials: right >= 0.97 and trials <= 70,
    )
    yield step_figure("a 15% loss", one_step(0.15), HISTORIES, "wrong ≤ 1%", lambda right, wrong, trials: wrong <= 0.01)
    yield step_figure("30%, and visits differ by 8%", one_step(0.3), AWKWARD_HISTORIES, between_visits=0.08)
    yield step_figure("two losses of 20%, of which the first is right", two_steps, AWKWARD_HISTORIES)
    yield outcome_figure("30% over 32 commits", lambda _: ramp_over(17, 48, 0.3))
    yield outcome_figure("no loss", one_step(0))
    yield planted_figure()
