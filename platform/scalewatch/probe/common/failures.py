"""Ending a step early, and describing a failure in the workload's own terms."""

import re
import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

import dask
import distributed

_PLUMBING = (
    f"{Path(__file__).parents[1]}/",
    *(f"{Path(file).parent}/" for file in (dask.__file__, distributed.__file__)),
    *(str(Path(traceback.__file__).with_name(name)) for name in ("threading.py", "contextlib.py", "concurrent")),
    str(Path(traceback.__file__).with_name("importlib")),
    "<frozen importlib",
)


# Not an Exception, so that a workload's own `except Exception` cannot swallow these.
class Aborted(BaseException):
    """A step timed out, lost a worker or gave way."""


class Stopped(BaseException):
    """The runner is gone or was interrupted."""


class ClusterError(Exception):
    """The cluster cannot be used. The message names the cause and the way out."""


class GpuError(ClusterError):
    """A GPU that the experiment asks for is not to be had."""


class StepError(Exception):
    """A step failed in a way that needs no traceback. The message follows the step's name."""


class Alarm:
    """Raises Aborted in the main thread, after a time or at another thread's call."""

    def __init__(self) -> None:
        self._reason: str | None = None
        signal.signal(signal.SIGALRM, self._ring)

    @contextmanager
    def after(self, seconds: float, reason: str) -> Iterator[None]:
        self._reason = reason
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        finally:
            self._reason = None
            signal.setitimer(signal.ITIMER_REAL, 0)

    def now(self, reason: str) -> None:
        if self._reason:
            self._reason = reason
            signal.setitimer(signal.ITIMER_REAL, 1e-3)

    def _ring(self, _signal: int, _frame: FrameType | None) -> None:
        if self._reason:
            raise Aborted(self._reason)


def is_own(filename: str) -> bool:
    """A cluster may have Dask in another place than the driver."""
    return not filename.startswith(_PLUMBING) and not re.search(r"-packages/(dask|distributed)/", filename)


def own_traceback(error: BaseException) -> str:
    """The traceback without the frames of the probe and of Dask."""
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part is not None:
        part.stack = traceback.StackSummary.from_list([frame for frame in part.stack if is_own(frame.filename)])
        part = part.__cause__ or part.__context__
    if isinstance(error, Aborted):
        return "".join(["The driver was at:\n", *whole.stack.format()] if whole.stack else []).rstrip()
    return "".join(whole.format()).rstrip()


@contextmanager
def stop_deferred() -> Iterator[None]:
    """Lets a block finish although the driver is told to stop. The guard bounds the wait."""
    told: list[object] = []
    before = signal.signal(signal.SIGTERM, lambda *_: told.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
        if told:
            signal.raise_signal(signal.SIGTERM)
