"""Drift in words."""

import json
from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import (
    Change,
    ChangeEvent,
    ChangeKind,
    Drift,
    DriftStatus,
    Parameter,
    SeriesBreak,
    SpotCheck,
    VersionDrift,
    events_of,
    monthly_cost,
    regressions_of,
)
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.marks import Mark, MarkAction
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import (
    abridged,
    counted,
    duration,
    estimate_text,
    figure,
    limit_text,
    share_estimate_text,
    share_text,
)
from scalewatch.reports.events import (
    alphas_of,
    cause_of,
    event_figures,
    event_headline,
    event_remarks,
)
from scalewatch.reports.figures import (
    SERIAL_SHARE,
    bisect_step,
    check_figures,
    check_headline,
    command_text,
    cost_figures,
    subject_of,
    time_change_text,
    value_pair,
)
from scalewatch.reports.fits import NO_BETA, series_subtitle
from scalewatch.reports.report import CAUSE, Figure, Figures, Part, Report, TextTable
from scalewatch.reports.screen import by_version, within_a_screen

# So many regressions get a row, and so many a cause, within one screen. The others are only named.
_MOST_ROWS = 5
_MOST_CAUSES = 2
# A headline or a side remark stays within a line.
_MOST_NAMED = 4

_ACTION_TEXTS = {
    MarkAction.EXCLUDE: "excluded",
    MarkAction.INCLUDE: "taken back",
    MarkAction.ACCEPT: "accepted",
    MarkAction.ACCEPT_MACHINE: "accepted as a change of the machine",
    MarkAction.UNACCEPT: "made to count again",
    MarkAction.MUTE: "muted",
    MarkAction.UNMUTE: "taken back in",
}


def drift_report(drift: Drift, *, details: bool = False, among_others: bool = False) -> Report:
    """One screen, unless `details`. `among_others` is for an output that has further series."""
    answer = f"{subject_of(drift.series, among_others)}: {_answer(drift)}"
    parts = [answer, *(_detail_parts(drift) if details else _short_parts(drift))]
    if not drift.current:
        parts.append("Another series has taken over from this one.")
    subtitle = series_subtitle(drift.series, among_others, details)
    report = Report("", subtitle, parts, by_version(drift.warnings), _next_step(drift, details, among_others))
    return report if details else within_a_screen(report)


def status_text(drift: Drift) -> str:
    """What follows the service's name in a page's verdict."""
    text = f"{_answer(drift)}."
    return text if drift.current else f"{text} Another series has taken over from this one."


def _answer(drift: Drift) -> str:
    if drift.muted is not None:
        return f"muted, and so left out of the status, the gate and the alerts ({drift.muted})"
    if event := sole_event(drift):
        return event_headline(event)
    check = failed_check_of(drift)
    if regressions := regressions_of(drift.changes):
        return _several_regressions(regressions, check)
    if check:
        return check_headline(check)
    if drift.basis.newest is None:
        return "no release has a measurement that counts"
    if drift.status == DriftStatus.UNKNOWN:
        if drift.basis.is_in_doubt:
            return "cannot tell whether the newest release got worse"
        return "too little data to tell whether it changed"
    if any(warning.code == WarningCode.BEFORE_PERIOD for warning in drift.warnings):
        return "no new regression in this period, but an earlier one still stands"
    return _stable_answer(drift)


def _several_regressions(regressions: Sequence[ChangeEvent], check: SpotCheck | None) -> str:
    releases = [_place_text(event) for event in regressions if not event.lead.is_the_machines]
    releases += [check.version] if check else []
    sweeps = [f"sweep {event.lead.sweep}" for event in regressions if event.lead.is_the_machines]
    if len(releases) + len(sweeps) > _MOST_NAMED:
        return f"{len(releases) + len(sweeps)} regressions still stand"
    places = [f"in {_with_and(releases)}"] if releases else []
    places += [f"when the machine changed ({_with_and(sweeps)})"] if sweeps else []
    return f"got worse {', and '.join(places)}"


def _with_and(texts: Sequence[str]) -> str:
    *others, last = texts
    return f"{', '.join(others)} and {last}" if others else last


def _stable_answer(drift: Drift) -> str:
    main_line = [version for version in drift.versions if not version.branch]
    span = f"{counted(len(main_line), 'release')}, up to {drift.basis.newest}"
    changes = [change for change in drift.changes if not change.branch]
    if any(change.worse and change.accepted and not change.undone for change in changes):
        return f"stable over {span}, apart from what was accepted"
    return f"no regression stands after {span}" if changes else f"stable over {span}"


def failed_check_of(drift: Drift) -> SpotCheck | None:
    """The main line's, unless it is told as a change."""
    check = drift.basis.failed_check
    return check if check and not check.repeats_a_regression(drift.changes) else None


def _gains(drift: Drift) -> list[ChangeEvent]:
    return [
        event
        for event in events_of(drift.changes)
        if not event.lead.branch and any(not (part.worse or part.undone) for part in event.parts)
        if event.lead.harmless or not (event.lead.worse or event.lead.undone)
    ]


