"""A pipeline that fetches pages of orders from a slow service, totals them and seals the total."""

import random
import time
from typing import Any

from dask import delayed

CALL_SECONDS = 0.09


def fetch(page: int) -> int:
    time.sleep(CALL_SECONDS)
    return sum(random.Random(page).choices(range(100), k=1000))


def publish(totals: list[int]) -> int:
    time.sleep(CALL_SECONDS)
    return sum(totals)


def seal(total: int) -> int:
    time.sleep(4 * CALL_SECONDS)
    return total


def run(trial: Any) -> Any:
    totals = [delayed(fetch)(page) for page in range(int(trial.size))]
    return delayed(seal)(delayed(publish)(totals))
