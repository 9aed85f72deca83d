"""Counts that are merged at a cost for each input. `after` merges them in a tree."""

import time
from typing import Any

from dask import delayed


def count(part: int) -> int:
    time.sleep(0.04)
    return part


def merge(counts: list[int]) -> int:
    time.sleep(0.02 * (len(counts) - 1))
    return sum(counts)


def run(trial: Any) -> Any:
    level = [delayed(count)(part) for part in range(int(trial.size))]
    width = 3 if trial.version == "after" else len(level)
    while len(level) > 1:
        level = [delayed(merge)(level[first : first + width]) for first in range(0, len(level), width)]
    return level[0]
