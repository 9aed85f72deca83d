"""Run as a script beside each driver: ends all that the driver started once the runner lets go.

Its standard input gives the driver's process id, if there is a driver, and then an empty line to let go. It also
closes when the runner is killed. The guard is a process of its own because a driver that hangs in native code
cannot clean up.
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

# The environment variable by which all that the driver started is found. It holds the scratch folder.
MARK = "SCALEWATCH_SCRATCH"
# Time for the teardown hook.
_GRACE_SECONDS = 5
# A cluster that is not closed goes on costing money.
_CLOSING_SECONDS = 120
_POLL_SECONDS = 0.01


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _wait_for(process: psutil.Process, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while _alive(process) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)


def _survivors(scratch: str) -> list[psutil.Process]:
    """Finds also what has left the driver's process group, since children inherit the mark."""
    processes = psutil.process_iter(["environ"])
    marked = [process for process in processes if (process.info["environ"] or {}).get(MARK) == scratch]
    return list(filter(_alive, marked))


def _end_driver_when_let_go(pid: int) -> None:
    with suppress(psutil.Error):
        driver = psutil.Process(pid)
        sys.stdin.readline()
        driver.terminate()
        _wait_for(driver, _GRACE_SECONDS)
    with suppress(OSError):
        os.killpg(pid, signal.SIGKILL)


def _wait_for_manager(scratch: str) -> None:
    with suppress(OSError, ValueError, psutil.Error):
        manager = psutil.Process(int(Path(scratch, MANAGER_PID).read_text()))
        _wait_for(manager, _CLOSING_SECONDS)


def _kill_survivors(scratch: str) -> None:
    deadline = time.monotonic() + _GRACE_SECONDS
    while (survivors := _survivors(scratch)) and time.monotonic() < deadline:
        for process in survivors:
            with suppress(psutil.Error):
                process.kill()


def main(scratch: str) -> None:
    for ignored in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(ignored, signal.SIG_IGN)
    if driver_pid := sys.stdin.readline().strip():
        _end_driver_when_let_go(int(driver_pid))
        _wait_for_manager(scratch)
    _kill_survivors(scratch)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