def sole_event(drift: Drift) -> ChangeEvent | None:
    """The event that the answer is about: the only regression, or else the latest gain."""
    if drift.status == DriftStatus.BETTER:
        return next(reversed(_gains(drift)), None)
    regressions = regressions_of(drift.changes)
    return regressions[0] if len(regressions) == 1 and not failed_check_of(drift) else None


def _place_text(event: ChangeEvent) -> str:
    lead = event.lead
    if lead.is_the_machines:
        return f"a change of the machine (sweep {lead.sweep})"
    if not lead.by_code:
        return f"{lead.version} (sweep {lead.sweep})"
    return f"{lead.since} to {lead.version}" if lead.kind == ChangeKind.CREEP else lead.version


def _short_parts(drift: Drift) -> Iterator[Part]:
    if drift.muted is not None:
        return
    event, regressions, check = sole_event(drift), regressions_of(drift.changes), failed_check_of(drift)
    remarks = [*map(break_text, drift.breaks)]
    if event:
        figures = event_figures(event, drift, details=False)
        remarks += event_remarks(event)
    elif regressions:
        largest = largest_first(regressions)[:_MOST_ROWS]
        yield _regression_table([event for event in regressions if event in largest], drift)
        figures = list(_shared_figures(regressions, drift))
    elif check:
        figures = check_figures(check, drift.series)
    else:
        figures = list(_newest_figures(drift))
    if figures := [*figures, *_side_figures(drift)]:
        yield Figures.of(figures)
    if remarks:
        yield "\n".join(remarks)


def largest_first(events: Sequence[ChangeEvent]) -> list[ChangeEvent]:
    return sorted(events, key=lambda event: -(event.effect.time_change.value or 0))


def _regression_table(events: Sequence[ChangeEvent], drift: Drift) -> TextTable:
    def values_text(event: ChangeEvent) -> str:
        effect = event.effect
        text = " to ".join(value_pair(effect.value_before, effect.value_after, drift.series))
        return f"{text}, forecast" if effect.is_forecast else text

    def alphas_text(event: ChangeEvent) -> str:
        """Values that are not the versions' own need more words than a cell has."""
        alphas = alphas_of(event, drift)
        return f"{share_text(alphas[0])} to {share_text(alphas[1])}" if alphas and not alphas[2] else ""

    columns = {
        "worse in": [_place_text(event) for event in events],
        "N": [f"{event.effect.workers:g}" for event in events],
        drift.metric: [values_text(event) for event in events],
        "change": [time_change_text(event.effect.time_change, drift.series) for event in events],
        "serial share": [alphas_text(event) for event in events],
    }
    return TextTable.from_columns({header: cells for header, cells in columns.items() if any(cells)})


def _shared_figures(regressions: Sequence[ChangeEvent], drift: Drift) -> Iterator[Figure]:
    """What the table of several regressions leaves out."""
    largest = largest_first(regressions)
    if smaller := [event for event in regressions if event in largest[_MOST_ROWS:]]:
        yield "Also worse in", ", ".join(map(_place_text, smaller))
    if check := failed_check_of(drift):
        yield "Spot check", check_text(check, drift.series)
    for label, text in cost_figures(monthly_cost(drift.changes), drift.currency, details=False):
        yield label, f"{text}, all together"
    for event in largest[:_MOST_CAUSES]:
        if cause := cause_of(event):
            yield CAUSE, f"In {_place_text(event)}: {cause.evidence}"
    if provisional := [event for event in regressions if event.lead.provisional]:
        yield "Provisional", f"{', '.join(map(_place_text, provisional))}, measured once so far"


def _newest_figures(drift: Drift) -> Iterator[Figure]:
    newest = drift.basis.newest
    for version in drift.versions:
        if version.version == newest and version.alpha.value is not None:
            yield SERIAL_SHARE, f"{share_estimate_text(version.alpha)} in {newest} (alpha)"
    for check in drift.checks:
        if check.version == newest:
            yield "Spot check", check_text(check, drift.series)


def _side_figures(drift: Drift) -> Iterator[Figure]:
    """The worsenings that are still there, and leave the status alone."""
    events = [event for event in events_of(drift.changes) if event.lead.worse and not event.lead.undone]
    on_branches = [_place_text(event) for event in events if event.lead.is_open and event.lead.branch]
    branch_ends = {version.version for version in drift.versions if version.branch}
    branch_ends -= {version.predecessor for version in drift.versions}
    on_branches += [
        f"{check.version} (a spot check)"
        for check in drift.checks
        if check.speed == SpeedVerdict.SLOWER
        and check.version in branch_ends
        and not check.repeats_a_regression(drift.changes)
    ]
    if on_branches:
        yield "On a branch", f"got worse in {', '.join(on_branches)}, which leaves the status alone"
    if accepted := [event for event in events if event.lead.accepted]:
        places = abridged([_place_text(event) for event in reversed(accepted)], _MOST_NAMED)
        reason = f": {accepted[0].lead.accepted}" if len(accepted) == 1 else ""
        yield "Accepted", f"got worse in {places}{reason}"
    told = sole_event(drift)
    if harmless := [_place_text(event) for event in reversed(events) if event.lead.harmless and event != told]:
        yield "Harmless", f"scales worse in {abridged(harmless, _MOST_NAMED)}, but is faster at every count"


