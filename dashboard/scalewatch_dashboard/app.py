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


def _guarded(title: str, page: Callable[[Viewer], None]) -> Callable[[], None]:
    def show() -> None:
        st.header(title, anchor=False)
        try:
            page(_viewer())
        except NoDatabaseError:
            show_empty()
        except DatabaseError as error:
            show_problem("The database cannot be read just now. Reload the page to try again.", error)
        except ScalewatchError as error:
            show_problem("This cannot be shown.", error)

    return show


alt.data_transformers.disable_max_rows()
st.set_page_config(page_title="scalewatch", layout="wide")
st.html(_STYLE)
pages = [
    st.Page(_guarded(module.TITLE, module.page), title=name.title(), url_path=name, default=module is overview)
    for module in (overview, drift, compare, size, explain, hardware, runs)
    for name in [module.__name__.rpartition(".")[2]]
]
st.navigation(pages, position="top").run()
