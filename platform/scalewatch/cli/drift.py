"""The `drift` and `compare` commands."""

from typing import Annotated

from typer import Exit, Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot, share
from scalewatch.domain.answers.drift import GateVerdict
from scalewatch.domain.errors import InputError

Markdown = Annotated[bool, Option("--markdown", help="Print Markdown.")]

_EXIT_GATE_FAILED = 1
_EXIT_GATE_UNKNOWN = 3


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

    _check_output_options(plot, markdown, as_json)
    drifts = connect(db).drift(
        service, since=since, until=until, experiment=experiment, environment=environment, series=series
    )
    if plot:
        from scalewatch.charts.reports import plot_drifts

        plot_drifts(drifts, plot)
    reports = [drift_report(series_drift) for series_drift in drifts]
    if len({series_drift.service for series_drift in drifts}) > 1:
        reports.insert(0, overview_report(drifts))
    if_empty = "No release was measured in that period." if since or until else "No release has been measured."
    print_results(drifts, reports, as_json, if_empty, markdown)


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
    from scalewatch.api.answers.compare import gate_verdict
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.comparison import comparison_report

    _check_output_options(plot, markdown, as_json)
    gated = gate or gate_speed
    comparisons = connect(db).compare(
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
    if plot and any(comparison.fits for comparison in comparisons):
        from scalewatch.charts.reports import plot_comparisons

        plot_comparisons(comparisons, plot)
    reports = [comparison_report(comparison, gated) for comparison in comparisons]
    if_empty = "There is no release to compare. Name a candidate with --new."
    print_results(comparisons, reports, as_json, if_empty, markdown)
    if gated:
        _exit_unless_passed(gate_verdict(comparisons, allow_unknown=allow_unknown))


def _exit_unless_passed(verdict: GateVerdict) -> None:
    from scalewatch.cli.terminal import note

    if verdict == GateVerdict.FAIL:
        raise Exit(_EXIT_GATE_FAILED)
    if verdict == GateVerdict.UNKNOWN:
        note("The gate has too little data to decide. Measure more, or give --allow-unknown.")
        raise Exit(_EXIT_GATE_UNKNOWN)


def _check_output_options(plot: options.Plot, markdown: bool, as_json: bool) -> None:
    check_plot(plot)
    if markdown and as_json:
        raise InputError("Give --markdown or --json, not both.")
