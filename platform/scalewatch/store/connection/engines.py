"""Connections, set up so that readers cannot write and writers take turns."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event

from scalewatch.store.connection.address import Address

# Storing the largest trace keeps other writers waiting for about a minute.
_BUSY_SECONDS = 600
_BUSY_POLL_SECONDS = 0.01
# Where the URL sets none: how long a server that does not answer is waited for.
_CONNECT_SECONDS = 10
# Any number would do, as long as every release uses the same.
_WRITER_LOCK = 0x5CA1E

# One writer at a time, as in SQLite: each then derives its fits from all that is stored.
# A writer that freezes must not keep the others out for ever.
_BEGIN_WRITING = f"SET LOCAL idle_in_transaction_session_timeout = '5min'; SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
_BEGIN_READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"

_PASSING_SQLITE_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
_PASSING_POSTGRESQL_STATES = (
    "08",  # The connection was lost.
    "57P",  # The server stops or starts.
    "53300",  # It has too many connections.
    "25P03",  # It ended a transaction that stood idle.
)


def engine_for(address: Address, writes: bool, migrates: bool = False) -> Engine:
    """No connection is kept between transactions, so none goes stale during a long trial."""
    if address.path:
        return _sqlite(address.path, writes, migrates)
    return _postgresql(address.url, writes)


def is_passing(error: BaseException) -> bool:
    """Whether the database is out of reach, as against full or unwilling."""
    if isinstance(error, sqlite3.Error):
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return primary_code in _PASSING_SQLITE_CODES
    state: str | None = getattr(error, "sqlstate", "")
    if state is None:
        import psycopg

        # No state means that no server answered.
        return type(error) is psycopg.OperationalError
    return state.startswith(_PASSING_POSTGRESQL_STATES)


def _postgresql(url: URL, writes: bool) -> Engine:
    timeout = {} if "connect_timeout" in url.query else {"connect_timeout": _CONNECT_SECONDS}
    engine = create_engine(url, poolclass=NullPool, connect_args=timeout, hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(_BEGIN_WRITING if writes else _BEGIN_READING)

    return engine


def _sqlite(path: Path, writes: bool, migrates: bool) -> Engine:
    def connect() -> sqlite3.Connection:
        # Readers open with rw, which cannot create the file: with ro they would leave its log files behind.
        uri = f"{path.as_uri()}?mode={'rwc' if migrates else 'rw'}"
        connection = sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)
        if not writes:
            connection.execute("PRAGMA query_only = ON")
        elif migrates:
            # Foreign keys stay off here, or rebuilding a table would delete the rows that refer to it.
            _use_write_ahead_log(connection)
        else:
            connection.execute("PRAGMA foreign_keys = ON")
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer that starts by reading fails at once if another commits first.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite ignores the busy timeout for this statement."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_BUSY_POLL_SECONDS)
        else:
            return
