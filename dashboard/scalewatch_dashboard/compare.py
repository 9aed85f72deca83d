"""A service's scaling curves across versions."""

from collections.abc import Sequence

import streamlit as st

from scalewatch import Database, VersionFit
from scalewatch.charts.alpha import alpha_chart
from scalewatch.charts.curves import Quantity, curves_chart
from scalewatch.charts.style import Palette
from scalewatch.domain.fit import LawName
from scalewatch.domain.reports.fits import by_series, law_table, point_table, series_text
from scalewatch_dashboard.parts import show_empty, show_table, show_warnings

_LAWS: dict[str, LawName] = {"USL": "usl", "Amdahl": "amdahl"}
_SHOWN_AT_FIRST = 4


def page(database: Database) -> None:
    st.title("Compare versions")
    services = database.services()
    if not services:
        show_empty()
        return
    left, right = st.columns([1, 3])
    service = left.selectbox("Service", services, key="service", bind="query-params")
    everything = database.fits(service)
    if not everything:
        st.info("This service has no successful trial yet. `scalewatch run` printed why its trials failed.")
        return
    newest_first = sorted(
        by_series(everything).items(), key=lambda item: max(str(f.measured_at) for f in item[1]), reverse=True
    )
    series = {f"{one.experiment}: {series_text(one)}": fits for one, fits in newest_first}
    fits = series[right.selectbox("Series", series, help="The sweeps that may be compared with each other.")]
    _show(fits, Palette(list(dict.fromkeys(fit.version for fit in everything))))


def _show(fits: Sequence[VersionFit], palette: Palette) -> None:
    labels = [fit.version for fit in fits]
    quantities: dict[str, Quantity] = {
        "Speedup": "speedup",
        fits[0].metric.capitalize(): "measured",
        "Efficiency": "efficiency",
    }
    left, middle, right = st.columns([4, 3, 2])
    chosen = left.multiselect("Versions", labels, default=labels[-_SHOWN_AT_FIRST:])
    quantity = quantities[middle.radio("Show", quantities, horizontal=True)]
    law = _LAWS[right.radio("Law", _LAWS, index=0 if any(fit.usl for fit in fits) else 1, horizontal=True)]
    shown = [fit for fit in fits if fit.version in chosen]
    if not shown:
        st.info("Choose at least one version.")
        return

    curves, alphas = st.columns([3, 2], gap="large")
    curves.subheader("Scaling curves")
    curves.altair_chart(curves_chart({fit.version: fit for fit in shown}, palette, quantity, law))
    curves.caption(
        "Each mark is a trial; hollow ones are outliers that the fit sets aside. Lines are the fitted law "
        "with its 95% band. The dotted line is perfect scaling of the newest version shown."
    )
    alphas.subheader("Alpha by version")
    alphas.altair_chart(alpha_chart(fits, palette, law))
    alphas.caption(
        "Alpha is the share of the work that more workers do not speed up. Lower is better. Bars are 95% intervals."
    )

    show_warnings((fit.version, warning) for fit in shown for warning in fit.warnings)
    st.subheader("Fits")
    show_table(law_table(shown, law))
    st.caption(
        "Beta is the cost of workers coordinating with each other; past the peak, more workers are slower."
        if law == "usl"
        else "No number of workers gives more speedup than the ceiling."
    )
    with st.expander("Speedup, efficiency and Karp-Flatt by worker count"):
        for fit in shown:
            st.text(f"Version {fit.version}")
            show_table(point_table(fit))
