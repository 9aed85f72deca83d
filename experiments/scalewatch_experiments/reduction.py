"""A streaming sum of squares, which is memory-bound."""

from typing import Any

import numpy as np


def make(seed: int, size: int) -> Any:
    """On the host, so that both devices get the same numbers and the GPU pays for its copy."""
    return np.random.default_rng(seed).random(size)


def squares(block: Any, passes: int, xp: Any) -> float:
    numbers = xp.asarray(block)
    return float(sum(xp.dot(numbers, numbers) for _ in range(passes)))


def load(trial: Any) -> Any:
    return trial.client.map(make, range(trial.params["blocks"]), size=int(trial.size))


def run(trial: Any) -> Any:
    return trial.client.map(squares, trial.data, passes=trial.params["passes"], xp=trial.xp)
