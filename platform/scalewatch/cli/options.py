"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Db = Annotated[
    str | None,
    Option(
        "--db",
        metavar="URL",
        help="A SQLite file or a PostgreSQL URL. Default: SCALEWATCH_DB, else scalewatch.db.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Markdown = Annotated[bool, Option("--markdown", help="Print Markdown, to paste into a comment or a ticket.")]
Details = Annotated[bool, Option("--details", help="Print everything, and not only the answer.")]
Service = Annotated[str | None, Argument(help="Default: all services.")]
Experiment = Annotated[str | None, Option(metavar="NAME", help="Only this experiment.")]
Environment = Annotated[str | None, Option(metavar="LABEL", help="Only this environment.")]
Series = Annotated[str | None, Option(metavar="ID", help="Only this series.")]
Since = Annotated[
    str | None, Option(metavar="DATE", help="Only versions released, or else last measured, from this date on.")
]
Released = Annotated[str | None, Option(metavar="DATE", help="The version's release date, such as 2026-03-31.")]
Plot = Annotated[Path | None, Option(metavar="FILE", help="Also draw it, as a .png, .svg or .html file.")]
At = Annotated[list[float] | None, Option(metavar="N", help="Forecast at this worker count. May be repeated.")]
Candidate = Annotated[bool, Option("--candidate", help="Keep the version out of the release order.")]
Points = Annotated[bool, Option("--points", help="Add each version's speedup, efficiency and Karp-Flatt by count.")]
Repeats = Annotated[int | None, Option(metavar="R", help="Timed rounds in place of the file's.")]
OneVersion = Annotated[str | None, Option(metavar="V", help="Default: the newest release of each series.")]

NO_RELEASE = (
    "No release has been measured yet. "
    "Measure one with `scalewatch run`, or give --version a candidate that `scalewatch list SERVICE` shows."
)
