"""An explanation in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.explanation import AtCount, Explanation, GroupGain, ReplayCheck
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR
from scalewatch.domain.words import NOT_DETERMINED, duration, estimate_text, figure, percent
from scalewatch.reports.fits import series_text
from scalewatch.reports.report import Part, Report, TextTable, WithCode, unlabelled

# The lists are sorted by seconds, and their first few hold what is worth acting on.
_MOST_FINDINGS = 8
_MOST_CAUSES = 6
_MOST_PATH_GROUPS = 6
# A cause is left out unless it accounts for more than this share of what the top cause does.
_LEAST_SHARE_OF_TOP_CAUSE = 0.05

# The parts of the wall time, in the order in which tables and charts show them.
BREAKDOWN_LABELS = {
    "submit": "build and submit",
    "compute": "compute",
    "transfer": "transfer",
    "spill": "spill",
    "idle_blocked": "idle, nothing to run",
    "idle_runnable": "idle, tasks ready",
    "gather": "gather",
    "unexplained": "not known",
}
MOVE_TEXTS = {
    "partition": "Split the work, or what it shares, into parts.",
    "keep-warm": "Keep what each worker sets up between runs.",
    "pipeline": "Let each piece move on without waiting for the others.",
    "tree-reduce": "Merge in a tree on the workers, if the merge is associative.",
    "coarsen": "Use fewer, larger tasks.",
    "stream": "Hold less data at once.",
    "rebalance": "Give the stage more tasks, or let Dask steal work sooner.",
    "colocate": "Move less data between workers.",
    "allocate-less": "Make fewer objects.",
    "add-hosts": "Spread over more hosts; partitioning will not help.",
    "shorten-driver": "More workers will not help: look at what the driver does or waits for.",
    "keep-workers": "Start with more workers, or keep them longer.",
}


def explanation_report(explanation: Explanation) -> Report:
    counts = explanation.by_workers
    parts: list[Part] = [
        *change_lines(explanation),
        *finding_lines(explanation),
        _alpha_text(explanation),
        breakdown_table(counts),
    ]
    if any(count.tasks for count in counts):
        parts.append(limits_table(counts))
    if counts[-1].critical_path:
        parts.append(_critical_path_text(counts[-1]))
    if explanation.costs:
        parts += [*(WithCode(gain_text(gain)) for gain in explanation.gains), forecast_table(explanation)]
    elif explanation.forecasts:
        rows = [[f"{forecast.workers:,}", duration(forecast.value or 0)] for forecast in explanation.forecasts]
        parts += [TextTable(["N", "best case by replay"], rows), replay_text(explanation.replay)]
    title = f"{explanation.service} / {explanation.experiment}, version {explanation.version}"
    return Report(title, series_text(explanation.series), parts, unlabelled(explanation.warnings))


def forecast_table(explanation: Explanation) -> TextTable:
    """Of a recording."""
    columns = {
        "workers": [f"{forecast.workers:,}" for forecast in explanation.forecasts],
        "time, from one run": [estimate_text(each.estimate, written=duration) for each in explanation.forecasts],
        "worker time": [duration(SECONDS_PER_HOUR * (cost.worker_hours.value or 0)) for cost in explanation.costs],
    }
    if any(cost.per_run for cost in explanation.costs):
        columns["cost per run"] = [estimate_text(cost.per_run, 2) for cost in explanation.costs]
    return TextTable.from_columns(columns)


def gain_text(gain: GroupGain) -> str:
    change = f"cut {gain.split} ways" if gain.split > 1 else f"{gain.faster:g} times as fast"
    return f"With the tasks of `{gain.group}` {change}, the run would be at best {figure(gain.speedup)} times as fast."


def change_lines(explanation: Explanation) -> Iterator[str]:
    """A paragraph on what accounts for the change since the other version, where one was named."""
    causes = explanation.changes
    if not causes:
        return
    top_cause = causes[0]
    total = sum(cause.seconds for cause in causes)
    direction = "longer" if total > 0 else "less"
    lines = [f"At N = {top_cause.workers} it takes {duration(abs(total))} {direction} than {explanation.against}:"]
    for cause in causes[:_MOST_CAUSES]:
        if abs(cause.seconds) > _LEAST_SHARE_OF_TOP_CAUSE * abs(top_cause.seconds):
            lines.append(f"  {cause.seconds:+.3f} s  {cause.evidence}")
    yield WithCode("\n".join(lines))


def finding_lines(explanation: Explanation) -> Iterator[str]:
    """A paragraph on the patterns at the largest count that was traced, where there is one."""
    largest = next((count for count in reversed(explanation.by_workers) if count.span is not None), None)
    if not largest or not largest.wall:
        return
    if not explanation.findings:
        yield f"At N = {largest.workers}, no pattern costs 2% of the time."
        return
    lines = [f"Of the {duration(largest.wall)} at N = {largest.workers}:"]
    for number, finding in enumerate(explanation.findings[:_MOST_FINDINGS], 1):
        cost = f"{duration(finding.seconds)} ({finding.seconds / largest.wall:.0%})"
        lines.append(f"{number}. {finding.pattern} in `{finding.group}` costs {cost}.")
        lines.append(f"   {finding.evidence} Move: {finding.move}. {MOVE_TEXTS[finding.move]}")
    lines.append("Every fix uncovers the next limit, so measure again after it.")
    yield WithCode("\n".join(lines))


def _alpha_text(explanation: Explanation) -> str:
    graph_alpha = NOT_DETERMINED if explanation.graph_alpha is None else figure(explanation.graph_alpha)
    return (
        f"Amdahl's alpha, which counts the cost of coordination as serial too: "
        f"{estimate_text(explanation.alpha)}. The task graph's own part of it: {graph_alpha}."
    )


def _critical_path_text(count: AtCount) -> str:
    shares = [f"`{share.group}` {duration(share.seconds)}" for share in count.critical_path[:_MOST_PATH_GROUPS]]
    return WithCode(f"The critical path: {', '.join(shares)}.")


def replay_text(checks: Sequence[ReplayCheck]) -> str:
    errors = [f"{percent(check.replayed / check.measured - 1)} at N = {check.workers:g}" for check in checks]
    return f"Against the measured times, the replay is off by {', '.join(errors)}."


def breakdown_kinds(counts: Sequence[AtCount]) -> list[str]:
    """The parts of the wall time that took any at some count."""
    return [kind for kind in BREAKDOWN_LABELS if any(count.breakdown.get(kind) for count in counts)]


def breakdown_table(counts: Sequence[AtCount]) -> TextTable:
    columns = {
        "N": [f"{count.workers:g}" for count in counts],
        "wall (s)": [NOT_DETERMINED if count.wall is None else f"{count.wall:.3f}" for count in counts],
    }
    for kind in breakdown_kinds(counts):
        cells = [f"{count.breakdown[kind]:.3f}" if kind in count.breakdown else "" for count in counts]
        columns[BREAKDOWN_LABELS[kind]] = cells
    return TextTable.from_columns(columns)


def limits_table(counts: Sequence[AtCount]) -> TextTable:
    """What the graph and the scheduler allow. A column that is known at no count is left out."""
    columns = {
        "N": [f"{count.workers:g}" for count in counts],
        "tasks": [f"{count.tasks or 0:,}" for count in counts],
    }
    limits = {
        "work (s)": [count.work for count in counts],
        "span (s)": [count.span for count in counts],
        "parallelism": [count.parallelism for count in counts],
        "scaled speedup": [count.scaled_speedup for count in counts],
        "scheduler (ms per task)": [_milliseconds(count.scheduler_seconds_per_task) for count in counts],
        "scheduler keeps up to at least N": [count.scheduler_saturates_at for count in counts],
    }
    for header, values in limits.items():
        if any(values):
            columns[header] = ["" if value is None else figure(value) for value in values]
    return TextTable.from_columns(columns)


def _milliseconds(seconds: float | None) -> float | None:
    return None if seconds is None else 1000 * seconds
