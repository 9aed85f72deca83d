"""A report as Markdown, in which users' names stay text."""

import re

from scalewatch.domain.warning import group_warnings
from scalewatch.reports.report import Report, TextTable

# An underscore inside a word is no emphasis.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#]|(?<![^\W_])_|_(?![^\W_])")
# What a code host would turn into a link, a mention or an emoji.
_AUTOMATIC = re.compile(r"@(?=\w)|:(?=//|\w+:)|\bwww(?=\.)|#(?=\d)")
_LIST_START = re.compile(r"^(\d*)([-+.)=])(?=\s|$)")


def escaped(text: str) -> str:
    text = _AUTOMATIC.sub("\\g<0>\u200b", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _LIST_START.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def as_markdown(report: Report) -> str:
    blocks = [f"### {escaped(report.title)}", *([escaped(report.subtitle)] if report.subtitle else [])]
    for part in report.parts:
        if isinstance(part, TextTable):
            header, *rows = ("| " + " | ".join(map(escaped, row)) + " |" for row in (part.headers, *part.rows))
            blocks.append("\n".join([header, "|---" * len(part.headers) + "|", *rows]))
        else:
            blocks += map(escaped, part.splitlines())
    for warning, about in group_warnings(report.warnings):
        text = escaped(f"{about}{': ' if about else ''}{warning.message} {warning.remedy}")
        blocks.append(f"> **Warning `{warning.code}`.** {text}")
    return "\n\n".join(blocks) + "\n"
