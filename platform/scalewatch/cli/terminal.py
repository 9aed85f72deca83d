"""Printing. Markup is off everywhere, so that users' names stay text."""

import sys
import textwrap
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from scalewatch.api.results import to_json
from scalewatch.domain.warning import CodedWarning, group_warnings
from scalewatch.reports.markdown import as_markdown
from scalewatch.reports.report import Figures, Report, TextTable
from scalewatch.reports.screen import SCREEN_COLUMNS, figure_lines, warning_heading

# A file or a pipe has no width of its own, and Rich's default of 80 would fold the tables.
_PIPE_WIDTH = 160


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else _PIPE_WIDTH
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def say(text: str = "", style: str | None = None) -> None:
    console().print(text, style=style, soft_wrap=True)


def _say_wrapped(text: str | Text, style: str | None = None, stderr: bool = False) -> None:
    """A terminal gets whole words on a line. In a file or a pipe, a paragraph stays one line."""
    output = console(stderr)
    output.print(text, style=style, soft_wrap=not output.is_terminal)


def note(text: str, style: str | None = None) -> None:
    """To standard error, which leaves standard output to the result."""
    console(stderr=True).print(text, style=style, soft_wrap=True)


def print_json(value: object) -> None:
    if not (isinstance(value, list) and value):
        print(to_json(value))
        return
    # A record at a time: a fleet's results as one text would take a gigabyte.
    for place, record in enumerate(value):
        separator = ",\n" if place else "[\n"
        print(separator, textwrap.indent(to_json(record), "  "), sep="", end="")
    print("\n]")


def print_results(
    results: object, reports: Iterable[Report], as_json: bool, if_none: str, markdown: bool = False
) -> None:
    if as_json:
        print_json(results)
    elif not results:
        say(if_none)
    elif markdown:
        print("\n".join(map(as_markdown, reports)), end="")
    else:
        for report in reports:
            print_report(report)


def print_report(report: Report) -> None:
    heading, parts = report.heading_and_body()
    _say_wrapped(heading, "bold")
    if report.subtitle:
        say(report.subtitle, "dim")
    for part in parts:
        say()
        if isinstance(part, Figures):
            say("\n".join(figure_lines(part, min(console().width, SCREEN_COLUMNS))))
        elif isinstance(part, TextTable):
            _print_table(*part)
        else:
            _say_wrapped(part)
    print_warnings(report.warnings)
    if report.next_step:
        say()
        say(report.next_step)
    say()


def _print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(Text(header), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console().print(table)


def print_warnings(labelled: Iterable[tuple[str, CodedWarning]], stderr: bool = False) -> None:
    grouped = group_warnings(labelled)
    if grouped and not stderr:
        say()
    for warning, about in grouped:
        text = Text.assemble((warning_heading(warning, about), "yellow"), f" {warning.message} {warning.remedy}")
        _say_wrapped(text, stderr=stderr)
