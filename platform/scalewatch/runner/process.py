"""The driver as a child process that cannot outlive the runner."""

import logging
import os
import signal
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol, cast

from scalewatch import probe
from scalewatch.domain.errors import InputError
from scalewatch.probe.messages.replies import StepNotice
from scalewatch.probe.messages.requests import Reply, Request
from scalewatch.probe.wire import PULSE, Wire, ending
from scalewatch.runner.guarded import Guard, search_path

_log = logging.getLogger(__name__)

_PROBE = Path(probe.__file__).parent
# Set to 1, so that a library's own threads do not use the cores of other workers.
_THREAD_VARIABLES = (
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
# How long to wait for a hung driver to print its stack, for a crashed one to exit, and for the last of its output.
_STACK_SECONDS = 0.3
_EXIT_SECONDS = 2
_OUTPUT_SECONDS = 2
# More often than the driver looks.
_PULSE_SECONDS = 1
# How much of a lost driver's output goes into the error.
_KEPT_LINES = 30
_KEPT_LINE_LENGTH = 500


class DriverLostError(Exception):
    """The driver died or hung during `step`. It has been ended, with its cluster."""

    def __init__(self, step: StepNotice, cause: str, hung: bool) -> None:
        super().__init__(f"{step.name} {cause}")
        self.step = step
        self.hung = hung


class Driver(Protocol):
    """What a runner needs of its driver."""

    scratch: str

    def ask(self, request: Request[Reply], step: StepNotice) -> Reply: ...

    def close(self) -> None: ...


class DriverProcess:
    """All that the driver and its cluster print goes to standard error, through `hide`.

    It and all that it starts look in `imports_from` first. `note` gets the names of the steps that the user is to be
    told of.
    """

    def __init__(
        self,
        python: Path,
        folder: Path,
        imports_from: Sequence[Path],
        pins_threads: bool,
        hide: Callable[[str], str],
        note: Callable[[str], None],
    ) -> None:
        self._hide = hide
        self._note = note
        self._last_lines: deque[str] = deque(maxlen=_KEPT_LINES)
        self._closing = threading.Event()
        # The guard keeps this pipe open too, so that a teardown hook can print after the runner is killed.
        self._output, driver_output = os.pipe()
        self._guard = Guard([self._output])
        self.scratch = self._guard.scratch
        runner_socket, driver_socket = socket.socketpair()
        try:
            self._driver = subprocess.Popen(
                [python, _PROBE / "launch.py", "driver.main", str(driver_socket.fileno())],
                cwd=folder,
                env={**_environment(python, imports_from, pins_threads), **self._guard.mark},
                pass_fds=[driver_socket.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=driver_output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            self._guard.close()
            raise InputError(f"Cannot start {python}: {error.strerror}. Check cluster.python.") from None
        finally:
            driver_socket.close()
            os.close(driver_output)
        self._guard.watch(self._driver.pid)
        self._wire = Wire(runner_socket)
        self._forwarder = threading.Thread(target=self._forward_output, daemon=True)
        self._forwarder.start()
        keep_pulsing(self.scratch, self._closing)
        _log.info("Started a driver, process %d", self._driver.pid)

    def ask(self, request: Request[Reply], step: StepNotice) -> Reply:
        """`step` holds until the driver announces another, with its own time limit."""
        self._last_lines.clear()
        try:
            self._wire.send(request)
            while isinstance(message := self._wire.receive(step.seconds + _GRACE_SECONDS), StepNotice):
                step = message
                _log.debug("%s, for at most %g s", self._hide(step.name), step.seconds)
                if step.shown:
                    self._note(step.name)
            return cast(Reply, message)
        except TimeoutError:
            self._end_hung_driver()
            hung, cause = True, f"did not finish within the timeout of {step.seconds:g} s."
        except (EOFError, ConnectionError):
            hung, cause = False, f"crashed: the driver {self._ending()}."
        _log.info("Lost the driver, process %d: %s %s", self._driver.pid, self._hide(step.name), cause)
        self.close()
        if self._last_lines:
            cause = "\n".join([cause, "Its last output was:", *self._last_lines])
        raise DriverLostError(step, cause, hung)

    def close(self) -> None:
        if self._guard.closed:
            return
        self._closing.set()
        self._guard.close()
        self._driver.kill()
        self._driver.wait()
        self._wire.close()
        self._forwarder.join(_OUTPUT_SECONDS)
        _log.debug("Ended the driver, process %d", self._driver.pid)

    def _end_hung_driver(self) -> None:
        # Makes Python print where the driver is stuck.
        self._driver.send_signal(signal.SIGUSR1)
        with suppress(subprocess.TimeoutExpired):
            self._driver.wait(_STACK_SECONDS)
        self._driver.kill()

    def _ending(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            return ending(self._driver.wait(_EXIT_SECONDS))
        return "closed its connection"

    def _forward_output(self) -> None:
        with os.fdopen(self._output, errors="replace") as lines:
            for line in map(self._hide, lines):
                # Python's report of a crash lists the probe's frames beside the workload's.
                if line.startswith((f'  File "{_PROBE}', "Extension modules: ")):
                    continue
                self._last_lines.append(line.rstrip()[:_KEPT_LINE_LENGTH])
                with suppress(OSError, ValueError):
                    sys.stderr.write(line)


def keep_pulsing(scratch: str, closing: threading.Event) -> None:
    """Shows the driver that this process is neither dead nor frozen."""

    def pulse() -> None:
        with suppress(OSError):
            while not closing.wait(_PULSE_SECONDS):
                os.utime(Path(scratch, PULSE))

    Path(scratch, PULSE).touch()
    threading.Thread(target=pulse, daemon=True).start()


def worker_variables(variables: dict[str, str]) -> dict[str, str]:
    return {**_AS_DASK, **variables, **dict.fromkeys(_THREAD_VARIABLES, "1")}


def _environment(python: Path, imports_from: Sequence[Path], pins_threads: bool) -> dict[str, str]:
    variables = dict(os.environ)
    if imports_from:
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [*map(str, imports_from), variables.get("PYTHONPATH")]))
    if pins_threads:
        variables = worker_variables(variables)
    return {**variables, "PYTHONUNBUFFERED": "1", "PATH": search_path(python)}
