"""A service's scaling curves across versions."""

import dataclasses
from collections.abc import Sequence
from typing import cast

import streamlit as st

from scalewatch import VersionFit
from scalewatch.api.viewer import Viewer
from scalewatch.charts.curves import Quantity, curves_chart
from scalewatch.charts.residuals import residuals_chart
from scalewatch.charts.style import Palette
from scalewatch.domain import limits
from scalewatch.domain.answers.fit import LawName
from scalewatch.reports.comparison import comparison_report
from scalewatch.reports.fits import law_table, point_table
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import (
    ALPHA,
    BETA,
    CEILING,
    INTERVALS,
    show_chart,
    show_report,
    show_styled,
    show_table,
    show_text,
    show_warnings,
)

TITLE = "Compare releases"
_SHOWN_AT_FIRST = 3
_MEANINGS = {
    "speedup": "Speedup is how many times more work gets done than at the smallest count.",
    "measured": "",
    "efficiency": "Efficiency is the speedup per worker, where 1 is perfect.",
    "cost": "Cost is the workers times the time, at the experiment's size.",
}


def page(viewer: Viewer) -> None:
    series = controls.series_of(viewer)
    fits = viewer.fits(series.service, series=series.id)
    labels = [fit.version for fit in fits]
    versions, by_quantity, by_law, extend = st.columns([3, 1, 1, 1])
    chosen = controls.choose_many(versions, "Releases", "version", labels, labels[-_SHOWN_AT_FIRST:])
    controls.pin(version=chosen)
    words = {name: series.metric.title() if name == "measured" else name.title() for name in _MEANINGS}
    quantity = cast(Quantity, controls.choose(by_quantity, "Show", "show", words))
    usual = "usl" if any(fit.usl for fit in fits) else "amdahl"
    law = cast(LawName, controls.choose(by_law, "Law", "law", {"usl": "USL", "amdahl": "Amdahl"}, usual))
    up_to = controls.number(extend, "Workers up to", "up-to", 4 * fits[-1].points[-1].workers) or 0
    if not (shown := [fit for fit in fits if fit.version in chosen]):
        st.info("Choose at least one release.")
        return

    production = viewer.production(series)
    price = (
        (production.cost_per_worker_hour, production.currency or "money") if production.cost_per_worker_hour else None
    )
    palette, by_label = Palette(viewer.labels(series.service)), {fit.version: fit for fit in shown}
    show_chart(curves_chart(by_label, palette, quantity, law, min(up_to, limits.WORKERS), price), height=480)
    st.caption(
        f"{_MEANINGS[quantity]} Marks are trials; hollow ones are outliers. Solid lines are the law with its 95% "
        "band. **Dashed lines were not measured**: for a forecast with its interval, use the page Size. The dotted "
        "line is perfect scaling."
    )
    show_warnings((fit.version, warning) for fit in shown for warning in fit.warnings)
    show_table(law_table(shown, law), "fits")
    st.caption(f"{ALPHA} {BETA if law == 'usl' else CEILING} {INTERVALS}")
    _verdict(viewer, shown)
    st.subheader("Residuals", anchor=False)
    show_chart(residuals_chart(by_label, palette, law))
    st.caption("How far each trial lies from the law. A bend, and not just scatter, means that the law does not fit.")
    label = "Speedup, efficiency and Karp-Flatt (the alpha that each count implies)"
    by_count = st.expander(label, key="counts", on_change="rerun", bind="query-params")
    with by_count:
        # Hidden tables would take the browser as long as shown ones.
        for number, fit in enumerate(shown if by_count.open else ()):
            show_text(f"Version {fit.version}")
            show_table(point_table(fit), f"counts-{number}")


def _verdict(viewer: Viewer, shown: Sequence[VersionFit]) -> None:
    if len(shown) < 2:
        return
    old, new = shown[-2:]
    st.subheader("Verdict", anchor=False)
    for comparison in viewer.compare(new.service, old=old.version, new=new.version, series=new.series.id):
        show_styled("aside", "pair", f"{new.version} against {old.version}, the newest two shown")
        above = {warning.code for fit in (old, new) for warning in fit.warnings}
        own = tuple(warning for warning in comparison.warnings if warning.code not in above)
        show_report(comparison_report(dataclasses.replace(comparison, warnings=own), gated=False), "verdict")
