"""Three releases of a pipeline that fetches pages of orders from a slow service and totals them.

1.1.0 makes every call a tenth quicker. 1.2.0 adds `seal`, which runs alone at the end.
"""

import random
import time
from typing import Any

from dask import delayed

CALL_SECONDS = 0.16


def fetch(page: int, call_seconds: float) -> int:
    time.sleep(call_seconds)
    return sum(random.Random(page).choices(range(100), k=1000))


def publish(totals: list[int], call_seconds: float) -> int:
    time.sleep(call_seconds)
    return sum(totals)


def seal(total: int, call_seconds: float) -> int:
    time.sleep(3 * call_seconds)
    return total


def run(trial: Any) -> Any:
    call_seconds = CALL_SECONDS if trial.version == "1.0.0" else 0.9 * CALL_SECONDS
    totals = [delayed(fetch)(page, call_seconds) for page in range(int(trial.size))]
    total = delayed(publish)(totals, call_seconds)
    return delayed(seal)(total, call_seconds) if trial.version == "1.2.0" else total
