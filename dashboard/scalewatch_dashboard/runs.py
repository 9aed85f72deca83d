"""Sweeps that run, failed, are overdue or are next."""

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.reports.status import name_of, status_table, trouble_text
from scalewatch_dashboard.parts import show_styled, show_table, show_warnings

TITLE = "Runs"
_MOST_ERRORS = 20


def page(viewer: Viewer) -> None:
    if not (standings := viewer.status()):
        st.info(
            "No experiment has been run or scheduled. Start with `scalewatch run FILE` or `scalewatch schedule DIR`."
        )
        return
    show_styled("headline", "trouble", trouble_text(standings))
    show_warnings((name_of(one), warning) for one in standings for warning in one.warnings)
    show_table(status_table(standings), "runs")
    st.caption(
        "A sweep measures one release at every worker count. One is overdue when it waits longer than its grace."
    )
    for number, one in enumerate([one for one in standings if one.error][:_MOST_ERRORS]):
        show_styled("headline", f"error-{number}", f"{name_of(one)}: {one.state}")
        st.code(one.error, language=None, wrap_lines=True)
