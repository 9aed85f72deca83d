"""The `db` commands."""

from typing import Annotated

from typer import Option

from scalewatch.cli import options


def upgrade(db: options.Db = None, as_json: options.Json = False) -> None:
    """Create the database, or migrate it and rebuild its fits for this release."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.domain.words import counted

    database = connect(db)
    done = database.upgrade()
    if as_json:
        print_json(done)
    elif done.old_format is None:
        say(f"Created {database}.")
    else:
        say(f"{database} has the format {done.new_format}; {counted(done.fits_rebuilt, 'fit')} rebuilt.")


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

    narrowing = {"experiment": experiment, "environment": environment, "series": series}
    done = connect(db).prune(service, older_than=older_than, dry_run=dry_run, **narrowing)
    if as_json:
        print_json(done)
    else:
        verb = "Would drop" if dry_run else "Dropped"
        say(f"{verb} {counted(done.task_rows, 'task row')} of {counted(done.trials, 'trial')} older than {older_than}.")
