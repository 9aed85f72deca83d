"""Files for the visitor. Anybody may fetch one of Streamlit's own downloads, so these travel with the page."""

import csv
import io
import uuid
from collections.abc import Callable

import streamlit as st

from scalewatch.domain.spreadsheet import escape_formula
from scalewatch.reports.report import TextTable
from scalewatch.reports.web import pieces
from scalewatch_dashboard.parts import run_script, section, show

_SAVE = """
const link = document.createElement("a");
link.href = URL.createObjectURL(new Blob([value.text], {type: value.kind}));
link.download = value.name;
link.click();
"""
_REPORT = "offered-report"
# With it, spreadsheets know the encoding.
_BYTE_ORDER_MARK = "\ufeff"


def show_table(table: TextTable, name: str) -> None:
    show(pieces.table(table))
    offer_table(lambda: table, name)


def offer_table(table: Callable[[], TextTable], name: str) -> None:
    """`name` is unique on the page, and names the file."""
    if st.button("Download as CSV", key=f"download-{name}", type="tertiary"):
        headers, rows = table()
        file = io.StringIO()
        csv.writer(file).writerows(map(escape_formula, row) for row in (headers, *rows))
        _save(_BYTE_ORDER_MARK + file.getvalue(), f"{name}.csv", "text/csv")


def offer_report(page: Callable[[], str], subject: str) -> None:
    """The bar at the top has its button."""
    st.session_state[_REPORT] = page, subject


def show_report_button() -> None:
    if not (offered := st.session_state.pop(_REPORT, None)):
        return
    page, subject = offered
    if st.button("Download report"):
        with section(), st.spinner("Writing it"):
            _save(page(), f"scalewatch-{subject}.html", "text/html")


def _save(text: str, name: str, kind: str) -> None:
    # The browser runs a script again only where it differs.
    run_script(_SAVE, {"text": text, "name": name, "kind": kind, "unique": uuid.uuid4().hex})
