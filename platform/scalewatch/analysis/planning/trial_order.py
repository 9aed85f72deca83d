"""The order of a sweep's trials, and the time that is left of it."""

import dataclasses
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import numpy as np

from scalewatch.analysis.planning.adaptive import next_count
from scalewatch.analysis.planning.quick import QUICK_ROUNDS, QuickCheck
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.trial import PlannedTrial, StopReason, Trial, TrialKind
from scalewatch.domain.measured.verification import Goal

# A sweep with a precision visits every count this often before it chooses, as it takes repeats to show the noise.
FULL_ROUNDS = 2
# A round has a level of its own in the fit, so one of chosen trials needs this many to say something.
_LEAST_CHOSEN_ROUND = 16
# This many counts have more orders than a sweep has rounds, so the orders of more need not be counted.
_COUNTS_WITH_ENDLESS_ORDERS = 10
# Stands in for a time of 0, which has no logarithm.
_LEAST_SECONDS = 1e-9

_Place = tuple[int, int]
"""A trial's round, and its position in it."""


def shuffled_rounds(counts: Sequence[int], repeats: int, rng: random.Random) -> tuple[tuple[int, ...], ...]:
    """An order for each round. None comes twice until all have been used, and never twice in a row."""
    possible_orders = math.factorial(min(len(counts), _COUNTS_WITH_ENDLESS_ORDERS))
    rounds: list[tuple[int, ...]] = []
    used: set[tuple[int, ...]] = set()
    while len(rounds) < repeats:
        if len(used) == possible_orders:
            used = {rounds[-1]} if possible_orders > 1 else set()
        order = tuple(rng.sample(counts, len(counts)))
        if order not in used:
            used.add(order)
            rounds.append(order)
    return tuple(rounds)


class SweepPlanner:
    """What is left of a sweep follows from its trials so far, so it can be taken up again at any point.

    With `quick`, the trials of a quick night come first, and are all unless they show a change.
    """

    def __init__(
        self,
        experiment: Experiment,
        rounds: Sequence[Sequence[int]],
        done: Iterable[Trial] = (),
        quick: QuickCheck | None = None,
        goal: Goal | None = None,
    ) -> None:
        self._goal = goal
        self._experiment = experiment
        self._quick = quick
        fixed = _fixed_trials(experiment, rounds)
        ends = (experiment.workers[0], experiment.workers[-1])
        first = [planned for planned in fixed if quick and planned.workers in ends and planned.round <= QUICK_ROUNDS]
        self._quick_places = set(map(_place_of, first))
        self._waiting = {_place_of(planned): planned for planned in (*first, *fixed)}
        self._number_fixed = len(self._waiting)
        self._times_discarded: Counter[_Place] = Counter()
        self._held_seconds: dict[int, list[float]] = defaultdict(list)
        self.timed: list[Trial] = []
        """The timed trials so far, failed ones too, without their traces, usage and results."""
        self.worker_seconds = 0.0
        """What all trials so far have cost."""
        for trial in done:
            self.add(trial)

    def add(self, trial: Trial) -> None:
        planned = trial.planned
        self.worker_seconds += trial.worker_seconds
        if trial.discarded:
            self._times_discarded[_place_of(planned)] += 1
        elif planned.kind == TrialKind.TIMED:
            self._waiting.pop(_place_of(planned), None)
            self.timed.append(dataclasses.replace(trial, trace=None, usage=None, result=None))
        if not trial.error:
            self._held_seconds[planned.workers].append(trial.held_seconds)

    def next(self) -> PlannedTrial | StopReason:
        """The timed trial to run next, or why there is none."""
        if self._goal and not all(self._goal.is_met_by(trial.value) for trial in self.timed):
            return StopReason.MISSED
        if self._ends_quickly():
            return StopReason.QUICK
        planned = next(iter(self._waiting.values())) if self._waiting else self._chosen_trial()
        if isinstance(planned, StopReason):
            return planned
        allowed_seconds = self.allowed_seconds(planned.workers)
        expected_seconds = self.seconds([planned.workers]) or 0
        if allowed_seconds is not None and allowed_seconds <= expected_seconds:
            return StopReason.BUDGET
        return dataclasses.replace(planned, attempt=self._times_discarded[_place_of(planned)] + 1)

    def allowed_seconds(self, workers: int) -> float | None:
        """The seconds for which the budget can still pay that count. None without a budget."""
        budget = self._experiment.budget
        return budget and (budget - self.worker_seconds) / self._experiment.dask_workers(workers)

    def remaining(self) -> list[int]:
        """The counts of the trials that are left at most."""
        done = Counter(trial.planned.workers for trial in self.timed)
        return [count for count in self._experiment.workers for _ in range(self._experiment.repeats - done[count])]

    def seconds(self, counts: Iterable[int]) -> float | None:
        """What trials at these counts should take together. None until a trial has succeeded."""
        return seconds_left(counts, self._held_seconds, self._experiment.mode)

    def _ends_quickly(self) -> bool:
        if not (self._quick and self._waiting) or len(self.timed) != len(self._quick_places):
            return False
        succeeded = {_place_of(trial.planned) for trial in self.timed if trial.value}
        if succeeded != self._quick_places:
            return False
        return not self._quick.shows_a_change(_as_measurements(self._experiment, self.timed))

    def _chosen_trial(self) -> PlannedTrial | StopReason:
        """After the fixed trials, a sweep with a precision goes on at the count that tells most."""
        experiment = self._experiment
        succeeded = [trial for trial in self.timed if trial.value]
        if not experiment.precision or not succeeded:
            return StopReason.DONE
        costs = {
            count: experiment.dask_workers(count) * (self.seconds([count]) or 1) for count in set(self.remaining())
        }
        choice = next_count(_as_measurements(experiment, succeeded), costs, experiment.precision)
        if isinstance(choice, StopReason):
            return choice
        round_length = max(len(experiment.workers), _LEAST_CHOSEN_ROUND)
        chosen_rounds, in_this_round = divmod(len(self.timed) - self._number_fixed, round_length)
        return PlannedTrial(TrialKind.TIMED, choice, round=FULL_ROUNDS + chosen_rounds + 1, position=in_this_round + 1)


