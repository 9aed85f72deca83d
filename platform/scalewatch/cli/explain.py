"""The `explain` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from scalewatch.cli import options
from scalewatch.cli.values import check_one_form, check_plot
from scalewatch.domain.errors import InputError

if TYPE_CHECKING:
    from scalewatch.domain.answers.explanation import Explanation


def explain(
    service: options.Service = None,
    version: options.OneVersion = None,
    against: Annotated[
        str | None, Option(metavar="V", help="Say what accounts for the change since this version.")
    ] = None,
    at: Annotated[list[float] | None, Option(metavar="N", help="Replay at this count. May be repeated.")] = None,
    trace: Annotated[Path | None, Option(metavar="FILE", help="Write Chrome trace JSON, for Perfetto.")] = None,
    recording: Annotated[
        Path | None,
        Option("--from", metavar="PATH", help="Explain a Dask report, a Spark event log or a recording. No database."),
    ] = None,
    cost_per_worker_hour: Annotated[float | None, Option(metavar="X", help="With --from, to price each count.")] = None,
    details: options.Details = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    plot: options.Plot = None,
    markdown: options.Markdown = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Say where the time goes, from the traces."""
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.passed_over import not_yet_told, print_passed_over
    from scalewatch.cli.terminal import print_results
    from scalewatch.domain.answers.selection import Selection
    from scalewatch.reports.explanation import explanation_report

    check_plot(plot)
    check_one_form(as_json, markdown)
    if recording:
        if any((service, version, against, experiment, environment, series)):
            raise InputError("--from explains only that file. To name or compare runs, `import` them first.")
        _explain_recording(recording, at or (), cost_per_worker_hour, (trace, plot), details, as_json, markdown)
        return
    if cost_per_worker_hour is not None:
        raise InputError("--cost-per-worker-hour goes with --from. For what is stored, ask `size`.")
    viewer = Viewer(db)
    explanations = viewer.explain(
        service,
        version=version,
        against=against,
        at=at or (),
        experiment=experiment,
        environment=environment,
        series=series,
    )
    _write_files(explanations, trace, plot)
    reports = (explanation_report(each, details=details, among_others=len(explanations) > 1) for each in explanations)
    print_results(explanations, reports, as_json, options.NO_RELEASE, markdown)
    # The version may have been named by a git ref.
    label = explanations[0].version if version and explanations else version
    selection = Selection(service, experiment, environment, series, label)
    print_passed_over(not_yet_told(viewer, selection, explanations), as_json, markdown)


def _explain_recording(
    path: Path,
    at: Sequence[float],
    price: float | None,
    trace_and_plot: tuple[Path | None, Path | None],
    details: bool,
    as_json: bool,
    markdown: bool,
) -> None:
    from scalewatch.api.recordings.explain import read_and_explain
    from scalewatch.cli.terminal import note, print_results
    from scalewatch.reports.recording import recording_report

    account, explanation = read_and_explain(path, at, price)
    note(f"Read {path} as {account}.\n")
    _write_files([explanation], *trace_and_plot)
    print_results([explanation], [recording_report(explanation, details)], as_json, "", markdown)


def _write_files(explanations: "list[Explanation]", trace: Path | None, plot: Path | None) -> None:
    from scalewatch.writers.chrome_trace import write_chrome_trace

    if trace:
        write_chrome_trace(explanations, trace)
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import explanation_charts

        save(explanation_charts(explanations), plot)
