"""Forgetting a service's stored drift, which every write that changes what it rests on must do."""

from collections.abc import Collection

import sqlalchemy as sa

from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import DRIFT, SERIES


def forget_drift_of_service(transaction: Transaction, service_id: int) -> None:
    transaction.connection().execute(sa.delete(DRIFT).where(DRIFT.c.service_id == service_id))


def forget_drift_of_series(transaction: Transaction, series_ids: Collection[str]) -> None:
    service_ids = sa.select(SERIES.c.service_id).where(SERIES.c.id.in_(series_ids))
    transaction.connection().execute(sa.delete(DRIFT).where(DRIFT.c.service_id.in_(service_ids)))
