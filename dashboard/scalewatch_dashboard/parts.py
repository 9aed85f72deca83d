"""What the pages share.

Most Streamlit elements render Markdown and fetch its images. Users' text therefore goes only into
`st.text`, `st.code`, `st.dataframe`, charts, and the options of select boxes.
"""

from collections.abc import Iterable

import pandas as pd
import streamlit as st

from scalewatch.domain.reports.report import TextTable
from scalewatch.domain.warning import CodedWarning, gathered


def show_empty() -> None:
    st.info("Nothing has been measured yet. Run the demo, or start your own experiment, then reload this page.")
    st.code("scalewatch demo\n\nscalewatch init my-service\nscalewatch run my-service.toml", language=None)


def show_table(table: TextTable) -> None:
    st.dataframe(pd.DataFrame(table.rows, columns=table.headers), hide_index=True)


def show_warnings(labelled: Iterable[tuple[str, CodedWarning]]) -> None:
    for warning, about in gathered(labelled):
        with st.container(border=True, gap=None):
            st.markdown(f":orange[**Warning: {warning.code}**]")
            st.text(f"{about}: {warning.message} {warning.remedy}", width="stretch")
