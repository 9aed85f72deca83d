"""The `dashboard` command."""

import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from scalewatch.cli import options

_STDOUT, _STDERR = 1, 2


def dashboard(
    port: Annotated[int, Option(min=1, max=65535, metavar="P", help="The port.")] = 8501,
    host: Annotated[str, Option(metavar="ADDRESS", help="Listen beyond this machine.")] = "127.0.0.1",
    public_url: Annotated[str | None, Option(metavar="URL", help="Where a proxy offers it, with any path.")] = None,
    access: Annotated[
        Path | None, Option(metavar="FILE", help="Ask visitors to sign in. The file lists who may read and change.")
    ] = None,
    allow_changes: Annotated[
        bool, Option("--allow-changes", help="Accept and exclude from the pages without a sign-in, on loopback.")
    ] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Serve the web dashboard."""
    from scalewatch.api.dashboard import dashboard_server
    from scalewatch.cli.terminal import note, print_json, say

    server = dashboard_server(db, port, host, public_url, access, allow_changes)
    if server.exposed and not access:
        note(f"warning: without --access there is no login. Whoever can reach {host}, port {port}, can read it all.")
    if as_json:
        print_json({"url": server.url})
    else:
        say(f"The dashboard is at {server.url}. Stop it with Ctrl-C.")
    sys.stdout.flush()
    # Streamlit's own messages must not follow the JSON.
    os.dup2(_STDERR, _STDOUT)
    # Becoming the server leaves no child to outlive this command.
    os.execve(server.command[0], server.command, server.environment)
