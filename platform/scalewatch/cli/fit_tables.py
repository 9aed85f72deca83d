"""Showing fits, which several commands end with."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scalewatch.cli.passed_over import PassedOver
from scalewatch.cli.terminal import print_report
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.run_history import run_histories
from scalewatch.reports.figures import command_text
from scalewatch.reports.fits import by_series, fits_report, run_history_report


def print_fits(
    fits: Sequence[VersionFit],
    *,
    points: bool = False,
    details: bool = False,
    is_stored: bool = True,
    newest_release: Callable[[Sequence[VersionFit]], VersionFit | None] | None = None,
    passed_over: PassedOver = (),
) -> None:
    """`newest_release` picks the fit that a series' report answers for."""
    histories = [] if details or points or not is_stored else run_histories(fits)
    for history in histories:
        print_report(run_history_report(history))
    told = {id(fit) for history in histories for fit in history}
    grouped = by_series(fit for fit in fits if id(fit) not in told)
    among_others = len(grouped) + len(histories) > 1
    for series, of_series in grouped.items():
        stored_details = f"Next: {command_text('fits', series, among_others, '--details')}"
        report = fits_report(
            of_series,
            points,
            details=details,
            among_others=among_others,
            newest=newest_release(of_series) if newest_release and len(of_series) > 1 else None,
            passed_over=[warning for other, warning in passed_over if other == series],
            next_step=stored_details if is_stored else "Add --details for the rest.",
        )
        print_report(report)


def plot_if_asked(fits: Sequence[VersionFit], plot: Path | None) -> None:
    if plot:
        from scalewatch.charts.files import save
        from scalewatch.charts.plots import fit_charts

        save(fit_charts(fits), plot)
