"""The `drift` and `compare` commands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from scalewatch.cli import options
from scalewatch.cli.exit_status import ExitStatus
from scalewatch.cli.values import check_one_form, check_plot, share

if TYPE_CHECKING:
    from scalewatch.domain.answers.drift import Drift, GateVerdict
    from scalewatch.reports.report import Report


def drift(
    service: options.Service = None,
    since: options.Since = None,
    until: Annotated[str | None, Option(metavar="DATE", help="Only versions up to this date.")] = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    details: options.Details = False,
    markdown: options.Markdown = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Say in which release scaling or speed changed, and at what cost."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results

    check_plot(plot)
    check_one_form(as_json, markdown)
    drifts = connect(db).drift(
        service, since=since, until=until, experiment=experiment, environment=environment, series=series
    )
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import drift_charts

        save(drift_charts(drifts), plot)
    if_empty = "No release was measured in that period." if since or until else "No release has been measured."
    print_results(drifts, _drift_reports(drifts, details), as_json, if_empty, markdown)


def _drift_reports(drifts: Sequence["Drift"], details: bool) -> "Iterator[Report]":
    """Several series open with their summary. Of a fleet, only the series with a regression follow it."""
    from scalewatch.api.answers.drift import service_summaries
    from scalewatch.reports.drift import drift_report
    from scalewatch.reports.overview import summary_report

    several = len(drifts) > 1
    summaries = service_summaries(drifts) if several else []
    shows_all = details or len(summaries) <= 1
    if summaries:
        next_step = "" if shows_all else "For any one service: scalewatch drift SERVICE"
        yield replace(summary_report(summaries), next_step=next_step)
    for series_drift in drifts:
        if shows_all or _has_a_regression(series_drift):
            yield drift_report(series_drift, details=details, among_others=several)


def _has_a_regression(series_drift: "Drift") -> bool:
    """One on a branch counts too, as the summary follows only the main line."""
    from scalewatch.domain.answers.drift import DriftStatus

    is_worse = series_drift.status == DriftStatus.WORSE or any(change.is_open for change in series_drift.changes)
    return series_drift.current and is_worse and series_drift.muted is None


def compare(
    service: options.Service = None,
    old: Annotated[
        str | None, Option(metavar="V", help="A version or a git ref. Default: the one before the new one.")
    ] = None,
    new: Annotated[str | None, Option(metavar="V", help="A version or a git ref. Default: the newest release.")] = None,
    baseline: Annotated[str | None, Option(metavar="V", help="Also compare with this pinned version.")] = None,
    gate: Annotated[bool, Option("--gate", help="Exit with 1 if scaling got worse, or 3 if that is unknown.")] = False,
    gate_speed: Annotated[bool, Option("--gate-speed", help="As --gate, and a plain slowdown fails too.")] = False,
    tolerance: Annotated[str, Option(metavar="SHARE", help="The loss that is let pass.")] = "8%",
    allow_unknown: Annotated[bool, Option("--allow-unknown", help="Pass the gate on too little data.")] = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    details: options.Details = False,
    markdown: options.Markdown = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Set two versions side by side, or gate a release on them."""
    from scalewatch.api.answers.compare import gate_verdict
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.passed_over import not_yet_told, print_passed_over
    from scalewatch.cli.terminal import print_results
    from scalewatch.domain.answers.selection import Selection
    from scalewatch.reports.comparison import comparison_report

    check_plot(plot)
    check_one_form(as_json, markdown)
    gated = gate or gate_speed
    viewer = Viewer(db)
    comparisons = viewer.compare(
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
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import comparison_charts

        save(comparison_charts(comparisons), plot)
    several = len({comparison.series for comparison in comparisons}) > 1
    reports = [comparison_report(each, gated, details=details, among_others=several) for each in comparisons]
    if_empty = "There is no release to compare. Name a candidate with --new."
    print_results(comparisons, reports, as_json, if_empty, markdown)
    selection = Selection(
        service, experiment, environment, series, version=comparisons[0].new if new and comparisons else new
    )
    print_passed_over(not_yet_told(viewer, selection, comparisons), as_json, markdown)
    if gated:
        _exit_unless_passed(gate_verdict(comparisons, allow_unknown=allow_unknown))


def _exit_unless_passed(verdict: "GateVerdict") -> None:
    from scalewatch.cli.terminal import note
    from scalewatch.domain.answers.drift import GateVerdict

    if verdict == GateVerdict.FAIL:
        raise Exit(ExitStatus.VERDICT)
    if verdict == GateVerdict.UNKNOWN:
        note("The gate has too little data to decide. Measure more, or give --allow-unknown.")
        raise Exit(ExitStatus.FAILURE)
