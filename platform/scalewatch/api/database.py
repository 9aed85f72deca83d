"""The operations on a database, as the Python API offers them."""

import os
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from scalewatch.api.fits import stored_fits, stored_services
from scalewatch.api.results import Results
from scalewatch.api.upgrade import Upgrade, upgrade
from scalewatch.domain.fit import VersionFit
from scalewatch.domain.selection import Selection
from scalewatch.domain.sweep import Progress
from scalewatch.domain.units import parse_moment
from scalewatch.store.address import address_of
from scalewatch.store.store import Store


class Database:
    """Holds no connection between calls, so it needs no closing. Printing it hides its password."""

    def __init__(self, url: str | os.PathLike[str] | None = None) -> None:
        self._store = Store(address_of(url))

    def __str__(self) -> str:
        return str(self._store.address)

    def __repr__(self) -> str:
        return f"Database({str(self)!r})"

    def run(
        self,
        file: str | os.PathLike[str],
        *,
        version: str | Sequence[str] = (),
        released: str | date | None = None,
        candidate: bool = False,
        workers: Sequence[int] | None = None,
        size: float | Sequence[float] = (),
        repeats: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> Results[VersionFit]:
        """Measure an experiment, store its trials, and give the fit of each version and size.

        Raises RunError where a trial failed; its `fits` are those of the trials that did not.
        """
        from scalewatch.api.run import RunRequest, run

        versions = [version] if isinstance(version, str) else version
        sizes = size if isinstance(size, Sequence) else [size]
        request = RunRequest(Path(file), versions, released, candidate, workers, sizes, repeats)
        return run(self._store, request, progress or (lambda _: None))

    def fits(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        since: str | date | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[VersionFit]:
        """Stored fits, oldest version first."""
        moment = None if since is None else parse_moment(since, "--since")
        return stored_fits(self._store, Selection(service, experiment, environment, series, version, moment))

    def services(self) -> list[str]:
        """The names of the stored services."""
        return stored_services(self._store)

    def upgrade(self) -> Upgrade:
        """Create or migrate the database, and rebuild fits that an earlier method made."""
        return upgrade(self._store)


def connect(url: str | os.PathLike[str] | None = None) -> Database:
    """A PostgreSQL URL or a SQLite file; by default SCALEWATCH_DB, else scalewatch.db."""
    return Database(url)
