"""Commits of the repository that holds an experiment."""

from dataclasses import dataclass
from datetime import datetime

# Git's own default of 7 digits is ambiguous in large repositories, and a label must stay the same for good.
_SHORT_HASH_LENGTH = 10


@dataclass(frozen=True)
class Commit:
    hash: str
    date: datetime
    """When it was committed."""
    author: str
    subject: str
    """The first line of its message."""


@dataclass(frozen=True)
class MeasuredCommit:
    """The state of the repository that a sweep ran in."""

    hash: str
    date: datetime
    dirty: bool
    """Whether the files differed from the commit's."""


def short_hash(commit_hash: str) -> str:
    """Also the label of a commit that is measured as a candidate."""
    return commit_hash[:_SHORT_HASH_LENGTH]
