"""The `run` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from scalewatch.cli import options
from scalewatch.domain.errors import InputError, RunError


def run(
    file: Annotated[Path, Argument(help="The experiment's TOML file.")],
    version: Annotated[
        list[str] | None, Option(metavar="V", help="The label to store. Repeat it to interleave versions.")
    ] = None,
    ref: Annotated[
        list[str] | None,
        Option("--ref", metavar="REF", help="Measure the code at this git ref. Repeat it to interleave."),
    ] = None,
    released: options.Released = None,
    candidate: options.Candidate = False,
    workers: Annotated[str | None, Option(metavar="1,2,4", help="Worker counts in place of the file's.")] = None,
    size: Annotated[
        list[float] | None, Option(metavar="S", help="A size in place of the file's. May be repeated.")
    ] = None,
    repeats: options.Repeats = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the experiment and estimate its time and cost.")] = False,
    resume: Annotated[bool, Option("--resume", help="Finish an interrupted sweep, if there is one.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Sweep an experiment, store its trials and fit them."""
    from scalewatch.api.database import connect
    from scalewatch.cli.fit_tables import print_fits
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.config.units import parse_moment
    from scalewatch.reports.plans import plan_lines

    counts = None if workers is None else _worker_counts(workers)
    database = connect(db)
    if dry_run:
        if released is not None:
            # A plan has no use for the date, but a dry run must refuse a bad one.
            parse_moment(released, "--released")
        plans = database.plan(
            file, version=version or (), ref=ref or (), workers=counts, size=size or (), repeats=repeats
        )
        if as_json:
            print_json(plans)
        else:
            lines = [line for plan in plans for line in plan_lines(plan)]
            say("\n".join([*lines, "Nothing was run or stored."]))
        return
    show = print_json if as_json else print_fits
    try:
        with showing_progress() as progress:
            fits = database.run(
                file,
                version=version or (),
                ref=ref or (),
                released=released,
                candidate=candidate,
                workers=counts,
                size=size or (),
                repeats=repeats,
                resume=resume,
                progress=progress,
            )
    except RunError as error:
        show(error.fits)
        raise
    show(fits)


def _worker_counts(text: str) -> list[int]:
    try:
        return [int(count) for count in text.replace(",", " ").split()]
    except ValueError:
        raise InputError(f"--workers must be whole numbers such as 1,2,4, not {text[:40]!r}.") from None
