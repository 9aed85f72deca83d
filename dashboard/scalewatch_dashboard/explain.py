"""Where a release's time goes."""

import shlex

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.trace import breakdown_chart, timeline_chart
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.errors import InputError
from scalewatch.reports.explanation import breakdown_table, change_lines, finding_lines, limits_table
from scalewatch.reports.whatif import whatif_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import show_chart, show_report, show_table, show_text, show_warnings

TITLE = "Where does the time go?"


@st.cache_resource(max_entries=4, ttl=300, show_spinner="Reading the traces")
def _explained(_viewer: Viewer, service: str, series: str, version: str, against: str, trials: object) -> Explanation:
    """`trials` only make a new sweep miss the cache."""
    return _viewer.explain(service, series=series, version=version, against=against or None)[0]


def page(viewer: Viewer) -> None:
    series = controls.series_of(viewer)
    left, middle, _ = st.columns([1, 1, 2])
    fit = controls.version_of(left, viewer, series)
    others = {label: label for label in reversed(viewer.labels(series.service)) if label != fit.version}
    against = controls.choose(middle, "What changed since", "against", {"": "No other release", **others})
    found = _explained(viewer, series.service, series.id, fit.version, against, [point.values for point in fit.points])
    if not any(one.tasks for one in found.by_workers):
        st.info("This release has no traces: it was imported, or its workload does not use Dask. To trace it, run:")
        st.code(f"scalewatch run EXPERIMENT.toml --version {shlex.quote(fit.version)}", language=None)
        return
    for lines in (*change_lines(found), *finding_lines(found)):
        with st.container(border=True):
            show_text(lines)
    show_warnings(("", warning) for warning in found.warnings)
    st.subheader("The time by workers", anchor=False)
    show_chart(breakdown_chart(found.by_workers), height=90 + 40 * len(found.by_workers))
    st.caption("Only compute is the work itself. What does not shrink with more workers is what limits scaling.")
    show_table(breakdown_table(found.by_workers), "breakdown")
    st.subheader("The graph and the scheduler", anchor=False)
    show_table(limits_table(found.by_workers), "limits")
    st.caption(
        "Work is all tasks' time, and span the longest chain of them; parallelism, their ratio, is the most threads "
        "that the graph can keep busy. The scheduler handles one task at a time, which is a limit of its own."
    )
    if found.largest:
        _timeline(found)
        _whatif(viewer, found)


def _timeline(found: Explanation) -> None:
    assert found.largest is not None
    assert found.on_critical_path is not None
    st.subheader(f"The tasks at {found.largest.workers} workers", anchor=False)
    left, middle, _ = st.columns([1, 1, 4])
    first = controls.number(left, "From second", "from", placeholder="start") or 0.0
    last = controls.number(middle, "To second", "to", placeholder="end") or found.largest.wall
    if first >= last:
        raise InputError("The timeline must end after it starts.")
    show_chart(timeline_chart(found.largest, found.on_critical_path, (first, last)))
    st.caption(
        "The critical path is the chain of tasks that no worker can shorten. Narrow the time to see single tasks."
    )


def _whatif(viewer: Viewer, found: Explanation) -> None:
    assert found.largest is not None
    st.subheader("What would a fix buy?", anchor=False)
    groups = sorted(found.largest.trace.groups, key=lambda group: -group.compute_seconds)
    names = {"": "Choose a group of tasks", **{group.name: group.name for group in groups}}
    left, middle, right = st.columns([2, 1, 1])
    group = controls.choose(left, "Group", "group", names)
    speedup = controls.number(middle, "Made this many times faster", "faster", 2)
    split = int(controls.number(right, "Each task split into", "split", 1) or 1)
    if group:
        narrowing = {"series": found.series.id, "version": found.version}
        result = viewer.whatif_group(found.service, group, speedup=speedup, split=split, at=None, **narrowing)
        show_report(whatif_report(result, "", "Pieces" if split > 1 else "Times faster"), "whatif")
