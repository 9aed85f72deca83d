"""The script that Streamlit runs."""

from collections.abc import Callable
from functools import partial

import altair as alt
import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain.errors import DatabaseError, NoDatabaseError
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch_dashboard import address, compare, drift, explain, hardware, overview, runs, sign_in, size
from scalewatch_dashboard.navigation import show_navigation
from scalewatch_dashboard.parts import section, show, show_empty

# The pages have a bar of their own, whose links keep what is chosen.
_LAYOUT = """
[data-testid="stHeader"] { display: none; }
[data-testid="stMainBlockContainer"] { padding: 0.6rem min(2.5rem, 4vw) 3rem; max-width: 100rem; }
[data-testid="stMainBlockContainer"] > [data-testid="stVerticalBlock"] { gap: 0.5rem; }
[data-testid="stElementContainer"]:has(.unseen) { display: none; }
.st-key-navigation { border-bottom: 1px solid #8a8f9844; padding-bottom: 0.3rem; }
"""
_PAGES: dict[str, Callable[[Viewer], None]] = {
    "overview": overview.page,
    "drift": drift.page,
    "compare": compare.page,
    "size": size.page,
    "explain": explain.page,
    "hardware": hardware.page,
    "runs": runs.page,
}


@st.cache_resource
def _viewer() -> Viewer:
    return Viewer()


def _show(name: str) -> None:
    """Nothing reads the database before the visitor is let in."""
    visitor = sign_in.admitted()
    if visitor is None:
        return
    address.begin()
    bar = st.container(key="navigation")
    with section():
        try:
            _PAGES[name](_viewer().as_user(visitor.name))
        except NoDatabaseError:
            show_empty()
        except DatabaseError as error:
            show(pieces.notice("The database cannot be read just now. Reload the page to try again.", Tone.BAD))
            show(pieces.paragraph(str(error)))
    with bar:
        show_navigation(pages, visitor)
    address.finish()


alt.data_transformers.disable_max_rows()
pages = {
    name: st.Page(partial(_show, name), title=name.title(), url_path=name, default=name == "overview")
    for name in _PAGES
}
chosen = st.navigation(list(pages.values()), position="hidden")
st.set_page_config(page_title=f"{chosen.title} · scalewatch", layout="wide")
st.html(f"<style>{pieces.style_sheet()}{_LAYOUT}</style>")
chosen.run()
