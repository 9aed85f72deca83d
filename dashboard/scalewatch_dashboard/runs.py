"""Sweeps that run, failed, are overdue or are next."""

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.reports.status import name_of, status_table, status_warnings, trouble_text
from scalewatch_dashboard.parts import show_headline, show_table, show_warnings

TITLE = "Runs"
# Each may be a whole traceback.
_MOST_ERRORS = 20


def page(viewer: Viewer) -> None:
    statuses = viewer.status()
    if not statuses:
        st.info(
            "No experiment has been run or scheduled. Start with `scalewatch run FILE` or `scalewatch schedule DIR`."
        )
        return
    show_headline(trouble_text(statuses), "trouble")
    show_warnings(status_warnings(statuses))
    show_table(status_table(statuses), "runs")
    st.caption(
        "A sweep measures one release at every worker count. One is overdue when it waits longer than its grace."
    )
    with_errors = [status for status in statuses if status.error]
    for number, status in enumerate(with_errors[:_MOST_ERRORS]):
        show_headline(f"{name_of(status)}: {status.state}", f"error-{number}")
        st.code(status.error, language=None, wrap_lines=True)
