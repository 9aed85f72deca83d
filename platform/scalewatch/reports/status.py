"""Where experiments stand, in words."""

from collections.abc import Sequence
from datetime import datetime

from scalewatch.domain.measured.scheduling import ExperimentStatus
from scalewatch.domain.words import counted
from scalewatch.reports.report import Report, TextTable


def moment_text(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""


def name_of(one: ExperimentStatus) -> str:
    return f"{one.service} / {one.experiment}" if one.service else one.file or ""


def status_table(standings: Sequence[ExperimentStatus]) -> TextTable:
    rows = [
        [
            name_of(one),
            one.state + (f", {counted(one.undelivered_alerts, 'alert')} undelivered" if one.undelivered_alerts else ""),
            one.version or "",
            "" if one.sweep is None else f"{one.sweep}, with {counted(one.trials or 0, 'timed trial')}",
            moment_text(one.measured_at),
            moment_text(one.next_due),
        ]
        for one in standings
    ]
    return TextTable(["experiment", "state", "version", "latest sweep", "last complete (UTC)", "next due (UTC)"], rows)


def trouble_text(standings: Sequence[ExperimentStatus]) -> str:
    troubled = sum(one.trouble for one in standings)
    return f"Trouble in {troubled} of {counted(len(standings), 'experiment')}" if troubled else "No trouble"


def status_report(standings: Sequence[ExperimentStatus]) -> Report:
    errors = [f"{name_of(one)}: {one.error}" if one.service else one.error for one in standings if one.error]
    warnings = [(name_of(one), warning) for one in standings for warning in one.warnings]
    return Report(trouble_text(standings), "", [status_table(standings), *errors], warnings)
