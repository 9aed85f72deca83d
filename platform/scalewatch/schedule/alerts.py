"""What is worth an alert, and its words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from scalewatch.domain.answers.drift import (
    Change,
    ChangeEvent,
    ChangeKind,
    Drift,
    Parameter,
    SpotCheck,
    VersionDrift,
    events_of,
)
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.scheduling import Alert, AlertKind, ScheduledFile
from scalewatch.domain.warning import WarningCode, group_warnings
from scalewatch.reports.events import event_figures, event_headline, event_remarks
from scalewatch.reports.figures import check_figures, check_headline
from scalewatch.reports.report import Figure, warning_text
from scalewatch.reports.screen import by_version
from scalewatch.schedule.machine_alerts import machine_alert
from scalewatch.schedule.recipient import Recipient

# What a stored subject names where it names no parameter.
_CHECK = "check"
_DOUBT = "doubt"

# A longer cause loses its middle: its start says where it failed, and its end why.
_LONGEST_CAUSE = 1500
_CAUSE_START = 300
# A subject is a key of an index, so it holds only the end of a long path.
_LONGEST_PATH_IN_SUBJECT = 300
# A spot check that finds a version slower is believed once the version has been measured again.
_SWEEPS_TO_CONFIRM = 2


def unconfirmed(drift: Drift) -> bool:
    """Whether the release that was just measured should be measured again before anyone is told."""
    latest = _last_measured(drift)
    if latest is None or drift.muted is not None:
        return False
    if any(change.is_open and change.provisional and change.version == latest.version for change in drift.changes):
        return True
    return _slow_check(drift, latest) is not None and len(latest.sweeps) < _SWEEPS_TO_CONFIRM


def untold_release_changes(drift: Drift, told: Collection[str]) -> list[Change]:
    """The regressions between two releases that a control could still put down to the machine, oldest first."""
    return [
        event.lead
        for event in events_of(drift.changes)
        if event.lead.is_open and event.lead.by_code and not (event.lead.is_controlled or _was_told(drift, event, told))
    ]


def drift_alerts(drift: Drift, told: Collection[str], recipient: Recipient) -> Iterator[Alert]:
    """One for each regression. `told` are the subjects of the earlier alerts of the series and of its environment."""
    if drift.muted is not None:
        return

    def alert(
        subject: str, version: str, headline: str, figures: Sequence[Figure] = (), remarks: Iterable[str] = ()
    ) -> Alert:
        warnings = group_warnings(by_version(drift.warnings))
        lines = [
            *(f"{label}: {text}" for label, text in figures),
            *remarks,
            *(f"Warning: {warning_text(warning, labels)}" for warning, labels in warnings),
        ]
        return recipient.alert(
            subject=subject,
            title=f"{drift.service} / {drift.experiment}: {headline}",
            lines=lines,
            link=recipient.link("drift", service=drift.service, series=drift.series.id),
            version=version,
        )

    confirmed = [event for event in events_of(drift.changes) if event.lead.is_open and not event.lead.provisional]
    for event in confirmed:
        lead = event.lead
        if lead.machine:
            yield machine_alert(drift, event, told, recipient)
        elif not _was_told(drift, event, told):
            figures = event_figures(event, drift, details=False)
            of_release = alert(
                _change_subject(drift, lead), lead.version, event_headline(event), figures, event_remarks(event)
            )
            is_unsettled = lead.kind == ChangeKind.STEP and not lead.is_controlled
            yield replace(of_release, environment=drift.series.environment) if is_unsettled else of_release

    latest = _last_measured(drift)
    # A regression's own alert carries the release's warnings.
    if latest is None or unconfirmed(drift) or any(event.lead.version == latest.version for event in confirmed):
        return
    if check := _slow_check(drift, latest):
        if _is_news(drift, latest, check, told):
            subject = _drift_subject(drift, _CHECK, latest.version)
            yield alert(subject, latest.version, check_headline(check), check_figures(check, drift.series))
    elif (doubt := _doubt_text(drift, latest)) and (
        subject := _drift_subject(drift, _DOUBT, latest.version)
    ) not in told:
        yield alert(subject, latest.version, f"{latest.version} {doubt}")


def drift_subject_prefix(drift: Drift) -> str:
    """What the subjects of all the series' alerts start with."""
    return f"{AlertKind.DRIFT} {drift.series.id}"


def failure_alert(scheduled_file: ScheduledFile, error: str, last_good_slot: int, recipient: Recipient) -> Alert:
    """One for a whole run of failures."""
    return recipient.alert(
        subject=f"{AlertKind.FAILED} {last_good_slot} {scheduled_file.title}",
        title=f"{scheduled_file.title} failed",
        lines=[_shortened(error)],
        link=recipient.link("runs"),
    )


def overdue_alert(scheduled_file: ScheduledFile, due: datetime, recipient: Recipient) -> Alert:
    return recipient.alert(
        subject=f"{AlertKind.OVERDUE} {due.timestamp():.0f} {scheduled_file.title}",
        title=f"{scheduled_file.title} is overdue",
        lines=[f"It has been due since {due:%Y-%m-%d %H:%M} UTC. No scheduler ran, or other sweeps kept it waiting."],
        link=recipient.link("runs"),
    )


