"""A matrix product, which is compute-bound."""

from typing import Any

import numpy as np


def make(seed: int, size: int) -> Any:
    """On the host, so that both devices get the same numbers and the GPU pays for its copy."""
    return np.random.default_rng(seed).random((size, size))


def multiply(block: Any, xp: Any) -> float:
    matrix = xp.asarray(block)
    return float((matrix @ matrix).sum())


def load(trial: Any) -> Any:
    return trial.client.map(make, range(trial.params["blocks"]), size=int(trial.size))


def run(trial: Any) -> Any:
    return trial.client.map(multiply, trial.data, xp=trial.xp)
