"""What a service is called today, and which stored series a new sweep continues."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

import sqlalchemy as sa

from scalewatch.domain.config.secrets import without_secrets
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import series_by_id
from scalewatch.store.table_objects import FORMER_NAME, SERIES, SERVICE, SWEEP


def current_names(transaction: Transaction) -> dict[str, str]:
    """By each name that a service has had before."""
    return dict(transaction.connection().execute(sa.select(*FORMER_NAME.c["name", "service"])).all())


def current_name(transaction: Transaction, name: str) -> str:
    return transaction.connection().scalar(sa.select(FORMER_NAME.c.service).where(FORMER_NAME.c.name == name)) or name


def series_of_service(transaction: Transaction, service: str) -> list[Series]:
    ids = sa.select(SERIES.c.id).join(SERVICE).where(SERVICE.c.name == service).correlate(None)
    return list(series_by_id(transaction, ids).values())


def continued(transaction: Transaction, service: str, all_series: Iterable[Series]) -> dict[Series, Series]:
    """Each as the service's: with the id under which it is stored, or else with one that is free."""
    stored_ids = {series.identity: series.id for series in series_of_service(transaction, service)}
    found = {}
    for given in set(all_series):
        series = replace(given, service=service, id="")
        found[given] = replace(series, id=stored_ids.get(series.identity) or _free_id(transaction, series.identity))
    return found


def _free_id(transaction: Transaction, wanted: str) -> str:
    """A service that once had this one's name has kept the ids that follow from it."""
    while transaction.connection().scalar(sa.select(SERIES.c.id).where(SERIES.c.id == wanted)):
        wanted = hashlib.sha256(wanted.encode()).hexdigest()[: len(wanted)]
    return wanted


def follow_changed_secrets(transaction: Transaction, series: Series) -> None:
    """The experiment's series whose parameters differ from these only in passwords get these.

    That also takes out a password which an earlier release did not know for one.
    """
    connection = transaction.connection()
    query = (
        sa.select(SERIES.c.id, SERIES.c.params)
        .select_from(SERIES.join(SERVICE))
        .where(SERVICE.c.name == series.service, SERIES.c.experiment == series.experiment)
        .order_by(sa.select(sa.func.max(SWEEP.c.id)).where(SWEEP.c.series_id == SERIES.c.id).scalar_subquery())
    )
    alike = [row for row in connection.execute(query) if without_secrets(row.params) == without_secrets(series.params)]
    if alike and all(row.params != series.params for row in alike):
        ids = [row.id for row in alike if row.params == alike[-1].params]
        connection.execute(sa.update(SERIES).where(SERIES.c.id.in_(ids)).values(params=series.params))
