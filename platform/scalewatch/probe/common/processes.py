"""Runs commands, and ends all that they started."""

import os
import signal
import subprocess
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO

import psutil

from ..messages.readings import CommandEnded, CommandNotStarted, CommandOutcome
from ..wire import ending

# Of each stream, only so much of the end is kept.
_OUTPUT_BYTES = 4_000_000
_READ_BYTES = 1 << 20
# A failure shows so many of the last lines, leaving out those that are too long to read.
_SHOWN_LINES = 20
_LONGEST_LINE = 2000
# How long to wait for the rest of an ended command's output. What it left running may keep the streams open.
_OUTPUT_SECONDS = 5
_LINGERING_OUTPUT_SECONDS = 0.2
# A process may start others while it is being ended, so the search is repeated, up to so many times.
_KILLING_PASSES = 10
# The environment variable by which all that a command started is found.
_MARK = "SCALEWATCH_COMMAND"


class CommandError(Exception):
    """A command failed. The message follows the command's name."""


class Processes:
    """The commands of one owner."""

    def __init__(self) -> None:
        self._running_pids: dict[str, int] = {}
        self._marks: set[str] = set()

    def run(
        self, arguments: Sequence[str], folder: str, variables: Mapping[str, str], seconds: float, lingers: bool
    ) -> CommandOutcome:
        """What a command that `lingers` leaves running, such as a server, stays until `end`."""
        mark = uuid.uuid4().hex
        timed_out = threading.Event()
        self._marks.add(mark)
        began = time.perf_counter()
        try:
            process = subprocess.Popen(
                arguments,
                cwd=folder,
                env={**os.environ, **variables, _MARK: mark},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            return CommandNotStarted(f"{arguments[0]}: {getattr(error, 'strerror', None) or error}")
        self._running_pids[mark] = process.pid
        stdout, stderr = (_Tail(stream) for stream in (process.stdout, process.stderr) if stream)

        def time_out() -> None:
            timed_out.set()
            self._end(mark)

        # `wait` with a timeout polls, which would add up to 50 ms to the time.
        timer = threading.Timer(seconds, time_out)
        timer.start()
        try:
            return_code = process.wait()
            elapsed = time.perf_counter() - began
        finally:
            timer.cancel()
            if process.returncode is None or not lingers:
                self._end(mark)
            self._running_pids.pop(mark, None)
        patience = _LINGERING_OUTPUT_SECONDS if lingers else _OUTPUT_SECONDS
        return CommandEnded(
            seconds=elapsed,
            return_code=return_code,
            stdout=stdout.text(patience),
            stderr=stderr.text(patience),
            timed_out=timed_out.is_set(),
        )

    def end(self) -> None:
        for mark in list(self._marks):
            self._end(mark)

    def _end(self, mark: str) -> None:
        """The mark finds what left the process group, and the tree what dropped its environment too."""
        survivors: list[psutil.Process] = []
        if pid := self._running_pids.get(mark):
            with suppress(psutil.Error):
                survivors = psutil.Process(pid).children(recursive=True)
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
        for _ in range(_KILLING_PASSES):
            survivors += _marked(mark)
            if not survivors:
                break
            while survivors:
                with suppress(psutil.Error):
                    survivors.pop().kill()
        self._marks.discard(mark)


def _marked(mark: str) -> list[psutil.Process]:
    processes = psutil.process_iter(["environ"])
    return [process for process in processes if (process.info["environ"] or {}).get(_MARK) == mark]


def output_of(outcome: CommandOutcome, seconds: float) -> str:
    """The standard output of a command that succeeded. `seconds` was its time limit."""
    if isinstance(outcome, CommandNotStarted):
        raise CommandError(f"cannot be started: {outcome.cause}. Install it where it runs, or mend its path.")
    if outcome.timed_out:
        raise CommandError(_with_last_output(f"did not finish within the timeout of {seconds:g} s.", outcome))
    if outcome.return_code:
        raise CommandError(_with_last_output(f"{ending(outcome.return_code)}.", outcome))
    return outcome.stdout


def _with_last_output(cause: str, outcome: CommandEnded) -> str:
    # Whole lines, so that no secret is cut in two and escapes being hidden.
    lines = f"{outcome.stdout.strip()}\n{outcome.stderr.strip()}".strip().splitlines()
    shown = [line for line in lines[-_SHOWN_LINES:] if len(line) < _LONGEST_LINE]
    return "\n".join([cause, "Its last output was:", *shown]) if shown else cause


class _Tail:
    """The end of a stream, however much is written to it."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._kept = bytearray()
        self._thread = threading.Thread(target=self._read, args=(stream,), daemon=True)
        self._thread.start()

    def text(self, patience: float) -> str:
        self._thread.join(patience)
        return self._kept[-_OUTPUT_BYTES:].decode(errors="replace")

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while part := os.read(stream.fileno(), _READ_BYTES):
                self._kept += part
                del self._kept[:-_OUTPUT_BYTES]
