"""Telling of releases that a command's results leave out, as their sweeps are all excluded or failed."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from scalewatch.api.viewer import Viewer
from scalewatch.cli.terminal import print_report, print_warnings
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning
from scalewatch.reports.fits import series_text
from scalewatch.reports.markdown import as_markdown
from scalewatch.reports.report import Report

PassedOver = Sequence[tuple[Series, CodedWarning]]


class _Result(Protocol):
    @property
    def series(self) -> Series: ...

    @property
    def warnings(self) -> Sequence[CodedWarning]: ...


def not_yet_told(viewer: Viewer, selection: Selection, results: Iterable[_Result]) -> PassedOver:
    """Leaves out the warnings that the results have themselves."""
    told = {(result.series, warning) for result in results for warning in result.warnings}
    return [passed_over for passed_over in viewer.releases_without_a_fit(selection) if passed_over not in told]


def print_passed_over(passed_over: PassedOver, as_json: bool, markdown: bool = False) -> None:
    """Beside JSON, it goes to standard error."""
    if not passed_over:
        return
    warnings = [
        (f"{series.service} / {series.experiment}, {series_text(series)}", warning) for series, warning in passed_over
    ]
    report = Report("Left out, as they have no result", "", [], warnings)
    if as_json:
        print_warnings(warnings, stderr=True)
    elif markdown:
        print(f"\n{as_markdown(report)}", end="")
    else:
        print_report(report)
