"""What is worth an alert, and its words."""

from collections.abc import Collection, Iterator
from datetime import datetime
from urllib.parse import urlencode

from scalewatch.domain.answers.drift import Change, ChangeKind, Drift, DriftStatus, SpeedVerdict
from scalewatch.domain.measured.scheduling import Alert, ScheduledFile
from scalewatch.reports.drift import change_text, check_text

_LONGEST_CAUSE = 1500


def unconfirmed(drift: Drift) -> bool:
    """Whether the newest version should be measured again before anyone is told."""
    newest = drift.versions[-1]
    checked = any(check.speed == SpeedVerdict.SLOWER and check.version == newest.version for check in drift.checks)
    return any(change.provisional for change in drift.changes if change.is_open) or (checked and len(newest.sweeps) < 2)


def drift_alerts(drift: Drift, told: Collection[str], dashboard: str) -> Iterator[Alert]:
    """`told` are the subjects of the series' earlier alerts."""
    link = _link(dashboard, "drift", service=drift.service, series=drift.series.id)
    notes = "".join(f"\nWarning: {warning.message}" for warning in drift.warnings)
    name, newest = f"{drift.service} / {drift.experiment}", drift.versions[-1]
    for change in drift.changes:
        subjects = [drift_subject(drift, change.parameter, label) for label in _places(drift, change)]
        if change.is_open and not change.provisional and not set(subjects) & set(told):
            title = f"{name} got {'slower' if change.parameter == 'speed' else 'worse at scaling'} in {change.version}"
            yield Alert(subjects[0], title, f"{change_text(change, drift)}{notes}\n{link}")
    for check in drift.checks:
        if check.speed == SpeedVerdict.SLOWER and check.version == newest.version and drift.status == DriftStatus.WORSE:
            body = f"{check_text(check, drift.metric == 'time')}{notes}\n{link}"
            if not unconfirmed(drift):
                yield Alert(drift_subject(drift, "check", check.version), f"{name} got slower in {check.version}", body)


def drift_subject(drift: Drift, what: str = "", version: str = "") -> str:
    """With neither, what all the series' subjects start with."""
    return f"drift {drift.series.id} {what} {version}".rstrip()


def failure_alert(entry: ScheduledFile, error: str, last_good_slot: int, dashboard: str) -> Alert:
    """One for a whole run of failures."""
    name = f"{entry.service} / {entry.experiment}"
    return Alert(f"failed {last_good_slot} {name}", f"{name} failed", f"{_cut(error)}\n{_link(dashboard, 'runs')}")


def overdue_alert(entry: ScheduledFile, due: datetime, dashboard: str) -> Alert:
    name = f"{entry.service} / {entry.experiment}"
    body = f"It has been due since {due:%Y-%m-%d %H:%M} UTC. No scheduler ran, or other sweeps kept it waiting."
    return Alert(f"overdue {due.timestamp():.0f} {name}", f"{name} is overdue", f"{body}\n{_link(dashboard, 'runs')}")


def invalid_alert(entry: ScheduledFile, since: datetime, dashboard: str) -> Alert:
    body = f"{_cut(entry.fault or '')}\n{_link(dashboard, 'runs')}"
    return Alert(f"invalid {since.timestamp():.0f} {entry.file[-300:]}", "An experiment file has a fault", body)


def _places(drift: Drift, change: Change) -> list[str]:
    """More data can move a change by a version, and a creep's end moves on, but neither is news."""
    labels = [one.version for one in drift.versions]
    if change.kind != ChangeKind.CREEP or change.since not in labels:
        last = labels.index(change.version)
        moved = [
            label for label in labels[max(last - 1, 0) : last + 2] if all(c.version != label for c in drift.changes)
        ]
        return [change.version, *moved]
    return [change.version, *labels[labels.index(change.since) + 1 : labels.index(change.version)]]


def _link(dashboard: str, page: str, **query: str) -> str:
    return f"{dashboard.rstrip('/')}/{page}" + (f"?{urlencode(query)}" if query else "")


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_CAUSE else f"{text[:300]}\n[...]\n{text[300 - _LONGEST_CAUSE :]}"
