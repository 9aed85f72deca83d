"""The count that an answer leads with, and what speaks for it."""

import numpy as np

from scalewatch.analysis.sizing.proof import Proof
from scalewatch.analysis.sizing.scenario import Scenario
from scalewatch.domain.answers.sizing import Choice, Fewer

# Counts whose best cases lie within this share of each other stand on one step of a staircase.
_SAME_STEP = 0.03
# It is a step where the next count's best case is quicker by this factor more than its one further worker explains.
_LEAST_STEP_FACTOR = 1.05
# A step is looked at for no more counts than these.
_WIDEST_STEP = 1000


def choice_of(workers: int, scenario: Scenario, proof: Proof) -> Choice:
    (forecast,) = scenario.forecasts([workers])
    fewer = _fewer(workers, scenario, proof) if workers > 1 else None
    return Choice(forecast, scenario.chance(workers), proof.at(workers), fewer)


def _fewer(workers: int, scenario: Scenario, proof: Proof) -> Fewer:
    below = workers - 1
    (forecast,) = scenario.forecasts([below])
    return Fewer(forecast, scenario.chance(below), proof.at(below), step_from=_start_of_step(below, scenario))


def _start_of_step(last: int, scenario: Scenario) -> int | None:
    steps = scenario.hopeful.basis.steps
    if not steps:
        return None
    counts = np.arange(max(last - _WIDEST_STEP, 1), last + 2, dtype=float)
    *before, at_last, at_next = steps.best(counts)
    if at_last * last / (at_next * (last + 1)) < _LEAST_STEP_FACTOR:
        return None
    slower = np.flatnonzero(np.array(before) > at_last * (1 + _SAME_STEP))
    return int(counts[slower[-1] + 1 if len(slower) else 0])
