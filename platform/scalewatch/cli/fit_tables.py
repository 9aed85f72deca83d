"""Fits as tables for the terminal."""

from collections.abc import Sequence

from scalewatch.cli.terminal import print_table, print_warnings, say
from scalewatch.domain.fit import VersionFit
from scalewatch.domain.tabular import by_series, law_table, point_table, series_text


def print_fits(fits: Sequence[VersionFit], points: bool = False) -> None:
    """A block per series. The table by worker count comes with `points`, or for a single fit."""
    for series, own in by_series(fits).items():
        say(f"{series.service} / {series.experiment}", "bold")
        say(series_text(series), "dim")
        for fit in own if points or len(fits) == 1 else ():
            say(f"\nVersion {fit.version}")
            print_table(*point_table(fit))
        for law in ("usl", "amdahl"):
            say()
            print_table(*law_table(own, law))
        say("\nBrackets hold 95% intervals.", "dim")
        print_warnings((fit.version, warning) for fit in own for warning in fit.warnings)
        say()
