"""Sweeps that run, failed, are overdue or are next."""

from datetime import UTC, datetime

from scalewatch.api.viewer import Viewer
from scalewatch.reports.status import status_table, status_warnings
from scalewatch.reports.web import pieces, runs
from scalewatch_dashboard import downloads
from scalewatch_dashboard.parts import command_text, show


def page(viewer: Viewer) -> None:
    statuses = viewer.status()
    downloads.offer_report(lambda: viewer.fleet_page(None), "services")
    if not statuses:
        commands = f"{command_text('run', 'EXPERIMENT.toml')}\n{command_text('schedule', 'FOLDER')}"
        show(pieces.verdict("No experiment has been run or scheduled."), pieces.command(commands))
        return
    show(
        runs.summary(statuses),
        runs.table(statuses, datetime.now(UTC)),
        pieces.aside("A trial is one timed run. The trials and times are those of each experiment's latest sweep."),
        runs.errors(statuses),
        pieces.warnings(status_warnings(statuses)),
    )
    downloads.offer_table(lambda: status_table(statuses), "runs")
