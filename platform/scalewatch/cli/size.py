"""The `size` command."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Option

from scalewatch.cli import options
from scalewatch.cli.values import check_one_form, check_plot, share


def size(
    service: options.Service = None,
    version: options.OneVersion = None,
    at: options.At = None,
    deadline: Annotated[str | None, Option(metavar="10m", help="Find the fewest workers for this time.")] = None,
    throughput: Annotated[
        float | None, Option(metavar="X", help="Or for this throughput; for times, in units of size per second.")
    ] = None,
    latency: Annotated[str | None, Option(metavar="200ms", help="Or the most clients within this latency.")] = None,
    confidence: Annotated[str, Option(metavar="SHARE", help="The chance with which a run must meet it.")] = "90%",
    verify: Annotated[
        Path | None, Option(metavar="FILE", help="Prove the advice by running this experiment. Spends worker time.")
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
    details: options.Details = False,
    markdown: options.Markdown = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Find the fewest workers that meet a target, or forecast a count."""
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.passed_over import not_yet_told, print_passed_over
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_results
    from scalewatch.domain.answers.selection import Selection
    from scalewatch.reports.sizing import sizing_reports

    check_plot(plot)
    check_one_form(as_json, markdown)
    viewer = Viewer(db)
    with showing_progress("--verify takes them into account") if verify else nullcontext() as progress:
        sizings = viewer.size(
            service,
            version=version,
            at=at or (),
            deadline=deadline,
            throughput=throughput,
            latency=latency,
            confidence=share(confidence, "--confidence"),
            verify=verify,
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
            progress=progress,
        )
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import sizing_charts

        save(sizing_charts(sizings), plot)
    reports = sizing_reports(sizings, details=details, table=bool(at))
    print_results(sizings, reports, as_json, options.NO_RELEASE, markdown)
    selection = Selection(sizings[0].service if verify else service, experiment, environment, series, version)
    print_passed_over(not_yet_told(viewer, selection, sizings), as_json, markdown)
