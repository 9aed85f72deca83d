"""An explanation in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.explanation import AtCount, Explanation, ReplayCheck
from scalewatch.domain.words import NOT_DETERMINED, duration, estimate_text, figure, percent
from scalewatch.reports.fits import series_text
from scalewatch.reports.report import Report, TextTable

KINDS = {
    "submit": "build and submit",
    "compute": "compute",
    "transfer": "transfer",
    "spill": "spill",
    "idle_blocked": "idle, nothing to run",
    "idle_runnable": "idle, tasks ready",
    "gather": "gather",
    "unexplained": "not known",
}
_MOVES = {
    "partition": "Split the work, or what it shares, into parts.",
    "keep-warm": "Keep what each worker sets up between runs.",
    "pipeline": "Let each piece move on without waiting for the others.",
    "tree-reduce": "Merge in a tree on the workers, if the merge is associative.",
    "coarsen": "Use fewer, larger tasks.",
    "stream": "Hold less data at once.",
    "rebalance": "Give the stage more tasks, or let Dask steal work sooner.",
    "colocate": "Move less data between workers.",
    "allocate-less": "Make fewer Python objects.",
    "add-hosts": "Spread over more hosts; partitioning will not help.",
}


def explanation_report(e: Explanation) -> Report:
    parts: list[str | TextTable] = [*change_lines(e), *finding_lines(e)]
    graph = NOT_DETERMINED if e.graph_alpha is None else figure(e.graph_alpha)
    parts.append(f"Amdahl's alpha as fitted: {estimate_text(e.alpha)}. The graph's own: {graph}.")
    parts += [
        breakdown_table(e.by_workers),
        *([limits_table(e.by_workers)] if any(a.tasks for a in e.by_workers) else []),
    ]
    if path := e.by_workers[-1].critical_path:
        parts.append(
            "The critical path: " + ", ".join(f"`{one.group}` {duration(one.seconds)}" for one in path[:6]) + "."
        )
    if e.forecasts:
        rows = [[f"{one.workers:,}", duration(one.value or 0)] for one in e.forecasts]
        parts += [TextTable(["N", "best case by replay"], rows), replay_text(e.replay)]
    title = f"{e.service} / {e.experiment}, version {e.version}"
    return Report(title, series_text(e.series), parts, [("", warning) for warning in e.warnings])


def replay_text(replay: Sequence[ReplayCheck]) -> str:
    errors = ", ".join(f"{percent(one.replayed / one.measured - 1)} at N = {one.workers:g}" for one in replay)
    return f"Against the measured times, the replay is off by {errors}."


def breakdown_table(counts: Sequence[AtCount]) -> TextTable:
    kinds = [kind for kind in KINDS if any(one.breakdown.get(kind) for one in counts)]
    rows = [
        [f"{one.workers:g}", NOT_DETERMINED if one.wall is None else f"{one.wall:.3f}"]
        + [f"{one.breakdown[kind]:.3f}" if kind in one.breakdown else "" for kind in kinds]
        for one in counts
    ]
    return TextTable(["N", "wall (s)", *(KINDS[kind] for kind in kinds)], rows)


def limits_table(counts: Sequence[AtCount]) -> TextTable:
    columns = {
        "work (s)": [one.work for one in counts],
        "span (s)": [one.span for one in counts],
        "parallelism": [one.parallelism for one in counts],
        "scaled speedup": [one.scaled_speedup for one in counts],
        "scheduler (ms per task)": [
            one.scheduler_seconds_per_task and 1000 * one.scheduler_seconds_per_task for one in counts
        ],
        "scheduler keeps up to at least N": [one.scheduler_saturates_at for one in counts],
    }
    shown = {name: values for name, values in columns.items() if any(values)}
    rows = [
        [f"{one.workers:g}", f"{one.tasks or 0:,}", *("" if value is None else figure(value) for value in values)]
        for one, *values in zip(counts, *shown.values(), strict=True)
    ]
    return TextTable(["N", "tasks", *shown], rows)


def change_lines(e: Explanation) -> Iterator[str]:
    if not e.changes:
        return
    total = sum(cause.seconds for cause in e.changes)
    way = "longer" if total > 0 else "less"
    lines = [f"At N = {e.changes[0].workers} it takes {duration(abs(total))} {way} than {e.against}:"]
    notable = [cause for cause in e.changes[:6] if abs(cause.seconds) > 0.05 * abs(e.changes[0].seconds)]
    yield "\n".join(lines + [f"  {cause.seconds:+.3f} s  {cause.evidence}" for cause in notable])


def finding_lines(e: Explanation) -> Iterator[str]:
    largest = next((one for one in reversed(e.by_workers) if one.span is not None), None)
    if not largest or not largest.wall:
        return
    if not e.findings:
        yield f"At N = {largest.workers}, no pattern costs 2% of the time."
        return
    lines = [f"Of the {duration(largest.wall)} at N = {largest.workers}:"]
    for number, one in enumerate(e.findings[:8], 1):
        cost = f"{duration(one.seconds)} ({one.seconds / largest.wall:.0%})"
        lines.append(f"{number}. {one.pattern} in `{one.group}` costs {cost}.")
        lines.append(f"   {one.evidence} Move: {one.move}. {_MOVES[one.move]}")
    yield "\n".join([*lines, "Every fix uncovers the next limit, so sweep again after it."])
