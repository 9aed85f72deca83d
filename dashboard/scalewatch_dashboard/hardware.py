"""CPU against GPU, the roofline, and the calculators."""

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
from scalewatch_dashboard.parts import INTERVALS, show_aside, show_chart, show_report

TITLE = "Is it the hardware?"


def page(viewer: Viewer) -> None:
    offloads: list[MeasuredOffload] = []
    rooflines: list[Roofline] = []
    # The calculators need no database.
    with suppress(NoDatabaseError):
        offloads, rooflines = viewer.offloads(), viewer.rooflines()
    _show_offload({f"{offload.service} / {offload.experiment}, {offload.version}": offload for offload in offloads})
    _show_roofline({roofline.environment: roofline for roofline in rooflines})
    _show_offload_calculator()
    _show_stage_calculator()


def _show_offload(offloads: dict[str, MeasuredOffload]) -> None:
    st.subheader("CPU against GPU", anchor=False)
    if not offloads:
        st.info("No offload has been measured. On a machine with a GPU, run `scalewatch offload EXPERIMENT.toml`.")
        return
    name = controls.choose(st, "Workload", "offload", {name: name for name in offloads})
    controls.pin(offload=name)
    report = offload_report(offloads[name])
    show_aside(report.subtitle, "devices")
    show_chart(offload_chart(offloads[name]))
    show_report(report, "offload")
    st.caption(f"The factor is how much faster the GPU computes, before its overhead. {INTERVALS}")


def _show_roofline(rooflines: dict[str, Roofline]) -> None:
    st.subheader("Roofline", anchor=False)
    if not rooflines:
        st.info("No roofs have been measured. Run `scalewatch roofline`, or `scalewatch roofline EXPERIMENT.toml`.")
        return
    name = controls.choose(st, "Environment", "environment", {name: name for name in rooflines})
    controls.pin(environment=name)
    show_chart(roofline_chart(rooflines[name]))
    st.caption(
        "No code runs above its roof. Under the slope, memory is the limit and more cores on one host soon stop "
        "helping; under the flat part, arithmetic is. The ridge is where the two meet."
    )
    show_report(roofline_report(rooflines[name]), "roofs")


def _show_offload_calculator() -> None:
    st.subheader("Would a GPU pay?", anchor=False)
    time_column, factor_column, overhead_column = st.columns(3)
    cpu_seconds = controls.number(time_column, "CPU time (s)", "cpu-time", default=120) or 0.0
    factor = controls.number(factor_column, "Times faster on the GPU", "factor", default=40) or 0.0
    overhead_seconds = controls.number(overhead_column, "Overhead (s)", "overhead", default=8) or 0.0
    result = whatif.offload(cpu_seconds, factor, overhead_seconds)
    _show_result(result, "Times faster on the GPU", "offload-calculator")


def _show_stage_calculator() -> None:
    st.subheader("What if one stage were faster?", anchor=False)
    share_column, speedup_column, overhead_column = st.columns(3)
    share_percent = controls.number(share_column, "Its share of the time (%)", "share", default=30) or 0.0
    speedup = controls.number(speedup_column, "Times faster", "faster", default=4) or 0.0
    overhead_percent = controls.number(overhead_column, "Added overhead (%)", "added", default=0) or 0.0
    result = whatif.stage(share_percent / 100, speedup, overhead_percent / 100)
    _show_result(result, "Times faster", "stage")


def _show_result(result: WhatIf, local_title: str, name: str) -> None:
    report_column, chart_column = st.columns(2, gap="large")
    with report_column:
        show_report(whatif_report(result, "", local_title), name)
    with chart_column:
        show_chart(whatif_chart(result, local_title))
