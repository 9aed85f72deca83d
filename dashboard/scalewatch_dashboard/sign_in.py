"""Who the visitor is, and what they may do."""

import os
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from scalewatch.api.dashboard import read_access
from scalewatch.domain.config.access import ACCESS_VARIABLE, CHANGES_VARIABLE, Person
from scalewatch.domain.errors import InputError
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch_dashboard.parts import run_script, show

# The provider sends everybody back to the first page, so the browser remembers which link was opened.
_REMEMBER_LINK = "sessionStorage.setItem(value, location.href)"
_RETURN_TO_LINK = """
const link = sessionStorage.getItem(value);
sessionStorage.removeItem(value);
if (link && link !== location.href) location.replace(link);
"""
_LINK_KEY = "scalewatch-link"


@dataclass(frozen=True)
class Visitor:
    name: str | None
    """None without a sign-in."""
    may_change: bool


def visitor() -> Visitor | None:
    """None for one who is not let in. The file is read each time, so that a change to it holds at once."""
    path = os.environ.get(ACCESS_VARIABLE)
    if not path:
        return Visitor(None, may_change=bool(os.environ.get(CHANGES_VARIABLE)))
    if not st.user.get("is_logged_in"):
        return None
    access, person = read_access(Path(path)), Person.from_claims(st.user.to_dict())
    return Visitor(person.name, access.may_change(person)) if access.may_read(person) else None


def admitted() -> Visitor | None:
    """One who is not let in is told why."""
    try:
        found = visitor()
    except InputError:
        show(pieces.notice("Nobody can be let in, as the access file cannot be used. Tell who runs this.", Tone.BAD))
        return None
    if found is None:
        _show_door()
    elif found.name:
        run_script(_RETURN_TO_LINK, _LINK_KEY)
    return found


def _show_door() -> None:
    if not st.user.get("is_logged_in"):
        show(pieces.verdict("Sign in to see how your services scale."))
        run_script(_REMEMBER_LINK, _LINK_KEY)
        st.button("Sign in", type="primary", on_click=st.login)
        return
    name = Person.from_claims(st.user.to_dict()).name
    show(
        pieces.verdict(f"{name} has no access.", Tone.BAD, "Ask who runs this dashboard to add you to its access file.")
    )
    st.button("Sign out", on_click=st.logout)


def show_account(of: Visitor) -> None:
    if of.name:
        st.text(of.name)
        st.button("Sign out", type="tertiary", on_click=st.logout)
