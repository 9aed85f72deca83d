"""Drift in words."""

import json
from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import (
    WORST_FIRST,
    Change,
    ChangeKind,
    Drift,
    DriftStatus,
    Effect,
    Parameter,
    SeriesBreak,
    SpeedVerdict,
    SpotCheck,
    VersionDrift,
    monthly_cost,
)
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.marks import Mark, MarkAction
from scalewatch.domain.words import counted, duration, estimate_text, figure, money_text, percent
from scalewatch.reports.fits import series_text
from scalewatch.reports.report import Part, Report, TextTable, unlabelled

_STATUS_TEXTS = {
    DriftStatus.WORSE: "Worse: a change for the worse is neither undone nor accepted.",
    DriftStatus.BETTER: "Better.",
    DriftStatus.STABLE: "Stable.",
    DriftStatus.UNKNOWN: "Unknown: too little data to tell.",
}
_SPOT_CHECK_TEXTS = {
    SpeedVerdict.SLOWER: "slower than forecast",
    SpeedVerdict.FASTER: "faster than forecast",
    SpeedVerdict.SAME: "as forecast",
    SpeedVerdict.UNKNOWN: "with no forecast to go by",
}
_ACTION_TEXTS = {
    MarkAction.EXCLUDE: "excluded",
    MarkAction.INCLUDE: "taken back",
    MarkAction.ACCEPT: "accepted",
    MarkAction.UNACCEPT: "no longer accepted",
}


def drift_report(drift: Drift) -> Report:
    parts: list[Part] = [status_text(drift), *event_lines(drift), version_table(drift)]
    if drift.marks:
        parts.append("\n".join(map(mark_text, drift.marks)))
    title = f"{drift.service} / {drift.experiment}"
    return Report(title, series_text(drift.series), parts, unlabelled(drift.warnings))


def status_text(drift: Drift) -> str:
    text = _STATUS_TEXTS[drift.status]
    return text if drift.current else f"{text} Another series has taken over from this one."


def event_lines(drift: Drift) -> Iterator[str]:
    """The breaks, the changes and the spot checks."""
    yield from map(break_text, drift.breaks)
    for change in drift.changes:
        yield change_text(change, drift)
    for check in drift.checks:
        yield check_text(check, timed=drift.metric == "time")


def overview_report(drifts: list[Drift]) -> Report:
    """A line for each service, worst first. Its status is that of its worst current series."""
    worst_by_service: dict[str, Drift] = {}
    for drift in sorted(drifts, key=lambda drift: (not drift.current, WORST_FIRST.index(drift.status))):
        worst_by_service.setdefault(drift.service, drift)
    shown = sorted(worst_by_service.values(), key=lambda drift: (WORST_FIRST.index(drift.status), drift.service))
    columns = {
        "service": [drift.service for drift in shown],
        "status": [str(drift.status) for drift in shown],
        "alpha": [estimate_text(drift.versions[-1].alpha) for drift in shown],
        "worse in": [versions_text([change for change in drift.changes if change.is_open]) for drift in shown],
        "cost per month": [monthly_cost_text(drift.changes, drift.currency) for drift in shown],
    }
    return Report("Services", "", [TextTable.from_columns(columns)])


def versions_text(changes: Sequence[Change]) -> str:
    """The versions in which these changes lie, each once."""
    return ", ".join(dict.fromkeys(change.version for change in changes))


def monthly_cost_text(changes: Sequence[Change], currency: str | None) -> str:
    """Of the worsenings that still stand. Empty where none has a cost."""
    cost = monthly_cost(changes)
    return money_text(cost, currency) if cost else ""


def speed_title(drift: Drift) -> str:
    return "1-worker time (s)" if drift.metric == "time" else f"1-worker throughput ({drift.unit})"


def version_table(drift: Drift) -> TextTable:
    versions = drift.versions
    columns = {
        "version": [version.version for version in versions],
        "USL alpha": [_alpha_text(version) for version in versions],
        "beta": [estimate_text(version.beta, 2) for version in versions],
        speed_title(drift): [estimate_text(version.speed) for version in versions],
    }
    scheduler_seconds = [version.scheduler_seconds_per_task for version in versions]
    if any(seconds.value for seconds in scheduler_seconds):
        columns["scheduler (ms per task)"] = [estimate_text(seconds.times(1000), 2) for seconds in scheduler_seconds]
    return TextTable.from_columns(columns)


def _alpha_text(version: VersionDrift) -> str:
    text = estimate_text(version.alpha)
    return f"{text}, Amdahl's" if version.law == "amdahl" else text


