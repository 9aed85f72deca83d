"""An explanation in words."""

from collections.abc import Container, Iterator, Sequence

from scalewatch.domain.answers.explanation import (
    AtCount,
    Cause,
    Explanation,
    Finding,
    GroupGain,
    Move,
    Pattern,
    ReplayCheck,
)
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR
from scalewatch.domain.words import NOT_DETERMINED, counted, duration, estimate_text, figure, percent, share_text
from scalewatch.reports.figures import at_workers, command_text, subject_of
from scalewatch.reports.fits import series_subtitle
from scalewatch.reports.report import (
    ALSO,
    CAUSE,
    OFFSET,
    Figure,
    Figures,
    Part,
    Report,
    TextTable,
    WithCode,
    unlabelled,
)
from scalewatch.reports.screen import within_a_screen

# The lists are sorted by seconds, and their first few hold what is worth acting on.
_MOST_FINDINGS = 8
_MOST_CAUSES = 6
_MOST_ON_A_SCREEN = 3
# Smaller parts of the time are left to the details.
_LEAST_SHARE_OF_TIME = 0.02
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


# What a finding's seconds go to, with its group's name to fill in.
_LOSSES = {
    Pattern.SHARED_RESOURCE: "the tasks of `{}` waiting for something that they share",
    Pattern.START_UP: "workers starting up for `{}`",
    Pattern.LOCK: "the tasks of `{}` being handled one at a time",
    Pattern.COORDINATOR: "workers waiting for the scheduler or the driver, around `{}`",
    Pattern.FAN_IN: "`{}` taking in all results alone",
    Pattern.STAGE_BARRIER: "workers waiting for the last task of `{}`",
    Pattern.SERIAL_TASK: "`{}` running alone",
    Pattern.STRAGGLER: "one slow task of `{}`",
    Pattern.TOO_FEW_TASKS: "`{}` having too few tasks for the workers",
    Pattern.PLACEMENT: "the tasks of `{}` queueing on busy workers",
    Pattern.TRANSFER: "`{}` waiting for data from other workers",
    Pattern.SPILL: "`{}` waiting for data on disk",
    Pattern.GC_PAUSE: "garbage collection in `{}`",
    Pattern.MEMORY_BANDWIDTH: "the tasks of `{}` competing for the host's memory",
}


def explanation_report(explanation: Explanation, *, details: bool = False, among_others: bool = False) -> Report:
    """One screen, unless `details`."""
    series = explanation.series
    answer = WithCode(f"{subject_of(series, among_others)}: {explanation_answer(explanation)}")
    subtitle, warnings = series_subtitle(series, among_others, details), unlabelled(explanation.warnings)
    if details:
        return Report("", subtitle, [answer, *detail_parts(explanation)], warnings)
    parts = [answer, Figures.of(_figures(explanation)), *_replay_parts(explanation)]
    return within_a_screen(Report("", subtitle, parts, warnings, _next_step(explanation, among_others)))


def explanation_answer(explanation: Explanation) -> str:
    version, noun = explanation.version, explanation.series.noun
    if causes := explanation.changes:
        total = sum(cause.seconds for cause in causes)
        change = f"{duration(abs(total))} {'longer' if total > 0 else 'less'}"
        return f"{version} takes {change} than {explanation.against} on {counted(causes[0].workers, noun)}"
    if not (largest := _largest_traced(explanation)):
        return f"where the time of {version} goes is not determined, as it has no traces of single tasks"
    run = f"{version}'s {duration(largest.wall or 0)} on {counted(largest.workers, noun)}"
    if not explanation.findings:
        return f"nothing wastes as much as 2% of {run}"
    top = explanation.findings[0]
    return f"of {run}, {duration(top.seconds)} go to {loss_text(top)}"


def loss_text(finding: Finding) -> str:
    if finding.move == Move.SHORTEN_DRIVER:
        return "the driver working while no task runs"
    return _LOSSES[finding.pattern].format(finding.group)


def finding_text(finding: Finding) -> str:
    return WithCode(f"{duration(finding.seconds)} go to {loss_text(finding)}. {_grounds(finding)}")


def _grounds(finding: Finding) -> str:
    return f"{finding.evidence} {MOVE_TEXTS[finding.move]}"


