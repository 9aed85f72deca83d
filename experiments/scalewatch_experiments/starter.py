"""A workload to start from. Replace its tasks, which only wait, with your service's own."""

import time
from typing import Any

from dask import delayed


def process(item: int, seconds: float) -> int:
    time.sleep(seconds)
    return item * item


def merge(parts: list[int], seconds: float) -> int:
    time.sleep(seconds)
    return sum(parts)


def run(trial: Any) -> Any:
    """The clock covers this call, and the computing of the Dask collections or futures that it returns.

    The trial has client, workers, size, params, version, id, data and xp.
    """
    seconds = trial.params["seconds_per_item"]
    parts = [delayed(process)(item, seconds) for item in range(int(trial.size))]
    return delayed(merge)(parts, seconds)
