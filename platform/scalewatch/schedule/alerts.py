"""What is worth an alert, and its words."""

from collections.abc import Collection, Iterator
from datetime import datetime
from urllib.parse import urlencode

from scalewatch.domain.answers.drift import Change, ChangeKind, Drift, DriftStatus, Parameter, SpeedVerdict
from scalewatch.domain.measured.scheduling import Alert, AlertKind, ScheduledFile
from scalewatch.reports.drift import change_text, check_text

# A longer cause loses its middle: its start says where it failed, and its end why.
_LONGEST_CAUSE = 1500
_CAUSE_START = 300
# A subject is a key of an index, so it holds only the end of a long path.
_LONGEST_PATH_IN_SUBJECT = 300
# A spot check that finds a version slower is believed once the version has been measured again.
_SWEEPS_TO_CONFIRM = 2


def unconfirmed(drift: Drift) -> bool:
    """Whether the newest version should be measured again before anyone is told."""
    if any(change.is_open and change.provisional for change in drift.changes):
        return True
    newest = drift.versions[-1]
    looks_slower = any(check.speed == SpeedVerdict.SLOWER and check.version == newest.version for check in drift.checks)
    return looks_slower and len(newest.sweeps) < _SWEEPS_TO_CONFIRM


def drift_alerts(drift: Drift, told: Collection[str], dashboard: str) -> Iterator[Alert]:
    """`told` are the subjects of the series' earlier alerts."""
    name = f"{drift.service} / {drift.experiment}"
    warnings = "".join(f"\nWarning: {warning.message}" for warning in drift.warnings)
    footer = f"{warnings}\n{_link(dashboard, 'drift', service=drift.service, series=drift.series.id)}"

    for change in drift.changes:
        if change.is_open and not change.provisional and not _was_told(drift, change, told):
            how = "slower" if change.parameter == Parameter.SPEED else "worse at scaling"
            yield Alert(
                subject=_drift_subject(drift, change.parameter, change.version),
                title=f"{name} got {how} in {change.version}",
                body=change_text(change, drift) + footer,
            )

    if drift.status != DriftStatus.WORSE or unconfirmed(drift):
        return
    newest = drift.versions[-1]
    for check in drift.checks:
        if check.speed == SpeedVerdict.SLOWER and check.version == newest.version:
            yield Alert(
                subject=_drift_subject(drift, "check", check.version),
                title=f"{name} got slower in {check.version}",
                body=check_text(check, drift.metric == "time") + footer,
            )


def drift_subject_prefix(drift: Drift) -> str:
    """What the subjects of all the series' alerts start with."""
    return f"{AlertKind.DRIFT} {drift.series.id}"


def failure_alert(scheduled_file: ScheduledFile, error: str, last_good_slot: int, dashboard: str) -> Alert:
    """One for a whole run of failures."""
    return Alert(
        subject=f"{AlertKind.FAILED} {last_good_slot} {scheduled_file.title}",
        title=f"{scheduled_file.title} failed",
        body=f"{_shortened(error)}\n{_link(dashboard, 'runs')}",
    )


def overdue_alert(scheduled_file: ScheduledFile, due: datetime, dashboard: str) -> Alert:
    text = f"It has been due since {due:%Y-%m-%d %H:%M} UTC. No scheduler ran, or other sweeps kept it waiting."
    return Alert(
        subject=f"{AlertKind.OVERDUE} {due.timestamp():.0f} {scheduled_file.title}",
        title=f"{scheduled_file.title} is overdue",
        body=f"{text}\n{_link(dashboard, 'runs')}",
    )


def invalid_alert(scheduled_file: ScheduledFile, since: datetime, dashboard: str) -> Alert:
    return Alert(
        subject=f"{AlertKind.INVALID} {since.timestamp():.0f} {scheduled_file.file[-_LONGEST_PATH_IN_SUBJECT:]}",
        title="An experiment file has a fault",
        body=f"{_shortened(scheduled_file.fault or '')}\n{_link(dashboard, 'runs')}",
    )


def _drift_subject(drift: Drift, what: str, version: str) -> str:
    return f"{drift_subject_prefix(drift)} {what} {version}".rstrip()


def _was_told(drift: Drift, change: Change, told: Collection[str]) -> bool:
    labels = [change.version, *_earlier_placings(drift, change)]
    return any(_drift_subject(drift, change.parameter, label) in told for label in labels)


def _earlier_placings(drift: Drift, change: Change) -> list[str]:
    """The other versions at which the same change may have been placed before.

    More data can move a change by a version, and a creep's end moves on, but neither is news.
    """
    labels = [version.version for version in drift.versions]
    place = labels.index(change.version)
    if change.kind == ChangeKind.CREEP and change.since in labels:
        return labels[labels.index(change.since) + 1 : place]
    neighbours = labels[max(place - 1, 0) : place + 2]
    with_a_change = {other.version for other in drift.changes}
    return [label for label in neighbours if label not in with_a_change]


def _link(dashboard: str, page: str, **query: str) -> str:
    address = f"{dashboard.rstrip('/')}/{page}"
    return f"{address}?{urlencode(query)}" if query else address


def _shortened(cause: str) -> str:
    if len(cause) <= _LONGEST_CAUSE:
        return cause
    end_length = _LONGEST_CAUSE - _CAUSE_START
    return f"{cause[:_CAUSE_START]}\n[...]\n{cause[-end_length:]}"
