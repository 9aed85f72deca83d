"""The page's URL, which holds all that is chosen, so that every view has a link.

Streamlit adds a step to the browser's history at each write. So a run collects its changes, and writes once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

import streamlit as st

from scalewatch_dashboard.parts import run_script

FILTERS = ("days", "owner", "search")
"""The overview's, which every link keeps."""
_CHANGES, _QUERY = "address-changes", "address-query"

Value = str | list[str]


@dataclass
class _Query:
    values: dict[str, list[str]]
    is_changed: bool
    """Whether the visitor changed a control since the last run."""
    defaults: dict[str, list[str]] = field(default_factory=dict)
    """Those to put into the URL."""
    carried: dict[str, list[str]] = field(default_factory=dict)
    """Those that are only for the links to other pages."""


def begin() -> None:
    values = {key: st.query_params.get_all(key) for key in st.query_params}
    changes = st.session_state.get(_CHANGES, {})
    kept = {key: value for key, value in (values | changes).items() if value is not None}
    st.session_state[_QUERY] = _Query(kept, is_changed=bool(changes))


def finish() -> None:
    query = _query()
    st.session_state.pop(_CHANGES, None)
    whole = query.values | query.defaults
    if query.is_changed:
        st.query_params.from_dict(whole)
    elif query.defaults:
        run_script("history.replaceState(history.state, '', value)", f"?{urlencode(whole, doseq=True)}")


def value(key: str) -> str | None:
    return values[-1] if (values := all_values(key)) else None


def all_values(key: str) -> list[str]:
    return _query().values.get(key, [])


def change(key: str, new: Value, clears: Sequence[str] = ()) -> None:
    """From a control's callback. `clears` are the keys that depend on it."""
    keep_defaults()
    st.session_state[_CHANGES] |= {key: _as_list(new), **dict.fromkeys(clears)}


def keep_defaults() -> None:
    """The next run has what this one pinned."""
    st.session_state[_CHANGES] = _query().defaults | st.session_state.get(_CHANGES, {})


def pin(**defaults: Value) -> None:
    """Put defaults into the URL, as they change with new sweeps and a link must not."""
    query = _query()
    query.defaults |= {key: _as_list(default) for key, default in defaults.items() if key not in query.values}


def carry(**values: str) -> None:
    _query().carried |= {key: [each] for key, each in values.items()}


def kept(*keys: str) -> dict[str, str]:
    """What a link to another page takes along."""
    query = _query()
    known = query.values | query.defaults | query.carried
    return {key: values[-1] for key in keys if (values := known.get(key)) and values[-1]}


def link(page: str = "", **changes: str) -> str:
    """Relative, so that it holds behind any proxy. Without `page`, it is this view with these changes."""
    return f"{page}?{urlencode(changes if page else _query().values | changes, doseq=True)}"


def _as_list(given: Value) -> list[str]:
    """An empty value stands for none chosen, as no value at all means the default."""
    return [given] if isinstance(given, str) else given or [""]


def _query() -> _Query:
    query: _Query = st.session_state[_QUERY]
    return query
