"""Alerts wait here until they are delivered, and stay, so that none is raised twice."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta

from sqlmodel import col, select

from scalewatch.domain.measured.scheduling import Alert, ScheduledFile
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling.leases import LEASE_SECONDS, now
from scalewatch.store.scheduling.slots import Name
from scalewatch.store.tables import AlertRow

_GIVEN_UP_AFTER = timedelta(days=7)
_LONGEST_PAUSE_SECONDS = 3600


def add_alert(transaction: Transaction, entry: ScheduledFile, alert: Alert, routes: Iterable[str]) -> None:
    """A route stands for an address, which is never stored."""
    have = set(transaction.exec(select(AlertRow.route).where(AlertRow.subject == alert.subject)))
    for route in set(routes) - have:
        moment, fields = now(transaction), {"service": entry.service, "experiment": entry.name[1], **vars(alert)}
        transaction.add(AlertRow(route=route, raised_at=moment, next_at=moment, **fields))
    transaction.flush()


def reroute(transaction: Transaction, current: Sequence[tuple[ScheduledFile, Collection[str]]]) -> None:
    """An alert that waits for an address which is no longer its experiment's goes to those that are."""
    by_name = {entry.name: (entry, routes) for entry, routes in current}
    for row in _waiting(transaction, now(transaction)):
        entry, routes = by_name.get((row.service, row.experiment or ""), (None, ()))
        if entry and row.route not in routes:
            transaction.delete(row)
            # A fault in a file is raised anew for as long as it lasts.
            if not row.subject.startswith("invalid"):
                add_alert(transaction, entry, Alert(row.subject, row.title, row.body), routes)


def subjects(transaction: Transaction, start: str) -> set[str]:
    return set(transaction.exec(select(AlertRow.subject).where(col(AlertRow.subject).startswith(start))))


def take_alert(transaction: Transaction, routes: Collection[str]) -> AlertRow | None:
    """The next that is due. Nobody else gets it until its sender must be taken for dead."""
    moment = now(transaction)
    row = next((row for row in _waiting(transaction, moment) if row.route in routes and row.next_at <= moment), None)
    if row:
        row.attempts, row.next_at = row.attempts + 1, moment + timedelta(seconds=LEASE_SECONDS)
    return row


def settle_alert(transaction: Transaction, id: int, delivered: bool) -> None:
    row, moment = transaction.get_one(AlertRow, id), now(transaction)
    row.sent_at = moment if delivered else None
    row.next_at = moment + timedelta(seconds=min(2 ** (row.attempts - 1), _LONGEST_PAUSE_SECONDS))


def seconds_to_next_alert(transaction: Transaction, routes: Collection[str]) -> float | None:
    moment = now(transaction)
    waits = [(row.next_at - moment).total_seconds() for row in _waiting(transaction, moment) if row.route in routes]
    return min(waits, default=None)


def undelivered(transaction: Transaction) -> Counter[Name]:
    """Those for which a second try has failed too."""
    return Counter((row.service, row.experiment) for row in _waiting(transaction, now(transaction)) if row.attempts > 2)


def _waiting(transaction: Transaction, moment: datetime) -> list[AlertRow]:
    found = select(AlertRow).where(col(AlertRow.sent_at).is_(None), AlertRow.raised_at > moment - _GIVEN_UP_AFTER)
    return list(transaction.exec(found.order_by(col(AlertRow.id))))
