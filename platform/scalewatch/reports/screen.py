"""Keeping a report within one screen."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from scalewatch.domain.warning import CodedWarning, WarningCode, group_warnings
from scalewatch.domain.words import abridged
from scalewatch.reports.report import Figures, Part, Report, TextTable

SCREEN_COLUMNS = 100
# Of a terminal's 24, one goes to the blank line that ends a report.
_SCREEN_ROWS = 23
# A table's header and the rule beneath it.
_HEADER_ROWS = 2
_MOST_OTHER_VERSIONS = 3

# These tell of what the answer leaves out or assumes, so they are the last to lose their text.
_WEIGHTIEST = (
    WarningCode.MIXED_CODE,
    WarningCode.PARTIAL_RECORDING,
    WarningCode.ONE_RUN,
    WarningCode.GRAPH_INFERRED,
    WarningCode.UNVERIFIED,
    WarningCode.SAME_CODE,
    WarningCode.MACHINE_CHANGED,
    WarningCode.PROBABLY_MACHINE,
    WarningCode.ROWS_SKIPPED,
    WarningCode.UNIT_ASSUMED,
    WarningCode.MIXED_SERIES,
    WarningCode.EXCLUDED,
    WarningCode.TRIALS_FAILED,
    WarningCode.SLOW_RUNS,
    WarningCode.BEFORE_PERIOD,
    WarningCode.GATE_DIFFERS,
    WarningCode.RANGE_SHRANK,
    WarningCode.RESULT_CHANGED,
    WarningCode.HOST_SATURATED,
)
# How drift and comparisons quote a warning of one version's fit.
_OF_A_VERSION = re.compile(r"Version (.+?): (.*)", re.DOTALL)

Labelled = tuple[str, CodedWarning]


def by_version(warnings: Iterable[CodedWarning]) -> list[Labelled]:
    """A version's name moves from the message to the label, so that versions can share a warning."""
    labelled = []
    for warning in warnings:
        quoted = _OF_A_VERSION.fullmatch(warning.message)
        labelled.append((quoted[1], replace(warning, message=quoted[2])) if quoted else ("", warning))
    return labelled


def within_a_screen(report: Report) -> Report:
    """Versions share one warning of each code. Warnings for which there is no room are named by their code."""
    warnings = sorted(_once_per_code(report.warnings), key=lambda labelled: labelled[1].code not in _WEIGHTIEST)
    shortened = replace(report, warnings=warnings)
    for kept in reversed(range(len(warnings))):
        if fits_a_screen(shortened):
            break
        codes = ", ".join(dict.fromkeys(warning.code for _, warning in warnings[kept:]))
        next_step = f"More warnings: {codes}.\n{report.next_step}".strip()
        shortened = replace(report, warnings=warnings[:kept], next_step=next_step)
    return shortened


def fits_a_screen(report: Report, spare_rows: int = 0) -> bool:
    return _rows(report) + spare_rows <= _SCREEN_ROWS


def figure_lines(figures: Figures, width: int) -> list[str]:
    """The labels in one column, and the texts wrapped beside them."""
    label_width = max(len(label) for label, _ in figures.rows)
    lines = []
    for label, text in figures.rows:
        start = f"  {label:<{label_width}}   "
        lines += textwrap.wrap(
            text,
            width,
            initial_indent=start,
            subsequent_indent=" " * len(start),
            break_long_words=False,
            break_on_hyphens=False,
        )
    return lines


def warning_heading(warning: CodedWarning, labels: str) -> str:
    return f"warning {warning.code} ({labels}):" if labels else f"warning {warning.code}:"


def _once_per_code(warnings: Iterable[Labelled]) -> list[Labelled]:
    """Where versions' messages differ only in their figures, the last version's speaks for them."""
    of_the_whole = []
    by_kind: dict[tuple[WarningCode, str], list[Labelled]] = defaultdict(list)
    for label, warning in warnings:
        if label:
            by_kind[warning.code, warning.remedy].append((label, warning))
        else:
            of_the_whole.append((label, warning))
    return [*of_the_whole, *map(_speaking_for_all, by_kind.values())]


def _speaking_for_all(of_one_kind: list[Labelled]) -> Labelled:
    _, last = of_one_kind[-1]
    same = [label for label, warning in reversed(of_one_kind) if warning == last]
    alike = [label for label, warning in reversed(of_one_kind) if warning != last]
    labels = abridged(same, _MOST_OTHER_VERSIONS)
    return f"{labels}; likewise {abridged(alike, _MOST_OTHER_VERSIONS)}" if alike else labels, last


def _rows(report: Report) -> int:
    """As the terminal prints it, with a blank line between blocks."""
    heading, parts = report.heading_and_body()
    warnings = "\n".join(
        f"{warning_heading(warning, labels)} {warning.message} {warning.remedy}"
        for warning, labels in group_warnings(report.warnings)
    )
    blocks = [f"{heading}\n{report.subtitle}", *parts, warnings, report.next_step]
    return sum(_rows_of(block) + 1 for block in blocks if block) - 1


def _rows_of(part: Part) -> int:
    if isinstance(part, Figures):
        return len(figure_lines(part, SCREEN_COLUMNS))
    if isinstance(part, TextTable):
        return _HEADER_ROWS + len(part.rows)
    return sum(len(textwrap.wrap(line, SCREEN_COLUMNS, break_on_hyphens=False)) for line in part.splitlines())
