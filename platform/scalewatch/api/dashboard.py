"""The command that serves the dashboard."""

import os
import socket
import sys
from dataclasses import dataclass, field
from importlib import resources
from ipaddress import ip_address
from urllib.parse import urlsplit

from scalewatch.domain.errors import InputError
from scalewatch.store.connection.address import VARIABLE, address_of

_LOOPBACK = "127.0.0.1"
# Streamlit's defaults listen on every interface, send usage statistics and show tracebacks.
_SETTINGS = (
    ("server.allowedHosts", _LOOPBACK),
    ("server.allowedHosts", "localhost"),
    ("server.headless", "true"),
    ("server.showEmailPrompt", "false"),
    ("server.fileWatcherType", "none"),
    ("runner.postScriptGC", "false"),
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
    exposed: bool
    command: list[str]
    environment: dict[str, str] = field(repr=False)


def dashboard_server(database: str | None, port: int, host: str, public_url: str | None) -> Server:
    """`public_url` is where a proxy offers the dashboard: its host is let in, and its path is served."""
    address, public = address_of(database), urlsplit(public_url or "")
    if public_url and (public.scheme not in ("http", "https") or not public.hostname or public.username):
        raise InputError("--public-url must be an address such as https://tools.example.org/scalewatch.")
    try:
        family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(place, family=family).close()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Give another --port or --host.") from None
    listening, path = ip_address(place[0]), public.path.strip("/")
    reached = _LOOPBACK if listening.is_unspecified else host
    settings = [
        *_SETTINGS,
        ("server.address", host),
        ("server.port", port),
        ("server.baseUrlPath", path),
        # Without a name of its own, Streamlit asks an outside service for this machine's address.
        ("browser.serverAddress", public.hostname or reached),
        *(("server.allowedHosts", name) for name in {reached, public.hostname or reached}),
    ]
    script = resources.files("scalewatch_dashboard") / "app.py"
    options = [f"--{name}={value}" for name, value in settings]
    return Server(
        url=f"http://{f'[{reached}]' if ':' in reached else reached}:{port}" + (f"/{path}" if path else ""),
        exposed=not listening.is_loopback,
        command=[sys.executable, "-P", "-m", "streamlit", "run", str(script), *options],
        environment={**os.environ, VARIABLE: address.with_password()},
    )
