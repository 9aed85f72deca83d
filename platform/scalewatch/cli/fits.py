"""The `fits` command."""

from typing import Annotated

from typer import Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot


def fits(
    service: options.Service = None,
    version: Annotated[str | None, Option(metavar="V", help="Only this version.")] = None,
    since: options.Since = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    points: options.Points = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Show stored fits, oldest version first."""
    from scalewatch.api.database import connect
    from scalewatch.cli.fit_tables import show_fits
    from scalewatch.cli.terminal import say

    check_plot(plot)
    stored_fits = connect(db).fits(
        service, version=version, since=since, experiment=experiment, environment=environment, series=series
    )
    show_fits(stored_fits, as_json, points, plot)
    if not stored_fits and not as_json:
        say("No fit matches. A fit needs a successful timed trial; measure one with `scalewatch run`.")
