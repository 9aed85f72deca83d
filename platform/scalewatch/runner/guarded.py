"""A guard process, and the commands that run under it on this machine."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from scalewatch.probe.common.processes import Processes
from scalewatch.probe.messages.readings import CommandOutcome
from scalewatch.runner import guard


class Guard:
    """Every process that inherits `mark` is ended when this is closed, or when its owner is killed."""

    def __init__(self, keep_open: Sequence[int] = ()) -> None:
        self.scratch = tempfile.mkdtemp(prefix="scalewatch-")
        self.mark = {guard.MARK: self.scratch}
        self._process = subprocess.Popen(
            [sys.executable, "-P", guard.__file__, self.scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            pass_fds=keep_open,
            bufsize=0,
        )

    @property
    def closed(self) -> bool:
        return self._process.returncode is not None

    def watch(self, driver_pid: int) -> None:
        """The driver is asked to stop before the rest is killed, so that it can clean up."""
        self._tell(str(driver_pid))

    def run(self, arguments: Sequence[str], folder: Path, seconds: float) -> CommandOutcome:
        """What the command leaves running, such as a server, lives as long as the guard."""
        variables = {**self.mark, "PATH": search_path(Path(sys.executable))}
        return Processes().run(arguments, str(folder), variables, seconds, lingers=True)

    def close(self) -> None:
        assert self._process.stdin is not None
        self._tell("")
        self._process.stdin.close()
        self._process.wait()

    def _tell(self, line: str) -> None:
        assert self._process.stdin is not None
        with suppress(BrokenPipeError, ValueError):
            self._process.stdin.write(f"{line}\n".encode())


def search_path(python: Path) -> str:
    """So that `python` in a command is this interpreter, as in its activated environment."""
    return os.pathsep.join([str(python.parent), os.environ.get("PATH", os.defpath)])
