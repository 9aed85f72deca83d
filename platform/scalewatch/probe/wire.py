"""Messages between the runner and the driver: a line of JSON, then the raw arrays that it announces."""

import json
import signal
import socket
from collections.abc import Mapping
from typing import Any

Message = dict[str, Any]
KEY_LENGTH = 200
# Files in the scratch folder: the one that a live runner keeps touching, and the id of a cluster manager's process.
PULSE, MANAGER_PID = "pulse", "manager"
TASK_COLUMNS = (
    "group",
    "worker",
    "thread",
    "submitted",
    "start",
    "stop",
    "transfer_start",
    "transfer_stop",
    "transfer_seconds",
    "spill_read_seconds",
    "spill_write_seconds",
    "cpu_seconds",
    "lock_seconds",
    "gc_seconds",
    "output_bytes",
    "failed",
    "dependency_count",
)


class Wire:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._reader = connection.makefile("rb")

    def send(self, message: Message, arrays: Mapping[str, bytes] | None = None) -> None:
        arrays = arrays or {}
        sizes = {name: len(data) for name, data in arrays.items()}
        for data in (json.dumps([message, sizes]).encode() + b"\n", *arrays.values()):
            self._connection.sendall(data)

    def receive(self, timeout: float | None = None) -> tuple[Message, dict[str, bytes]]:
        """Raises EOFError where the other side is gone, and TimeoutError where it is silent."""
        self._connection.settimeout(timeout)
        line = self._reader.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        message, sizes = json.loads(line)
        arrays = {name: self._reader.read(size) for name, size in sizes.items()}
        if any(len(arrays[name]) < size for name, size in sizes.items()):
            raise EOFError
        return message, arrays

    def close(self) -> None:
        self._reader.close()
        self._connection.close()


def ending(code: int) -> str:
    """How a process ended, from its return code."""
    return f"was ended by signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with {code}"
