"""A report as Markdown, in which users' names stay text."""

import html
import re

from scalewatch.domain.warning import group_warnings
from scalewatch.reports.report import Figures, Report, TextTable, warning_text

# An underscore inside a word is no emphasis.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#]|(?<![^\W_])_|_(?![^\W_])")
# What a code host would turn into a link, a mention or an emoji.
_AUTOMATIC = re.compile(r"@(?=\w)|:(?=//|\w+:)|\bwww(?=\.)|#(?=\d)")
# What would start a list or underline a heading.
_LIST_START = re.compile(r"^(\d*)([-+.)=])(?=\s|$)")
_ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    """Markdown that shows as this very text."""
    text = _AUTOMATIC.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", text)
    text = html.escape(text, quote=False)
    text = _MARKUP.sub(r"\\\g<0>", text)
    return _LIST_START.sub(r"\1\\\2", text)


def as_markdown(report: Report) -> str:
    heading, parts = report.heading_and_body()
    blocks = [f"### {_in_line(heading)}"]
    if report.subtitle:
        blocks.append(escaped(report.subtitle))
    for part in parts:
        if isinstance(part, Figures):
            blocks.append("\n".join(f"- **{_in_line(label)}:** {_in_line(text)}" for label, text in part.rows))
        elif isinstance(part, TextTable):
            blocks.append(_table(part))
        else:
            blocks += map(escaped, part.splitlines())
    for warning, labels in group_warnings(report.warnings):
        blocks.append(f"> **Warning `{warning.code}`.** {escaped(warning_text(warning, labels))}")
    blocks += map(escaped, report.next_step.splitlines())
    return "\n\n".join(blocks) + "\n"


def _in_line(text: str) -> str:
    """A line break would end the heading or the list item."""
    return escaped(" ".join(text.splitlines()))


def _table(table: TextTable) -> str:
    rule = "|---" * len(table.headers) + "|"
    return "\n".join([_row(table.headers), rule, *map(_row, table.rows)])


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(map(escaped, cells)) + " |"
