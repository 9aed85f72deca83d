"""The script that Streamlit runs."""

from collections.abc import Callable

import altair as alt
import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain.errors import DatabaseError, NoDatabaseError, ScalewatchError
from scalewatch_dashboard import compare, drift, explain, hardware, overview, runs, size
from scalewatch_dashboard.parts import show_empty, show_problem

# Streamlit's own download of a table would let a name pass for a formula in a spreadsheet.
_STYLE = """<style>
[data-testid="stMainBlockContainer"] { padding: 4.5rem 2.5rem 3rem; }
[data-testid="stDataFrame"] [data-testid="stElementToolbar"] { display: none; }
[class*="st-key-headline"] [data-testid="stText"] span { font-size: 1.15rem; font-weight: 600; }
[class*="st-key-aside"] [data-testid="stText"] span { font-size: 0.875rem; opacity: 0.75; }
.figures { max-height: 26rem; overflow: auto; border: 1px solid #8884; border-radius: 0.5rem; }
.figures table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
.figures :is(th, td) { padding: 0.4rem 0.6rem; text-align: left; overflow-wrap: break-word; }
.figures td { border-top: 1px solid #8883; }
.figures th { position: sticky; top: 0; font-weight: 600; background: #8882; backdrop-filter: blur(1rem); }
</style>"""


@st.cache_resource
def _viewer() -> Viewer:
    return Viewer()


def _page(name: str, title: str, show: Callable[[Viewer], None], default: bool = False) -> st.Page:
    """A page at the path `name`, on which an error becomes a message."""

    def guarded() -> None:
        st.header(title, anchor=False)
        try:
            show(_viewer())
        except NoDatabaseError:
            show_empty()
        except DatabaseError as error:
            show_problem("The database cannot be read just now. Reload the page to try again.", error)
        except ScalewatchError as error:
            show_problem("This cannot be shown.", error)

    return st.Page(guarded, title=name.title(), url_path=name, default=default)


alt.data_transformers.disable_max_rows()
st.set_page_config(page_title="scalewatch", layout="wide")
st.html(_STYLE)
pages = [
    _page("overview", overview.TITLE, overview.page, default=True),
    _page("drift", drift.TITLE, drift.page),
    _page("compare", compare.TITLE, compare.page),
    _page("size", size.TITLE, size.page),
    _page("explain", explain.TITLE, explain.page),
    _page("hardware", hardware.TITLE, hardware.page),
    _page("runs", runs.TITLE, runs.page),
]
st.navigation(pages, position="top").run()