def change_text(change: Change, drift: Drift) -> str:
    """When it happened, what moved, what that does, and what else is known of it."""
    what = _speed_move_text(change, drift) if change.parameter == Parameter.SPEED else _scaling_move_text(change)
    opening = f"{_when_text(change)}, {what}"
    gain_beside_loss = not change.worse and any(
        other.worse and other.effect == change.effect for other in drift.changes
    )
    if gain_beside_loss:
        return f"{opening}, as part of one change of shape. The effect is given with the other part."
    sentences = [f"{opening}.", *_limit_sentences(change), _time_sentence(change.effect)]
    if change.monthly_cost:
        sentences.append(_cost_sentence(change.monthly_cost, change.worse, drift.currency))
    return " ".join([*sentences, *_remarks(change)])


def _when_text(change: Change) -> str:
    match change.kind:
        case ChangeKind.STEP:
            return f"In {change.version}"
        case ChangeKind.SPIKE:
            return f"In {change.version} only"
        case ChangeKind.CREEP:
            return f"Slowly, from {change.since} to {change.version}"


def _speed_move_text(change: Change, drift: Drift) -> str:
    def spelt(speed: float) -> str:
        return duration(speed) if drift.metric == "time" else f"{figure(speed)} {drift.unit}"

    subject = "a single worker" if any(version.speed.value for version in drift.versions) else "it"
    direction = "slower" if change.worse else "faster"
    return f"{subject} got {direction}: {spelt(change.before)} became {spelt(change.after)}"


def _scaling_move_text(change: Change) -> str:
    digits = 3 if change.parameter == Parameter.ALPHA else 2
    direction = "rose" if change.worse else "fell"
    return f"{change.parameter} {direction} from {figure(change.before, digits)} to {figure(change.after, digits)}"


def _limit_sentences(change: Change) -> Iterator[str]:
    def spelt(limit: float | None) -> str:
        return "none" if limit is None else figure(limit)

    effect = change.effect
    if change.parameter == Parameter.ALPHA:
        yield f"The speedup ceiling went from {spelt(effect.ceiling_before)} to {spelt(effect.ceiling_after)}."
    if change.parameter != Parameter.SPEED and (effect.peak_before or effect.peak_after):
        yield f"The peak went from {spelt(effect.peak_before)} to {spelt(effect.peak_after)} workers."


def _time_sentence(effect: Effect) -> str:
    share = estimate_text(effect.time_change, written=percent)
    text = f"At {counted(effect.workers, 'worker')} the time changes by {share}"
    if effect.run_time_before and effect.run_time_after:
        text += f", from {duration(effect.run_time_before)} to {duration(effect.run_time_after)} per run"
    return f"{text}."


def _cost_sentence(cost: Estimate, worse: bool, currency: str | None) -> str:
    if worse:
        return f"That costs {money_text(cost, currency)} a month."
    saving = Estimate(value=-(cost.value or 0), low=-(cost.high or 0), high=-(cost.low or 0))
    return f"That saves {money_text(saving, currency)} a month."


def _remarks(change: Change) -> Iterator[str]:
    if change.cause:
        yield f"The top cause: {change.cause.evidence}"
    if not change.by_code:
        yield f"This lies between sweeps of one version (at sweep {change.sweep}), so the code was not the cause."
    if change.provisional:
        yield "This is provisional until a second sweep confirms it."
    if change.harmless:
        yield "The version is still faster at every count."
    if change.undone and change.kind != ChangeKind.SPIKE:
        yield "A later change took it back."
    if change.accepted:
        yield f"Accepted: {change.accepted}"


def check_text(check: SpotCheck, timed: bool) -> str:
    """The values are seconds where `timed`, and else a throughput."""
    written = duration if timed else None
    measured = estimate_text(check.measured, written=written)
    forecast = estimate_text(check.forecast.estimate, written=written)
    return (
        f"{check.version} was measured only at N = {check.workers:g}, {_SPOT_CHECK_TEXTS[check.speed]}: {measured}, "
        f"where {check.against} led to expect {forecast}."
    )


def break_text(series_break: SeriesBreak) -> str:
    changed = "; ".join(
        f"{name} {json.dumps(old, ensure_ascii=False)} became {json.dumps(new, ensure_ascii=False)}"
        for name, (old, new) in series_break.changed.items()
    )
    between = f"{series_break.previous_version} and {series_break.version}"
    return f"A break between {between}: {changed}. Nothing is compared across it."


def mark_text(mark: Mark) -> str:
    subject = f"Version {mark.version}" if mark.sweep is None else f"Sweep {mark.sweep} of {mark.version}"
    return f"{subject} was {_ACTION_TEXTS[mark.action]} on {mark.marked_at:%Y-%m-%d}: {mark.reason}"
