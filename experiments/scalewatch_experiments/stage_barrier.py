"""Four stages, in each of which another item is slow. `after` lets each item move on by itself."""

import time
from typing import Any

from distributed import wait

STAGES = 4


def transform(item: int, stage: int) -> int:
    time.sleep(0.2 if item == stage else 0.03)
    return item


def run(trial: Any) -> Any:
    items = range(int(trial.size))
    for stage in range(STAGES):
        items = trial.client.map(transform, items, stage=stage)
        if trial.version != "after":
            wait(items)
    return items
