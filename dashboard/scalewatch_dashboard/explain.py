"""Where a release's time goes."""

from collections.abc import Sequence

import streamlit as st

from scalewatch.api.viewer import Viewer
from scalewatch.charts.breakdown import breakdown_chart
from scalewatch.charts.timeline import timeline_chart
from scalewatch.domain.answers.explanation import AtCount, Explanation, TracedTrial
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Bools
from scalewatch.domain.words import counted
from scalewatch.reports.explanation import (
    breakdown_table,
    change_lines,
    explanation_answer,
    finding_text,
    forecast_table,
    gain_text,
    limits_table,
)
from scalewatch.reports.report import unlabelled
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tone
from scalewatch.reports.web.tiles import explanation_tiles
from scalewatch.reports.whatif import whatif_report
from scalewatch_dashboard import controls
from scalewatch_dashboard.downloads import show_table
from scalewatch_dashboard.parts import command_text, section, show, show_chart, show_report
from scalewatch_dashboard.subject import choose_series, choose_version, measured_fits


@st.cache_resource(max_entries=4, ttl=300, show_spinner="Reading the traces")
def _explained(_viewer: Viewer, service: str, series: str, version: str, against: str, trials: object) -> Explanation:
    """`trials` only make a new sweep miss the cache. The underscore keeps the viewer out of its key."""
    return _viewer.explain(service, series=series, version=version, against=against or None)[0]


def page(viewer: Viewer) -> None:
    row = controls.row()
    series = choose_series(row, viewer).series
    fits = measured_fits(viewer, series)
    fit = choose_version(row, viewer, fits)
    others = {label: label for label in reversed(viewer.labels(series.service)) if label != fit.version}
    against = controls.choose(row, "What changed since", "against", {"": "No other release", **others})
    trials = [
        (each.version, point.values) for each in fits if each.version in (fit.version, against) for point in each.points
    ]
    explanation = _explained(viewer, series.service, series.id, fit.version, against, trials)
    if not any(count.tasks for count in explanation.by_workers):
        show(
            pieces.verdict(f"{series.service}: where the time of {fit.version} goes is not known."),
            pieces.paragraph("It has no traces: it was imported, or its workload does not use Dask. To trace it, run:"),
            pieces.command(command_text("run", "EXPERIMENT.toml", "--version", fit.version)),
        )
        return
    _show_answer(explanation)
    if explanation.costs:
        _show_other_counts(explanation)
    if explanation.largest and explanation.on_critical_path is not None:
        with section():
            _show_timeline(explanation.largest, explanation.on_critical_path)
        with section():
            _show_whatif(viewer, explanation, explanation.largest)
    _show_tables(explanation.by_workers)


def _show_answer(explanation: Explanation) -> None:
    trial, counts = explanation.largest, explanation.by_workers
    origin = "From a recording of one run." if trial and trial.origin else ""
    tone = Tone.DOUBT if explanation.findings else Tone.PLAIN
    answer = pieces.verdict(pieces.with_code(f"{explanation.service}: {explanation_answer(explanation)}"), tone, origin)
    changes = pieces.joined(pieces.card(pieces.paragraph(lines)) for lines in change_lines(explanation))
    show(answer, pieces.tiles(explanation_tiles(explanation)), changes)
    show_chart(breakdown_chart(counts), height=110 + 36 * len(counts))
    show(
        pieces.aside("Only compute is the work itself. What does not shrink with more workers is what limits scaling."),
        *(pieces.card(pieces.paragraph(finding_text(each)), Tone.DOUBT) for each in explanation.findings),
        pieces.warnings(unlabelled(explanation.warnings)),
    )


def _show_other_counts(explanation: Explanation) -> None:
    """Of a recording."""
    gains = (pieces.paragraph(pieces.with_code(gain_text(gain))) for gain in explanation.gains)
    show(pieces.heading("Would more workers help?"), *gains)
    show_table(forecast_table(explanation), "forecasts")


def _show_timeline(trial: TracedTrial, on_critical_path: Bools) -> None:
    show(pieces.heading(f"The tasks at {counted(trial.workers, 'worker')}"))
    row = controls.row()
    start_entry = controls.entry(row, "From second", "from", placeholder="start")
    stop_entry = controls.entry(row, "To second", "to", placeholder="end")
    start, stop = start_entry.number(0), stop_entry.number(trial.wall)
    if start >= stop:
        raise InputError("The timeline must end after it starts.")
    show_chart(timeline_chart(trial, on_critical_path, (start, stop)))
    show(
        pieces.aside("The critical path is the chain of tasks that no worker can shorten. Narrow the time to see more.")
    )


def _show_whatif(viewer: Viewer, explanation: Explanation, trial: TracedTrial) -> None:
    show(pieces.heading("What would a fix buy?"))
    groups = sorted(trial.trace.groups, key=lambda group: -group.compute_seconds)
    row = controls.row()
    group = controls.choose(
        row, "Group", "group", {"": "Choose a group of tasks", **{each.name: each.name for each in groups}}
    )
    faster = controls.entry(row, "Times faster", "faster", placeholder="2, unless it is split")
    split = controls.entry(row, "Each task split into", "split", placeholder="1").whole(1)
    speedup = faster.number(1 if split > 1 else 2)
    if not group:
        return
    place = {"series": explanation.series.id, "version": explanation.version}
    result = viewer.whatif_group(explanation.service, group, speedup=speedup, split=split, **place)
    changes = [
        *([f"split into {split}"] if split > 1 else []),
        *([f"{speedup:g} times faster"] if speedup != 1 else []),
    ]
    show(pieces.aside(f"With each task of {group} {' and '.join(changes) or 'as it is'}:"))
    show_report(whatif_report(result, "Pieces" if split > 1 else "Times faster"))


def _show_tables(counts: Sequence[AtCount]) -> None:
    details = controls.fold("The time at each count, the graph and the scheduler", "details")
    if not details.open:
        return
    with details:
        show_table(breakdown_table(counts), "breakdown")
        show_table(limits_table(counts), "limits")
        about = (
            "Work is all tasks' time, and span the longest chain of them. Parallelism, their ratio, is the most "
            "threads that the graph can keep busy. The scheduler handles one task at a time, which is a limit too."
        )
        show(pieces.aside(about))
