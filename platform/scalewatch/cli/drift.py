"""The `drift` and `compare` commands."""

from typing import Annotated

from typer import Exit, Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot, share
from scalewatch.domain.answers.drift import GateVerdict
from scalewatch.domain.errors import InputError

Markdown = Annotated[bool, Option("--markdown", help="Print Markdown.")]


def drift(
    service: options.Service = None,
    since: options.Since = None,
    until: Annotated[str | None, Option(metavar="DATE", help="Only versions up to this date.")] = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    markdown: Markdown = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Follow alpha, beta and speed over versions, and say where they changed."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.drift import drift_report, overview_report

    _check(plot, markdown, as_json)
    found = connect(db).drift(
        service, since=since, until=until, experiment=experiment, environment=environment, series=series
    )
    if plot:
        from scalewatch.charts.reports import plot_drifts

        plot_drifts(found, plot)
    overview = [overview_report(found)] if len({one.service for one in found}) > 1 else []
    print_results(
        found,
        [*overview, *map(drift_report, found)],
        as_json,
        "No release was measured in that period." if since or until else "No release has been measured.",
        markdown,
    )


def compare(
    service: options.Service = None,
    old: Annotated[str | None, Option(metavar="V", help="Default: the release before the new one.")] = None,
    new: Annotated[str | None, Option(metavar="V", help="Default: the newest release. May be a candidate.")] = None,
    baseline: Annotated[str | None, Option(metavar="V", help="Also compare with this pinned version.")] = None,
    gate: Annotated[bool, Option("--gate", help="Exit with 1 if scaling got worse, or 3 if that is unknown.")] = False,
    gate_speed: Annotated[bool, Option("--gate-speed", help="As --gate, and a plain slowdown fails too.")] = False,
    tolerance: Annotated[str, Option(metavar="SHARE", help="The loss that is let pass.")] = "8%",
    allow_unknown: Annotated[bool, Option("--allow-unknown", help="Pass the gate on too little data.")] = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    markdown: Markdown = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Set two versions side by side, or gate a release on them."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import note, print_results
    from scalewatch.reports.comparison import comparison_report

    _check(plot, markdown, as_json)
    gated = gate or gate_speed
    found = connect(db).compare(
        service,
        old=old,
        new=new,
        baseline=baseline,
        tolerance=share(tolerance, "--tolerance"),
        gate_speed=gate_speed,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    if plot and any(one.fits for one in found):
        from scalewatch.charts.reports import plot_comparisons

        plot_comparisons(found, plot)
    reports = [comparison_report(one, gated) for one in found]
    print_results(found, reports, as_json, "There is no release to compare. Name a candidate with --new.", markdown)
    verdicts = {one.gate for one in found} or {GateVerdict.UNKNOWN}
    if gated and GateVerdict.FAIL in verdicts:
        raise Exit(1)
    if gated and GateVerdict.UNKNOWN in verdicts and not allow_unknown:
        note("The gate has too little data to decide. Measure more, or give --allow-unknown.")
        raise Exit(3)


def _check(plot: options.Plot, markdown: bool, as_json: bool) -> None:
    check_plot(plot)
    if markdown and as_json:
        raise InputError("Give --markdown or --json, not both.")
