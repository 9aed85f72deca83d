"""The charts that each command's --plot saves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scalewatch.charts.alpha import alpha_chart
from scalewatch.charts.curves import curves_chart
from scalewatch.charts.drift import drift_chart
from scalewatch.charts.files import beside, save, titled
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.hardware import offload_chart, roofline_chart
from scalewatch.charts.style import COLOURS, Palette
from scalewatch.charts.trace import breakdown_chart, timeline_chart
from scalewatch.charts.whatif import whatif_chart
from scalewatch.domain.answers.drift import Comparison, Drift
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series
from scalewatch.reports.fits import by_series, series_text

_MOST_SERIES = 24


def heading(chart: Any, series: Series, more: str = "") -> Any:
    return titled(chart, f"{series.service} / {series.experiment}{more}", series_text(series))


def check_few(number: int) -> None:
    if number > _MOST_SERIES:
        raise InputError(f"A plot holds at most {_MOST_SERIES} series, and this one would have {number}. Narrow it.")


def plot_fits(fits: Sequence[VersionFit], path: Path) -> None:
    """For each series, the curves of its newest versions, and beside them alpha by version or the speedup."""
    grouped = by_series(fits)
    check_few(len(grouped))
    rows = []
    for series, own in grouped.items():
        palette = Palette([fit.version for fit in own])
        newest = {fit.version: fit for fit in own[-len(COLOURS) :]}
        law = "usl" if any(fit.usl for fit in own) else "amdahl"
        second = alpha_chart(own, palette, law) if len(own) > 1 else curves_chart(newest, palette, "speedup")  # type: ignore[arg-type]
        rows.append(beside(heading(curves_chart(newest, palette, "measured"), series), titled(second, " ", " ", 380)))
    save(rows, path)


def plot_sizings(sizings: Sequence[Sizing], path: Path) -> None:
    check_few(len(sizings))
    charts = []
    for one in sizings:
        grown = f", {one.grow:g} times the data" if one.grow else ""
        charts.append(heading(forecast_chart(one), one.series, f", version {one.version}{grown}"))
    save(charts, path)


def plot_whatif(result: WhatIf, title: str, local_title: str, path: Path) -> None:
    save([titled(whatif_chart(result, local_title), title)], path)


def plot_drifts(drifts: Sequence[Drift], path: Path) -> None:
    check_few(len(drifts))
    charts = []
    for drift in drifts:
        names = ("alpha", "beta", "speed", "scheduler_seconds_per_task")
        known = [name for name in names if any(getattr(one, name).value is not None for one in drift.versions)]
        for name in known:
            chart = drift_chart(drift, name)
            charts.append(heading(chart, drift.series, f": {drift.status}") if name == known[0] else titled(chart, ""))
    save(charts, path)


def plot_comparisons(comparisons: Sequence[Comparison], path: Path) -> None:
    check_few(len(comparisons))
    rows = []
    for one in comparisons:
        if one.fits:
            measured, speedup = (
                curves_chart(one.fits, Palette(list(one.fits)), quantity) for quantity in ("measured", "speedup")
            )
            verdict = f": scaling {one.scaling}, speed {one.speed}"
            rows.append(beside(heading(measured, one.series, verdict), titled(speedup, " ", " ", 380)))
    save(rows, path)


def plot_explanations(explanations: Sequence[Explanation], path: Path) -> None:
    check_few(len(explanations))
    charts = []
    for one in explanations:
        if any(count.breakdown for count in one.by_workers):
            charts.append(heading(breakdown_chart(one.by_workers), one.series, f", version {one.version}"))
        if one.largest and one.on_critical_path is not None:
            timeline = timeline_chart(one.largest, one.on_critical_path)
            charts.append(titled(timeline, f"The tasks at N = {one.largest.workers}"))
    save(charts, path)


def plot_offload(one: MeasuredOffload, path: Path) -> None:
    save([titled(offload_chart(one), f"{one.service} / {one.experiment}: CPU against GPU", one.gpu_environment)], path)


def plot_rooflines(rooflines: Sequence[Roofline], path: Path) -> None:
    save([titled(roofline_chart(one), "Roofline", one.environment) for one in rooflines], path)
