"""A five-point stencil. Each step moves thirteen arrays, counting a read before each fresh write."""

from typing import Any

import numpy as np


def make(seed: int, size: int) -> Any:
    """On the host, so that both devices get the same numbers and the GPU pays for its copy."""
    return np.random.default_rng(seed).random((size, size))


def spread(block: Any, steps: int, xp: Any) -> float:
    grid = xp.array(block)
    inner = xp.empty_like(grid[1:-1, 1:-1])
    for _ in range(steps):
        xp.add(grid[:-2, 1:-1], grid[2:, 1:-1], out=inner)
        inner += grid[1:-1, :-2]
        inner += grid[1:-1, 2:]
        xp.multiply(inner, 0.25, out=grid[1:-1, 1:-1])
    return float(grid.sum())


def load(trial: Any) -> Any:
    return trial.client.map(make, range(trial.params["blocks"]), size=int(trial.size))


def run(trial: Any) -> Any:
    return trial.client.map(spread, trial.data, steps=trial.params["steps"], xp=trial.xp)
