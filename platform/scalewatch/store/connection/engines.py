"""Connections, set up so that readers cannot write and writers take turns."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine, event

from scalewatch.store.connection.address import Address

# Storing the largest trace keeps other writers waiting for about a minute.
_BUSY_SECONDS = 600
_WRITER_LOCK = 0x5CA1E


def engine_for(address: Address, writes: bool, migrates: bool = False) -> Engine:
    """No connection is kept between transactions, so none goes stale during a long trial."""
    if address.path:
        return _sqlite(address.path, writes, migrates)
    timeout = {} if "connect_timeout" in address.url.query else {"connect_timeout": 10}
    engine = create_engine(address.url, poolclass=NullPool, connect_args=timeout, hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # One writer at a time, as in SQLite: each then derives its fits from all that is stored.
        # A writer that freezes must not keep the others out for ever.
        writer = f"SET LOCAL idle_in_transaction_session_timeout = '5min'; SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
        connection.exec_driver_sql(writer if writes else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")

    return engine


def is_passing(error: BaseException) -> bool:
    """Whether the database is out of reach, as against full or unwilling."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
    # No state means no connection; the classes are a lost one, a server that stops or starts, and one that is busy.
    state = getattr(error, "sqlstate", "")
    return (
        type(error).__name__ == "OperationalError"
        if state is None
        else state.startswith(("08", "57P", "53300", "25P03"))
    )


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
            time.sleep(0.01)
        else:
            return
