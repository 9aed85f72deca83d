"""Runs commands, and ends all that they started."""

import os
import signal
import subprocess
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, Any

import psutil

from ..wire import ending

Outcome = dict[str, Any]
OUTPUT_BYTES = 4_000_000
_LONGEST_LINE = 2000
_MARK = "SCALEWATCH_COMMAND"


class Processes:
    def __init__(self) -> None:
        self._running: dict[str, int] = {}
        self._marks: set[str] = set()

    def run(
        self, arguments: Sequence[str], folder: str, variables: Mapping[str, str], seconds: float, lingers: bool
    ) -> Outcome:
        """What a command that `lingers` leaves running, such as a server, stays until `end`."""
        mark, late = uuid.uuid4().hex, threading.Event()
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
            return {"unstarted": f"{arguments[0]}: {getattr(error, 'strerror', None) or error}"}
        self._running[mark] = process.pid
        tails = [_Tail(stream) for stream in (process.stdout, process.stderr) if stream]

        def time_out() -> None:
            late.set()
            self._end(mark)

        # `wait` with a timeout polls, which would add up to 50 ms to the time.
        timer = threading.Timer(seconds, time_out)
        timer.start()
        try:
            code = process.wait()
            took = time.perf_counter() - began
        finally:
            timer.cancel()
            if process.returncode is None or not lingers:
                self._end(mark)
            self._running.pop(mark, None)
        out, err = (tail.text(0.2 if lingers else 5) for tail in tails)
        return {"seconds": took, "code": code, "late": late.is_set(), "out": out, "err": err}

    def end(self) -> None:
        for mark in list(self._marks):
            self._end(mark)

    def _end(self, mark: str) -> None:
        """The mark finds what left the process group, and the tree what dropped its environment too."""
        found: list[psutil.Process] = []
        if group := self._running.get(mark):
            with suppress(psutil.Error):
                found = psutil.Process(group).children(recursive=True)
            with suppress(OSError):
                os.killpg(group, signal.SIGKILL)
        for _ in range(10):
            found += [p for p in psutil.process_iter(["environ"]) if (p.info["environ"] or {}).get(_MARK) == mark]
            if not found:
                break
            while found:
                with suppress(psutil.Error):
                    found.pop().kill()
        self._marks.discard(mark)


def failure(outcome: Outcome, seconds: float) -> str | None:
    """What went wrong, worded to follow the command's name."""
    if "unstarted" in outcome:
        return f"cannot be started: {outcome['unstarted']}. Install it where it runs, or mend its path."
    if not outcome["late"] and not outcome["code"]:
        return None
    what = f"did not finish within the timeout of {seconds:g} s" if outcome["late"] else ending(outcome["code"])
    # Whole lines, so that no secret is cut in two and escapes being hidden.
    lines = "\n".join(outcome[stream].strip() for stream in ("out", "err")).strip().splitlines()
    shown = [line for line in lines[-20:] if len(line) < _LONGEST_LINE]
    return "\n".join([f"{what}.", *(["Its last output was:", *shown] if shown else [])])


class _Tail:
    """The end of a stream, however much is written to it."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._kept = bytearray()
        self._thread = threading.Thread(target=self._read, args=(stream,), daemon=True)
        self._thread.start()

    def text(self, patience: float) -> str:
        self._thread.join(patience)
        return self._kept[-OUTPUT_BYTES:].decode(errors="replace")

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while part := os.read(stream.fileno(), 1 << 20):
                self._kept += part
                del self._kept[:-OUTPUT_BYTES]
