"""The `report` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from scalewatch.cli import options


def report(
    output: Annotated[Path, Option(metavar="FILE", help="The .html file to write.")],
    service: options.Service = None,
    since: options.Since = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Write one page to forward or print, which works offline."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, say

    connect(db).report(service, output=output, since=since)
    if as_json:
        print_json({"output": str(output)})
    else:
        say(f"Wrote {output}. Open it in a browser.")
