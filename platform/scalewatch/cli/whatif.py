"""The `whatif` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from scalewatch.cli import options, values
from scalewatch.domain.errors import InputError, excerpt

if TYPE_CHECKING:
    from scalewatch.domain.answers.whatif import WhatIf

Overhead = Annotated[str, Option(metavar="SHARE", help="What the change adds, as a share of the original time.")]


def stage(
    share: Annotated[str, Option(metavar="P", help="The stage's share of the critical path: 0.3 or 30%.")],
    speedup: Annotated[float, Option(metavar="S", help="How many times faster it becomes.")],
    overhead: Overhead = "0",
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """One stage becomes faster."""
    from scalewatch.api.answers import whatif

    result = whatif.stage(values.share(share, "--share"), speedup, values.share(overhead, "--overhead"))
    _show(result, "A faster stage", "Speedup of the stage", plot, as_json)


def profile(
    share: Annotated[str, Option(metavar="F", help="The serial share of the wall time in the profile.")],
    workers: Annotated[float, Option(metavar="N", help="The worker count at which it was taken.")],
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Turn the serial share seen in a profile into alpha."""
    from scalewatch.api.answers import whatif

    result = whatif.profile(values.share(share, "--share"), workers)
    _show(result, "Scaling from a profile", "Workers", plot, as_json)


def offload(
    cpu_time: Annotated[str, Option(metavar="T", help="The time on the CPU: seconds, or such as 10ms.")],
    factor: Annotated[float, Option(metavar="F", help="How many times faster the device computes.")],
    overhead: Annotated[str, Option(metavar="T", help="The time for transfer and set-up.")] = "0",
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Work moves to a GPU."""
    from scalewatch.api.answers import whatif
    from scalewatch.domain.config.units import seconds_of

    result = whatif.offload(seconds_of(cpu_time, "--cpu-time"), factor, seconds_of(overhead, "--overhead"))
    _show(result, "An offload", "The device's factor", plot, as_json)


def mix(
    group: Annotated[
        list[str], Option(metavar="WEIGHT:TIME:SPEEDUP", help="A kind of workload, such as 0.8:2m:4. Repeat it.")
    ],
    overhead: Overhead = "0",
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Several kinds of workload each gain their own speedup."""
    from scalewatch.api.answers import whatif

    result = whatif.mix([_parsed_group(text) for text in group], values.share(overhead, "--overhead"))
    _show(result, "A mix of workloads", "Speedup of the groups that change", plot, as_json)


def group(
    service: str,
    group: str,
    speedup: Annotated[float | None, Option(metavar="S", help="How many times faster its tasks become.")] = None,
    split: Annotated[int | None, Option(metavar="K", help="Into how many pieces each task is split.")] = None,
    at: Annotated[int | None, Option(metavar="N", help="The worker count. Default: the largest measured.")] = None,
    version: options.OneVersion = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """A task group becomes faster or is split, by a replay of its trace."""
    from scalewatch.api.database import connect

    result = connect(db).whatif_group(
        service,
        group,
        speedup=speedup,
        split=split,
        at=at,
        version=version,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    title = f"{service} {result.version}: {group} at {result.workers} workers"
    local_title = "Pieces per task" if split and split > 1 else "Speedup of the group"
    _show(result, title, local_title, plot, as_json)


def _parsed_group(text: str) -> tuple[float, float, float]:
    """Its weight, its seconds and its speedup."""
    from scalewatch.domain.config.units import seconds_of

    try:
        weight, time, speedup = text.replace(",", ":").split(":")
        return values.share(weight, "A group's weight"), seconds_of(time, "A group's time"), float(speedup)
    except ValueError:
        raise InputError(f"--group must be WEIGHT:TIME:SPEEDUP, such as 0.8:120:4, not {excerpt(text)}.") from None


def _show(result: "WhatIf", title: str, local_title: str, plot: Path | None, as_json: bool) -> None:
    from scalewatch.cli.terminal import print_json, print_report
    from scalewatch.reports.whatif import whatif_report

    values.check_plot(plot)
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import whatif_charts

        save(whatif_charts(result, title, local_title), plot)
    if as_json:
        print_json(result)
    else:
        print_report(whatif_report(result, local_title))
