"""The bar at the top of every page."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from scalewatch_dashboard import address, downloads, sign_in

_OF_A_SERIES = ("service", "series")


def show_navigation(pages: Mapping[str, Any], visitor: sign_in.Visitor) -> None:
    """Its links keep the filters and the series."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xxsmall"):
        for name, page in pages.items():
            st.page_link(
                page, query_params=address.kept(*address.FILTERS, *(() if name == "overview" else _OF_A_SERIES))
            )
        st.space("stretch")
        downloads.show_report_button()
        sign_in.show_account(visitor)
