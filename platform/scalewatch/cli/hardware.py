"""The `offload` and `roofline` commands."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot

Version = Annotated[str | None, Option(metavar="V", help="The label in place of the file's.")]


def offload(
    file: Annotated[Path, Argument(help="The experiment's TOML file.")],
    size: Annotated[
        list[float] | None, Option(metavar="S", help="May be repeated. Default: the file's, a 4th and a 16th of it.")
    ] = None,
    at: Annotated[list[float] | None, Option(metavar="S", help="Forecast the speedup at a size between.")] = None,
    workers: Annotated[int | None, Option(metavar="N", help="Default: the file's smallest count.")] = None,
    version: Version = None,
    repeats: options.Repeats = None,
    details: options.Details = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Measure a workload on CPU and on GPU, and give the verdict."""
    from scalewatch.api.database import connect
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.hardware import offload_report

    check_plot(plot)
    with showing_progress(to_go_on=None) as progress:
        measured = connect(db).offload(
            file, size=size or (), at=at or (), workers=workers, version=version, repeats=repeats, progress=progress
        )
    print_results(measured, [offload_report(measured, details)], as_json, if_none="")
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import offload_charts

        save(offload_charts([measured]), plot)


def roofline(
    file: Annotated[
        Path | None, Argument(help="An experiment, whose workers are measured. Default: this machine.")
    ] = None,
    version: Version = None,
    repeats: options.Repeats = None,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Measure what the hardware can do, and how near a workload gets."""
    from scalewatch.api.database import connect
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.hardware import roofline_report

    check_plot(plot)
    with showing_progress(to_go_on=None) as progress:
        rooflines = connect(db).roofline(file, version=version, repeats=repeats, progress=progress)
    print_results(rooflines, map(roofline_report, rooflines), as_json, if_none="")
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import roofline_charts

        save(roofline_charts(rooflines), plot)