def _detail_parts(drift: Drift) -> Iterator[Part]:
    yield from map(break_text, drift.breaks)
    events = events_of(drift.changes)
    for event in events:
        remarks = list(event_remarks(event))
        is_the_answer = len(events) == 1 and event == sole_event(drift)
        if not is_the_answer:
            yield f"{event_title(event)}:"
        yield Figures.of(event_figures(event, drift, details=True))
        if remarks:
            yield "\n".join(remarks)
    for check in drift.checks:
        yield check_text(check, drift.series)
    if drift.versions:
        yield version_table(drift)
        yield "Alpha is the serial share. Brackets hold 95% intervals."
    if drift.marks:
        yield "\n".join(map(mark_text, drift.marks))


def _next_step(drift: Drift, details: bool, among_others: bool) -> str:
    def command(name: str, *options: str) -> str:
        return f"Next: {command_text(name, drift.series, among_others, *options)}"

    if drift.muted is not None:
        return "" if details else command("drift", "--details")
    if regressions := regressions_of(drift.changes):
        event = largest_first(regressions)[0]
        lead = event.lead
        if lead.by_code and cause_of(event):
            return command("explain", "--version", lead.version, "--against", lead.since) + _to_commit(drift, lead)
        if lead.by_code and details:
            return command("compare", "--old", lead.since, "--new", lead.version) + _to_commit(drift, lead)
        if lead.by_code:
            return command("drift", "--details") + _to_commit(drift, lead)
    elif check := failed_check_of(drift):
        return f"Next: measure {check.version} at every count, with `scalewatch run`."
    return "" if details else command("drift", "--details")


def _to_commit(drift: Drift, change: Change) -> str:
    """A further line, for a change of scaling between versions whose commits are known."""
    commits = commits_around(change, drift)
    if not (drift.experiment_file and commits) or change.parameter == Parameter.SPEED:
        return ""
    return f"\n{bisect_step(drift.experiment_file, *commits)}"


def commits_around(change: Change, drift: Drift) -> tuple[str, str] | None:
    """The last good and the first bad release's, where they are known and differ."""
    commits = {version.version: version.commit for version in drift.versions}
    good, bad = commits.get(change.since), commits.get(change.version)
    return (good, bad) if good and bad and good != bad else None


def event_title(event: ChangeEvent) -> str:
    headline = event_headline(event)
    return headline if event.lead.kind == ChangeKind.STEP else f"{headline[0].upper()}{headline[1:]}"


def speed_title(drift: Drift) -> str:
    return f"1-{drift.series.noun} {drift.metric} ({drift.unit})"


def version_table(drift: Drift) -> TextTable:
    versions = drift.versions
    columns = {
        "version": [f"{version.version} (branch)" if version.branch else version.version for version in versions],
        "alpha": [_alpha_text(version) for version in versions],
    }
    if any(version.peak for version in versions):
        columns["beta"] = [estimate_text(version.beta, 2) if version.peak else NO_BETA for version in versions]
        columns["peak (workers)"] = [limit_text(version.peak) if version.peak else "" for version in versions]
    columns[speed_title(drift)] = [estimate_text(version.speed) for version in versions]
    scheduler_seconds = [version.scheduler_seconds_per_task for version in versions]
    if any(seconds.value for seconds in scheduler_seconds):
        columns["scheduler (ms per task)"] = [estimate_text(seconds.times(1000), 2) for seconds in scheduler_seconds]
    return TextTable.from_columns(columns)


def _alpha_text(version: VersionDrift) -> str:
    text = estimate_text(version.alpha)
    return f"{text}, Amdahl's" if version.law == "amdahl" else text


def check_text(check: SpotCheck, series: Series) -> str:
    written = figure if series.metric == "throughput" else duration
    measured = estimate_text(check.measured, written=written)
    forecast = estimate_text(check.forecast.estimate, written=written)
    return f"{check_headline(check)}: {measured} at N = {check.workers:g}, its only count. The forecast was {forecast}."


def break_text(series_break: SeriesBreak) -> str:
    changed = "; ".join(
        f"{name} {json.dumps(old, ensure_ascii=False)} became {json.dumps(new, ensure_ascii=False)}"
        for name, (old, new) in series_break.changed.items()
    )
    between = f"{series_break.previous_version} and {series_break.version}"
    return f"A break between {between}: {changed}. Nothing is compared across it."


def mark_text(mark: Mark) -> str:
    subject = f"Version {mark.version}" if mark.sweep is None else f"Sweep {mark.sweep} of {mark.version}"
    if mark.action in (MarkAction.MUTE, MarkAction.UNMUTE):
        subject = "The series"
    by_whom = f" by {mark.marked_by}" if mark.marked_by else ""
    return f"{subject} was {_ACTION_TEXTS[mark.action]} on {mark.marked_at:%Y-%m-%d}{by_whom}: {mark.reason}"
