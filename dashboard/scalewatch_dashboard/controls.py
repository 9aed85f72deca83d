"""Controls whose state is the page's URL, so that every view has a link.

Each is put in a `place`, such as a column, and keeps its value under its `key` in the URL.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NoReturn

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError, NoDatabaseError, excerpt, suggest
from scalewatch.domain.measured.series import Series
from scalewatch.reports.fits import series_text, version_label
from scalewatch.reports.report import unlabelled
from scalewatch_dashboard.parts import show_warnings

_PERIODS = {"all": "All time", "30": "Last 30 days", "90": "Last 90 days", "365": "Last year"}
# The keys that mean nothing once another release, series or service is chosen.
_KEYS_OF_VERSION = ("against", "group", "from", "to")
_KEYS_OF_SERIES = ("version", *_KEYS_OF_VERSION, "up-to", "price", "size")
_KEYS_OF_SERVICE = ("series", *_KEYS_OF_SERIES)
# Past any real quantity, and far enough from infinity to calculate with.
_NUMBER_BELOW = 1e100


def choose(
    place: Any, label: str, key: str, options: Mapping[str, str], default: str | None = None, clears: Sequence[str] = ()
) -> str:
    """`options` are the words for each value, by default the first. A change `clears` the keys that depend on it."""
    if default is None:
        default = next(iter(options))
    given = st.query_params.get(key, default)
    if given not in options:
        _refuse_unknown(key, given, options)
    return str(place.selectbox(label, options, format_func=options.__getitem__, **_bound_to_url(key, given, clears)))


def choose_many(place: Any, label: str, key: str, options: Sequence[str], default: Sequence[str]) -> list[str]:
    # An empty value stands for none chosen, as no value at all means the default.
    given = [value for value in st.query_params.get_all(key) or default if value]
    for value in given:
        if value not in options:
            _refuse_unknown(key, value, options)
    without_repeats = list(dict.fromkeys(given))
    return list(place.multiselect(label, options, **_bound_to_url(key, without_repeats)))


def text(place: Any, label: str, key: str, default: str = "", placeholder: str | None = None) -> str:
    given = st.query_params.get(key, default)
    return str(place.text_input(label, placeholder=placeholder, **_bound_to_url(key, given))).strip()


def number(
    place: Any, label: str, key: str, default: float | None = None, placeholder: str | None = None
) -> float | None:
    """None where the field is empty."""
    given = text(place, label, key, "" if default is None else f"{default:.10g}", placeholder)
    if not given:
        return None
    with suppress(ValueError):
        if 0 <= (value := float(given)) < _NUMBER_BELOW:
            return value
    raise InputError(f"{label} must be a number of 0 or more, such as 12.5, not {excerpt(given)}.")


def period(place: Any) -> datetime | None:
    """When the chosen period begins. None for all time."""
    days = choose(place, "Period", "days", _PERIODS)
    return None if days == "all" else datetime.now(UTC) - timedelta(days=int(days))


def choose_series(viewer: Viewer) -> Series:
    """A row of two controls: the service, and one of its series."""
    services = viewer.services()
    if not services:
        raise NoDatabaseError
    service_column, series_column = st.columns([1, 3])
    service = _choose_service(service_column, services)
    series_by_id = {series.id: series for series in viewer.series(service)}
    if not series_by_id:
        st.info("This service has no sweep yet. The page Runs, or `scalewatch status`, says why.")
        st.stop()
    options = {series.id: f"{series.experiment}: {series_text(series)}" for series in series_by_id.values()}
    label = "Series: the sweeps that may be compared"
    series_id = choose(series_column, label, "series", options, clears=_KEYS_OF_SERIES)
    pin(service=service, series=series_id)
    return series_by_id[series_id]


def _choose_service(place: Any, services: Iterable[str]) -> str:
    """It stays chosen from one page to the next."""
    options = {service: service for service in services}
    previous = st.session_state.get("last-service")
    default = previous if previous in options else None
    service = choose(place, "Service", "service", options, default, clears=_KEYS_OF_SERVICE)
    st.session_state["last-service"] = service
    return service


def measured_fits(viewer: Viewer, series: Series) -> list[VersionFit]:
    """Oldest first. It says which newer releases have no fit, and why. Without any fit, the page ends here."""
    fits = viewer.fits(series.service, series=series.id)
    if not fits:
        st.info("This series has no successful trial that counts.")
    passed_over = viewer.releases_without_a_fit(Selection(series.service, series=series.id))
    show_warnings(unlabelled(warning for _, warning in passed_over))
    if not fits:
        st.stop()
    return fits


def choose_version(place: Any, viewer: Viewer, fits: Sequence[VersionFit]) -> VersionFit:
    """By default the main line's newest release, as for `size` and `explain`."""
    by_label = {fit.version: fit for fit in reversed(fits)}
    options = {label: version_label(fit) for label, fit in by_label.items()}
    default = viewer.newest_release(fits) or fits[-1]
    label = choose(place, "Release", "version", options, default=default.version, clears=_KEYS_OF_VERSION)
    pin(version=label)
    return by_label[label]


def pin(**values: str | list[str]) -> None:
    """Put defaults into the URL, as they change with new sweeps and a link must not."""
    if missing := {key: value for key, value in values.items() if key not in st.query_params}:
        st.query_params.update(missing)


def _bound_to_url(key: str, value: object, clears: Sequence[str] = ()) -> dict[str, Any]:
    """The arguments that make a widget show this value, and write any new one into the URL."""
    state_key = f"url-{key}"

    def write_url() -> None:
        st.query_params[key] = st.session_state[state_key] or ""
        for dependent in clears:
            st.query_params.pop(dependent, None)

    st.session_state[state_key] = value
    return {"key": state_key, "on_change": write_url}


def _refuse_unknown(key: str, given: str, known: Iterable[str]) -> NoReturn:
    name = given[: limits.NAME_LENGTH]
    raise InputError(f"The link names the {key} {name!r}, which is not known here. {suggest(name, known, 'choices')}")
