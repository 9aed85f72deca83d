"""SQLite databases that are made once in a process, and copied for each test."""

import tempfile
from functools import cache
from pathlib import Path

import scalewatch


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        scalewatch.connect(path).upgrade()
        return path.read_bytes()


def default_database(name="scalewatch.db"):
    """By default the one that commands use without --db. Copying an empty one is quicker than migrating."""
    path = Path(name)
    if not path.exists():
        path.write_bytes(_migrated())
    return scalewatch.connect(path)