def seconds_left(remaining: Iterable[int], taken: Mapping[int, Sequence[float]], mode: Mode) -> float | None:
    """For trials at the remaining counts, from what trials took so far at each count."""
    if not taken:
        return None
    measured = sorted(taken)
    mean_seconds = [max(fmean(taken[count]), _LEAST_SECONDS) for count in measured]
    counts = np.fromiter(remaining, float)
    seconds = np.exp(np.interp(np.log(counts), np.log(measured), np.log(mean_seconds)))
    if mode == "strong":
        # Below the counts seen so far, assume the worst: that the time grows as the workers shrink.
        seconds *= np.maximum(measured[0] / counts, 1)
    return float(seconds.sum())


def _place_of(planned: PlannedTrial) -> _Place:
    return planned.round, planned.position


def _fixed_trials(experiment: Experiment, rounds: Sequence[Sequence[int]]) -> list[PlannedTrial]:
    """The timed trials that are known from the start, in the order in which they run."""
    fixed_rounds = rounds[:FULL_ROUNDS] if experiment.precision else rounds
    trials = [
        PlannedTrial(TrialKind.TIMED, workers, round=number, position=position)
        for number, order in enumerate(fixed_rounds, 1)
        for position, workers in enumerate(order, 1)
    ]
    if experiment.cluster.resize == "once":
        # Downwards, so that no worker is fresh after the first count.
        trials.sort(key=lambda planned: -planned.workers)
    return trials


def _as_measurements(experiment: Experiment, trials: Sequence[Trial]) -> Measurements:
    metric, _ = experiment.metric
    return Measurements(
        workers=np.array([trial.planned.workers for trial in trials], dtype=float),
        values=np.array([trial.value for trial in trials], dtype=float),
        sweeps=np.zeros(len(trials), dtype=int),
        rounds=np.array([trial.planned.round for trial in trials]),
        metric=metric,
        mode=experiment.mode,
    )
