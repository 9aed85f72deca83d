"""The measurement that would firm up a sizing answer most, and what it would cost."""

import math

from scalewatch.analysis.sizing.forecast import MEASURE_PAST
from scalewatch.analysis.sizing.scenario import Scenario
from scalewatch.domain import limits
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR, NextSweep, SizingQuestion

# The cost is for this many trials at each count, which is an experiment's default.
_REPEATS = 5
# With no target to aim at, the next count is this many times the largest measured.
_USUAL_STEP = 2
# A sweep much further out than this would be paid for on a guess.
_LARGEST_STEP = 4


def next_sweep(
    scenario: Scenario, question: SizingQuestion, *, workers: int | None, cautious: int | None, price: float | None
) -> NextSweep | None:
    """`workers` and `cautious` are the counts advised. None where measuring more would tell nothing."""
    wanted = _counts_worth_measuring(scenario, question, workers, cautious)
    if not wanted:
        return None
    # Each sweep has its own level, so it needs a count that links it to the others.
    measured = scenario.measured_counts
    link = measured[0] if wanted == [measured[-1]] else measured[-1]
    counts = tuple(sorted({*wanted, link}))

    hours = cost = None
    if scenario.fit.metric == "time":
        runs = scenario.warm_forecasts(counts)
        hours = Estimate.total([run.estimate.times(_REPEATS * run.workers / SECONDS_PER_HOUR) for run in runs])
        cost = None if price is None else hours.times(price)
    return NextSweep(workers=counts, size=scenario.size, grow=scenario.grow, worker_hours=hours, cost=cost)


def _counts_worth_measuring(
    scenario: Scenario, question: SizingQuestion, workers: int | None, cautious: int | None
) -> list[float]:
    measured = scenario.measured_counts
    largest = measured[-1]
    if scenario.bounds or scenario.is_outside_measured_sizes:
        # The doubt is about the size, so the counts stay.
        return scenario.sample_of_counts
    if workers and workers <= largest:
        settled = workers in measured and workers == cautious
        return [] if settled else [workers]
    if scenario.hopeful.turns_over:
        return []

    if workers:
        wanted = MEASURE_PAST * workers
    elif question.has_target:
        wanted = _LARGEST_STEP * largest
    else:
        wanted = _USUAL_STEP * largest
    return [math.ceil(min(wanted, _LARGEST_STEP * largest, limits.WORKERS))]
