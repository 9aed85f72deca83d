"""A service's scaling curves across versions."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import cast

import streamlit as st

from scalewatch import VersionFit
from scalewatch.api.viewer import Viewer
from scalewatch.charts.curves import Price, Quantity, curves_chart
from scalewatch.charts.residuals import residuals_chart
from scalewatch.charts.style import Palette
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import LawName
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import percentile_of
from scalewatch.domain.warning import WarningCode
from scalewatch.reports.comparison import comparison_report
from scalewatch.reports.fits import best_law, law_table, point_table, share_table
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import (
    ALPHA,
    BETA,
    CEILING,
    INTERVALS,
    show_chart,
    show_report,
    show_table,
    show_text,
    show_warnings,
)

TITLE = "Compare releases"
# Until the reader chooses: how many releases of the newest one's line are shown, and to how many times the
# largest count.
_DEFAULT_RELEASES = 3
_DEFAULT_REACH = 4
_LAW_LABELS = {"usl": "USL", "amdahl": "Amdahl"}
_MEANINGS = {
    "speedup": "Speedup is how many times more work gets done than at the count that the axis names.",
    "measured": "",
    "efficiency": "Efficiency is the work that each worker gets done, where 1 is as much as at the count that the axis "
    "names.",
    "cost": "Cost is the workers times the time, at the experiment's size.",
}


def page(viewer: Viewer) -> None:
    series = controls.choose_series(viewer)
    fits = controls.measured_fits(viewer, series)
    labels = [fit.version for fit in fits]
    version_column, quantity_column, law_column, reach_column = st.columns([3, 1, 1, 1])
    chosen = controls.choose_many(version_column, "Releases", "version", labels, _default_labels(viewer, fits))
    controls.pin(version=chosen)
    quantity_labels = {name: series.metric.title() if name == "measured" else name.title() for name in _MEANINGS}
    if percentile_of(series.metric, series.unit):
        quantity_labels = {"measured": quantity_labels["measured"]}
    quantity = cast(Quantity, controls.choose(quantity_column, "Show", "show", quantity_labels))
    law = cast(LawName, controls.choose(law_column, "Law", "law", _LAW_LABELS, default=best_law(fits)))
    largest_count = fits[-1].points[-1].workers
    up_to = controls.number(reach_column, "Workers up to", "up-to", default=_DEFAULT_REACH * largest_count) or 0
    shown = [fit for fit in fits if fit.version in chosen]
    if not shown:
        st.info("Choose at least one release.")
        return

    price = _price(viewer.production(series))
    palette = Palette(viewer.labels(series.service))
    by_label = {fit.version: fit for fit in shown}
    show_chart(curves_chart(by_label, palette, quantity, law, min(up_to, limits.WORKERS), price), height=480)
    st.caption(
        f"{_MEANINGS[quantity]} Marks are trials; hollow ones are outliers. Solid lines are the law with its 95% "
        "band. **Dashed lines were not measured**: for a forecast with its interval, use the page Size. The dotted "
        "line is perfect scaling."
    )
    show_warnings((fit.version, warning) for fit in shown for warning in fit.warnings)
    show_table(share_table(shown, ceilings=True), "fits")
    st.caption(f"{ALPHA} {CEILING} {BETA if any(fit.peak for fit in shown) else ''} {INTERVALS}")
    if len(shown) > 1:
        _show_verdict(viewer, old=_counterpart(viewer, by_label), new=shown[-1])
    _show_residuals(by_label, palette, law)
    _show_details(shown, law)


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


def _show_verdict(viewer: Viewer, old: VersionFit, new: VersionFit) -> None:
    st.subheader("Verdict", anchor=False)
    # The comparison says more of failed trials than a fit does: it names the counts that were lost.
    already_shown = {warning.code for fit in (old, new) for warning in fit.warnings} - {WarningCode.TRIALS_FAILED}
    for comparison in viewer.compare(new.service, old=old.version, new=new.version, series=new.series.id):
        further = tuple(warning for warning in comparison.warnings if warning.code not in already_shown)
        show_report(comparison_report(dataclasses.replace(comparison, warnings=further), gated=False), "verdict")


def _show_residuals(fits: Mapping[str, VersionFit], palette: Palette, law: LawName) -> None:
    st.subheader("Residuals", anchor=False)
    show_chart(residuals_chart(fits, palette, law))
    st.caption("How far each trial lies from the law. A bend, and not just scatter, means that the law does not fit.")


def _show_details(fits: Sequence[VersionFit], law: LawName) -> None:
    label = "Speedup, efficiency and Karp-Flatt (the alpha that each count implies), and the chosen law's parameters"
    expander = st.expander(label, key="counts", on_change="rerun", bind="query-params")
    # Hidden tables would take the browser as long as shown ones.
    if not expander.open:
        return
    with expander:
        show_table(law_table(fits, law), "law")
        for number, fit in enumerate(fits):
            show_text(f"Version {fit.version}")
            show_table(point_table(fit), f"counts-{number}")
