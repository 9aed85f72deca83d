"""Drafts the next migration from the difference between the tables and the migrations so far.

Usage: python tools/new_migration.py "What it changes."
"""

import sys

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from scalewatch.store.tables import Row

if __name__ == "__main__":
    with create_engine("sqlite://").begin() as connection:
        config = Config(attributes={"connection": connection, "metadata": Row.metadata})
        config.set_main_option("script_location", "scalewatch_migrations:.")
        command.upgrade(config, "head")
        number = len(list(ScriptDirectory.from_config(config).walk_revisions())) + 1
        command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"scalewatch_{number:04}")
