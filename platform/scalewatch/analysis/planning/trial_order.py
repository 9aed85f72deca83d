"""The order of a sweep's trials, and the time that is left of it."""

import dataclasses
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import numpy as np

from scalewatch.analysis.planning.adaptive import next_count
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.trial import PlannedTrial, StopReason, Trial, TrialKind

_FULL_ROUNDS = 2
_LEAST_ROUND = 16


def shuffled_rounds(counts: Sequence[int], repeats: int, rng: random.Random) -> tuple[tuple[int, ...], ...]:
    """An order for each round. None comes twice until all have been used, and never twice in a row."""
    orders = math.factorial(min(len(counts), 10))
    rounds: list[tuple[int, ...]] = []
    used: set[tuple[int, ...]] = set()
    while len(rounds) < repeats:
        if len(used) == orders:
            used = {rounds[-1]} if orders > 1 else set()
        order = tuple(rng.sample(counts, len(counts)))
        if order not in used:
            used.add(order)
            rounds.append(order)
    return tuple(rounds)


class SweepPlanner:
    """What is left of a sweep follows from its trials so far, so it can be taken up again at any point."""

    def __init__(self, experiment: Experiment, rounds: Sequence[Sequence[int]], done: Iterable[Trial] = ()) -> None:
        self._experiment = experiment
        full = rounds[:_FULL_ROUNDS] if experiment.precision else rounds
        trials = [
            PlannedTrial(TrialKind.TIMED, workers, number, position)
            for number, order in enumerate(full, 1)
            for position, workers in enumerate(order, 1)
        ]
        if experiment.cluster.resize == "once":
            # Downwards, so that no worker is fresh after the first count.
            trials.sort(key=lambda planned: -planned.workers)
        self._planned = {(planned.round, planned.position): planned for planned in trials}
        self._full = len(trials)
        self._discarded: Counter[tuple[int, int]] = Counter()
        self._held: dict[int, list[float]] = defaultdict(list)
        self.timed: list[Trial] = []
        self.worker_seconds = 0.0
        for trial in done:
            self.add(trial)

    def add(self, trial: Trial) -> None:
        planned = trial.planned
        self.worker_seconds += trial.worker_seconds
        if trial.discarded:
            self._discarded[planned.round, planned.position] += 1
        elif planned.kind == TrialKind.TIMED:
            self._planned.pop((planned.round, planned.position), None)
            self.timed.append(dataclasses.replace(trial, trace=None, usage=None, result=None))
        if not trial.error:
            self._held[planned.workers].append(trial.held_seconds)

    def next(self) -> PlannedTrial | StopReason:
        planned = next(iter(self._planned.values()), None) or self._adapted()
        if not isinstance(planned, PlannedTrial):
            return planned
        allowed = self.allowed(planned.workers)
        if allowed is not None and allowed <= (self.seconds([planned.workers]) or 0):
            return StopReason.BUDGET
        return dataclasses.replace(planned, attempt=self._discarded[planned.round, planned.position] + 1)

    def allowed(self, workers: int) -> float | None:
        """The seconds for which the budget can still pay that count."""
        budget = self._experiment.budget
        return budget and (budget - self.worker_seconds) / self._experiment.dask_workers(workers)

    def remaining(self) -> list[int]:
        """The counts of the trials that are left at most."""
        run = Counter(trial.planned.workers for trial in self.timed)
        return [count for count in self._experiment.workers for _ in range(self._experiment.repeats - run[count])]

    def seconds(self, counts: Iterable[int]) -> float | None:
        return seconds_left(counts, self._held, self._experiment.mode)

    def _adapted(self) -> PlannedTrial | StopReason:
        experiment, good = self._experiment, [trial for trial in self.timed if trial.value]
        if not experiment.precision or not good:
            return StopReason.DONE
        columns = ([t.planned.workers for t in good], [t.value for t in good])
        rounds = np.array([trial.planned.round for trial in good])
        workers, values = (np.array(column, dtype=float) for column in columns)
        measured = Measurements(workers, values, np.zeros_like(rounds), rounds, experiment.metric[0], experiment.mode)
        costs = {n: experiment.dask_workers(n) * (self.seconds([n]) or 1) for n in set(self.remaining())}
        count, precise = next_count(measured, costs, experiment.precision)
        if count is None:
            return StopReason.PRECISE if precise else StopReason.IMPRECISE
        # A round has a level of its own in the fit, so it needs enough trials to say something.
        number, position = divmod(len(self.timed) - self._full, max(len(experiment.workers), _LEAST_ROUND))
        return PlannedTrial(TrialKind.TIMED, count, _FULL_ROUNDS + number + 1, position + 1)


def seconds_left(remaining: Iterable[int], taken: Mapping[int, Sequence[float]], mode: Mode) -> float | None:
    """For trials at the remaining counts, from what trials took so far at each count."""
    if not taken:
        return None
    counts = sorted(taken)
    means = [max(fmean(taken[count]), 1e-9) for count in counts]
    left = np.fromiter(remaining, float)
    seconds = np.exp(np.interp(np.log(left), np.log(counts), np.log(means)))
    # Below the counts seen so far, assume the worst: that the time grows as the workers shrink.
    return float((seconds * (np.maximum(counts[0] / left, 1) if mode == "strong" else 1)).sum())
