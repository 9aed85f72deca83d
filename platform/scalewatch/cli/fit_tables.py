"""Showing fits, which several commands end with."""

from collections.abc import Sequence
from pathlib import Path

from scalewatch.cli.terminal import print_json, print_report
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.reports.fits import by_series, fits_report


def print_fits(fits: Sequence[VersionFit], points: bool = False) -> None:
    """The table by worker count comes with `points`, or for a single fit."""
    for own in by_series(fits).values():
        print_report(fits_report(own, points or (len(fits) == 1 and len(fits[0].points) <= 40)))


def show_fits(fits: Sequence[VersionFit], as_json: bool, points: bool, plot: Path | None) -> None:
    if plot:
        from scalewatch.charts.reports import plot_fits

        plot_fits(fits, plot)
    if as_json:
        print_json(fits)
    else:
        print_fits(fits, points)
