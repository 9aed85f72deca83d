"""The probe's errors, and describing a failure in the workload's own terms."""

import re
import traceback
from pathlib import Path

import dask
import distributed

# The beginnings of the file names whose frames a user need not see.
_PLUMBING = (
    f"{Path(__file__).parents[1]}/",
    *(f"{Path(file).parent}/" for file in (dask.__file__, distributed.__file__)),
    *(str(Path(traceback.__file__).with_name(name)) for name in ("threading.py", "contextlib.py", "concurrent")),
    str(Path(traceback.__file__).with_name("importlib")),
    "<frozen importlib",
)


# Not an Exception, so that a workload's own `except Exception` cannot swallow these.
class Aborted(BaseException):
    """A step timed out, lost a worker or gave way. The message follows the step's name."""

    def __init__(self, reason: str, timed_out: bool = False) -> None:
        super().__init__(reason)
        self.timed_out = timed_out


class Stopped(BaseException):
    """The runner is gone or was interrupted."""


class ClusterError(Exception):
    """The cluster cannot be used. The message names the cause and the way out."""


class GpuError(ClusterError):
    """A GPU that the experiment asks for is not to be had."""


class EvictedError(ClusterError):
    """The driver has to take the cluster anew: the scheduler ended its session, or a manager's worker is gone."""


def is_own(filename: str) -> bool:
    """Whether a file is the workload's own. A cluster may have Dask in another place than the driver."""
    return not filename.startswith(_PLUMBING) and not re.search(r"-packages/(dask|distributed)/", filename)


def own_traceback(error: BaseException) -> str:
    """The traceback without the frames of the probe and of Dask."""
    chain = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = chain
    while link is not None:
        link.stack = traceback.StackSummary.from_list([frame for frame in link.stack if is_own(frame.filename)])
        link = link.__cause__ or link.__context__
    if not isinstance(error, Aborted):
        return "".join(chain.format()).rstrip()
    if not chain.stack:
        return ""
    return "".join(["The driver was at:\n", *chain.stack.format()]).rstrip()
