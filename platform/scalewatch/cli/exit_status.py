"""The exit statuses beside 0, on which scripts rely."""

from enum import IntEnum


class ExitStatus(IntEnum):
    VERDICT = 1
    """The command worked, and its answer is bad news, such as a gate that fails."""
    BAD_INPUT = 2
    FAILURE = 3
    """Of a trial, a cluster, the database, or scalewatch itself. Also a gate or a bisection that cannot decide."""
