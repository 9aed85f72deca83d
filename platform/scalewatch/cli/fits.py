"""The `fits` command."""

from typing import Annotated

from typer import Option

from scalewatch.cli import options


def fits(
    service: options.Service = None,
    version: Annotated[str | None, Option(metavar="V", help="Only this version.")] = None,
    since: options.Since = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    points: Annotated[
        bool, Option("--points", help="Add each version's speedup, efficiency and Karp-Flatt by count.")
    ] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Show stored fits, oldest version first."""
    from scalewatch.api.database import connect
    from scalewatch.cli.fit_tables import print_fits
    from scalewatch.cli.terminal import print_json, say

    found = connect(db).fits(
        service, version=version, since=since, experiment=experiment, environment=environment, series=series
    )
    if as_json:
        print_json(found)
    elif found:
        print_fits(found, points)
    else:
        say("No fit matches. A fit needs a successful timed trial; measure one with `scalewatch run`.")
