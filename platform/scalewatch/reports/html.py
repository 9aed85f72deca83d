"""A report as a piece of a web page, in which users' names stay text."""

from collections.abc import Sequence
from html import escape

from scalewatch.domain.warning import group_warnings
from scalewatch.reports.report import WITH_CODE, Figures, Part, Report, TextTable, WithCode, warning_text
from scalewatch.reports.web.pieces import with_code

# Notebooks set cells to the right, and take what stands between dollar signs for a formula.
_LEFT = ' style="text-align: left"'
_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


def as_html(report: Report) -> str:
    """Without its next step, which names commands."""
    heading, parts = report.heading_and_body()
    blocks = [f"<p><strong>{_text(heading, isinstance(heading, WithCode))}</strong></p>", *map(_part, parts)]
    for warning, labels in group_warnings(report.warnings):
        blocks.append(f"<p><strong>Warning {warning.code}.</strong> {escape(warning_text(warning, labels))}</p>")
    return f'<div class="{_NO_FORMULAS}">{"".join(blocks)}</div>'


def _part(part: Part) -> str:
    if isinstance(part, Figures):
        rows = (_row([escape(label)], [_text(text, label in WITH_CODE)]) for label, text in part.rows)
        return f"<table>{''.join(rows)}</table>"
    if isinstance(part, TextTable):
        body = "".join(_row([], list(map(escape, row))) for row in part.rows)
        return f"<table>{_row(list(map(escape, part.headers)), [])}{body}</table>"
    return f"<p>{_text(part, isinstance(part, WithCode))}</p>"


def _row(headers: Sequence[str], cells: Sequence[str]) -> str:
    tagged = [*(f"<th{_LEFT}>{each}</th>" for each in headers), *(f"<td{_LEFT}>{each}</td>" for each in cells)]
    return f"<tr>{''.join(tagged)}</tr>"


def _text(text: str, has_code: bool) -> str:
    return (str(with_code(text)) if has_code else escape(text)).replace("\n", "<br>")
