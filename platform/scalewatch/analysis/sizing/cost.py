"""What runs cost."""

from collections.abc import Sequence

from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.answers.sizing import Cost, cost_of_a_run


def costs_of(runs: Sequence[Forecast], price: float, runs_per_month: float | None) -> tuple[Cost, ...]:
    """For forecasts in seconds, at a price per worker hour."""
    costs = []
    for run in runs:
        per_run = cost_of_a_run(run, price)
        costs.append(Cost(run.workers, per_run, per_month=per_run.times(runs_per_month) if runs_per_month else None))
    return tuple(costs)
