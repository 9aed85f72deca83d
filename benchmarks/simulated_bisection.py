"""A bisection of a simulated history, through the search and the gate that `bisect` uses."""

from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.bisection.search import Conclusion, Measure, Search
from scalewatch.analysis.drift.comparison import DEFAULT_RULES
from scalewatch.analysis.drift.gate import difference
from scalewatch.domain.answers.drift import ScalingVerdict
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.visit import Visit

COMMITS = 64
WORKERS = (1, 8)
GOOD_TIMES = np.array([10, 1.7])
# An outlier takes this many times as long, drawn evenly.
OUTLIER_FACTORS = (1.5, 3)


@dataclass
class History:
    """Position 0 is the good end."""

    losses: np.ndarray
    """Each commit's loss of speedup, as a share."""
    rng: np.random.Generator
    noise: float = 0.05
    outliers: float = 0.02
    between_visits: float = 0.02
    """For each count by itself, so that it does not cancel."""
    broken: frozenset = frozenset()
    timing_out: frozenset = frozenset()

    def __post_init__(self):
        # One commit in ten changes only the speed.
        changes = self.rng.normal(0, 0.3, len(self.losses)) * (self.rng.random(len(self.losses)) < 0.1)
        self.speeds = np.exp(changes.cumsum())

    def times(self, position, pairs):
        """A row for each pair."""
        rng, shape = self.rng, (pairs, 2)
        typical = GOOD_TIMES * [1, 1 / (1 - self.losses[position])] * self.speeds[position]
        noise = np.exp(rng.normal(0, self.between_visits, 2) + rng.normal(0, self.noise, shape))
        return typical * noise * np.where(rng.random(shape) < self.outliers, rng.uniform(*OUTLIER_FACTORS, shape), 1)


def step_at(position, loss, commits=COMMITS):
    return np.where(np.arange(commits + 1) >= position, loss, 0.0)


def ramp_over(first, last, loss, commits=COMMITS):
    return loss * np.clip((np.arange(commits + 1) - first + 1) / (last - first + 1), 0, 1)


def bisect(history):
    """The conclusion, and how many trials were timed."""
    commits, visits = [str(position) for position in range(len(history.losses))], []
    while True:
        search = Search(commits, visits)
        step = search.next_step()
        if isinstance(step, Conclusion):
            return step, sum(visit.trials for visit in visits)
        if isinstance(step, Measure):
            visits = [*visits, visit_of(history, step.position, step.pairs)]
        else:
            visits = [*visits, *confirmation(history, step, search.tolerance(DEFAULT_RULES.tolerance))]


def visit_of(history, position, pairs):
    if position in history.broken:
        return Visit(uid="", commit=str(position), error="It does not run.")
    if position in history.timing_out:
        return Visit(uid="", commit=str(position), timed_out=True)
    times = tuple(map(tuple, history.times(position, pairs)))
    return Visit(uid="", commit=str(position), pairs=times, trials=2 * pairs)


def confirmation(history, step, tolerance):
    parent, culprit = (visit_of(history, position, step.repeats) for position in (step.position - 1, step.position))
    if culprit.pairs and parent.pairs:
        is_worse = difference(measurements(parent), measurements(culprit), tolerance).scaling == ScalingVerdict.WORSE
    else:
        is_worse = culprit.timed_out and not parent.timed_out
    return parent, Visit(**{**vars(culprit), "confirms": is_worse})


def measurements(visit):
    pairs = len(visit.pairs)
    return Measurements(
        workers=np.tile(np.array(WORKERS, dtype=float), pairs),
        values=np.ravel(visit.pairs),
        sweeps=np.zeros(2 * pairs, dtype=int),
        rounds=np.repeat(np.arange(1, pairs + 1), 2),
    )


def plain_bisection(history, pairs=5):
    """As `git bisect run` would, with a threshold halfway between the ends. The position, and the trials."""

    def level(position):
        smallest, largest = np.median(history.times(position, pairs), axis=0)
        return np.log(largest / smallest)

    good, bad = 0, len(history.losses) - 1
    threshold, visits = (level(good) + level(bad)) / 2, 2
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (good, middle) if level(middle) > threshold else (middle, bad)
        visits += 1
    return bad, 2 * pairs * visits
