"""A service's scaling curves across versions."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, cast

import streamlit as st
from markupsafe import Markup

from scalewatch import VersionFit
from scalewatch.api.viewer import Viewer
from scalewatch.charts.curves import Price, Quantity, curves_chart
from scalewatch.charts.residuals import residuals_chart
from scalewatch.charts.style import Palette
from scalewatch.domain import limits
from scalewatch.domain.answers.drift import Comparison, DriftStatus, ScalingVerdict
from scalewatch.domain.answers.fit import LawName
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import percentile_of
from scalewatch.domain.warning import WarningCode
from scalewatch.reports.comparison import comparison_report
from scalewatch.reports.drift import status_text
from scalewatch.reports.fits import best_law, law_table, point_table, share_table, version_label
from scalewatch.reports.report import CAUSE
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch.reports.web.tiles import ALPHA_MEANING, INTERVALS, comparison_tiles
from scalewatch_dashboard import address, controls
from scalewatch_dashboard.downloads import show_table
from scalewatch_dashboard.parts import BETA, CEILING, NothingToShowError, section, show, show_chart
from scalewatch_dashboard.subject import choose_series, measured_fits

# Until the reader chooses: how many releases of the newest one's line are shown, and to how many times the
# largest count.
_DEFAULT_RELEASES = 3
_DEFAULT_REACH = 4
_LAW_LABELS = {"usl": "USL", "amdahl": "Amdahl"}
_LEGEND = (
    "Marks are trials, and hollow ones outliers. Solid lines are the law with its 95% band. Dashed lines were not "
    "measured: for a forecast, use the page Size. The dotted line is perfect scaling."
)
_MEANINGS = {
    "speedup": "Speedup is how many times more work gets done than at the count that the axis names.",
    "measured": "",
    "efficiency": "Efficiency is the work that each worker gets done, where 1 is as much as at the count that the axis "
    "names.",
    "cost": "Cost is the workers times the time, at the experiment's size.",
}


def page(viewer: Viewer) -> None:
    row = controls.row()
    subject = choose_series(row, viewer)
    series = subject.series
    fits = measured_fits(viewer, series)
    options = {fit.version: version_label(fit) for fit in fits}
    chosen = controls.choose_many(row, "Releases", "version", options, _default_labels(viewer, fits))
    address.pin(version=chosen)
    shown = {fit.version: fit for fit in fits if fit.version in chosen}
    if not shown:
        raise NothingToShowError("Choose at least one release.")
    comparison = _show_verdict(viewer, shown)
    if (
        subject.drift
        and subject.drift.status == DriftStatus.WORSE
        and not (comparison and _tone(comparison) == Tone.BAD)
    ):
        to_drift = pieces.link("See Drift.", address.link("drift", service=series.service, series=series.id))
        show(
            pieces.notice(
                Markup("Over its whole history: {} {}").format(status_text(subject.drift), to_drift), Tone.DOUBT
            )
        )
    palette = Palette(viewer.labels(series.service))
    chart_column, control_column = st.columns([5, 1])
    quantity, law, reach = _choose_view(control_column, fits)
    with chart_column, section():
        up_to = min(reach.number(0), limits.WORKERS)
        show_chart(curves_chart(shown, palette, quantity, law, up_to, _price(viewer.production(series))), height=400)
        show(pieces.aside(f"{_MEANINGS[quantity]} {_LEGEND}"))
    if comparison:
        _show_comparison(comparison, shown)
    show(pieces.warnings((fit.version, warning) for fit in shown.values() for warning in fit.warnings))
    show_table(share_table(list(shown.values())), "fits")
    show(pieces.aside(f"{ALPHA_MEANING} {INTERVALS}"))
    _show_details(shown, palette, law)


def _choose_view(place: Any, fits: Sequence[VersionFit]) -> tuple[Quantity, LawName, controls.Entry]:
    series = fits[0].series
    quantities = {name: series.metric.title() if name == "measured" else name.title() for name in _MEANINGS}
    if percentile_of(series.metric, series.unit):
        quantities = {"measured": quantities["measured"]}
    quantity = cast(Quantity, controls.choose(place, "Show", "show", quantities))
    law = cast(LawName, controls.choose(place, "Law", "law", _LAW_LABELS, default=best_law(fits)))
    reach = f"{_DEFAULT_REACH * fits[-1].points[-1].workers:.10g}"
    return quantity, law, controls.entry(place, "Draw up to", "up-to", default=reach)


def _default_labels(viewer: Viewer, fits: Sequence[VersionFit]) -> list[str]:
    """The latest release on any line, as for `compare`, after the releases that it grew from."""
    releases = [fit for fit in fits if not fit.candidate]
    if not releases:
        return [fit.version for fit in fits[-_DEFAULT_RELEASES:]]
    return viewer.line_to(releases[-1], {fit.version for fit in releases})[-_DEFAULT_RELEASES:]


def _counterpart(viewer: Viewer, shown: Mapping[str, VersionFit]) -> VersionFit:
    """What the last version shown is judged against: its nearest ancestor shown, or else the one before it."""
    *earlier, new = shown.values()
    *ancestors, _ = viewer.line_to(new, shown)
    return shown[ancestors[-1]] if ancestors else earlier[-1]


def _price(production: Production) -> Price | None:
    if not production.cost_per_worker_hour:
        return None
    return Price(production.cost_per_worker_hour, production.currency or "money")


def _show_verdict(viewer: Viewer, shown: Mapping[str, VersionFit]) -> Comparison | None:
    *earlier, new = shown.values()
    candidate = f"{new.version} is a candidate, and no release." if new.candidate else ""
    if not earlier:
        show(pieces.verdict(f"{new.service}: {version_label(new)}", subtitle="Add a release to compare it with."))
        return None
    old = _counterpart(viewer, shown)
    for comparison in viewer.compare(new.service, old=old.version, new=new.version, series=new.series.id):
        answer, _ = comparison_report(comparison, gated=False).heading_and_body()
        show(pieces.verdict(answer, _tone(comparison), candidate), pieces.tiles(comparison_tiles(comparison)))
        return comparison
    return None


def _tone(comparison: Comparison) -> Tone:
    if comparison.accepted or (comparison.faster_everywhere and comparison.scaling == ScalingVerdict.WORSE):
        return Tone.PLAIN
    if comparison.scaling == ScalingVerdict.WORSE or comparison.speed == SpeedVerdict.SLOWER:
        return Tone.BAD
    return Tone.DOUBT if comparison.scaling == ScalingVerdict.UNKNOWN else Tone.GOOD


def _show_comparison(comparison: Comparison, shown: Mapping[str, VersionFit]) -> None:
    # The comparison says more of failed trials than a fit does: it names the counts that were lost.
    of_fits = {warning.code for fit in shown.values() for warning in fit.warnings} - {WarningCode.TRIALS_FAILED}
    further = tuple(
        warning for warning in comparison.warnings if warning.code not in {*of_fits, WarningCode.GATE_DIFFERS}
    )
    report = comparison_report(dataclasses.replace(comparison, warnings=further), gated=False)
    _, parts = report.heading_and_body()
    cause = pieces.figures([(CAUSE, comparison.cause.evidence)] if comparison.cause else [])
    accepted = pieces.figures([("Accepted", comparison.accepted)] if comparison.accepted else [])
    rest = pieces.folded("The two side by side", pieces.parts(parts)) if parts else Markup()
    show(cause, accepted, pieces.warnings(report.warnings), rest)


def _show_details(fits: Mapping[str, VersionFit], palette: Palette, law: LawName) -> None:
    details = controls.fold("How well the law fits, its parameters, and the figures at each count", "counts")
    if not details.open:
        return
    with details:
        show_chart(residuals_chart(fits, palette, law))
        show(pieces.aside("How far each trial lies from the law. A bend, and not just scatter, means a poor fit."))
        show_table(law_table(list(fits.values()), law), "law")
        show(pieces.aside(BETA if law == "usl" else CEILING))
        for number, fit in enumerate(fits.values()):
            show(pieces.heading(f"Version {fit.version}"))
            show_table(point_table(fit), f"counts-{number}")
