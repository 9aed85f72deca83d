"""The command that serves the dashboard."""

import os
import socket
import sys
from dataclasses import dataclass, field
from importlib import resources

from scalewatch.domain.errors import InputError
from scalewatch.store.address import VARIABLE, address_of

_LOOPBACK = "127.0.0.1"
# Streamlit's defaults listen on every interface, send usage statistics and show tracebacks.
_SETTINGS = (
    ("server.address", _LOOPBACK),
    ("server.allowedHosts", _LOOPBACK),
    ("server.allowedHosts", "localhost"),
    ("server.headless", "true"),
    ("server.showEmailPrompt", "false"),
    ("server.fileWatcherType", "none"),
    ("browser.gatherUsageStats", "false"),
    ("client.toolbarMode", "minimal"),
    ("client.showErrorDetails", "none"),
    ("client.showErrorLinks", "false"),
    ("theme.light.primaryColor", "#2f7ed8"),
    ("theme.dark.primaryColor", "#2f7ed8"),
    ("logger.hideWelcomeMessage", "true"),
    ("logger.level", "warning"),
)


@dataclass(frozen=True)
class Server:
    """The database goes in the environment, as other users can read a command line."""

    url: str
    command: list[str]
    environment: dict[str, str] = field(repr=False)


def dashboard_server(database: str | None, port: int) -> Server:
    address = address_of(database)
    try:
        socket.create_server((_LOOPBACK, port)).close()
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Give another --port."
        ) from None
    script = resources.files("scalewatch_dashboard") / "app.py"
    options = [f"--{name}={value}" for name, value in (*_SETTINGS, ("server.port", port))]
    return Server(
        url=f"http://{_LOOPBACK}:{port}",
        command=[sys.executable, "-P", "-m", "streamlit", "run", str(script), *options],
        environment={**os.environ, VARIABLE: address.with_password()},
    )
