"""The `bisect` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from scalewatch.cli import options
from scalewatch.cli.exit_status import ExitStatus


def bisect(
    file: Annotated[Path, Argument(help="The experiment's TOML file, within the git repository.")],
    good: Annotated[str, Option(metavar="REF", help="A tag, branch or commit that scaled well.")],
    bad: Annotated[str, Option(metavar="REF", help="A later one that scales worse.")],
    budget: Annotated[
        str | None, Option(metavar="10h", help="The most worker time to spend: 8 workers for an hour are 8h.")
    ] = None,
    restart: Annotated[bool, Option("--restart", help="Forget what earlier runs of this search measured.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Find the commit that made scaling worse."""
    from scalewatch.api.database import connect
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_json, print_report
    from scalewatch.reports.bisection import bisection_report

    with showing_progress(to_go_on="the same command goes on from there") as progress:
        bisection = connect(db).bisect(file, good=good, bad=bad, budget=budget, restart=restart, progress=progress)
    if as_json:
        print_json(bisection)
    else:
        print_report(bisection_report(bisection))
    if not bisection.commit:
        raise Exit(ExitStatus.FAILURE)
