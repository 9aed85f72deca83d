"""The driver as a child process that cannot outlive the runner."""

import os
import signal
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from scalewatch import probe
from scalewatch.domain.errors import InputError
from scalewatch.probe.wire import PULSE, Message, Wire, ending
from scalewatch.runner.guarded import Guard, search_path

_PROBE = Path(probe.__file__).parent
_ONE_THREAD = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "BLIS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMEXPR_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "POLARS_MAX_THREADS",
)
# What Dask's nanny would set. Workers must agree on hashes.
_AS_DASK = {"PYTHONHASHSEED": "6640", "MALLOC_TRIM_THRESHOLD_": "65536"}
# The driver ends a step itself where it can, with a traceback; this is how long it gets for that.
_GRACE_SECONDS = 8


class DriverLostError(Exception):
    """The driver died or hung. It has been ended, with its cluster."""

    def __init__(self, step: str, what: str) -> None:
        super().__init__(f"{step} {what}")
        self.step = step


class DriverProcess:
    """All that the driver and its cluster print goes to standard error, through `hide`."""

    def __init__(
        self, python: Path, folder: Path, pins_threads: bool, hide: Callable[[str], str], note: Callable[[str], None]
    ) -> None:
        self._last_lines: deque[str] = deque(maxlen=30)
        self._note, self._closing = note, threading.Event()
        # The guard keeps this pipe open too, so that a teardown hook can print after the runner is killed.
        self._output, written = os.pipe()
        self._guard = Guard([self._output])
        self.scratch = self._guard.scratch
        ours, theirs = socket.socketpair()
        variables = {**_AS_DASK, **os.environ, **dict.fromkeys(_ONE_THREAD, "1")} if pins_threads else os.environ
        try:
            self._driver = subprocess.Popen(
                [python, _PROBE / "launch.py", "driver.main", str(theirs.fileno())],
                cwd=folder,
                env={**variables, "PYTHONUNBUFFERED": "1", "PATH": search_path(python), **self._guard.mark},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=written,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            self._guard.close()
            raise InputError(f"Cannot start {python}: {error.strerror}. Check cluster.python.") from None
        finally:
            theirs.close()
            os.close(written)
        self._guard.tell(str(self._driver.pid))
        self._wire = Wire(ours)
        self._forwarder = threading.Thread(target=self._forward, args=(hide,), daemon=True)
        self._forwarder.start()
        Path(self.scratch, PULSE).touch()
        threading.Thread(target=self._pulse, daemon=True).start()

    def ask(self, request: Message, step: str, seconds: float) -> tuple[Message, dict[str, bytes]]:
        """The reply. The driver may announce further steps, each with its own time limit."""
        self._last_lines.clear()
        try:
            self._wire.send(request)
            while True:
                message, arrays = self._wire.receive(seconds + _GRACE_SECONDS)
                if "step" not in message:
                    return message, arrays
                step, seconds = message["step"], message["seconds"]
                if message["shown"]:
                    self._note(step)
        except TimeoutError:
            # Makes Python print where the driver is stuck.
            self._driver.send_signal(signal.SIGUSR1)
            with suppress(subprocess.TimeoutExpired):
                self._driver.wait(0.3)
            self._driver.kill()
            what = f"did not finish within the timeout of {seconds:g} s."
        except (EOFError, ConnectionError):
            what = f"crashed: the driver {self._ending()}."
        self.close()
        printed = ["Its last output was:", *self._last_lines] if self._last_lines else []
        raise DriverLostError(step, "\n".join([what, *printed]))

    def close(self) -> None:
        if self._guard.closed:
            return
        self._closing.set()
        self._guard.close()
        self._driver.kill()
        self._driver.wait()
        self._wire.close()
        self._forwarder.join(2)

    def _ending(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            return ending(self._driver.wait(2))
        return "closed its connection"

    def _pulse(self) -> None:
        """Shows the driver that this process is neither dead nor frozen."""
        with suppress(OSError):
            while not self._closing.wait(1):
                os.utime(Path(self.scratch, PULSE))

    def _forward(self, hide: Callable[[str], str]) -> None:
        with os.fdopen(self._output, errors="replace") as lines:
            for line in map(hide, lines):
                # Python's report of a crash lists the probe's frames beside the workload's.
                if line.startswith((f'  File "{_PROBE}', "Extension modules: ")):
                    continue
                self._last_lines.append(line.rstrip()[:500])
                with suppress(OSError, ValueError):
                    sys.stderr.write(line)
