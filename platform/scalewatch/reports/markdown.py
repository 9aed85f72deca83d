"""A report as Markdown, in which users' names stay text."""

import html
import re
from dataclasses import replace

from scalewatch.domain.warning import group_warnings
from scalewatch.reports.report import WITH_CODE, Figures, Report, TextTable, WithCode, warning_text

# An underscore inside a word is no emphasis.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#]|(?<![^\W_])_|_(?![^\W_])")
# What a code host would turn into a link, a mention or an emoji.
_AUTOMATIC = re.compile(r"@(?=\w)|:(?=//|\w+:)|\bwww(?=\.)|#(?=\d)")
# What would start a list or underline a heading.
_LIST_START = re.compile(r"^(\d*)([-+.)=])(?=\s|$)")
_IN_BACKTICKS = re.compile(r"(`[^`\n]+`)")
_COMMAND_AT_THE_END = re.compile(r"(?<=: )scalewatch [^`]+$")
_ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    """Markdown that shows as this very text."""
    text = _AUTOMATIC.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", text)
    text = html.escape(text, quote=False)
    text = _MARKUP.sub(r"\\\g<0>", text)
    return _LIST_START.sub(r"\1\\\2", text)


def as_markdown(report: Report) -> str:
    heading, parts = report.heading_and_body()
    blocks = [f"### {_with_code(heading) if isinstance(heading, WithCode) else _in_line(heading)}"]
    if report.subtitle:
        blocks.append(escaped(report.subtitle))
    for part in parts:
        if isinstance(part, Figures):
            blocks.append("\n".join(_list_item(label, text) for label, text in part.rows))
        elif isinstance(part, TextTable):
            blocks.append(_table(part))
        elif isinstance(part, WithCode):
            blocks += (_with_code(line.strip()) for line in part.splitlines())
        else:
            blocks += map(escaped, part.splitlines())
    for warning, labels in group_warnings(report.warnings):
        seen = warning_text(replace(warning, remedy=""), labels)
        blocks.append(f"> **Warning `{warning.code}`.** {escaped(seen)}{_with_code(warning.remedy)}")
    blocks += map(_step, report.next_step.splitlines())
    return "\n\n".join(blocks) + "\n"


def _list_item(label: str, text: str) -> str:
    return f"- **{_in_line(label)}:** {_with_code(text) if label in WITH_CODE else _in_line(text)}"


def _step(line: str) -> str:
    if command := _COMMAND_AT_THE_END.search(line):
        return f"{escaped(line[: command.start()])}`{command[0]}`"
    # A backtick in a command is part of a user's name.
    return escaped(line) if ": scalewatch " in line else _with_code(line)


def _with_code(text: str) -> str:
    """For our own sentences, whose backticks hold a group or a command. What stands in them is shown as it is."""
    pieces = _IN_BACKTICKS.split(" ".join(text.splitlines()))
    pieces[::2] = map(escaped, pieces[::2])
    return "".join(pieces)


def _in_line(text: str) -> str:
    """A line break would end the heading or the list item."""
    return escaped(" ".join(text.splitlines()))


def _table(table: TextTable) -> str:
    rule = "|---" * len(table.headers) + "|"
    return "\n".join([_row(table.headers), rule, *map(_row, table.rows)])


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(map(escaped, cells)) + " |"
