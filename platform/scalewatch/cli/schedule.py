"""The `schedule` and `status` commands."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from scalewatch.cli import options
from scalewatch.domain.measured.scheduling import SlotStatus


def schedule(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of experiment files.")],
    once: Annotated[bool, Option("--once", help="Run what is due, and exit.")] = False,
    jobs: Annotated[int, Option(metavar="N", help="Sweeps side by side, each on its own cluster.")] = 1,
    dry_run: Annotated[bool, Option("--dry-run", help="Total the hours, cost and disk of the next 24 hours.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Run a folder's experiments when they are due, and alert on what changed."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import note, print_json, print_results
    from scalewatch.reports.plans import night_report

    if dry_run:
        night = connect(db).plan_schedule(folder)
        print_results(night, [night_report(night)], as_json, "")
        raise Exit(2 if night.faults else 0)
    try:
        outcomes = connect(db).schedule(folder, once=once, jobs=jobs, note=note)
    except (SystemExit, KeyboardInterrupt):
        note("Stopped. The next start resumes what was running.")
        # To a service manager, being told to stop is no failure.
        if once:
            raise
        return
    if as_json:
        print_json(outcomes)
    elif not outcomes:
        note("Nothing was due.")
    raise Exit(3 if any(one.status not in (SlotStatus.COMPLETE, SlotStatus.SKIPPED) for one in outcomes) else 0)


def status(db: options.Db = None, as_json: options.Json = False) -> None:
    """Show the sweeps that run, failed, are overdue or are next. Exits with 1 on trouble."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.status import status_report

    found = connect(db).status()
    print_results(found, [status_report(found)], as_json, "No experiment has been run or scheduled.")
    raise Exit(1 if any(one.trouble for one in found) else 0)
