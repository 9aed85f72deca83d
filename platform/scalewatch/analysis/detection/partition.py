"""The best division of a history into level stretches, found exactly (optimal partitioning)."""

from itertools import pairwise

import numpy as np

from scalewatch.domain.measured.measurements import Floats

# Keeps a matrix invertible where two parameters cannot be told apart.
_RIDGE = 1e-9


def best_steps(values: Floats, precision: Floats, penalty: float) -> list[tuple[int, int]]:
    """Each step as the first sweep after it, and the parameter that explains most of it.

    `values` has a row per sweep, and `precision` a matrix per sweep. Each step must gain the penalty.
    """
    sweep_count, parameter_count = values.shape
    precision = precision * (1 + _RIDGE * np.eye(parameter_count))
    information = _running_sums(precision)
    score = _running_sums(np.matvec(precision, values))

    # A stretch's sum of squares is a constant, less what its own level explains.
    least_cost = np.zeros(sweep_count + 1)
    last_start = np.zeros(sweep_count + 1, dtype=int)
    for end in range(1, sweep_count + 1):
        stretch_scores = score[end] - score[:end]
        levels = np.linalg.solve(information[end] - information[:end], stretch_scores[..., None])[..., 0]
        costs = least_cost[:end] - (stretch_scores * levels).sum(-1) + penalty
        last_start[end] = costs.argmin()
        least_cost[end] = costs.min()

    bounds = [sweep_count]
    while bounds[0] > 0:
        bounds.insert(0, int(last_start[bounds[0]]))

    covariances = [np.linalg.inv(information[end] - information[start]) for start, end in pairwise(bounds)]
    stretch_levels = [
        covariance @ (score[end] - score[start])
        for covariance, (start, end) in zip(covariances, pairwise(bounds), strict=True)
    ]
    steps = []
    for after, start in enumerate(bounds[1:-1], 1):
        weight = np.linalg.inv(covariances[after - 1] + covariances[after])
        step_score = weight @ (stretch_levels[after] - stretch_levels[after - 1])
        steps.append((start, int((step_score**2 / np.diagonal(weight)).argmax())))
    return steps


def _running_sums(rows: Floats) -> Floats:
    """Row i is the sum of the first i."""
    return np.concatenate([np.zeros_like(rows[:1]), np.cumsum(rows, axis=0)])
