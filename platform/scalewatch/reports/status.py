"""Where experiments stand, in words."""

from collections.abc import Sequence
from datetime import datetime

from scalewatch.domain.measured.scheduling import ExperimentState, ExperimentStatus, SentTest
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted
from scalewatch.reports.report import Part, Report, TextTable


def status_report(statuses: Sequence[ExperimentStatus]) -> Report:
    parts: list[Part] = [status_table(statuses)]
    for status in statuses:
        if status.error and status.muted is None:
            parts.append(f"{name_of(status)}: {status.error}" if status.service else status.error)
    return Report(trouble_text(statuses), "", parts, status_warnings(statuses))


def sent_tests_report(sent: Sequence[SentTest]) -> Report:
    addresses = "address" if len(sent) == 1 else "addresses"
    answer = f"The test reached {sum(test.delivered for test in sent)} of {len(sent)} {addresses}"
    failures = [f"{test.file}, address {test.address}: {test.error}" for test in sent if test.error]
    return Report("", "", [answer, *failures])


def trouble_text(statuses: Sequence[ExperimentStatus]) -> str:
    troubled = sum(status.trouble for status in statuses)
    return f"Trouble in {troubled} of {counted(len(statuses), 'experiment')}" if troubled else "No trouble"


def failed_and_overdue(statuses: Sequence[ExperimentStatus]) -> tuple[int, int]:
    """How many are in each kind of trouble. Whatever is not overdue counts as failed."""
    troubled = [status.state for status in statuses if status.trouble]
    overdue = troubled.count(ExperimentState.OVERDUE)
    return len(troubled) - overdue, overdue


def status_warnings(statuses: Sequence[ExperimentStatus]) -> list[tuple[str, CodedWarning]]:
    """Each after the name of its experiment."""
    return [(name_of(status), warning) for status in statuses for warning in status.warnings]


def status_table(statuses: Sequence[ExperimentStatus]) -> TextTable:
    columns = {
        "experiment": [name_of(status) for status in statuses],
        "state": [state_text(status) for status in statuses],
        "version": [status.version or "" for status in statuses],
        "latest sweep": [_sweep_text(status) for status in statuses],
        "last complete (UTC)": [moment_text(status.measured_at) for status in statuses],
        "next due (UTC)": [moment_text(status.next_due) for status in statuses],
    }
    return TextTable.from_columns(columns)


def name_of(status: ExperimentStatus) -> str:
    """Of a file that cannot be read, only its own name is known."""
    if status.service:
        return f"{status.service} / {status.experiment}"
    return status.file or ""


def moment_text(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""


def state_text(status: ExperimentStatus) -> str:
    if status.muted is not None:
        return f"{status.state}, muted"
    if status.undelivered_alerts:
        return f"{status.state}, {counted(status.undelivered_alerts, 'alert')} undelivered"
    return str(status.state)


def _sweep_text(status: ExperimentStatus) -> str:
    return "" if status.sweep is None else f"{status.sweep}: {progress_text(status)} trials"


def progress_text(status: ExperimentStatus) -> str:
    """Of the latest sweep's timed trials, such as `5 of 20`."""
    if status.sweep is None:
        return ""
    return f"{status.trials} of {status.planned_trials}" if status.planned_trials else f"{status.trials}"
