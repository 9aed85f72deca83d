"""A database, opened one transaction at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from scalewatch.domain.errors import DatabaseAwayError, DatabaseError, NoDatabaseError
from scalewatch.store.connection.address import Address
from scalewatch.store.connection.engines import engine_for, is_passing
from scalewatch.store.connection.formats import FORMATS, format_of, migrate

Transaction = Session


class Store:
    """Nothing is opened or created until a transaction begins."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._reader = engine_for(address, writes=False)
        self._writer = engine_for(address, writes=True)
        self._written = False

    def format(self) -> str | None:
        """None where there is no database, or an empty one."""
        if self.address.path and not self.address.path.exists():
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
            if format_of(transaction.connection(), self.address) != FORMATS[-1]:
                migrate(transaction.connection())

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """One consistent view. It never creates or changes a database."""
        if self.address.path and not self.address.path.exists():
            raise self._absent()
        with self._transaction(self._reader) as transaction:
            self._check_format(transaction)
            yield transaction

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """All is stored, or nothing. Call `upgrade` first where there may be no database yet."""
        if self.address.path and not self.address.path.exists():
            raise DatabaseAwayError(f"The database {self.address} is gone.") if self._written else self._absent()
        with self._transaction(self._writer) as transaction:
            self._check_format(transaction)
            self._written = True
            yield transaction

    def _check_format(self, transaction: Transaction) -> None:
        found = format_of(transaction.connection(), self.address)
        if found is None:
            raise self._absent()
        if found != FORMATS[-1]:
            raise DatabaseError(f"{self.address} is from an older release. Run `scalewatch db upgrade`.")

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
            cause = self.address.hide(str(getattr(error, "orig", None) or error)).strip().partition("\n")[0]
            check = "the path, its permissions and the free space" if self.address.path else "the server and the URL"
            kind = DatabaseAwayError if is_passing(getattr(error, "orig", None) or error) else DatabaseError
            raise kind(f"Cannot use the database {self.address}: {cause}. Check {check}.") from None
