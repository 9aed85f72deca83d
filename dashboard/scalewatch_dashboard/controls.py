"""Controls whose state is the page's URL.

Each is put in a `place`, such as a row, and keeps its value under its `key` in the URL. A bad value never hides one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import streamlit as st

from scalewatch.domain.config.units import duration_seconds, typed_number
from scalewatch.domain.errors import InputError, excerpt
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch_dashboard import address
from scalewatch_dashboard.parts import show

_PERIODS = {"all": "All time", "30": "Last 30 days", "90": "Last 90 days", "365": "Last year"}
# Past any real quantity, and far enough from infinity to calculate with.
_NUMBER_BELOW = 1e100


@dataclass(frozen=True)
class Entry:
    """What was typed into a field. It is read after all fields are drawn, as reading may refuse it."""

    label: str
    text: str

    def number(self, default: float) -> float:
        found = self.optional()
        return default if found is None else found

    def optional(self) -> float | None:
        """None where the field is empty."""
        return self._read(self.text, "a number such as 12.5") if self.text else None

    def whole(self, default: int) -> int:
        if not (number := float(self.number(default))).is_integer():
            raise InputError(f"“{self.label}” must be a whole number, not {excerpt(self.text)}.")
        return int(number)

    def share(self, default: float, most: float = 1) -> float:
        """Typed in percent."""
        if not self.text:
            return default
        percent = self._read(self.text.removesuffix("%"), "a percentage such as 30%")
        if percent > 100 * most:
            raise InputError(f"“{self.label}” must be at most {most:.0%}, not {excerpt(self.text)}.")
        return percent / 100

    def seconds(self) -> float:
        """A duration such as 2m, or a number of seconds."""
        return self.number(0) if (seconds := duration_seconds(self.text)) is None else seconds

    def _read(self, text: str, expected: str) -> float:
        number = typed_number(text)
        if number is None or number >= _NUMBER_BELOW:
            raise InputError(f"“{self.label}” must be {expected}, and not below 0, but is {excerpt(self.text)}.")
        return number


def row() -> Any:
    return st.container(horizontal=True, gap="small")


def choose(
    place: Any, label: str, key: str, options: Mapping[str, str], default: str | None = None, clears: Sequence[str] = ()
) -> str:
    """`options` are the words for each value, by default the first. A change `clears` the keys that depend on it."""
    if default is None:
        default = next(iter(options))
    given = address.value(key)
    if given is not None and given not in options:
        _tell_unknown(label, given, f"This shows “{options[default]}” instead.")
    shown = given if given is not None and given in options else default
    return str(place.selectbox(label, options, format_func=options.__getitem__, **_bound_to_url(key, shown, clears)))


def choose_many(place: Any, label: str, key: str, options: Mapping[str, str], default: Sequence[str]) -> list[str]:
    given = [value for value in address.all_values(key) or default if value]
    known = list(dict.fromkeys(value for value in given if value in options))
    if unknown := [value for value in given if value not in options]:
        _tell_unknown(label, unknown[0], "It is left out." if known else "This shows the newest instead.")
        known = known or list(default)
    return list(place.multiselect(label, options, format_func=options.__getitem__, **_bound_to_url(key, known)))


def entry(place: Any, label: str, key: str, default: str = "", placeholder: str | None = None) -> Entry:
    given = address.value(key)
    bound = _bound_to_url(key, default if given is None else given)
    return Entry(label, str(place.text_input(label, placeholder=placeholder, **bound)).strip())


def fold(label: str, key: str) -> Any:
    """Fill it only where it is `open`: hidden tables and charts would take the browser as long as shown ones."""
    state_key = f"url-{key}"
    st.session_state[state_key] = address.value(key) == "true"
    return st.expander(
        label, key=state_key, on_change=lambda: address.change(key, str(st.session_state[state_key]).lower())
    )


def period(place: Any) -> datetime | None:
    """When the chosen period begins. None for all time."""
    days = choose(place, "Period", "days", _PERIODS)
    return None if days == "all" else datetime.now(UTC) - timedelta(days=int(days))


def _bound_to_url(key: str, value: object, clears: Sequence[str] = ()) -> dict[str, Any]:
    """The arguments that make a widget show this value, and write any new one into the URL."""
    state_key = f"url-{key}"
    st.session_state[state_key] = value
    return {"key": state_key, "on_change": lambda: address.change(key, st.session_state[state_key] or "", clears)}


def _tell_unknown(label: str, given: str, instead: str) -> None:
    text = f"For “{label}”, the link names {excerpt(given)}, which is not known here. {instead}"
    show(pieces.notice(text, Tone.DOUBT))
