"""The `db` commands."""

from typing import Annotated

from typer import Argument, Option

from scalewatch.cli import options


def upgrade(db: options.Db = None, as_json: options.Json = False) -> None:
    """Create the database, or migrate it and rebuild its fits for this release."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.words import counted

    database = connect(db)
    upgraded = database.upgrade()
    if as_json:
        print_json(upgraded)
    elif upgraded.old_format is None:
        say(f"Created {database}.")
    else:
        say(f"{database} has the format {upgraded.new_format}; {counted(upgraded.fits_rebuilt, 'fit')} rebuilt.")


def prune(
    service: options.Service = None,
    older_than: Annotated[str, Option(metavar="TIME", help="The age of the sweeps to prune.")] = "90d",
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only count.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Drop old task rows. Trials, summaries and fits stay."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.words import counted

    pruned = connect(db).prune(
        service, older_than=older_than, dry_run=dry_run, experiment=experiment, environment=environment, series=series
    )
    if as_json:
        print_json(pruned)
    else:
        verb = "Would drop" if dry_run else "Dropped"
        rows, trials = counted(pruned.task_rows, "task row"), counted(pruned.trials, "trial")
        say(f"{verb} {rows} of {trials} older than {older_than}.")


def copy(
    url: Annotated[str, Argument(metavar="URL", help="A new SQLite file, or the URL of an empty PostgreSQL database.")],
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Copy everything to another database. This is also the backup."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.reports.inventory import copy_text

    copied = connect(db).copy(url)
    if as_json:
        print_json(copied)
    else:
        say(copy_text(copied))
