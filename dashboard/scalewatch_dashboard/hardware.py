"""CPU against GPU, the roofline, and the calculators."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from scalewatch.api.answers import whatif
from scalewatch.api.viewer import Viewer
from scalewatch.charts.hardware import offload_chart, roofline_chart
from scalewatch.charts.whatif import whatif_chart
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.reports.hardware import offload_report, roofline_report
from scalewatch.reports.whatif import whatif_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import INTERVALS, show_chart, show_report, show_styled

TITLE = "Is it the hardware?"


def page(viewer: Viewer) -> None:
    offloads: list[MeasuredOffload] = []
    rooflines: list[Roofline] = []
    # The calculators need no database.
    with suppress(NoDatabaseError):
        offloads, rooflines = viewer.offloads(), viewer.rooflines()
    _offload({f"{one.service} / {one.experiment}, {one.version}": one for one in offloads})
    _roofline({one.environment: one for one in rooflines})
    st.subheader("Would a GPU pay?", anchor=False)
    fields = (
        ("CPU time (s)", "cpu-time", 120),
        ("Times faster on the GPU", "factor", 40),
        ("Overhead (s)", "overhead", 8),
    )
    _calculator("offload-calculator", whatif.offload, fields, "Times faster on the GPU")
    st.subheader("What if one stage were faster?", anchor=False)
    stage = (
        ("Its share of the time (%)", "share", 30),
        ("Times faster", "faster", 4),
        ("Added overhead (%)", "added", 0),
    )
    _calculator(
        "stage", lambda share, speedup, added: whatif.stage(share / 100, speedup, added / 100), stage, "Times faster"
    )


def _offload(found: dict[str, MeasuredOffload]) -> None:
    st.subheader("CPU against GPU", anchor=False)
    if not found:
        st.info("No offload has been measured. On a machine with a GPU, run `scalewatch offload EXPERIMENT.toml`.")
        return
    name = controls.choose(st, "Workload", "offload", {name: name for name in found})
    controls.pin(offload=name)
    report = offload_report(found[name])
    show_styled("aside", "devices", report.subtitle)
    show_chart(offload_chart(found[name]))
    show_report(report, "offload")
    st.caption(f"The factor is how much faster the GPU computes, before its overhead. {INTERVALS}")


def _roofline(found: dict[str, Roofline]) -> None:
    st.subheader("Roofline", anchor=False)
    if not found:
        st.info("No roofs have been measured. Run `scalewatch roofline`, or `scalewatch roofline EXPERIMENT.toml`.")
        return
    name = controls.choose(st, "Environment", "environment", {name: name for name in found})
    controls.pin(environment=name)
    show_chart(roofline_chart(found[name]))
    st.caption(
        "No code runs above its roof. Under the slope, memory is the limit and more cores on one host soon stop "
        "helping; under the flat part, arithmetic is. The ridge is where the two meet."
    )
    show_report(roofline_report(found[name]), "roofs")


def _calculator(
    name: str, work_out: Callable[..., WhatIf], fields: tuple[tuple[str, str, int], ...], local: str
) -> None:
    given = [
        controls.number(place, *field) or 0.0 for place, field in zip(st.columns(len(fields)), fields, strict=True)
    ]
    result = work_out(*given)
    words, chart = st.columns(2, gap="large")
    with words:
        show_report(whatif_report(result, "", local), name)
    with chart:
        show_chart(whatif_chart(result, local))
