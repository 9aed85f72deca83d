"""The format of a database, and migrating it to this release's."""

import threading

from sqlalchemy import Connection, inspect, text

from scalewatch.domain.errors import DatabaseError
from scalewatch.store.connection.address import Address
from scalewatch.store.tables import Row

# The migrations' revisions, oldest first. Listed here so that reading need not import Alembic.
FORMATS = (
    "scalewatch_0001",
    "scalewatch_0002",
    "scalewatch_0003",
    "scalewatch_0004",
    "scalewatch_0005",
    "scalewatch_0006",
)
FORMAT_TABLE = "alembic_version"
# Alembic keeps the running migration in module state.
_ONE_MIGRATION = threading.Lock()


def format_of(connection: Connection, address: Address) -> str | None:
    """None where scalewatch has stored nothing. A format that this release does not know is refused."""
    tables = set(inspect(connection).get_table_names())
    revision = None
    if FORMAT_TABLE in tables:
        revision = connection.scalar(text(f"SELECT version_num FROM {FORMAT_TABLE}"))
    if revision is None and (clashing := tables & Row.metadata.tables.keys()):
        raise DatabaseError(
            f"{address} has another program's tables ({', '.join(sorted(clashing))}) and was left untouched. "
            "Give scalewatch a database of its own."
        )
    if revision is not None and revision not in FORMATS:
        raise DatabaseError(
            f"{address} has the format {revision!r}, from a newer release of scalewatch or from another "
            "program, and was left untouched. Upgrade scalewatch, or name another database."
        )
    return revision


def migrate(connection: Connection, to: str = FORMATS[-1]) -> None:
    """Run within the caller's transaction, so that a failure leaves nothing half done."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "scalewatch_migrations:.")
    with _ONE_MIGRATION:
        command.upgrade(config, to)
