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

_log = logger_for(__name__)

Transaction = Session


class Store:
    """Nothing is opened or created until a transaction begins."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._reader = engine_for(address, writes=False)
        self._writer = engine_for(address, writes=True)
        self._has_opened = False
        self._has_written = False

    def format(self) -> str | None:
        """None where there is no database, or an empty one."""
        if self._file_is_missing():
            return None
        with self._transaction(self._reader) as transaction:
            return format_of(transaction.connection(), self.address)

    def upgrade(self) -> None:
        """Create the database, or migrate it to this release's format."""
        if self.format() == FORMATS[-1]:
            return
        if self.address.path and not self.address.path.parent.is_dir():
            raise DatabaseError(f"The folder of {self.address} does not exist. Create it, or give another --db.")
        with self._transaction(engine_for(self.address, writes=True, migrates=True)) as transaction:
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
        with self._transaction(self._reader) as transaction:
            self._check_format(transaction)
            yield transaction

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """All is stored, or nothing. Call `upgrade` first where there may be no database yet."""
        if self._file_is_missing():
            if self._has_written:
                raise DatabaseAwayError(f"The database {self.address} is gone.")
            raise self._absent()
        with self._transaction(self._writer) as transaction:
            self._check_format(transaction)
            self._has_written = True
            yield transaction

    def _file_is_missing(self) -> bool:
        return self.address.path is not None and not self.address.path.exists()

    def _check_format(self, transaction: Transaction) -> None:
        stored_format = format_of(transaction.connection(), self.address)
        if stored_format is None:
            raise self._absent()
        if stored_format != FORMATS[-1]:
            raise DatabaseError(f"{self.address} is from an older release. Run `scalewatch db upgrade`.")
        if not self._has_opened:
            self._has_opened = True
            _log.debug("Opened %s, which has the format %s", self.address, stored_format)

    def _absent(self) -> NoDatabaseError:
        return NoDatabaseError(
            f"There is no scalewatch database at {self.address}. Give its place with --db, or measure "
            "something with `scalewatch run` or `scalewatch demo`."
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
        message = f"Cannot use the database {self.address}: {cause}. Check {to_check}."
        return DatabaseAwayError(message) if is_passing(driver_error) else DatabaseError(message)
