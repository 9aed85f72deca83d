"""Starting the process that runs one slot, and the order that it is given."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

JOB_MODULE = "scalewatch.api.scheduling.job"
_STANDARD_ERROR = 2


@dataclass(frozen=True, kw_only=True)
class JobOrder:
    """It goes as a line on standard input, which keeps the database's password off the command line."""

    file: str
    service: str
    slot: int
    lease: str
    database: str = field(repr=False)
    """With its password."""
    log_level: int

    def as_line(self) -> str:
        return json.dumps(vars(self)) + "\n"

    @classmethod
    def from_line(cls, line: str) -> Self:
        return cls(**json.loads(line))


def start_job(order: JobOrder) -> subprocess.Popen[bytes]:
    """The job stops when its standard input is closed, as it is when the scheduler dies."""
    # Its own session keeps Ctrl-C from it, so that it is stopped once, and in good order.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", JOB_MODULE],
        stdin=subprocess.PIPE,
        stdout=_STANDARD_ERROR,
        start_new_session=True,
        bufsize=0,
    )
    assert process.stdin is not None
    # A job that has ended already is collected like any other that crashed.
    with suppress(BrokenPipeError):
        process.stdin.write(order.as_line().encode())
    return process
