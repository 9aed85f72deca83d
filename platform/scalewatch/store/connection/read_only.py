"""A SQLite file that this user cannot write, such as an archived copy."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scalewatch.domain.errors import DatabaseAwayError


def is_read_only(path: Path) -> bool:
    """Writing also needs the folder, for the log that SQLite keeps beside the file."""
    return path.exists() and not all(os.access(each, os.W_OK) for each in (path, path.resolve().parent))


def reading_options(path: Path) -> str:
    """For the file's URI. Only where a writer's shared memory lies beside it can SQLite's locks be taken."""
    if not _beside(path, "wal").exists():
        return "mode=ro&immutable=1"
    return "mode=ro" if _beside(path, "shm").exists() else "mode=ro&vfs=unix-none"


@contextmanager
def unchanged_meanwhile(path: Path | None) -> Iterator[None]:
    """Without locks, somebody who may write the file could change it halfway through a read."""
    if path is None or not is_read_only(path) or reading_options(path) == "mode=ro":
        yield
        return
    before = path.stat().st_mtime_ns
    yield
    if path.stat().st_mtime_ns != before:
        raise DatabaseAwayError(f"Somebody changed {path} while it was being read. Try again.")


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}-{suffix}")
