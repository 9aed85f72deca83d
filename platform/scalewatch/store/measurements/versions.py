"""A service's versions, and their stored order."""

from collections.abc import Iterable
from typing import Any

from sqlmodel import col, select

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.versions import Version, in_release_order
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.drifts import forget_drift
from scalewatch.store.tables import ServiceRow, VersionRow


def add_versions(transaction: Transaction, service: ServiceRow, versions: Iterable[Version]) -> dict[str, int]:
    """Store those that are new, and give the ids of all the service's versions by label."""
    forget_drift(transaction, service.id)
    found = select(VersionRow).where(VersionRow.service_id == service.id).order_by(col(VersionRow.appearance))
    rows = {row.label: row for row in transaction.exec(found)}
    appearance = max((row.appearance for row in rows.values()), default=0)
    for version in versions:
        row = rows.get(version.label)
        # A candidate that is measured as a release enters the history now.
        if row is None or (row.candidate and not version.candidate):
            appearance += 1
            new: dict[str, Any] = {"candidate": version.candidate, "appearance": appearance}
            row = rows.pop(version.label, None)
            row = row.sqlmodel_update(new) if row else VersionRow(service_id=service.id, label=version.label, **new)
            rows[version.label] = row
            transaction.add(row)
        row.released_at = version.released_at or row.released_at
    known = [Version(row.label, row.released_at, row.candidate) for row in rows.values()]
    for position, version in enumerate(in_release_order(known), 1):
        rows[version.label].position = position
    transaction.flush()
    return {label: row.id for label, row in rows.items()}


def check_candidates(transaction: Transaction, service: str, versions: Iterable[Version]) -> None:
    """Refuse a candidate under a release's label."""
    labels = [version.label for version in versions if version.candidate]
    releases = select(VersionRow.label).join(ServiceRow).where(ServiceRow.name == service, ~col(VersionRow.candidate))
    if taken := transaction.exec(releases.where(col(VersionRow.label).in_(labels))).first():
        raise InputError(
            f"{taken!r} is already a release of {service}, and a candidate's trials would enter its "
            "history. Give the candidate its own label with --version."
        )
