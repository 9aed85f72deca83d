"""Other scalewatch processes that measure on this host, whichever database they write."""

import fcntl
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self


class Presence:
    """While it is entered, others can see that this process measures here. It ends with the process, even by a kill."""

    def __init__(self) -> None:
        self._folder: int | None = None

    def __enter__(self) -> Self:
        # A folder, as every user can open it, and so share its lock.
        path = Path(tempfile.gettempdir(), "scalewatch-measuring")
        with suppress(OSError):
            path.mkdir(exist_ok=True)
            self._folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        return self

    def __exit__(self, *_: object) -> None:
        if self._folder is not None:
            os.close(self._folder)

    def has_neighbours(self) -> bool:
        """False where that cannot be told."""
        if self._folder is None:
            return False
        is_alone = _locked(self._folder, fcntl.LOCK_EX)
        _locked(self._folder, fcntl.LOCK_SH)
        return not is_alone


def _locked(descriptor: int, kind: int) -> bool:
    """True also on a file system that has no locks."""
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True
