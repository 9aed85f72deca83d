"""Connections, set up so that readers cannot write."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event

from scalewatch.store.connection.address import Address
from scalewatch.store.connection.read_only import is_read_only, reading_options

# Storing the largest trace keeps other writers waiting for about a minute.
_BUSY_SECONDS = 600
_BUSY_POLL_SECONDS = 0.01
# Where the URL sets none: how long a server that does not answer is waited for.
_CONNECT_SECONDS = 10
# Whatever the server's default: a writer must see what was committed while it waited for its locks.
_BEGIN_WRITING = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
_BEGIN_READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"

_PASSING_SQLITE_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
_PASSING_POSTGRESQL_STATES = (
    "08",  # The connection was lost.
    "57P",  # The server stops or starts.
    "53300",  # It has too many connections.
    "25P03",  # It ended a transaction that stood idle.
    "57014",  # A statement was cancelled, by a time limit or by hand.
    "55P03",  # A lock was not to be had in time.
    "40",  # The transaction gave way to another.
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
        return type(error) in (psycopg.OperationalError, psycopg.errors.ConnectionTimeout)
    return state.startswith(_PASSING_POSTGRESQL_STATES)


def _postgresql(url: URL, writes: bool) -> Engine:
    timeout = {} if "connect_timeout" in url.query else {"connect_timeout": _CONNECT_SECONDS}
    # A prepared statement stays on the server's connection, which PgBouncer hands to the next client.
    arguments = {**timeout, "prepare_threshold": None}
    engine = create_engine(url, poolclass=NullPool, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(_BEGIN_WRITING if writes else _BEGIN_READING)

    return engine


def _sqlite(path: Path, writes: bool, migrates: bool) -> Engine:
    def connect() -> sqlite3.Connection:
        # Readers open with rw, which cannot create the file: with ro they would leave its log files behind.
        options = "mode=rwc" if migrates else "mode=rw"
        if not writes and is_read_only(path):
            options = reading_options(path)
        connection = sqlite3.connect(
            f"{path.as_uri()}?{options}", uri=True, timeout=_BUSY_SECONDS, isolation_level=None
        )
        if "unix-none" in options:
            # The log's index is then kept in memory, as there is nowhere to write it.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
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
