"""The link between the runner and the driver. A message is a line of JSON, then the raw bytes that it announces."""

import json
import signal
import socket
from typing import Any

from .messages.encoding import from_plain, to_plain

# Files in the scratch folder: the one that a live runner keeps touching, and the id of a cluster manager's process.
PULSE = "pulse"
MANAGER_PID = "manager"
# In the JSON, `{_BYTES: length}` stands for bytes that follow the line.
_BYTES = "bytes"


class Wire:
    """Carries the records of `messages`, in both directions."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._reader = connection.makefile("rb")

    def send(self, message: object) -> None:
        attachments: list[bytes] = []

        def attach(data: bytes) -> dict[str, int]:
            attachments.append(data)
            return {_BYTES: len(data)}

        line = json.dumps(to_plain(message), default=attach).encode() + b"\n"
        for data in (line, *attachments):
            self._connection.sendall(data)

    def receive(self, timeout: float | None = None) -> object:
        """Raises EOFError where the other side is gone, and TimeoutError where it is silent."""
        self._connection.settimeout(timeout)
        line = self._reader.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        return from_plain(json.loads(line, object_hook=self._read_attachment))

    def close(self) -> None:
        self._reader.close()
        self._connection.close()

    def _read_attachment(self, tagged: dict[str, Any]) -> Any:
        if _BYTES not in tagged:
            return tagged
        data = self._reader.read(tagged[_BYTES])
        if len(data) < tagged[_BYTES]:
            raise EOFError
        return data


def ending(code: int) -> str:
    """How a process ended, from its return code."""
    return f"was ended by signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with {code}"
