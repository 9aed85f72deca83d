"""Leases, on the database's clock. Writers take turns, so a check and its write cannot be torn apart."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from sqlmodel import select

from scalewatch.domain.measured.scheduling import ProcessIdentity
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import SLOT, SWEEP
from scalewatch.store.tables import LeaseRow

# Longer than a database may be away, and than the largest trace keeps other writers waiting.
LEASE_SECONDS = 120
DIED = "Its process ended without finishing it."

IsDead = Callable[[ProcessIdentity], bool]


def now(transaction: Transaction) -> datetime:
    connection = transaction.connection()
    if connection.dialect.name == "sqlite":
        seconds = "(julianday('now') - 2440587.5) * 86400"
    else:
        seconds = "extract(epoch FROM clock_timestamp())"
    return datetime.fromtimestamp(float(connection.exec_driver_sql(f"SELECT {seconds}").scalar_one()), UTC)


def add_lease(transaction: Transaction, holder: ProcessIdentity, resource: str) -> str:
    row = LeaseRow(id=uuid.uuid4().hex, resource=resource, expires_at=_expiry(transaction), **vars(holder))
    transaction.add(row)
    transaction.flush()
    return row.id


def renew(transaction: Transaction, lease: str) -> bool:
    """False once it has been taken away. One that has merely run out is still its holder's."""
    if row := transaction.get(LeaseRow, lease):
        row.expires_at = _expiry(transaction)
    return row is not None


def end_lease(transaction: Transaction, lease: str, error: str | None = None) -> None:
    """Whatever still runs under it was interrupted."""
    for table in (SWEEP, SLOT):
        running = (table.c.lease == lease) & (table.c.status == SweepStatus.RUNNING)
        transaction.connection().execute(
            sa.update(table).where(running).values(status=SweepStatus.INTERRUPTED, error=error)
        )
    if row := transaction.get(LeaseRow, lease):
        transaction.delete(row)
        transaction.flush()


def live_leases(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    rows = transaction.exec(select(LeaseRow).where(LeaseRow.expires_at > now(transaction)))
    return {row.id: row for row in rows if not is_dead(ProcessIdentity(row.system, row.pid, row.born))}


def reap(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    """End the leases of the dead and the silent, and give the others."""
    live = live_leases(transaction, is_dead)
    for lease in set(transaction.exec(select(LeaseRow.id))) - live.keys():
        end_lease(transaction, lease, DIED)
    unleased = SWEEP.c.lease.is_(None) & (SWEEP.c.status == SweepStatus.RUNNING)
    transaction.connection().execute(
        sa.update(SWEEP).where(unleased).values(status=SweepStatus.INTERRUPTED, error=DIED)
    )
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
