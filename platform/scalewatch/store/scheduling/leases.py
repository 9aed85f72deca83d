"""Leases, on the database's clock. Whoever writes under one, or ends one, has the lock of its service."""

import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from sqlmodel import select

from scalewatch.domain.measured.scheduling import ProcessIdentity, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.log import logger_for
from scalewatch.store.connection.locks import try_to_lock
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling.interruption import Interruption
from scalewatch.store.table_objects import LEASE, SLOT, SWEEP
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


def add_lease(transaction: Transaction, holder: ProcessIdentity, resource: str, service: str) -> str:
    row = LeaseRow(
        id=uuid.uuid4().hex,
        resource=resource,
        service=service,
        taken_at=now(transaction),
        expires_at=_expiry(transaction),
        **vars(holder),
    )
    transaction.add(row)
    transaction.flush()
    _log.debug("Taking the lease %s", row.id)
    return row.id


def renew(transaction: Transaction, lease: str) -> bool:
    """False once it has been taken away. One that has merely run out is still its holder's."""
    update = sa.update(LEASE).where(LEASE.c.id == lease).values(expires_at=_expiry(transaction))
    return transaction.connection().execute(update).rowcount > 0


def end_lease(transaction: Transaction, lease: str, cause: Interruption | None = None) -> None:
    """Whatever still runs under it was interrupted: on purpose, unless there is a `cause`."""
    _log.debug("Ending the lease %s", lease)
    transaction.connection().execute(sa.delete(LEASE).where(LEASE.c.id == lease))
    _interrupt_sweeps(transaction, SWEEP.c.lease == lease, cause)
    running_slots = sa.update(SLOT).where(SLOT.c.lease == lease, SLOT.c.status == SlotStatus.RUNNING)
    transaction.connection().execute(running_slots.values(status=SlotStatus.INTERRUPTED, error=cause))


def _interrupt_sweeps(transaction: Transaction, which: sa.ColumnElement[bool], cause: Interruption | None) -> None:
    running = sa.update(SWEEP).where(which, SWEEP.c.status == SweepStatus.RUNNING)
    transaction.connection().execute(running.values(status=SweepStatus.INTERRUPTED, error=cause))


def _all_leases(transaction: Transaction) -> list[LeaseRow]:
    # Others renew theirs while this transaction runs.
    return list(transaction.exec(select(LeaseRow).execution_options(populate_existing=True)))


def _is_live(row: LeaseRow, moment: datetime, is_dead: IsDead) -> bool:
    return row.expires_at > moment and not is_dead(ProcessIdentity(row.system, row.pid, row.born))


def live_leases(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    moment = now(transaction)
    return {row.id: row for row in _all_leases(transaction) if _is_live(row, moment, is_dead)}


def reap(transaction: Transaction, is_dead: IsDead) -> dict[str, LeaseRow]:
    """End the leases of the dead and the silent, and give the others. One whose service is being written stays."""
    moment = now(transaction)
    kept = {}
    for row in _all_leases(transaction):
        if _is_live(row, moment, is_dead) or not try_to_lock(transaction.connection(), row.service or ""):
            kept[row.id] = row
            continue
        _log.warning("The holder of the lease %s is dead or silent, so what it ran counts as interrupted", row.id)
        end_lease(transaction, row.id, Interruption.PROCESS_DIED)
    # The first format had no leases.
    _interrupt_sweeps(transaction, SWEEP.c.lease.is_(None), Interruption.PROCESS_DIED)
    return kept


def ahead_of(transaction: Transaction, lease: str, is_dead: IsDead) -> list[LeaseRow]:
    """The live leases on the same machine or cluster that were taken before this one."""
    own = transaction.get(LeaseRow, lease)
    if own is None or own.taken_at is None:
        return []
    sharing = [row for row in live_leases(transaction, is_dead).values() if row.resource == own.resource]
    return [row for row in sharing if row.taken_at is None or (row.taken_at, row.id) < (own.taken_at, own.id)]


def running_sweeps(transaction: Transaction, leases: Collection[str]) -> set[int]:
    query = sa.select(SWEEP.c.id).where(SWEEP.c.lease.in_(leases), SWEEP.c.status == SweepStatus.RUNNING)
    return set(transaction.connection().scalars(query))


@contextmanager
def leases_paused(transaction: Transaction, is_dead: IsDead) -> Iterator[None]:
    """For a write that may outlast a lease. While SQLite is being written, no holder can renew its own."""
    live = reap(transaction, is_dead) if transaction.connection().dialect.name == "sqlite" else {}
    yield
    for lease in live:
        renew(transaction, lease)


def _expiry(transaction: Transaction) -> datetime:
    return now(transaction) + timedelta(seconds=LEASE_SECONDS)
