"""Controls whose state is the page's URL, so that every view has a link."""

import math
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NoReturn

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.errors import InputError, NoDatabaseError, suggest
from scalewatch.domain.measured.series import Series
from scalewatch.reports.fits import series_text

_PERIODS = {"all": "All time", "30": "Last 30 days", "90": "Last 90 days", "365": "Last year"}
_OF_SERIES = ("version", "against", "group", "from", "to", "up-to", "price", "size")


def choose(
    place: Any, label: str, key: str, options: Mapping[str, str], default: str | None = None, clears: Sequence[str] = ()
) -> str:
    """`options` are the words for each value. A change `clears` the keys that depend on it."""
    given = st.query_params.get(key, next(iter(options)) if default is None else default)
    if given not in options:
        _unknown(key, given, options)
    return str(place.selectbox(label, options, format_func=options.__getitem__, **_bound(key, given, clears)))


def choose_many(place: Any, label: str, key: str, options: Sequence[str], default: Sequence[str]) -> list[str]:
    # An empty value stands for none chosen, as no value at all means the default.
    given = [one for one in st.query_params.get_all(key) or default if one]
    for one in set(given) - set(options):
        _unknown(key, one, options)
    return list(place.multiselect(label, options, **_bound(key, list(dict.fromkeys(given)))))


def text(place: Any, label: str, key: str, default: str = "", **options: Any) -> str:
    return str(place.text_input(label, **_bound(key, st.query_params.get(key, default)), **options)).strip()


def number(place: Any, label: str, key: str, default: float | None = None, **options: Any) -> float | None:
    given = text(place, label, key, "" if default is None else f"{default:.10g}", **options)
    try:
        value = float(given) if given else None
    except ValueError:
        value = math.nan
    if value is not None and not 0 <= value < 1e100:
        raise InputError(f"{label} must be a number of 0 or more, such as 12.5, not {given[:40]!r}.")
    return value


def period(place: Any) -> datetime | None:
    days = choose(place, "Period", "days", _PERIODS)
    return None if days == "all" else datetime.now(UTC) - timedelta(days=int(days))


def series_of(viewer: Viewer) -> Series:
    """The service stays chosen from one page to the next."""
    if not (services := viewer.services()):
        raise NoDatabaseError
    left, right = st.columns([1, 3])
    last = st.session_state.get("last-service")
    names = {name: name for name in services}
    service = choose(left, "Service", "service", names, last if last in names else None, ("series", *_OF_SERIES))
    st.session_state["last-service"] = service
    if not (found := {one.id: one for one in viewer.series(service)}):
        st.info("This service has no successful trial that counts. The page Runs, or `scalewatch status`, says why.")
        st.stop()
    words = {id: f"{one.experiment}: {series_text(one)}" for id, one in found.items()}
    series = choose(right, "Series: the sweeps that may be compared", "series", words, clears=_OF_SERIES)
    pin(service=service, series=series)
    return found[series]


def version_of(place: Any, viewer: Viewer, series: Series) -> VersionFit:
    """By default the newest release."""
    fits = {fit.version: fit for fit in reversed(viewer.fits(series.service, series=series.id))}
    words = {label: label + " (candidate)" * fit.candidate for label, fit in fits.items()}
    newest = next((label for label, fit in fits.items() if not fit.candidate), None)
    label = choose(place, "Release", "version", words, newest, ("against", "group", "from", "to"))
    pin(version=label)
    return fits[label]


def pin(**values: str | list[str]) -> None:
    """Put defaults into the URL, as they change with new sweeps and a link must not."""
    if missing := {key: value for key, value in values.items() if key not in st.query_params}:
        st.query_params.update(missing)


def _bound(key: str, value: object, clears: Sequence[str] = ()) -> dict[str, Any]:
    state = f"url-{key}"
    st.session_state[state] = value
    return {"key": state, "on_change": _writer(key, state, clears)}


def _writer(key: str, state: str, clears: Sequence[str]) -> Callable[[], None]:
    def write() -> None:
        st.query_params[key] = st.session_state[state] or ""
        for other in clears:
            st.query_params.pop(other, None)

    return write


def _unknown(key: str, given: str, known: Any) -> NoReturn:
    raise InputError(
        f"The link names the {key} {given[:200]!r}, which is not known here. {suggest(given[:200], known, 'choices')}"
    )
