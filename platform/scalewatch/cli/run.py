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
    released: options.Released = None,
    candidate: options.Candidate = False,
    workers: Annotated[str | None, Option(metavar="1,2,4", help="Worker counts in place of the file's.")] = None,
    size: Annotated[
        list[float] | None, Option(metavar="S", help="A size in place of the file's. May be repeated.")
    ] = None,
    repeats: Annotated[int | None, Option(metavar="R", help="Timed rounds in place of the file's.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the experiment and print its plan.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Sweep an experiment, store its trials and fit them."""
    from scalewatch.api.database import connect
    from scalewatch.api.run import RunRequest, plan
    from scalewatch.cli.fit_tables import print_fits
    from scalewatch.cli.progress import showing_progress
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.words import counted, listed

    counts = None if workers is None else _counts(workers)
    database = connect(db)
    if dry_run:
        plans = plan(RunRequest(file, version or (), released, candidate, counts, size or (), repeats))
        if as_json:
            print_json(plans)
            return
        for one in plans:
            at_size = "" if one.size is None else f", size {one.size:,}"
            say(f"{one.service} / {one.experiment}, version {one.version}: {one.mode} scaling{at_size}")
            rounds = f"{counted(one.warmup, 'warm-up')}, then {counted(one.repeats, 'round')}"
            say(f"  {rounds} at N = {listed(one.workers, 50)}: {counted(one.trials, 'trial')}")
        say("The experiment is valid. Nothing was run or stored.")
        return
    show = print_json if as_json else print_fits
    try:
        with showing_progress() as progress:
            fits = database.run(
                file,
                version=version or (),
                released=released,
                candidate=candidate,
                workers=counts,
                size=size or (),
                repeats=repeats,
                progress=progress,
            )
    except RunError as error:
        show(error.fits)
        raise
    show(fits)


def _counts(text: str) -> list[int]:
    try:
        return [int(count) for count in text.replace(",", " ").split()]
    except ValueError:
        raise InputError(f"--workers must be whole numbers such as 1,2,4, not {text[:40]!r}.") from None
