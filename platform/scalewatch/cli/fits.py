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
    details: options.Details = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Show stored fits, oldest version first."""
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.fit_tables import plot_if_asked, print_fits
    from scalewatch.cli.passed_over import not_yet_told, print_passed_over
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.answers.selection import Selection

    check_plot(plot)
    viewer = Viewer(db)
    stored_fits = viewer.fits(
        service, version=version, since=since, experiment=experiment, environment=environment, series=series
    )
    passed_over = not_yet_told(viewer, Selection(service, experiment, environment, series, version), stored_fits)
    plot_if_asked(stored_fits, plot)
    if as_json:
        print_json(stored_fits)
        print_passed_over(passed_over, as_json)
        return
    print_fits(
        stored_fits, points=points, details=details, newest_release=viewer.newest_release, passed_over=passed_over
    )
    if not stored_fits:
        say("No fit matches. A fit needs a successful timed trial; measure one with `scalewatch run`.")
    with_a_report = {fit.series for fit in stored_fits}
    print_passed_over([(other, warning) for other, warning in passed_over if other not in with_a_report], as_json)
