"""What the pages show alike.

Most Streamlit elements render Markdown and fetch its images. Users' text therefore goes only into
`st.text`, `st.code`, `st.dataframe`, escaped tables, charts, and the options of select boxes.
"""

import csv
import io
from collections.abc import Iterable
from typing import Any

import pandas as pd
import streamlit as st

from scalewatch.domain.spreadsheet import escape_formula
from scalewatch.domain.warning import CodedWarning, group_warnings
from scalewatch.reports.report import Figures, Report, TextTable, warning_text

ALPHA = "Alpha is the serial share: the part of the work that more workers do not speed up. Lower is better."
BETA = "Beta is the cost of workers coordinating with each other. Past the peak that it sets, more workers are slower."
CEILING = "The ceiling is the most that any number of workers can speed it up, over a single worker."
INTERVALS = "Brackets hold 95% intervals."


def show_empty() -> None:
    st.info("Nothing has been measured yet. Run the demo, or start your own experiment, then reload this page.")
    st.code("scalewatch demo\n\nscalewatch init my-service\nscalewatch run my-service.toml", language=None)


def show_problem(what: str, cause: object) -> None:
    st.error(what)
    show_text(str(cause))


def show_text(text: str) -> None:
    st.text(text, width="stretch")


def show_headline(text: str, name: str) -> None:
    """Large and bold. `name` is unique on the page, and the style sheet goes by the key's prefix."""
    with st.container(key=f"headline-{name}"):
        show_text(text)


def show_aside(text: str, name: str) -> None:
    """Small and pale. `name` is unique on the page."""
    with st.container(key=f"aside-{name}"):
        show_text(text)


def show_table(table: TextTable, name: str) -> None:
    """As plain HTML, which appears sooner than Streamlit's grid and wraps long cells."""
    _show_cells(table, with_headers=True)
    offer_download(table, name)


def _show_cells(table: TextTable, with_headers: bool) -> None:
    frame = pd.DataFrame(table.rows, columns=table.headers)
    markup = frame.to_html(header=with_headers, index=False, border=0, escape=True)
    st.html(f'<div class="figures" tabindex="0">{markup}</div>')


def offer_download(table: TextTable, name: str) -> None:
    """`name` is unique on the page, and names the file."""
    file = io.StringIO()
    csv.writer(file).writerows(map(escape_formula, row) for row in (table.headers, *table.rows))
    data = file.getvalue().encode("utf-8-sig")
    st.download_button("Download as CSV", data, f"{name}.csv", "text/csv", key=name, on_click="ignore", type="tertiary")


def show_chart(chart: Any, **options: Any) -> None:
    """Checking a chart against Vega-Lite's schema would take most of a page's time."""
    st.vega_lite_chart(chart.to_dict(validate=False), **options)


def show_report(report: Report, name: str) -> None:
    """Its first paragraph is the answer, and its warnings stand right below that."""
    parts = report.parts
    if isinstance(parts[0], str):
        show_headline(parts[0], name)
        parts = parts[1:]
    show_warnings(report.warnings)
    for number, part in enumerate(parts):
        if isinstance(part, Figures):
            _show_cells(part, with_headers=False)
        elif isinstance(part, TextTable):
            show_table(part, f"{name}-{number}")
        else:
            show_text(part)


def show_warnings(labelled: Iterable[tuple[str, CodedWarning]]) -> None:
    if not (warnings := group_warnings(labelled)):
        return
    with st.container(border=True, gap="xsmall"):
        for warning, labels in warnings:
            row = st.container(horizontal=True, wrap=False)
            row.markdown(f":orange[**⚠ {warning.code}**]", width=165)
            row.text(warning_text(warning, labels), width="stretch")