def invalid_alert(scheduled_file: ScheduledFile, since: datetime, recipient: Recipient) -> Alert:
    return recipient.alert(
        subject=f"{AlertKind.INVALID} {since.timestamp():.0f} {scheduled_file.file[-_LONGEST_PATH_IN_SUBJECT:]}",
        title="An experiment file has a fault",
        lines=[_shortened(scheduled_file.fault or "")],
        link=recipient.link("runs"),
    )


def alert_for_a_test(recipient: Recipient) -> Alert:
    return recipient.alert(
        subject=AlertKind.TEST,
        title="A test of scalewatch's alerts",
        lines=["Nothing is wrong. This is how an alert will arrive here."],
        link=recipient.link("runs"),
    )


def _drift_subject(drift: Drift, what: str, version: str) -> str:
    return f"{drift_subject_prefix(drift)} {what} {version}".rstrip()


def _last_measured(drift: Drift) -> VersionDrift | None:
    """It may lie on a branch. Of those measured together, the last in order."""
    return max(
        reversed(drift.versions),
        key=lambda version: version.measured_at.timestamp() if version.measured_at else 0,
        default=None,
    )


def _slow_check(drift: Drift, version: VersionDrift) -> SpotCheck | None:
    slow = (check for check in drift.checks if check.speed == SpeedVerdict.SLOWER)
    return next((check for check in slow if check.version == version.version), None)


def _is_news(drift: Drift, version: VersionDrift, check: SpotCheck, told: Collection[str]) -> bool:
    """Whether it stands, and no alert has told of it, or of the unbroken run of slow checks that led up to it."""
    if check.repeats_a_regression(drift.changes) or not (version.branch or drift.basis.failed_check):
        return False
    by_label = {other.version: other for other in drift.versions}
    earlier: VersionDrift | None = version
    while earlier and (slow := _slow_check(drift, earlier)) and slow.against == check.against:
        if _drift_subject(drift, _CHECK, earlier.version) in told:
            return False
        earlier = by_label.get(earlier.predecessor or "")
    return True


def _doubt_text(drift: Drift, version: VersionDrift) -> str | None:
    """What the main line's newest release lost. A sweep that failed as a whole has the alert of a failure."""
    if not drift.basis.is_in_doubt or version.version != drift.basis.newest:
        return None
    codes = {warning.code for warning in drift.warnings}
    counts_before = {
        count for other in drift.versions if other.version == version.predecessor for count in other.workers
    }
    if WarningCode.TRIALS_FAILED in codes and counts_before - set(version.workers):
        return f"fails at a worker count that {version.predecessor} could run"
    if WarningCode.SLOW_RUNS in codes:
        return f"has more slow runs than {version.predecessor}"
    return None


def _change_subject(drift: Drift, change: Change) -> str:
    """A version's second worsening in the same parameter, between its own sweeps, is numbered."""
    subject = _drift_subject(drift, change.parameter, change.version)
    earlier = sum(
        other.worse and (other.parameter, other.version) == (change.parameter, change.version)
        for other in drift.changes[: drift.changes.index(change)]
        if other.kind != ChangeKind.SPIKE
    )
    return f"{subject} #{earlier + 1}" if earlier and not change.by_code else subject


def _was_told(drift: Drift, event: ChangeEvent, told: Collection[str]) -> bool:
    """Under any of its parameters, at any version where it may have been placed, or as a failed spot check."""
    if any(_change_subject(drift, part) in told for part in event.parts if part.worse):
        return True
    lead = event.lead
    # More data can also move a change to another parameter. A subject that fits another change is that one's.
    of_others = {
        _drift_subject(drift, other.parameter, other.version)
        for other in drift.changes
        if other.worse and other not in event.parts and other.kind != ChangeKind.SPIKE
    }
    names = [*Parameter, _CHECK] if lead.by_code else list(Parameter)
    labels = [lead.version, *_earlier_placings(drift, lead)]
    subjects = {_drift_subject(drift, name, label) for name in names for label in labels}
    return any(subject in told for subject in subjects - of_others)


def _earlier_placings(drift: Drift, change: Change) -> list[str]:
    """The other versions at which the same change may have been placed before.

    More data can move a change by a version, and a creep's end moves on, but neither is news.
    """
    predecessor_of = {version.version: version.predecessor for version in drift.versions}
    if change.kind == ChangeKind.CREEP:
        labels = []
        label = change.version
        while label != change.since and (predecessor := predecessor_of.get(label)):
            labels.append(label)
            label = predecessor
        return labels
    successors = [
        version.version
        for version in drift.versions
        if version.predecessor == change.version and version.branch == change.branch
    ]
    with_a_change = {other.version for other in drift.changes}
    neighbours = [predecessor_of.get(change.version), *successors]
    return [label for label in neighbours if label and label not in with_a_change]


def _shortened(cause: str) -> str:
    if len(cause) <= _LONGEST_CAUSE:
        return cause
    end_length = _LONGEST_CAUSE - _CAUSE_START
    return f"{cause[:_CAUSE_START]}\n[...]\n{cause[-end_length:]}"
