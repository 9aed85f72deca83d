"""Tables in Markdown, also among prose."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from scalewatch.domain.errors import suggest
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables import delimited
from scalewatch.readers.tables.grid import Row, chosen_grid, find_grid
from scalewatch.readers.tables.known import read_grid
from scalewatch.readers.vocabulary import folded

NAME = "Markdown"
FORMATS = ("markdown",)

_ALIGNMENT_ROW = re.compile(r"^[ >]*+\|? *+:?-++:? *+(?:\| *+:?-++:? *+)++\|? *+$", re.MULTILINE)
# A larger file was not written by hand, and is read far sooner as a table with bars.
_MOST_BYTES = 2_000_000


class _Table(NamedTuple):
    heading: str
    """The last one above it; empty where there is none."""
    rows: list[Row]


def recognises(file: MeasurementFile) -> bool:
    return len(file.data) <= _MOST_BYTES and not file.is_json and bool(_ALIGNMENT_ROW.search(file.plain_text()))


def read(file: MeasurementFile, collector: Collector) -> str:
    tables = (
        {str(number): table for number, table in enumerate(_tables(file.plain_text()), 1)} if recognises(file) else {}
    )
    if not tables:
        return delimited.read(file, collector)
    if (wanted := collector.options.sheet) is not None:
        names = [*tables, *filter(None, (table.heading for table in tables.values()))]
        tables = {
            number: table for number, table in tables.items() if folded(wanted) in (number, folded(table.heading))
        }
        if not tables:
            raise collector.refuse(f"it has no table {wanted!r}. {suggest(wanted, names, 'tables')}")
    grids = {}
    for number, (heading, rows) in tables.items():
        description = f"the {NAME} table at line {rows[0].line}" + (f", under {heading[:60]!r}" if heading else "")
        if grid := find_grid(partial(iter, rows), collector, description):
            grids[number] = grid
    return read_grid(chosen_grid(grids, collector, "--table"), collector)


def _tables(text: str) -> Iterator[_Table]:
    from markdown_it import MarkdownIt

    # A table may be indented, or stand between tags such as <details>.
    tokens = iter(MarkdownIt("commonmark").enable("table").disable(["code", "html_block"]).parse(text))
    heading = ""
    rows: list[Row] = []
    for token in tokens:
        if token.type == "heading_open":
            heading = _text(next(tokens))
        elif token.type == "tr_open":
            rows.append(Row(token.map[0] + 1 if token.map else 0, []))
        elif token.type in ("th_open", "td_open"):
            rows[-1].cells.append(_text(next(tokens)))
        elif token.type == "table_close":
            yield _Table(heading, rows)
            rows = []


def _text(inline: Any) -> str:
    """Without its emphasis, links and tags."""
    pieces = (" " if part.type == "html_inline" else part.content for part in inline.children or ())
    return " ".join("".join(pieces).split())
