"""The command that serves the dashboard."""

import os
import shlex
import socket
import sys
import tomllib
from dataclasses import dataclass, field
from importlib import resources
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from scalewatch.domain.config.access import ACCESS_VARIABLE, CHANGES_VARIABLE, Access
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.address import VARIABLE, address_of

# What a command needs to reach the dashboard's database, without its password.
OPTIONS_VARIABLE = "SCALEWATCH_DASHBOARD_OPTIONS"

_LOOPBACK = "127.0.0.1"
_SIGN_IN_KEYS = ("redirect_uri", "cookie_secret", "client_id", "client_secret", "server_metadata_url")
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
class DashboardServer:
    """A server that is ready to be started."""

    url: str
    """Where this machine reaches it."""
    exposed: bool
    """Whether it listens beyond this machine."""
    command: list[str]
    environment: dict[str, str] = field(repr=False)
    """It holds the database's address, as other users can read a command line."""


def dashboard_server(
    database: str | None, port: int, host: str, public_url: str | None, access: Path | None, allow_changes: bool
) -> DashboardServer:
    """`public_url` is where a proxy offers the dashboard: its host is let in, and its path is served."""
    database_address = address_of(database)
    public = _checked_public_url(public_url)
    listening = _listening_address(host, port)
    if allow_changes and (access or public_url or not listening.is_loopback):
        raise InputError(
            "--allow-changes is for one user on loopback, and goes with none of --host, --public-url and --access. "
            "To let others make changes, list them under `change` in the file of --access."
        )
    if access:
        read_access(access)
        _check_sign_in(public.path.strip("/"))
    local_name = _LOOPBACK if listening.is_unspecified else host
    public_name = public.hostname or local_name
    path = public.path.strip("/")
    settings = [
        *_SETTINGS,
        ("server.address", host),
        ("server.port", port),
        ("server.baseUrlPath", path),
        # Without a name of its own, Streamlit asks an outside service for this machine's address.
        ("browser.serverAddress", public_name),
        *(("server.allowedHosts", name) for name in {local_name, public_name}),
    ]
    script = resources.files("scalewatch_dashboard") / "app.py"
    options = [f"--{name}={value}" for name, value in settings]
    return DashboardServer(
        url=_url(local_name, port, path),
        exposed=not listening.is_loopback,
        command=[sys.executable, "-P", "-m", "streamlit", "run", str(script), *options],
        environment={
            **os.environ,
            VARIABLE: database_address.with_password(),
            ACCESS_VARIABLE: str(access.absolute()) if access else "",
            CHANGES_VARIABLE: "yes" if allow_changes else "",
            OPTIONS_VARIABLE: shlex.join(["--db", str(database_address)] if database else []),
        },
    )


def read_access(path: Path) -> Access:
    try:
        return Access.from_table(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise InputError(f"Cannot read the access file {path}: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(f"The access file {path} is not TOML in UTF-8: {error}.") from None
    except InputError as error:
        raise InputError(f"The access file {path} cannot be used. {error}") from None


def _check_sign_in(path: str) -> None:
    """Streamlit itself would complain only to the first visitor."""
    import streamlit
    from streamlit.errors import StreamlitSecretNotFoundError

    try:
        settings = streamlit.secrets.get("auth", {})
    except StreamlitSecretNotFoundError:
        settings = {}
    if missing := [key for key in _SIGN_IN_KEYS if not settings.get(key)]:
        raise InputError(
            "--access needs an OpenID Connect provider, as the table [auth] of a valid .streamlit/secrets.toml in "
            f"this folder or your home. It lacks {', '.join(missing)}."
        )
    callback = f"/{path}/oauth2callback" if path else "/oauth2callback"
    if urlsplit(settings["redirect_uri"]).path != callback:
        raise InputError(f"In .streamlit/secrets.toml, the path of auth.redirect_uri must be {callback}.")


def _checked_public_url(public_url: str | None) -> SplitResult:
    """Its parts, which are all empty where there is none."""
    parts = urlsplit(public_url or "")
    if public_url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.username):
        raise InputError("--public-url must be an address such as https://tools.example.org/scalewatch.")
    return parts


def _listening_address(host: str, port: int) -> IPv4Address | IPv6Address:
    """Tries the port, so that a refusal is told in scalewatch's words."""
    try:
        family, *_, socket_address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(socket_address, family=family).close()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Give another --port or --host.") from None
    address, *_ = socket_address
    return ip_address(address)


def _url(host: str, port: int, path: str) -> str:
    is_ipv6 = ":" in host
    root = f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"
    return f"{root}/{path}" if path else root
