"""The stored version that a user means by a git ref."""

import re
from pathlib import Path

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.commits import short_hash
from scalewatch.runner.git.repository import Repository
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.versions import versions_of

_HASH = re.compile(r"[0-9a-f]{7,}")


def stored_label(transaction: Transaction, service: str | None, name: str | None) -> str | None:
    """A label stays as it is. So does any name that leads to no measured commit, to be refused by whoever uses it."""
    if name is None:
        return None
    services = service_names(transaction, Selection(service))
    versions = [version for each in services for version in versions_of(transaction, each)]
    commits = {version.label: version.commit for version in versions if version.commit}
    if not commits or any(version.label == name for version in versions):
        return name
    wanted = name if _HASH.fullmatch(name) else _commit_of(name)
    labels = [label for label, commit in commits.items() if wanted and commit.startswith(wanted)]
    if len({commits[label] for label in labels}) != 1:
        return name
    # Of several at one commit, `run --ref` would have given this name the one that is labelled with its hash.
    return next((label for label in labels if label == short_hash(commits[label])), labels[-1])


def _commit_of(ref: str) -> str | None:
    """In the repository that the command is given in."""
    repository = Repository.holding_if_any(Path())
    commit = repository and repository.commit_if_any(ref)
    return commit.hash if commit else None
