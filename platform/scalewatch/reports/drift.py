"""Drift in words."""

import json
from collections.abc import Iterator

from scalewatch.domain.answers.drift import (
    WORST_FIRST,
    Change,
    ChangeKind,
    Drift,
    DriftStatus,
    Parameter,
    SeriesBreak,
    SpeedVerdict,
    SpotCheck,
    monthly_cost,
)
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.marks import Mark, MarkAction
from scalewatch.domain.words import counted, duration, estimate_text, figure, percent
from scalewatch.reports.fits import series_text
from scalewatch.reports.report import Report, TextTable

_STATUS = {
    DriftStatus.WORSE: "Worse: a change for the worse is neither undone nor accepted.",
    DriftStatus.BETTER: "Better.",
    DriftStatus.STABLE: "Stable.",
    DriftStatus.UNKNOWN: "Unknown: too little data to tell.",
}
_ACTIONS = {
    MarkAction.EXCLUDE: "excluded",
    MarkAction.INCLUDE: "taken back",
    MarkAction.ACCEPT: "accepted",
    MarkAction.UNACCEPT: "no longer accepted",
}


def status_text(drift: Drift) -> str:
    return _STATUS[drift.status] + ("" if drift.current else " Another series has taken over from this one.")


def drift_report(drift: Drift) -> Report:
    parts: list[str | TextTable] = [status_text(drift), *map(break_text, drift.breaks)]
    parts += [change_text(change, drift) for change in drift.changes]
    parts += [check_text(check, drift.metric == "time") for check in drift.checks]
    parts += [version_table(drift), *(["\n".join(map(mark_text, drift.marks))] if drift.marks else [])]
    warnings = [("", warning) for warning in drift.warnings]
    return Report(f"{drift.service} / {drift.experiment}", series_text(drift.series), parts, warnings)


def overview_report(drifts: list[Drift]) -> Report:
    """A line for each service, worst first. Its status is that of its worst current series."""
    worst: dict[str, Drift] = {}
    for drift in sorted(drifts, key=lambda one: (not one.current, WORST_FIRST.index(one.status))):
        worst.setdefault(drift.service, drift)
    rows = []
    for drift in sorted(worst.values(), key=lambda one: (WORST_FIRST.index(one.status), one.service)):
        total = monthly_cost(drift.changes)
        cost = f"{estimate_text(total)} {drift.currency or ''}".strip() if total else ""
        since = ", ".join(dict.fromkeys(change.version for change in drift.changes if change.is_open))
        rows.append([drift.service, drift.status, estimate_text(drift.versions[-1].alpha), since, cost])
    return Report(
        "Services", "", [TextTable(["service", "status", Parameter.ALPHA, "worse in", "cost per month"], rows)]
    )


def version_table(drift: Drift) -> TextTable:
    speed = "1-worker time (s)" if drift.metric == "time" else f"1-worker throughput ({drift.unit})"
    traced = any(one.scheduler_seconds_per_task.value for one in drift.versions)
    rows = [
        [
            one.version,
            estimate_text(one.alpha) + (", Amdahl's" if one.law == "amdahl" else ""),
            estimate_text(one.beta, 2),
            estimate_text(one.speed),
            *[estimate_text(one.scheduler_seconds_per_task.times(1000), 2)] * traced,
        ]
        for one in drift.versions
    ]
    return TextTable(["version", "USL alpha", "beta", speed, *["scheduler (ms per task)"] * traced], rows)


def change_text(change: Change, drift: Drift) -> str:
    when = {
        ChangeKind.STEP: f"In {change.version}",
        ChangeKind.SPIKE: f"In {change.version} only",
        ChangeKind.CREEP: f"Slowly, from {change.since} to {change.version}",
    }[change.kind]
    if change.parameter == Parameter.SPEED:
        unit = duration if drift.metric == "time" else lambda rate: f"{figure(rate)} {drift.unit}"
        subject = "a single worker" if any(one.speed.value for one in drift.versions) else "it"
        way = "slower" if change.worse else "faster"
        what = f"{subject} got {way}: {unit(change.before)} became {unit(change.after)}"
    else:
        digits = 3 if change.parameter == Parameter.ALPHA else 2
        values = f"from {figure(change.before, digits)} to {figure(change.after, digits)}"
        what = f"{change.parameter} {'rose' if change.worse else 'fell'} {values}"
    if not change.worse and any(other.worse and other.effect == change.effect for other in drift.changes):
        return f"{when}, {what}, as part of one change of shape. The effect is given with the other part."
    return " ".join([f"{when}, {what}.", *_effect(change, drift), *_remarks(change)])


def _effect(change: Change, drift: Drift) -> Iterator[str]:
    effect = change.effect

    def limit(value: float | None) -> str:
        return "none" if value is None else figure(value)

    if change.parameter == Parameter.ALPHA:
        yield f"The speedup ceiling went from {limit(effect.ceiling_before)} to {limit(effect.ceiling_after)}."
    if change.parameter != Parameter.SPEED and (effect.peak_before or effect.peak_after):
        yield f"The peak went from {limit(effect.peak_before)} to {limit(effect.peak_after)} workers."
    share = estimate_text(effect.time_change, written=percent)
    time = f"At {counted(effect.workers, 'worker')} the time changes by {share}"
    if effect.run_time_before and effect.run_time_after:
        time += f", from {duration(effect.run_time_before)} to {duration(effect.run_time_after)} per run"
    yield f"{time}."
    if cost := change.monthly_cost:
        amount = cost if change.worse else Estimate(*(-(end or 0) for end in (cost.value, cost.high, cost.low)))
        money = f"{estimate_text(amount)} {drift.currency or ''}".strip()
        yield f"That {'costs' if change.worse else 'saves'} {money} a month."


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
    measured, forecast = (
        estimate_text(one, written=duration if timed else None) for one in (check.measured, check.forecast.estimate)
    )
    verdict = {SpeedVerdict.SAME: "as forecast", SpeedVerdict.UNKNOWN: "with no forecast to go by"}.get(
        check.speed, f"{check.speed} than forecast"
    )
    return (
        f"{check.version} was measured only at N = {check.workers:g}, {verdict}: {measured}, "
        f"where {check.against} led to expect {forecast}."
    )


def break_text(gap: SeriesBreak) -> str:
    changed = "; ".join(
        f"{name} {json.dumps(old, ensure_ascii=False)} became {json.dumps(new, ensure_ascii=False)}"
        for name, (old, new) in gap.changed.items()
    )
    return f"A break between {gap.previous_version} and {gap.version}: {changed}. Nothing is compared across it."


def mark_text(mark: Mark) -> str:
    thing = f"Version {mark.version}" if mark.sweep is None else f"Sweep {mark.sweep} of {mark.version}"
    return f"{thing} was {_ACTIONS[mark.action]} on {mark.marked_at:%Y-%m-%d}: {mark.reason}"
