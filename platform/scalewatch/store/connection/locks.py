"""Which writers wait for each other. SQLite has one writer at a time, so all this is for PostgreSQL.

A writer takes all its locks as it begins, and in one order: the database, its services, the schedule. After that it
only tries for one, without waiting. So no two writers can wait for each other.
"""

import zlib
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection

# Any numbers would do, as long as every release uses the same.
_DATABASE = 0x5CA1E
_SERVICES = 0x5CA1F
_SCHEDULE = 0x5CA20
# A server has room for about 6,400 locks by default, for all its clients together.
_MOST_SERVICE_LOCKS = 2000

# A limit that suits a server's queries must not cost a trial, however long the wait or large the trace.
NO_TIMEOUTS = "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0"
# But a writer that freezes must not keep the others out for ever.
_IDLE_LIMIT = "SET LOCAL idle_in_transaction_session_timeout = '5min'"


@dataclass(frozen=True)
class Scope:
    """What a transaction may write. Anyone may renew a lease."""

    services: Collection[str] | None = ()
    """Their names. None is the whole database."""
    schedule: bool = False
    """Whether it may also write the leases, slots, alerts and scheduled files."""

    @classmethod
    def of(cls, service: str | None, schedule: bool = False) -> "Scope":
        """None stands for every service, as in a selection."""
        return cls(None if service is None else [service], schedule)


EVERYTHING = Scope(services=None)
SCHEDULE = Scope(schedule=True)


def lock(connection: Connection, scope: Scope) -> None:
    """Wait for the scope's other writers. It is then this transaction's alone."""
    if connection.dialect.name != "postgresql":
        return
    if scope.services is None or len(scope.services) > _MOST_SERVICE_LOCKS:
        calls = [f"pg_advisory_xact_lock({_DATABASE})"]
    else:
        keys = sorted(set(map(_key_of, scope.services)))
        calls = [
            f"pg_advisory_xact_lock_shared({_DATABASE})",
            *(f"pg_advisory_xact_lock({_SERVICES}, {key})" for key in keys),
            *([f"pg_advisory_xact_lock({_SCHEDULE}, 0)"] if scope.schedule else []),
        ]
    connection.exec_driver_sql(f"{NO_TIMEOUTS}; {_IDLE_LIMIT}")
    connection.exec_driver_sql("; ".join(f"SELECT {call}" for call in calls))


def try_to_lock(connection: Connection, service: str) -> bool:
    """False where another transaction writes that service."""
    if connection.dialect.name != "postgresql":
        return True
    query = f"SELECT pg_try_advisory_xact_lock({_SERVICES}, {_key_of(service)})"
    return bool(connection.exec_driver_sql(query).scalar_one())


def _key_of(service: str) -> int:
    """A signed 32-bit number. Two names that share one only wait for each other."""
    return zlib.crc32(service.encode(errors="replace")) >> 1
