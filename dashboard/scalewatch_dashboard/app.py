"""The script that Streamlit runs."""

import streamlit as st

import scalewatch
from scalewatch.domain.errors import NoDatabaseError
from scalewatch_dashboard import compare
from scalewatch_dashboard.parts import show_empty

st.set_page_config(page_title="scalewatch", layout="wide")
try:
    compare.page(scalewatch.connect())
except NoDatabaseError:
    show_empty()
except scalewatch.ScalewatchError as error:
    st.error("This page cannot be shown.")
    st.text(str(error))
