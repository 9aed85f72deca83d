"""Ending a step of the driver early, and keeping one from being ended."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from .failures import Aborted

# As good as at once. A time of 0 would turn the timer off.
_AT_ONCE_SECONDS = 1e-3


class Alarm:
    """Raises Aborted in the main thread, after a time or at another thread's call."""

    def __init__(self) -> None:
        self._reason: str | None = None
        self._is_timeout = False
        signal.signal(signal.SIGALRM, self._ring)

    @contextmanager
    def after(self, seconds: float, reason: str) -> Iterator[None]:
        self._reason, self._is_timeout = reason, True
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        finally:
            self._reason = None
            signal.setitimer(signal.ITIMER_REAL, 0)

    def now(self, reason: str) -> None:
        """Ends the block of `after`. Outside of one, it does nothing."""
        if self._reason:
            self._reason, self._is_timeout = reason, False
            signal.setitimer(signal.ITIMER_REAL, _AT_ONCE_SECONDS)

    def _ring(self, _signal: int, _frame: FrameType | None) -> None:
        if self._reason:
            raise Aborted(self._reason, timed_out=self._is_timeout)


@contextmanager
def stop_deferred() -> Iterator[None]:
    """Lets a block finish although the driver is told to stop. The guard bounds the wait."""
    was_told = False

    def note(_signal: int, _frame: FrameType | None) -> None:
        nonlocal was_told
        was_told = True

    usual_handler = signal.signal(signal.SIGTERM, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual_handler)
        if was_told:
            signal.raise_signal(signal.SIGTERM)