def time_shares_text(at_count: AtCount, leaving_out: Container[str] = ()) -> str:
    """The parts of the wall time, the largest first."""
    shares = {kind: seconds / (at_count.wall or 1) for kind, seconds in at_count.breakdown.items()}
    shown = [kind for kind, share in shares.items() if share >= _LEAST_SHARE_OF_TIME and kind not in leaving_out]
    shown.sort(key=lambda kind: -shares[kind])
    return "; ".join(f"{BREAKDOWN_LABELS[kind]} {share_text(shares[kind])}" for kind in shown)


def _figures(explanation: Explanation) -> Iterator[Figure]:
    findings = explanation.findings
    if explanation.changes:
        total = sum(cause.seconds for cause in explanation.changes)
        for cause in _notable(explanation.changes)[:_MOST_ON_A_SCREEN]:
            yield CAUSE if cause.seconds * total > 0 else OFFSET, cause.evidence
    elif findings:
        yield CAUSE, _grounds(findings[0])
        for finding in findings[1:_MOST_ON_A_SCREEN]:
            yield ALSO, f"{duration(finding.seconds)} go to {loss_text(finding)}."
    largest = explanation.by_workers[-1]
    shares = time_shares_text(largest) if largest.tasks else ""
    wall = duration(largest.wall) if largest.wall else NOT_DETERMINED
    yield at_workers(largest.workers, explanation.series), f"{wall}: {shares}" if shares else wall
    if largest.parallelism:
        yield "Parallelism", f"its tasks can keep at most {figure(largest.parallelism, 2)} threads busy"


def _next_step(explanation: Explanation, among_others: bool) -> str:
    if explanation.changes or not explanation.findings or explanation.findings[0].move != Move.PARTITION:
        return "Add --details for the rest."
    options = [explanation.findings[0].group, "--version", explanation.version, "--split", "4"]
    return f"For what a fix would buy: {command_text('whatif group', explanation.series, among_others, *options)}"


def _largest_traced(explanation: Explanation) -> AtCount | None:
    return next((count for count in reversed(explanation.by_workers) if count.span is not None and count.wall), None)


def _notable(causes: Sequence[Cause]) -> list[Cause]:
    return [cause for cause in causes if abs(cause.seconds) > _LEAST_SHARE_OF_TOP_CAUSE * abs(causes[0].seconds)]


def _replay_parts(explanation: Explanation) -> list[Part]:
    if explanation.costs:
        return [*(WithCode(gain_text(gain)) for gain in explanation.gains), forecast_table(explanation)]
    if not explanation.forecasts:
        return []
    rows = [[f"{forecast.workers:,}", duration(forecast.value or 0)] for forecast in explanation.forecasts]
    return [TextTable(["N", "best case by replay"], rows), replay_text(explanation.replay)]


def detail_parts(explanation: Explanation) -> list[Part]:
    counts = explanation.by_workers
    parts: list[Part] = [
        *change_lines(explanation),
        *_finding_lines(explanation),
        _alpha_text(explanation),
        breakdown_table(counts),
    ]
    if any(count.tasks for count in counts):
        parts.append(limits_table(counts))
    if counts[-1].critical_path:
        parts.append(_critical_path_text(counts[-1]))
    return [*parts, *_replay_parts(explanation)]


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
    lines += [f"  {cause.seconds:+.3f} s  {cause.evidence}" for cause in _notable(causes)[:_MOST_CAUSES]]
    yield WithCode("\n".join(lines))


def _finding_lines(explanation: Explanation) -> Iterator[str]:
    """A paragraph on the patterns at the largest count that was traced, where there are any."""
    largest = _largest_traced(explanation)
    if not (largest and largest.wall and explanation.findings):
        return
    lines = [f"Of the {duration(largest.wall)} at N = {largest.workers}:"]
    for number, finding in enumerate(explanation.findings[:_MOST_FINDINGS], 1):
        cost = f"{duration(finding.seconds)} ({finding.seconds / largest.wall:.0%})"
        lines.append(f"{number}. {cost} go to {loss_text(finding)} ({finding.pattern}).")
        lines.append(f"   {_grounds(finding)}")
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
