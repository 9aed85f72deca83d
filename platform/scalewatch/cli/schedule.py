"""The `schedule` and `status` commands."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from scalewatch.cli import options
from scalewatch.cli.exit_status import ExitStatus
from scalewatch.domain.errors import InputError
from scalewatch.log import logger_for, show_log

_log = logger_for(__name__)


def schedule(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of experiment files.")],
    once: Annotated[bool, Option("--once", help="Run what is due, and exit.")] = False,
    jobs: Annotated[int, Option(metavar="N", help="Sweeps side by side, each on its own cluster.")] = 1,
    dry_run: Annotated[bool, Option("--dry-run", help="Total the hours, cost and disk of the next 24 hours.")] = False,
    test_alert: Annotated[bool, Option("--test-alert", help="Send a test to each address, and exit.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Run a folder's experiments when they are due, and send alerts."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, print_results
    from scalewatch.domain.measured.scheduling import SlotStatus
    from scalewatch.reports.plans import night_report
    from scalewatch.reports.status import sent_tests_report

    if test_alert:
        if dry_run:
            raise InputError("Give --test-alert or --dry-run, not both.")
        sent = connect(db).send_test_alert(folder)
        print_results(sent, [sent_tests_report(sent)], as_json, "")
        raise Exit(0 if all(test.delivered for test in sent) else ExitStatus.FAILURE)
    if dry_run:
        night = connect(db).plan_schedule(folder)
        print_results(night, [night_report(night)], as_json, "")
        raise Exit(ExitStatus.BAD_INPUT if night.faults else 0)
    show_log(logging.INFO)
    try:
        outcomes = connect(db).schedule(folder, once=once, jobs=jobs)
    except (SystemExit, KeyboardInterrupt):
        _log.info("Stopped. The next start resumes what was running.")
        # To a service manager, being told to stop is no failure.
        if once:
            raise
        return
    if as_json:
        print_json(outcomes)
    elif not outcomes:
        _log.info("Nothing was due.")
    all_went_well = all(outcome.status in (SlotStatus.COMPLETE, SlotStatus.SKIPPED) for outcome in outcomes)
    raise Exit(0 if all_went_well else ExitStatus.FAILURE)


def status(db: options.Db = None, as_json: options.Json = False) -> None:
    """Show the sweeps that run, failed, are overdue or are next. Exits with 1 on trouble."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.status import status_report

    standings = connect(db).status()
    print_results(standings, [status_report(standings)], as_json, "No experiment has been run or scheduled.")
    raise Exit(ExitStatus.VERDICT if any(standing.trouble for standing in standings) else 0)
