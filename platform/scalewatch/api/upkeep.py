"""The operations that look after a database, as the Python API offers them."""

import builtins
import os
from collections.abc import Callable
from datetime import date, timedelta
from typing import TYPE_CHECKING

from scalewatch.api.results import Results
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.arguments import checks_arguments_of_methods
from scalewatch.domain.config.units import seconds_of
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.selection import service_names

if TYPE_CHECKING:
    from scalewatch.api.upgrade import Upgrade
    from scalewatch.domain.answers.inventory import Copied, Deletion, StoredService
    from scalewatch.domain.measured.scheduling import Pruned


@checks_arguments_of_methods
class Upkeep:
    """The part of `Database` that answers no question about scaling."""

    def __init__(self, url: str | os.PathLike[str] | None = None) -> None:
        self._store = Store(address_of(url))

    def __str__(self) -> str:
        return str(self._store.address)

    def __repr__(self) -> str:
        return f"Database({str(self)!r})"

    def services(self) -> builtins.list[str]:
        """Return the names of the stored services."""
        with self._store.reading() as transaction:
            return service_names(transaction)

    def list(self, service: str | None = None) -> "Results[StoredService]":
        """Return each service with what it holds, or just this one, with its series, versions and sweeps."""
        from scalewatch.api.data.inventory import list_services

        return list_services(self._store, service)

    def set(
        self,
        service: str,
        *,
        experiment: str | None = None,
        owner: str | None = None,
        workers: int | None = None,
        run_time: str | float | timedelta | None = None,
        cost_per_worker_hour: float | None = None,
        currency: str | None = None,
        runs_per_month: float | None = None,
        clear: bool = False,
    ) -> "StoredService":
        """Give a service, or one of its experiments, an owner and production settings, and return it as `list` does.

        They win over an experiment's file, key by key. `clear` first forgets what was set there before.
        """
        from scalewatch.api.data.services import set_service

        production = {
            "workers": workers,
            "run_time": None if run_time is None else seconds_of(run_time, "--run-time"),
            "cost_per_worker_hour": cost_per_worker_hour,
            "currency": currency,
            "runs_per_month": runs_per_month,
        }
        return set_service(self._store, Selection(service, experiment), owner, production, clear)

    def rename(self, old: str, new: str) -> "StoredService":
        """Give a service another name, and return it as `list` does. It keeps its whole history, and its ids."""
        from scalewatch.api.data.services import rename

        return rename(self._store, old, new)

    def delete(
        self,
        service: str,
        *,
        version: str | None = None,
        sweep: int | None = None,
        yes: bool = False,
        dry_run: bool = False,
    ) -> "Deletion":
        """Delete a service, a version or a sweep for good, and return what went.

        It needs `yes`. With `dry_run`, it only returns what would go.
        """
        if not (yes or dry_run):
            raise InputError("Deleting cannot be undone. Give yes=True, or see what would go with dry_run=True.")
        return self._delete(service, version, sweep, lambda _: not dry_run)

    def _delete(
        self, service: str, version: str | None, sweep: int | None, confirm: "Callable[[Deletion], bool]"
    ) -> "Deletion":
        from scalewatch.api.data.deleting import delete

        return delete(self._store, service, version, sweep, confirm)

    def copy(self, url: str | os.PathLike[str]) -> "Copied":
        """Copy everything to a new SQLite file or an empty PostgreSQL database, and return what was copied."""
        from scalewatch.store.upkeep.copying import copy_database

        if not os.fspath(url):
            raise InputError("Name the database to copy to.")
        return copy_database(self._store, Store(address_of(url)))

    def prune(
        self,
        service: str | None = None,
        *,
        older_than: str | float | timedelta = "90d",
        dry_run: bool = False,
        version: str | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        since: str | date | None = None,
    ) -> "Pruned":
        """Drop old task rows, and return how many, and of how many trials. Trials, summaries and fits stay.

        A number for `older_than` is seconds. With `dry_run` they are only counted.
        `since` is accepted, and has no effect.
        """
        from scalewatch.api.data.prune import prune

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        return prune(self._store, selection, seconds_of(older_than, "--older-than"), dry_run)

    def upgrade(self) -> "Upgrade":
        """Create or migrate the database, and rebuild fits that an earlier method made.

        Returns the old and the new format, and the number of fits rebuilt.
        """
        from scalewatch.api.upgrade import upgrade

        return upgrade(self._store)
