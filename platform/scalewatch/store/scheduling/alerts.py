"""Alerts wait here until they are delivered, and stay, so that none is raised twice."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from sqlmodel import col, select

from scalewatch.domain.measured.scheduling import Alert, AlertKind, ScheduledFile
from scalewatch.log import logger_for
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling.leases import LEASE_SECONDS, now
from scalewatch.store.scheduling.slots import ExperimentName
from scalewatch.store.tables import AlertRow

_log = logger_for(__name__)

# An alert that is older is no longer tried, nor counted as trouble.
_GIVEN_UP_AFTER = timedelta(days=7)
# The pause between attempts doubles from a second, up to this.
_LONGEST_PAUSE_SECONDS = 3600
# An attempt is counted as it begins, so at this count two have failed: more than a passing fault.
_ATTEMPTS_OF_TROUBLE = 3
# A release's alert waits at most this long for the night's other sweeps.
_LONGEST_HOLD = timedelta(hours=4)


@dataclass(frozen=True)
class Delivery:
    """One attempt to send an alert to one address."""

    id: int
    route: str
    """A digest of the address."""
    service: str | None
    experiment: str | None
    alert: Alert


def add_alert(transaction: Transaction, scheduled_file: ScheduledFile, alert: Alert, routes: Iterable[str]) -> None:
    """For those of the routes that have not had it. A route stands for an address, which is never stored."""
    told_routes = transaction.exec(select(AlertRow.route).where(AlertRow.subject == alert.subject))
    new_routes = set(routes) - set(told_routes)
    if not new_routes:
        return
    _log.info("Raising an alert: %s", alert.title)
    service, experiment = scheduled_file.name
    moment = now(transaction)
    transaction.add_all(
        AlertRow(route=route, service=service, experiment=experiment, raised_at=moment, next_at=moment, **vars(alert))
        for route in new_routes
    )
    transaction.flush()


def reroute(transaction: Transaction, current: Sequence[tuple[ScheduledFile, Collection[str]]]) -> None:
    """An alert that waits for an address which is no longer its experiment's goes to those that are."""
    by_name = {scheduled_file.name: (scheduled_file, routes) for scheduled_file, routes in current}
    for row in _waiting(transaction, now(transaction)):
        name = (row.service, row.experiment or "")
        if name not in by_name:
            continue
        scheduled_file, routes = by_name[name]
        if row.route in routes:
            continue
        transaction.delete(row)
        alert = _alert(row)
        # A fault in a file is raised anew for as long as it lasts.
        if alert.kind != AlertKind.INVALID:
            add_alert(transaction, scheduled_file, alert, routes)


def replace_held(transaction: Transaction, machine_alert: Alert) -> None:
    """The releases' alerts that wait in its environment are not sent. Their addresses get this one."""
    moment = now(transaction)
    for row in _waiting(transaction, moment):
        if _is_held(row, moment) and row.environment == machine_alert.environment:
            # It stays, so that it is not raised again.
            row.sent_at = moment
            add_alert(transaction, ScheduledFile("", row.service, row.experiment), machine_alert, [row.route])


def subjects(transaction: Transaction, prefix: str) -> set[str]:
    return set(transaction.exec(select(AlertRow.subject).where(col(AlertRow.subject).startswith(prefix))))


def take_alert(transaction: Transaction, routes: Collection[str], night_goes_on: bool = False) -> Delivery | None:
    """The next that is due. Nobody else gets it until its sender must be taken for dead."""
    moment = now(transaction)
    for row in _sendable(transaction, moment, routes, night_goes_on):
        if row.next_at <= moment:
            row.attempts += 1
            row.next_at = moment + timedelta(seconds=LEASE_SECONDS)
            return Delivery(row.id, row.route, row.service, row.experiment if row.service else None, _alert(row))
    return None


def settle_alert(transaction: Transaction, delivery_id: int, delivered: bool) -> None:
    row = transaction.get(AlertRow, delivery_id)
    if row is None:
        # Its service was deleted while it was being sent.
        return
    moment = now(transaction)
    row.sent_at = moment if delivered else None
    row.next_at = moment + timedelta(seconds=min(2 ** (row.attempts - 1), _LONGEST_PAUSE_SECONDS))


def seconds_to_next_alert(
    transaction: Transaction, routes: Collection[str], night_goes_on: bool = False
) -> float | None:
    moment = now(transaction)
    waits = [(row.next_at - moment).total_seconds() for row in _sendable(transaction, moment, routes, night_goes_on)]
    return min(waits, default=None)


def undelivered(transaction: Transaction) -> Counter[ExperimentName]:
    """Those for which a second try has failed too."""
    waiting = _waiting(transaction, now(transaction))
    return Counter((row.service, row.experiment) for row in waiting if row.attempts >= _ATTEMPTS_OF_TROUBLE)


def _alert(row: AlertRow) -> Alert:
    return Alert(**{field.name: getattr(row, field.name) for field in fields(Alert)})


def _is_held(row: AlertRow, moment: datetime) -> bool:
    """Whether it blames a release for what may yet turn out to be the machine's."""
    is_unsettled = _alert(row).kind == AlertKind.DRIFT and row.environment is not None
    return is_unsettled and not row.attempts and moment - row.raised_at < _LONGEST_HOLD


def _sendable(
    transaction: Transaction, moment: datetime, routes: Collection[str], night_goes_on: bool
) -> list[AlertRow]:
    waiting = _waiting(transaction, moment)
    return [row for row in waiting if row.route in routes and not (night_goes_on and _is_held(row, moment))]


def _waiting(transaction: Transaction, moment: datetime) -> list[AlertRow]:
    query = select(AlertRow).where(col(AlertRow.sent_at).is_(None), AlertRow.raised_at > moment - _GIVEN_UP_AFTER)
    return list(transaction.exec(query.order_by(col(AlertRow.id))))
