"""A service's versions, and their stored order."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, fields
from datetime import datetime

import sqlalchemy as sa
from sqlmodel import col, select

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.versions import Version, in_release_order
from scalewatch.store.connection.bulk import insert_returning_ids
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.invalidation import forget_drift_of_service
from scalewatch.store.table_objects import SERVICE, SWEEP, VERSION
from scalewatch.store.tables import ServiceRow, VersionRow

# In the order of a `Version`'s fields.
_COLUMNS = ("label", "released_at", "candidate", "commit_hash", "grew_from")


@dataclass(kw_only=True)
class _Stored:
    """The columns of a `VersionRow` that may change. Making a model of each took a tenth of an import."""

    label: str
    candidate: bool
    appearance: int
    released_at: datetime | None = None
    position: int | None = None
    commit_hash: str | None = None
    grew_from: str | None = None


def add_versions(transaction: Transaction, service: ServiceRow, versions: Iterable[Version]) -> dict[str, int]:
    """Store those that are new, and give the ids of all the service's versions by label."""
    forget_drift_of_service(transaction, service.id)
    connection = transaction.connection()
    query = sa.select(VERSION).where(VERSION.c.service_id == service.id).order_by(VERSION.c.appearance)
    ids, before = {}, {}
    for row in connection.execute(query).mappings():
        ids[row["label"]] = row["id"]
        before[row["label"]] = _Stored(**{field.name: row[field.name] for field in fields(_Stored)})
    after = _with_versions(before.values(), versions)
    changed = [{**vars(row), "row": ids[row.label]} for row in after if row.label in ids and row != before[row.label]]
    if changed:
        connection.execute(sa.update(VERSION).where(VERSION.c.id == sa.bindparam("row")), changed)
    new = [{**vars(row), "service_id": service.id} for row in after if row.label not in ids]
    return ids | insert_returning_ids(transaction, VERSION, new, by="label")


def _with_versions(stored: Iterable[_Stored], versions: Iterable[Version]) -> list[_Stored]:
    """In order of appearance, on which the release order falls back."""
    rows = {row.label: copy(row) for row in stored}
    appearance = max((row.appearance for row in rows.values()), default=0)
    for version in versions:
        row = rows.get(version.label)
        if row is None:
            appearance += 1
            row = rows[version.label] = _Stored(label=version.label, candidate=version.candidate, appearance=appearance)
        elif row.candidate and not version.candidate:
            # A candidate that is measured as a release enters the history at its end.
            appearance += 1
            row.candidate, row.appearance = False, appearance
            row.commit_hash = row.grew_from = None
            rows[version.label] = rows.pop(version.label)
        row.released_at = version.released_at or row.released_at
        if version.commit and version.commit != row.commit_hash:
            row.commit_hash, row.grew_from = version.commit, None
        row.grew_from = version.grew_from or row.grew_from
    known = [Version(*(getattr(row, column) for column in _COLUMNS)) for row in rows.values()]
    for position, version in enumerate(in_release_order(known), 1):
        rows[version.label].position = position
    return list(rows.values())


def versions_of(transaction: Transaction, service: str) -> list[Version]:
    """In order of first appearance."""
    query = sa.select(*VERSION.c[_COLUMNS]).join(SERVICE).where(SERVICE.c.name == service)
    return [Version(*row) for row in transaction.connection().execute(query.order_by(VERSION.c.appearance))]


def counted_labels(transaction: Transaction, service: str) -> set[str]:
    """Of the versions that have a sweep which is not excluded."""
    query = sa.select(VERSION.c.label).select_from(VERSION.join(SERVICE).join(SWEEP))
    return set(transaction.connection().scalars(query.where(SERVICE.c.name == service, SWEEP.c.excluded.is_(None))))


def check_candidates(transaction: Transaction, service: str, versions: Iterable[Version]) -> None:
    """Refuse a candidate under a release's label."""
    labels = [version.label for version in versions if version.candidate]
    releases = select(VersionRow.label).join(ServiceRow).where(ServiceRow.name == service, ~col(VersionRow.candidate))
    if taken := transaction.exec(releases.where(col(VersionRow.label).in_(labels))).first():
        raise InputError(
            f"{taken!r} is already a release of {service}, and a candidate's trials would enter its "
            "history. Give the candidate its own label with --version."
        )
