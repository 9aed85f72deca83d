"""The charts that a command's --plot saves, and that a result's `plot()` gives."""

from collections.abc import Sequence
from typing import Any

from scalewatch.charts.alpha import alpha_chart
from scalewatch.charts.breakdown import breakdown_chart
from scalewatch.charts.curves import curves_chart
from scalewatch.charts.drift import DriftQuantity, drift_chart
from scalewatch.charts.files import beside, titled
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.hardware import number_types, offload_chart, roofline_chart
from scalewatch.charts.shapes import are_comparable, shapes_chart
from scalewatch.charts.style import COLOURS, Palette
from scalewatch.charts.timeline import timeline_chart
from scalewatch.charts.whatif import whatif_chart
from scalewatch.domain.answers.drift import Comparison, Drift
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.sizing import Sizing, by_work
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series, percentile_of
from scalewatch.reports.fits import by_series, series_text

# Each series adds at least a row of charts to one picture.
_MOST_SERIES = 24
# In pixels.
_SIDE_WIDTH = 380


def fit_charts(fits: Sequence[VersionFit]) -> list[Any]:
    grouped = by_series(fits)
    _check_series_count(len(grouped))
    return [_fits_row(series, fits_of_series) for series, fits_of_series in grouped.items()]


def _fits_row(series: Series, fits: Sequence[VersionFit]) -> Any:
    """The curves of as many newest versions as there are colours, and beside them alpha by version or the speedup."""
    palette = Palette([fit.version for fit in fits])
    newest = {fit.version: fit for fit in fits[-len(COLOURS) :]}
    measured = _headed(curves_chart(newest, palette, "measured"), series)
    if percentile_of(series.metric, series.unit):
        return measured
    side = alpha_chart(fits, palette) if len(fits) > 1 else curves_chart(newest, palette, "speedup")
    return _with_side(measured, side)


def sizing_charts(sizings: Sequence[Sizing]) -> list[Any]:
    _check_series_count(len(sizings))
    charts = [
        titled(shapes_chart(shapes), f"{shapes[0].service} / {shapes[0].experiment}: time against money")
        for shapes in by_work(sizings)
        if are_comparable(shapes)
    ]
    for sizing in sizings:
        grown = f", {sizing.grow:g} times the data" if sizing.grow else ""
        charts.append(_headed(forecast_chart(sizing), sizing.series, f", version {sizing.version}{grown}"))
    return charts


def whatif_charts(result: WhatIf, title: str, local_title: str) -> list[Any]:
    return [titled(whatif_chart(result, local_title), title)]


def drift_charts(drifts: Sequence[Drift]) -> list[Any]:
    _check_series_count(len(drifts))
    charts = []
    for drift in drifts:
        of_series = [drift_chart(drift, quantity) for quantity in DriftQuantity if quantity.is_worth_drawing(drift)]
        if of_series:
            first, *rest = of_series
            charts.append(_headed(first, drift.series, f": {drift.status}"))
            charts += [titled(chart, "") for chart in rest]
    if not charts and (reasons := [warning.message for drift in drifts for warning in drift.warnings]):
        raise InputError(f"There is nothing to plot. {reasons[0]}")
    return charts


def comparison_charts(comparisons: Sequence[Comparison]) -> list[Any]:
    _check_series_count(len(comparisons))
    return [_comparison_row(comparison) for comparison in comparisons if comparison.fits]


def _comparison_row(comparison: Comparison) -> Any:
    palette = Palette(list(comparison.fits))
    measured = curves_chart(comparison.fits, palette, "measured")
    verdict = f": scaling {comparison.scaling}, speed {comparison.speed}"
    if percentile_of(comparison.series.metric, comparison.series.unit):
        return _headed(measured, comparison.series, verdict)
    speedup = curves_chart(comparison.fits, palette, "speedup")
    return _with_side(_headed(measured, comparison.series, verdict), speedup)


def explanation_charts(explanations: Sequence[Explanation]) -> list[Any]:
    _check_series_count(len(explanations))
    charts = []
    for explanation in explanations:
        if any(count.breakdown for count in explanation.by_workers):
            breakdown = breakdown_chart(explanation.by_workers)
            charts.append(_headed(breakdown, explanation.series, f", version {explanation.version}"))
        if explanation.largest and explanation.on_critical_path is not None:
            timeline = timeline_chart(explanation.largest, explanation.on_critical_path)
            charts.append(titled(timeline, f"The tasks at N = {explanation.largest.workers}"))
    return charts


def offload_charts(offloads: Sequence[MeasuredOffload]) -> list[Any]:
    return [
        titled(offload_chart(each), f"{each.service} / {each.experiment}: CPU against GPU", each.gpu_environment)
        for each in offloads
    ]


def roofline_charts(rooflines: Sequence[Roofline]) -> list[Any]:
    return [
        titled(roofline_chart(roofline, dtype), f"Roofline, {dtype}", roofline.environment)
        for roofline in rooflines
        for dtype in number_types(roofline)
    ]


def _check_series_count(number: int) -> None:
    if number > _MOST_SERIES:
        raise InputError(f"A plot holds at most {_MOST_SERIES} series, and this one would have {number}. Narrow it.")


def _headed(chart: Any, series: Series, title_suffix: str = "") -> Any:
    return titled(chart, f"{series.service} / {series.experiment}{title_suffix}", series_text(series))


def _with_side(main: Any, side: Any) -> Any:
    # A blank title keeps the two level.
    return beside(main, titled(side, " ", " ", _SIDE_WIDTH))
