"""The `explain` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from scalewatch.cli import options
from scalewatch.cli.values import check_one_form, check_plot


def explain(
    service: options.Service = None,
    version: options.OneVersion = None,
    against: Annotated[
        str | None, Option(metavar="V", help="Say what accounts for the change since this version.")
    ] = None,
    at: Annotated[list[float] | None, Option(metavar="N", help="Replay at this count. May be repeated.")] = None,
    trace: Annotated[Path | None, Option(metavar="FILE", help="Write Chrome trace JSON, for Perfetto.")] = None,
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
    from scalewatch.writers.chrome_trace import write_chrome_trace

    check_plot(plot)
    check_one_form(as_json, markdown)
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
    if trace:
        write_chrome_trace(explanations, trace)
    if plot:
        from scalewatch.charts.plots import plot_explanations

        plot_explanations(explanations, plot)
    print_results(explanations, map(explanation_report, explanations), as_json, options.NO_RELEASE, markdown)
    # The version may have been named by a git ref.
    label = explanations[0].version if version and explanations else version
    selection = Selection(service, experiment, environment, series, label)
    print_passed_over(not_yet_told(viewer, selection, explanations), as_json, markdown)
