"""CPU against GPU, the roofline, and the calculators."""

import math
from contextlib import suppress

import streamlit as st

from scalewatch.api.answers import whatif
from scalewatch.api.viewer import Viewer
from scalewatch.charts.hardware import number_types, offload_chart, roofline_chart
from scalewatch.charts.whatif import whatif_chart
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.reports.hardware import offload_report, roofline_report
from scalewatch.reports.web import pieces
from scalewatch.reports.web.tiles import INTERVALS
from scalewatch.reports.whatif import whatif_report
from scalewatch_dashboard import address, controls, downloads
from scalewatch_dashboard.parts import command_text, section, show, show_chart, show_report

_EXAMPLES = "These numbers are examples, and describe none of your services. Type in your own."


def page(viewer: Viewer) -> None:
    offloads: list[MeasuredOffload] = []
    rooflines: list[Roofline] = []
    # The calculators need no database.
    with suppress(NoDatabaseError):
        offloads, rooflines = viewer.offloads(), viewer.rooflines()
        downloads.offer_report(lambda: viewer.fleet_page(None), "services")
    show(pieces.verdict("Is it the hardware?"))
    _show_offload({f"{offload.service} / {offload.experiment}, {offload.version}": offload for offload in offloads})
    _show_roofline({roofline.environment: roofline for roofline in rooflines})
    with section():
        _show_offload_calculator()
    with section():
        _show_stage_calculator()


def _show_offload(offloads: dict[str, MeasuredOffload]) -> None:
    show(pieces.heading("CPU against GPU"))
    if not offloads:
        how = pieces.command(command_text("offload", "EXPERIMENT.toml"))
        show(pieces.paragraph("No offload has been measured. On a machine with a GPU, run:"), how)
        return
    name = controls.choose(st, "Workload", "offload", {name: name for name in offloads})
    address.pin(offload=name)
    report = offload_report(offloads[name])
    show(pieces.aside(report.subtitle))
    show_chart(offload_chart(offloads[name]))
    show_report(report)
    show(pieces.aside(f"The factor is how much faster the GPU computes, before its overhead. {INTERVALS}"))


def _show_roofline(rooflines: dict[str, Roofline]) -> None:
    show(pieces.heading("Roofline"))
    if not rooflines:
        show(pieces.paragraph("No roofs have been measured. Run:"), pieces.command(command_text("roofline")))
        return
    name = controls.choose(st, "Environment", "environment", {name: name for name in rooflines})
    address.pin(environment=name)
    for dtype in number_types(rooflines[name]):
        show_chart(roofline_chart(rooflines[name], dtype))
    about = (
        "No code runs above its roof. Under the slope, memory is the limit and more cores on one host soon stop "
        "helping; under the flat part, arithmetic is. The ridge is where the two meet."
    )
    show(pieces.aside(about))
    show_report(roofline_report(rooflines[name]))


def _show_offload_calculator() -> None:
    show(pieces.heading("A calculator: would a GPU pay?"), pieces.aside(_EXAMPLES))
    row = controls.row()
    cpu_time = controls.entry(row, "CPU time", "cpu-time", default="120 s")
    factor = controls.entry(row, "Times faster on the GPU", "factor", default="40")
    overhead = controls.entry(row, "Overhead", "overhead", default="8 s")
    result = whatif.offload(cpu_time.seconds(), factor.number(0), overhead.seconds())
    _show_result(result, "Times faster on the GPU")


def _show_stage_calculator() -> None:
    show(pieces.heading("A calculator: what if one stage were faster?"), pieces.aside(_EXAMPLES))
    row = controls.row()
    share = controls.entry(row, "Its share of the time", "share", default="30%")
    speedup = controls.entry(row, "Times faster", "faster", default="4")
    overhead = controls.entry(row, "Added overhead", "added", default="0%")
    _show_result(whatif.stage(share.share(0), speedup.number(0), overhead.share(0, most=math.inf)), "Times faster")


def _show_result(result: WhatIf, local_title: str) -> None:
    report_column, chart_column = st.columns(2, gap="large")
    with report_column:
        show_report(whatif_report(result, local_title))
    with chart_column:
        show_chart(whatif_chart(result, local_title))
