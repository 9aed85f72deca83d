"""Showing fits, which several commands end with."""

from collections.abc import Sequence
from pathlib import Path

from scalewatch.cli.terminal import print_json, print_report
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.reports.fits import by_series, fits_report

# With more counts than this, the table by count would push the laws off the screen.
_MOST_COUNTS_UNASKED = 40


def print_fits(fits: Sequence[VersionFit], points: bool = False) -> None:
    """The table by worker count comes with `points`, or for a single fit."""
    is_single_short_fit = len(fits) == 1 and len(fits[0].points) <= _MOST_COUNTS_UNASKED
    for fits_of_series in by_series(fits).values():
        print_report(fits_report(fits_of_series, points or is_single_short_fit))


def show_fits(fits: Sequence[VersionFit], as_json: bool, points: bool, plot: Path | None) -> None:
    if plot:
        from scalewatch.charts.reports import plot_fits

        plot_fits(fits, plot)
    if as_json:
        print_json(fits)
    else:
        print_fits(fits, points)
