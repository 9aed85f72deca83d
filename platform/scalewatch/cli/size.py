"""The `size` command."""

from typing import Annotated

from typer import Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot, share


def size(
    service: options.Service = None,
    version: options.OneVersion = None,
    at: options.At = None,
    deadline: Annotated[str | None, Option(metavar="10m", help="Find the fewest workers for this time.")] = None,
    throughput: Annotated[
        float | None, Option(metavar="X", help="Or for this throughput; for times, in units of size per second.")
    ] = None,
    size: Annotated[float | None, Option(metavar="S", help="For this data size.")] = None,
    grow: Annotated[float | None, Option(metavar="3", help="For this many times the largest size measured.")] = None,
    cold: Annotated[bool, Option("--cold", help="Add the time to start the cluster and warm it up.")] = False,
    efficiency: Annotated[str, Option(metavar="SHARE", help="The floor for efficiency.")] = "50%",
    memory: Annotated[str | None, Option(metavar="16GB", help="A worker's memory. Default: as measured.")] = None,
    cost_per_worker_hour: Annotated[float | None, Option(metavar="X", help="Default: from [production].")] = None,
    runs_per_month: Annotated[float | None, Option(metavar="X", help="Default: from [production].")] = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Forecast at any worker count, and find the fewest workers that meet a target."""
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.passed_over import not_yet_told, print_passed_over
    from scalewatch.cli.terminal import print_results
    from scalewatch.domain.answers.selection import Selection
    from scalewatch.reports.sizing import sizing_report

    check_plot(plot)
    viewer = Viewer(db)
    sizings = viewer.size(
        service,
        version=version,
        at=at or (),
        deadline=deadline,
        throughput=throughput,
        size=size,
        grow=grow,
        cold=cold,
        efficiency=share(efficiency, "--efficiency"),
        memory=memory,
        cost_per_worker_hour=cost_per_worker_hour,
        runs_per_month=runs_per_month,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    if plot:
        from scalewatch.charts.plots import plot_sizings

        plot_sizings(sizings, plot)
    print_results(sizings, map(sizing_report, sizings), as_json, options.NO_RELEASE)
    selection = Selection(service, experiment, environment, series, version)
    print_passed_over(not_yet_told(viewer, selection, sizings), as_json)
