"""Leases, on the database's clock. Writers take turns, so a check and its write cannot be torn apart."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from sqlmodel import select

from scalewatch.domain.measured.scheduling import ProcessIdentity, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.log import logger_for
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling.interruption import Interruption
from scalewatch.store.table_objects import SLOT, SWEEP
from scalewatch.store.tables import LeaseRow

_log = logger_for(__name__)

# Longer than a database may be away, and than the largest trace keeps other writers waiting.
LEASE_SECONDS = 120

_SQLITE_UNIX_SECONDS = "SELECT (julianday('now') - 2440587.5) * 86400"
_POSTGRESQL_UNIX_SECONDS = "SELECT extract(epoch FROM clock_timestamp())"

IsDead = Callable[[ProcessIdentity], bool]


def now(transaction: Transaction) -> datetime:
    connection = transaction.connection()
    query = _SQLITE_UNIX_SECONDS if connection.dialect.name == "sqlite" else _POSTGRESQL_UNIX_SECONDS
    return datetime.fromtimestamp(float(connection.exec_driver_sql(query).scalar_one()), UTC)


def add_lease(transaction: Transaction, holder: ProcessIdentity, resource: str) -> str:
    row = LeaseRow(id=uuid.uuid4().hex, resource=resource, expires_at=_expiry(transaction), **vars(holder))
    transaction.add(row)
    transaction.flush()
    _log.debug("Taking the lease %s", row.id)
    return row.id


def renew(transaction: Transaction, lease: str) -> bool:
    """False once it has been taken away. One that has merely run out is still its holder's."""
    if row := transaction.get(LeaseRow, lease):
        row.expires_at = _expiry(transaction)
    return row is not None


def end_lease(transaction: Transaction, lease: str, cause: Interruption | None = None) -> None:
    """Whatever still runs under it was interrupted: on purpose, unless there is a `cause`."""
    _interrupt_sweeps(transaction, SWEEP.c.lease == lease, cause)
    running_slots = sa.update(SLOT).where(SLOT.c.lease == lease, SLOT.c.status == SlotStatus.RUNNING)
    transaction.connection().execute(running_slots.values(status=SlotStatus.INTERRUPTED, error=cause))
    if row := transaction.get(LeaseRow, lease):
        _log.debug("Ending the lease %s", lease)
        transaction.delete(row)
        transaction.flush()


def _interrupt_sweeps(transaction: Transaction, which: sa.ColumnElement[bool], cause: Interruption | None) -> None:
    running = sa.update(SWEEP).where(which, SWEEP.c.status == SweepStatus.RUNNING)
    transaction.connection().execute(running.values(status=SweepStatus.INTERRUPTED, error=cause))


def live_leases(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    rows = transaction.exec(select(LeaseRow).where(LeaseRow.expires_at > now(transaction)))
    return {row.id: row for row in rows if not is_dead(ProcessIdentity(row.system, row.pid, row.born))}


def reap(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    """End the leases of the dead and the silent, and give the others."""
    live = live_leases(transaction, is_dead)
    for lease in set(transaction.exec(select(LeaseRow.id))) - live.keys():
        _log.warning("The holder of the lease %s is dead or silent, so what it ran counts as interrupted", lease)
        end_lease(transaction, lease, Interruption.PROCESS_DIED)
    # The first format had no leases.
    _interrupt_sweeps(transaction, SWEEP.c.lease.is_(None), Interruption.PROCESS_DIED)
    return live


@contextmanager
def leases_paused(transaction: Transaction, is_dead: IsDead) -> Iterator[None]:
    """For a write that may outlast a lease, and in which no holder can renew its own."""
    live = reap(transaction, is_dead)
    yield
    for lease in live:
        renew(transaction, lease)


def _expiry(transaction: Transaction) -> datetime:
    return now(transaction) + timedelta(seconds=LEASE_SECONDS)
