"""The pieces that pages are made of. `Markup.format` escapes whatever is not itself markup."""

import re
from collections.abc import Iterable, Sequence
from importlib import resources
from typing import NamedTuple

from markupsafe import Markup, escape

from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning, group_warnings
from scalewatch.domain.words import counted
from scalewatch.reports.report import WITH_CODE, Figures, Part, TextTable, WithCode

_IN_BACKTICKS = re.compile(r"`([^`\n]+)`")
_FLAG_OUTSIDE_CODE = re.compile(r"`[^`]*`|(?<![\w-])--[a-z][a-z-]*")
# By flag, the field that does its job on a page.
_FIELDS = {
    "--confidence": "Chance",
    "--cost-per-worker-hour": "Price of a worker-hour",
    "--cpu-time": "CPU time",
    "--deadline": "Deadline",
    "--factor": "Times faster on the GPU",
    "--grow": "Times the data",
    "--latency": "Most latency",
    "--overhead": "Overhead",
    "--reason": "Reason",
    "--share": "Its share of the time",
    "--since": "Period",
    "--size": "Data size",
    "--speedup": "Times faster",
    "--split": "Each task split into",
    "--throughput": "Throughput",
}
_MOST_OPEN_WARNINGS = 2


class Tone(TextEnum):
    """A colour, by what it means. A word always goes with it."""

    BAD = "bad"
    DOUBT = "doubt"
    GOOD = "good"
    PLAIN = "plain"


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""
    """Its interval, or what it is set against."""
    tone: Tone = Tone.PLAIN


def style_sheet() -> str:
    return resources.files(__package__).joinpath("style.css").read_text(encoding="utf-8")


def joined(pieces: Iterable[str]) -> Markup:
    return Markup().join(pieces)


def with_code(text: str) -> Markup:
    """For a sentence of our own, whose backticks hold names and commands."""
    return Markup(_IN_BACKTICKS.sub(r"<code>\1</code>", str(escape(text))))


def advice(text: str) -> Markup:
    """A remedy or an error. It names a field in place of a flag, and a flag that has no field is set as code."""

    def in_page_words(found: re.Match[str]) -> str:
        if found[0].startswith("`"):
            return found[0]
        return f"“{_FIELDS[found[0]]}”" if found[0] in _FIELDS else f"`{found[0]}`"

    return with_code(_FLAG_OUTSIDE_CODE.sub(in_page_words, text))


def verdict(text: str, tone: Tone = Tone.PLAIN, subtitle: str = "") -> Markup:
    heading = Markup('<h2 class="verdict {}">{}</h2>').format(tone, text)
    return heading + aside(subtitle) if subtitle else heading


def heading(text: str) -> Markup:
    return Markup('<h3 class="section">{}</h3>').format(text)


def paragraph(text: str) -> Markup:
    return Markup('<p class="words">{}</p>').format(with_code(text) if isinstance(text, WithCode) else text)


def aside(text: str) -> Markup:
    return Markup('<p class="aside">{}</p>').format(text)


def notice(text: str, tone: Tone = Tone.PLAIN) -> Markup:
    role = "alert" if tone == Tone.BAD else "note"
    return Markup('<p class="notice {}" role="{}">{}</p>').format(tone, role, text)


def badge(text: str, tone: Tone) -> Markup:
    return Markup('<span class="badge {}">{}</span>').format(tone, text)


def link(text: str, address: str | None) -> Markup:
    return Markup('<a href="{}">{}</a>').format(address, text) if address else escape(text)


def command(text: str) -> Markup:
    return Markup('<pre class="command"><code>{}</code></pre>').format(text)


def card(body: Markup, tone: Tone = Tone.PLAIN) -> Markup:
    return Markup('<div class="card {}">{}</div>').format(tone, body)


def folded(summary: str, body: Markup) -> Markup:
    return Markup('<details class="folded"><summary>{}</summary>{}</details>').format(summary, body)


def tiles(row: Iterable[Tile]) -> Markup:
    tile = Markup('<div class="tile {3}"><dt>{0}</dt><dd class="value">{1}</dd><dd class="note">{2}</dd></div>')
    body = joined(tile.format(*each) for each in row)
    return Markup('<dl class="tiles">{}</dl>').format(body) if body else body


def table(shown: TextTable) -> Markup:
    rows = joined(row_of(map(cell, row)) for row in shown.rows)
    return grid(shown.headers, rows)


def cell(content: str, css_class: str = "", label: str = "") -> Markup:
    """A phone shows the `label` in place of the column's header."""
    attribute = Markup(' data-label="{}"').format(label) if label else ""
    return Markup('<td class="{}"{}>{}</td>').format(css_class, attribute, content)


def row_of(cells: Iterable[Markup]) -> Markup:
    return Markup("<tr>{}</tr>").format(joined(cells))


def grid(headers: Iterable[str], rows: Markup, css_class: str = "") -> Markup:
    """It takes the focus, so that a wide one scrolls by keyboard."""
    frame = Markup('<div class="grid {}" tabindex="0"><table><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>')
    header = joined(Markup('<th scope="col">{}</th>').format(name) for name in headers)
    return frame.format(css_class, header, rows)


def figures(labelled: Iterable[Sequence[str]]) -> Markup:
    row = Markup("<div><dt>{}</dt><dd>{}</dd></div>")
    rows = joined(row.format(label, with_code(text) if label in WITH_CODE else text) for label, text in labelled)
    return Markup('<dl class="figures">{}</dl>').format(rows) if rows else rows


def parts(of_a_report: Iterable[Part]) -> Markup:
    return joined(map(_part, of_a_report))


def _part(part: Part) -> Markup:
    if isinstance(part, Figures):
        return figures(part.rows)
    return table(part) if isinstance(part, TextTable) else paragraph(part)


def warnings(labelled: Iterable[tuple[str, CodedWarning]], most_open: int = _MOST_OPEN_WARNINGS) -> Markup:
    """Each once. Those past the first few fold away."""
    notices = [_warning(warning, labels) for warning, labels in group_warnings(labelled)]
    shown, rest = joined(notices[:most_open]), notices[most_open:]
    summary = counted(len(rest), "more warning" if most_open else "warning")
    return shown + folded(summary, joined(rest)) if rest else shown


def _warning(warning: CodedWarning, labels: str) -> Markup:
    text = Markup('<strong>⚠</strong> {}{} {} <span class="aside">{}</span>')
    about = f"{labels}: " if labels else ""
    return notice(text.format(about, with_code(warning.message), advice(warning.remedy), warning.code), Tone.DOUBT)
