"""Run as a script beside each driver: ends all that the driver started once the runner lets go.

It learns of that from its standard input, which also closes when the runner is killed. It is a
process of its own because a driver that hangs in native code cannot clean up.
"""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from scalewatch.probe.wire import MANAGER_PID

MARK = "SCALEWATCH_SCRATCH"
# Time for the teardown hook.
_GRACE_SECONDS = 5
# A cluster that is not closed goes on costing money.
_CLOSING_SECONDS = 120


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _wait_for(process: psutil.Process, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while _alive(process) and time.monotonic() < deadline:
        time.sleep(0.01)


def _marked(scratch: str) -> list[psutil.Process]:
    """Finds also what has left the driver's process group, since children inherit the mark."""
    return [one for one in psutil.process_iter(["environ"]) if (one.info["environ"] or {}).get(MARK) == scratch]


def main(scratch: str) -> None:
    for ignored in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(ignored, signal.SIG_IGN)
    if line := sys.stdin.readline().strip():
        with suppress(psutil.Error):
            driver = psutil.Process(int(line))
            sys.stdin.readline()
            driver.terminate()
            _wait_for(driver, _GRACE_SECONDS)
        with suppress(OSError):
            os.killpg(int(line), signal.SIGKILL)
        with suppress(OSError, ValueError, psutil.Error):
            _wait_for(psutil.Process(int(Path(scratch, MANAGER_PID).read_text())), _CLOSING_SECONDS)
    deadline = time.monotonic() + _GRACE_SECONDS
    while (left := [one for one in _marked(scratch) if _alive(one)]) and time.monotonic() < deadline:
        for process in left:
            with suppress(psutil.Error):
                process.kill()
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
