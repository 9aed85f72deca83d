"""Accepting a change and excluding a sweep, and the undoing of each."""

from collections.abc import Callable, Sequence

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.domain import limits
from scalewatch.domain.answers.drift import ChangeEvent, Drift
from scalewatch.domain.errors import InputError, ScalewatchError
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Series
from scalewatch.reports.drift import mark_text
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch_dashboard import address, controls, sign_in
from scalewatch_dashboard.parts import command_text, show

_OUTCOME = "acting-outcome"


def _may_change() -> bool:
    visitor = sign_in.visitor()
    return bool(visitor and visitor.may_change)


def show_outcome() -> None:
    """Of what was just done."""
    if outcome := st.session_state.pop(_OUTCOME, None):
        show(pieces.notice(outcome, Tone.GOOD))


def offer_acceptance(viewer: Viewer, drift: Drift, event: ChangeEvent) -> None:
    lead = event.lead
    if not _may_change():
        if lead.is_open:
            words = ("accept", drift.service, "--series", drift.series.id, "--version", lead.version, "--reason", "WHY")
            how = pieces.aside("You may only read here. This command accepts it:") + pieces.command(
                command_text(*words)
            )
            show(pieces.folded("Was it meant to be?", how))
        return
    is_undoing = bool(lead.accepted)
    key = f"accept-{drift.series.id}-{lead.sweep}-{lead.kind}-{lead.version}-{is_undoing}"
    with st.form(key, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        hint = "Why it counts again" if is_undoing else "Why it may stay. It then no longer counts as worse."
        reason = row.text_input(
            f"Reason to {'undo' if is_undoing else 'accept'}",
            key=f"{key}-reason",
            max_chars=limits.REASON_LENGTH,
            placeholder=hint,
        )
        machine = not is_undoing and row.checkbox(
            "The machine is the cause", value=not lead.by_code, key=f"{key}-machine"
        )
        if row.form_submit_button("Undo the acceptance" if is_undoing else "Accept"):
            place = {"version": lead.version, "series": drift.series.id}
            _act(reason, lambda: viewer.accept(drift.service, reason=reason, undo=is_undoing, machine=machine, **place))


def offer_exclusion(viewer: Viewer, series: Series) -> None:
    if not _may_change():
        return
    fold = controls.fold("Exclude a sweep, or take one back", "sweeps")
    if not fold.open:
        return
    sweeps = viewer.sweeps(series)[::-1]
    labels = {
        each.id: f"{each.version.label}, {each.started_at:%Y-%m-%d %H:%M} UTC (sweep {each.id})" for each in sweeps
    }
    with fold:
        show(pieces.aside("A sweep is one measurement of a release. One that is excluded is kept, and counts nowhere."))
        counting = {sweep.id: labels[sweep.id] for sweep in sweeps if not sweep.excluded}
        excluded = {sweep.id: labels[sweep.id] for sweep in sweeps if sweep.excluded}
        _sweep_form("Sweep to exclude", "Exclude", counting, viewer.exclude)
        _sweep_form("Excluded sweep", "Take back", excluded, viewer.include)


def _sweep_form(label: str, verb: str, sweeps: dict[int, str], action: Callable[..., Sequence[Mark]]) -> None:
    if not sweeps:
        return
    # Its fields start afresh once the sweeps have changed.
    key = f"{verb}-{hash(tuple(sweeps))}"
    with st.form(key, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        sweep = row.selectbox(label, sweeps, format_func=sweeps.__getitem__, key=f"{key}-sweep")
        reason = row.text_input(f"Reason to {verb.lower()}", key=f"{key}-reason", max_chars=limits.REASON_LENGTH)
        if row.form_submit_button(verb):
            _act(reason, lambda: action(sweep=sweep, reason=reason))


def _act(reason: str, action: Callable[[], Sequence[Mark]]) -> None:
    try:
        if not reason.strip():
            raise InputError("Give a reason. Others will read it.")
        marks = action()
    except ScalewatchError as error:
        show(pieces.notice(pieces.advice(f"Nothing was changed. {error}"), Tone.BAD))
        return
    st.session_state[_OUTCOME] = " ".join(map(mark_text, marks))
    # Another series may now be the worst, and the page is to stay on this one.
    address.keep_defaults()
    st.rerun()
