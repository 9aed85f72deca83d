"""A database, opened one transaction at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from scalewatch.domain.errors import DatabaseAwayError, DatabaseError, NoDatabaseError
from scalewatch.log import logger_for
from scalewatch.store.connection.address import Address
from scalewatch.store.connection.engines import engine_for, is_passing
from scalewatch.store.connection.formats import FORMATS, format_of, migrate
from scalewatch.store.connection.locks import EVERYTHING, NO_TIMEOUTS, Scope, lock
from scalewatch.store.connection.read_only import is_read_only, unchanged_meanwhile

_log = logger_for(__name__)

Transaction = Session

_FOR_AS_LONG_AS_IT_TAKES = f"{NO_TIMEOUTS}; SET LOCAL idle_in_transaction_session_timeout = 0"


class Store:
    """Nothing is opened or created until a transaction begins."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._reader = engine_for(address, writes=False)
        self._writer = engine_for(address, writes=True)
        self._has_opened = False
        self._has_written = False

    @property
    def has_one_writer(self) -> bool:
        """Whether every writer waits for every other, whatever their scopes."""
        return self.address.path is not None

    def format(self) -> str | None:
        """None where there is no database, or an empty one."""
        if self._file_is_missing():
            return None
        with self.in_any_format(writes=False) as transaction:
            return format_of(transaction.connection(), self.address)

    def is_current(self) -> bool:
        """Whether there is a database, in this release's format."""
        return self.format() == FORMATS[-1]

    def upgrade(self) -> None:
        """Create the database, or migrate it to this release's format."""
        if self.is_current():
            return
        with self.in_any_format(writes=True) as transaction:
            # Another process may have got here first.
            stored_format = format_of(transaction.connection(), self.address)
            if stored_format == FORMATS[-1]:
                return
            if stored_format is None:
                _log.info("Creating %s in the format %s", self.address, FORMATS[-1])
            else:
                _log.info("Migrating %s from the format %s to %s", self.address, stored_format, FORMATS[-1])
            migrate(transaction.connection())

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """One consistent view. It never creates or changes a database."""
        if self._file_is_missing():
            raise self._absent()
        with self.in_any_format(writes=False) as transaction:
            self._check_format(transaction)
            yield transaction

    @contextmanager
    def snapshot(self) -> Iterator[tuple[Transaction, str]]:
        """As `reading`, but for as long as it takes and in whichever format the database has, which is given too."""
        if self._file_is_missing():
            raise self._absent()
        with self.in_any_format(writes=False) as transaction:
            if not self.address.path:
                transaction.connection().exec_driver_sql(_FOR_AS_LONG_AS_IT_TAKES)
            if not (stored_format := format_of(transaction.connection(), self.address)):
                raise self._absent()
            yield transaction, stored_format

    @contextmanager
    def in_any_format(self, writes: bool) -> Iterator[Transaction]:
        """A writer has the whole database to itself, and creates its file."""
        if not writes:
            with unchanged_meanwhile(self.address.path), self._transaction(self._reader) as transaction:
                yield transaction
            return
        if self.address.path and not self.address.path.parent.is_dir():
            raise DatabaseError(f"The folder of {self.address} does not exist. Create it, or name another place.")
        self._check_writable()
        with self._transaction(engine_for(self.address, writes=True, migrates=True)) as transaction:
            lock(transaction.connection(), EVERYTHING)
            yield transaction

    @contextmanager
    def writing(self, scope: Scope = EVERYTHING) -> Iterator[Transaction]:
        """All is stored, or nothing. Call `upgrade` first where there may be no database yet."""
        if self._file_is_missing():
            if self._has_written:
                raise DatabaseAwayError(f"The database {self.address} is gone.")
            raise self._absent()
        self._check_writable()
        with self._transaction(self._writer) as transaction:
            lock(transaction.connection(), scope)
            self._check_format(transaction)
            self._has_written = True
            yield transaction

    def _file_is_missing(self) -> bool:
        return self.address.path is not None and not self.address.path.exists()

    def _check_writable(self) -> None:
        if self.address.path and is_read_only(self.address.path):
            raise DatabaseError(
                f"The database {self.address} or its folder is read-only. To change it, work on a copy: "
                "`scalewatch db copy FILE`."
            )

    def _check_format(self, transaction: Transaction) -> None:
        stored_format = format_of(transaction.connection(), self.address)
        if stored_format is None:
            raise self._absent()
        if stored_format != FORMATS[-1]:
            is_archived = self.address.path and is_read_only(self.address.path)
            first = (
                "It is read-only, so make a copy with `scalewatch db copy FILE`, and on that run"
                if is_archived
                else "Run"
            )
            raise DatabaseError(f"{self.address} is from an older release. {first} `scalewatch db upgrade`.")
        if not self._has_opened:
            self._has_opened = True
            _log.debug("Opened %s, which has the format %s", self.address, stored_format)

    def _absent(self) -> NoDatabaseError:
        return NoDatabaseError(
            f"There is no scalewatch database at {self.address}. Give its place with --db, measure "
            "something with `scalewatch run` or `scalewatch demo`, or begin an empty one with `scalewatch db upgrade`."
        )

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Transaction]:
        try:
            with engine.begin() as connection, Session(connection, expire_on_commit=False) as session:
                yield session
                session.flush()
        except (SQLAlchemyError, sqlite3.Error, engine.dialect.loaded_dbapi.Error) as error:
            raise self._explained(getattr(error, "orig", None) or error) from None

    def _explained(self, driver_error: BaseException) -> DatabaseError:
        cause, _, _ = self.address.hide(str(driver_error)).strip().partition("\n")
        to_check = "the path, its permissions and the free space" if self.address.path else "the server and the URL"
        if "permission denied" in cause and not self.address.path:
            to_check = "that its role owns the database"
        message = f"Cannot use the database {self.address}: {cause}. Check {to_check}."
        return DatabaseAwayError(message) if is_passing(driver_error) else DatabaseError(message)
