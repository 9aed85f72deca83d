"""Where a release's time goes."""

import shlex
from collections.abc import Sequence

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.breakdown import breakdown_chart
from scalewatch.charts.timeline import timeline_chart
from scalewatch.domain.answers.explanation import AtCount, Explanation, TracedTrial
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Bools
from scalewatch.reports.explanation import breakdown_table, change_lines, finding_lines, limits_table
from scalewatch.reports.report import unlabelled
from scalewatch.reports.whatif import whatif_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.parts import show_chart, show_report, show_table, show_text, show_warnings

TITLE = "Where does the time go?"


@st.cache_resource(max_entries=4, ttl=300, show_spinner="Reading the traces")
def _explained(_viewer: Viewer, service: str, series: str, version: str, against: str, trials: object) -> Explanation:
    """`trials` only make a new sweep miss the cache. The underscore keeps the viewer out of its key."""
    return _viewer.explain(service, series=series, version=version, against=against or None)[0]


def page(viewer: Viewer) -> None:
    series = controls.choose_series(viewer)
    fits = controls.measured_fits(viewer, series)
    version_column, against_column, _ = st.columns([1, 1, 2])
    fit = controls.choose_version(version_column, viewer, fits)
    others = {label: label for label in reversed(viewer.labels(series.service)) if label != fit.version}
    against = controls.choose(against_column, "What changed since", "against", {"": "No other release", **others})
    trials = [point.values for point in fit.points]
    explanation = _explained(viewer, series.service, series.id, fit.version, against, trials)
    if not any(count.tasks for count in explanation.by_workers):
        st.info("This release has no traces: it was imported, or its workload does not use Dask. To trace it, run:")
        st.code(f"scalewatch run EXPERIMENT.toml --version {shlex.quote(fit.version)}", language=None)
        return
    for paragraph in (*change_lines(explanation), *finding_lines(explanation)):
        with st.container(border=True):
            show_text(paragraph)
    show_warnings(unlabelled(explanation.warnings))
    _show_breakdown(explanation.by_workers)
    _show_limits(explanation.by_workers)
    if explanation.largest and explanation.on_critical_path is not None:
        _show_timeline(explanation.largest, explanation.on_critical_path)
        _show_whatif(viewer, explanation, explanation.largest)


def _show_breakdown(counts: Sequence[AtCount]) -> None:
    st.subheader("The time by workers", anchor=False)
    show_chart(breakdown_chart(counts), height=90 + 40 * len(counts))
    st.caption("Only compute is the work itself. What does not shrink with more workers is what limits scaling.")
    show_table(breakdown_table(counts), "breakdown")


def _show_limits(counts: Sequence[AtCount]) -> None:
    st.subheader("The graph and the scheduler", anchor=False)
    show_table(limits_table(counts), "limits")
    st.caption(
        "Work is all tasks' time, and span the longest chain of them; parallelism, their ratio, is the most threads "
        "that the graph can keep busy. The scheduler handles one task at a time, which is a limit of its own."
    )


def _show_timeline(trial: TracedTrial, on_critical_path: Bools) -> None:
    st.subheader(f"The tasks at {trial.workers} workers", anchor=False)
    start_column, stop_column, _ = st.columns([1, 1, 4])
    start = controls.number(start_column, "From second", "from", placeholder="start") or 0.0
    stop = controls.number(stop_column, "To second", "to", placeholder="end") or trial.wall
    if start >= stop:
        raise InputError("The timeline must end after it starts.")
    show_chart(timeline_chart(trial, on_critical_path, (start, stop)))
    st.caption(
        "The critical path is the chain of tasks that no worker can shorten. Narrow the time to see single tasks."
    )


def _show_whatif(viewer: Viewer, explanation: Explanation, trial: TracedTrial) -> None:
    st.subheader("What would a fix buy?", anchor=False)
    groups = sorted(trial.trace.groups, key=lambda group: -group.compute_seconds)
    options = {"": "Choose a group of tasks", **{group.name: group.name for group in groups}}
    group_column, speedup_column, split_column = st.columns([2, 1, 1])
    group = controls.choose(group_column, "Group", "group", options)
    speedup = controls.number(speedup_column, "Made this many times faster", "faster", default=2)
    split = int(controls.number(split_column, "Each task split into", "split", default=1) or 1)
    if not group:
        return
    result = viewer.whatif_group(
        explanation.service,
        group,
        speedup=speedup,
        split=split,
        series=explanation.series.id,
        version=explanation.version,
    )
    show_report(whatif_report(result, "", "Pieces" if split > 1 else "Times faster"), "whatif")
