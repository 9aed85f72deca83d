"""The `demo` command."""

import shlex
import shutil
import sys
from pathlib import Path

from scalewatch.cli import options

_ABOUT = """\
Measuring three releases of a small pipeline on 1 to 8 real Dask workers, for about two minutes.
Its tasks mostly wait, so a laptop can show 8 workers. The costs are for an hourly job like it."""


def demo(db: options.Db = None, as_json: options.Json = False) -> None:
    """Watch a bundled service get worse, and find out why."""
    from scalewatch.api.database import connect
    from scalewatch.api.demo import demo_in
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import note, print_json, print_report
    from scalewatch.domain.answers.demo import Story
    from scalewatch.reports.demo import story_report

    database = connect(db)
    note(_ABOUT)
    with showing_progress("the demo starts anew next time") as progress, demo_in(database, progress) as the_demo:
        found = the_demo.measure() if as_json else the_demo.story()
    if not isinstance(found, Story):
        print_json(found)
        return
    note("")
    print_report(story_report(found, shlex.join([*_program(), "dashboard", *(["--db", str(database)] if db else [])])))


def _program() -> list[str]:
    """How to call this very installation again."""
    called_as = Path(sys.argv[0])
    if called_as.name != "scalewatch":
        return [sys.executable, "-m", "scalewatch"]
    on_path = shutil.which("scalewatch")
    if on_path and called_as.samefile(on_path):
        return ["scalewatch"]
    return [str(called_as)]
