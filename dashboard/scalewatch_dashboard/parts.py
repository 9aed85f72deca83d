"""What the pages show alike.

Most Streamlit elements render Markdown and fetch its images. Users' text therefore goes only into
`show`, `st.text`, charts, and the options of select boxes.
"""

import json
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st
from markupsafe import Markup

from scalewatch.api.dashboard import OPTIONS_VARIABLE
from scalewatch.domain.errors import DatabaseError, NoDatabaseError, ScalewatchError
from scalewatch.reports.report import Report
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone

BETA = "Beta is the cost of workers coordinating with each other. Past the peak that it sets, more workers are slower."
CEILING = "The ceiling is the most that any number of workers can speed it up, over a single worker."


class NothingToShowError(ScalewatchError):
    """Ends a section with a plain note."""


def show(*markup: Markup) -> None:
    if body := pieces.joined(markup):
        st.html(Markup('<div class="sw">{}</div>').format(body))


@contextmanager
def section() -> Iterator[None]:
    """Bad input ends this part of the page, and leaves the rest."""
    try:
        yield
    except (NoDatabaseError, DatabaseError):
        raise
    except ScalewatchError as error:
        tone = Tone.PLAIN if isinstance(error, NothingToShowError) else Tone.BAD
        show(pieces.notice(pieces.advice(str(error)), tone))


def database_options() -> list[str]:
    return shlex.split(os.environ.get(OPTIONS_VARIABLE, ""))


def command_text(*words: str) -> str:
    """For the database in use."""
    return shlex.join(["scalewatch", *words, *database_options()])


def show_empty() -> None:
    show(
        pieces.verdict("Nothing has been measured yet."),
        pieces.paragraph("Run the demo, then reload this page:"),
        pieces.command(command_text("demo")),
        pieces.paragraph("Or import timings that you have:"),
        pieces.command(command_text("import", "timings.csv", "--service", "my-service")),
        pieces.paragraph("Or measure your own service:"),
        pieces.command(f"scalewatch init my-service\n{command_text('run', 'my-service.toml')}"),
    )


def show_chart(chart: Any, **options: Any) -> None:
    """Checking a chart against Vega-Lite's schema would take most of a page's time."""
    st.vega_lite_chart(chart.to_dict(validate=False), **options)


def show_report(report: Report) -> None:
    """Its first paragraph is the answer, and its warnings stand right below that."""
    first, *rest = report.parts
    show(
        pieces.paragraph(Markup("<strong>{}</strong>").format(first)),
        pieces.warnings(report.warnings),
        pieces.parts(rest),
    )


def run_script(script: str, value: object) -> None:
    """In the browser, with `value` as data. Nothing in that can end the script's element."""
    data = json.dumps(value).replace("<", "\\u003c")
    st.html(
        f'<span class="unseen"></span><script>(value => {{{script}}})({data})</script>', unsafe_allow_javascript=True
    )
