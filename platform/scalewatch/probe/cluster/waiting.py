"""Waiting for something that can only be asked after."""

import math
import time
from collections.abc import Callable

_POLL_SECONDS = 0.02


def wait_until(done: Callable[[], object], seconds: float = math.inf, poll_seconds: float = _POLL_SECONDS) -> bool:
    """Gives whether it happened in time."""
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(poll_seconds)
    return True
