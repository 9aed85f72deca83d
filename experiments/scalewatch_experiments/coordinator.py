"""A lookup for each key, a task each. `after` gives a task fifty keys."""

import time
from typing import Any

from dask import delayed


def look_up(keys: range) -> int:
    time.sleep(0.0005 * len(keys))
    return sum(keys)


def run(trial: Any) -> Any:
    size, batch = int(trial.size), 50 if trial.version == "after" else 1
    return [delayed(look_up)(range(first, min(first + batch, size))) for first in range(0, size, batch)]
