"""The `demo` command."""

import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from scalewatch.cli import options

_ABOUT = """\
Measuring three releases of a small pipeline on 1 to 8 real Dask workers. It takes about two minutes.
So that a laptop can show 8 workers, its tasks mostly wait, as calls to other services do.
Release 1.1.0 makes each call a little quicker, and 1.2.0 adds a step that runs alone.
The times are measured. The costs are for an example job, which runs hourly on 8 workers."""


def demo(db: options.Db = None, as_json: options.Json = False) -> None:
    """Watch a bundled service get worse, and find out why."""
    from scalewatch.api.bundled import DEMO_VERSIONS, bundled
    from scalewatch.api.database import connect
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import note, print_json, print_report, say
    from scalewatch.reports.drift import drift_report
    from scalewatch.reports.fits import share_table
    from scalewatch.reports.report import Report

    database = connect(db)
    note(_ABOUT)
    with showing_progress() as progress:
        fits = database.run(bundled("pipeline"), version=DEMO_VERSIONS, progress=progress)
    if as_json:
        print_json(fits)
        return
    say()
    print_report(Report("The three releases", "", [share_table(fits, ceilings=True)]))
    series = fits[0].series
    # The demo has a next step of its own.
    print_report(replace(drift_report(database.drift(series.service, series=series.id)[0]), next_step=""))
    dashboard_command = [*_program(), "dashboard"]
    if db:
        dashboard_command += ["--db", str(database)]
    say("The serial share is the part of the work that more workers do not speed up. To see the curves, run:")
    say(f"  {shlex.join(dashboard_command)}", "bold")


def _program() -> list[str]:
    """How to call this very installation again."""
    called_as = Path(sys.argv[0])
    if called_as.name != "scalewatch":
        return [sys.executable, "-m", "scalewatch"]
    on_path = shutil.which("scalewatch")
    if on_path and called_as.samefile(on_path):
        return ["scalewatch"]
    return [str(called_as)]
