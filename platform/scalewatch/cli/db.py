"""The `db` commands."""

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
