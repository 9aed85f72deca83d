"""Each kind of result's report, chart and trials. `domain/viewable.py` calls these."""

import html
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pandas as pd

from scalewatch.charts import plots
from scalewatch.charts.files import page_of
from scalewatch.domain.answers.bisection import Bisection
from scalewatch.domain.answers.drift import Comparison, Drift
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.answers.fit import Fit, VersionFit
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.answers.whatif import WhatIf
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series
from scalewatch.domain.words import counted, estimate_text
from scalewatch.reports.bisection import bisection_report
from scalewatch.reports.comparison import comparison_report
from scalewatch.reports.drift import drift_report
from scalewatch.reports.explanation import explanation_report
from scalewatch.reports.fits import fits_report
from scalewatch.reports.hardware import offload_report, roofline_report
from scalewatch.reports.html import as_html
from scalewatch.reports.recording import recording_report
from scalewatch.reports.report import Report
from scalewatch.reports.sizing import sizing_report
from scalewatch.reports.whatif import whatif_report

_MOST_IN_A_LINE, _MOST_ON_A_PAGE = 3, 10
_LONGEST_TEXT = 160
_PART = "Speedup of the part"


class _View(NamedTuple):
    report: Callable[[Any], Report]
    charts: Callable[[Sequence[Any]], list[Any]]
    """For several results of the kind together."""


def _named(fit: Fit) -> VersionFit:
    """Reports and charts name a series and a version, which a fit of plain numbers lacks."""
    if isinstance(fit, VersionFit):
        return fit
    series = Series(
        service="fit", experiment="numbers", environment="", mode=fit.mode, metric=fit.metric, unit=fit.unit
    )
    return VersionFit.of(fit, None, series=series, version="the job", candidate=False)


_VIEWS: dict[type, _View] = {
    Fit: _View(
        lambda fit: fits_report([_named(fit)], points=True), lambda fits: plots.fit_charts(list(map(_named, fits)))
    ),
    Sizing: _View(lambda sizing: sizing_report(sizing, table=True), plots.sizing_charts),
    Drift: _View(drift_report, plots.drift_charts),
    Comparison: _View(lambda comparison: comparison_report(comparison, False), plots.comparison_charts),
    Explanation: _View(
        lambda each: recording_report(each, details=True) if each.costs else explanation_report(each, details=True),
        plots.explanation_charts,
    ),
    Bisection: _View(
        bisection_report, lambda found: plots.comparison_charts([each.comparison for each in found if each.comparison])
    ),
    WhatIf: _View(
        lambda result: whatif_report(result, _PART),
        lambda results: [chart for each in results for chart in plots.whatif_charts(each, "What if", _PART)],
    ),
    MeasuredOffload: _View(offload_report, plots.offload_charts),
    Roofline: _View(roofline_report, plots.roofline_charts),
}


def chart_of(result: object) -> Any:
    records = _records(result)
    view = _view_of(records[0]) if records else None
    return page_of(view.charts(records) if view else [])


def short_text(result: object) -> str:
    if isinstance(result, list):
        shown = [repr(record)[:_LONGEST_TEXT] for record in result[:_MOST_IN_A_LINE]]
        more = [f"and {len(result) - len(shown):,} more"] if len(result) > len(shown) else []
        return f"[{', '.join([*shown, *more])}]"
    view = _view_of(result)
    assert view is not None
    heading, _ = view.report(result).heading_and_body()
    alpha = result.alpha if isinstance(result, Fit) else None
    of_alpha = f"; alpha {estimate_text(alpha)}" if alpha else ""
    return f"<{type(result).__name__} {heading.splitlines()[0][:_LONGEST_TEXT]}{of_alpha}>"


def html_of(result: object) -> str:
    records = _records(result)
    blocks = [
        as_html(view.report(record)) if (view := _view_of(record)) else f"<p>{html.escape(repr(record))}</p>"
        for record in records[:_MOST_ON_A_PAGE]
    ]
    if not 0 < len(records) <= _MOST_ON_A_PAGE:
        blocks.append(f"<p>{counted(len(records), 'result')} in all.</p>")
    return "\n".join(blocks)


def trials_of(result: object) -> pd.DataFrame:
    rows = [
        {
            **{name: getattr(fit, name) for name in ("service", "experiment", "version") if hasattr(fit, name)},
            "workers": point.workers,
            "seconds" if fit.metric == "time" else fit.metric: value,
            "outlier": value in point.outliers,
        }
        for record in _records(result)
        for fit in _fits_behind(record)
        for point in fit.points
        for value in point.values
    ]
    return pd.DataFrame(rows)


def _fits_behind(record: object) -> Sequence[Fit]:
    if isinstance(record, Fit):
        return [record]
    if isinstance(record, Sizing | Explanation):
        return [record.fit]
    if isinstance(record, Comparison):
        return list(record.fits.values())
    raise InputError(f"A {type(record).__name__} holds no trials. Ask `fits()` for them.")


def _records(result: object) -> list[Any]:
    return list(result) if isinstance(result, list) else [result]


def _view_of(record: object) -> _View | None:
    return next((view for kind, view in _VIEWS.items() if isinstance(record, kind)), None)
