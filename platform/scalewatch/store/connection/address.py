"""Where a database is, and how to name it without its password."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from scalewatch.domain.errors import InputError
from scalewatch.log import logger_for

_log = logger_for(__name__)

VARIABLE = "SCALEWATCH_DB"
DEFAULT = "scalewatch.db"
_EXPECTED = "Give a file's path for SQLite, or postgresql://user:password@host/database."


@dataclass(frozen=True)
class Address:
    """Printing it hides its password."""

    url: URL = field(repr=False)
    path: Path | None
    """The SQLite file; None for PostgreSQL."""

    def __str__(self) -> str:
        if self.path:
            return str(self.path)
        # The query may hold passwords too.
        return self.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    def with_password(self) -> str:
        return str(self.path) if self.path else self.url.render_as_string(hide_password=False)

    def hide(self, text: str) -> str:
        """The text without this address's passwords."""
        passwords = [self.url.password]
        for key, values in self.url.normalized_query.items():
            if "password" in key:
                passwords += values
        for password in filter(None, passwords):
            text = text.replace(password, "***").replace(quote(password, safe=""), "***")
        return text


def address_of(given: str | os.PathLike[str] | None) -> Address:
    """The address given, else the one in the environment, else the default file."""
    address = _parsed(os.fspath(given or os.environ.get(VARIABLE) or DEFAULT))
    _log.debug("The database is %s", address)
    return address


def _parsed(text: str) -> Address:
    if "://" not in text:
        if text.lower().startswith(("postgres:", "postgresql:")) or "password=" in text.lower():
            raise InputError(f"The database address is not a URL. {_EXPECTED}")
        return _sqlite(text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise InputError(f"The database URL cannot be read. {_EXPECTED}") from None
    if url.get_backend_name() == "sqlite":
        return _sqlite(url.database or ":memory:")
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InputError(f"{url.get_backend_name()} databases are not supported. {_EXPECTED}")
    if "@" in f"{url.host}{url.database}":
        # The rest of the password would be shown as the host.
        raise InputError("The database URL has more than one @. Write an @ in the password as %40.")
    return Address(url.set(drivername="postgresql+psycopg"), None)


def _sqlite(text: str) -> Address:
    if text == ":memory:":
        raise InputError(f"A database in memory would lose every trial. {_EXPECTED}")
    path = Path(text).expanduser().absolute()
    return Address(URL.create("sqlite", database=str(path)), path)
