"""Tasks that render a page and publish it under a lock. `after` renders before it takes the lock."""

import time
from typing import Any

from distributed import Lock


def publish(page: int, render_first: bool) -> int:
    if render_first:
        time.sleep(0.05)
    with Lock("site"):
        time.sleep(0.001 if render_first else 0.051)
    return page


def run(trial: Any) -> Any:
    return trial.client.map(publish, range(int(trial.size)), render_first=trial.version == "after")
