"""Each service's drift, kept until anything that it rests on changes."""

from collections.abc import Collection, Iterator, Sequence

import sqlalchemy as sa
from pydantic import TypeAdapter

from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import DRIFT, SERIES, SERVICE

_DRIFTS, _BRIEFS = TypeAdapter(list[Drift]), TypeAdapter(list[SeriesSummary])


def put_drift(
    transaction: Transaction, service: str, drifts: Sequence[Drift], briefs: Sequence[SeriesSummary], method: str
) -> None:
    connection = transaction.connection()
    id = connection.execute(sa.select(SERVICE.c.id).where(SERVICE.c.name == service)).scalar_one()
    forget_drift(transaction, id)
    records = {"briefs": _BRIEFS.dump_json(list(briefs)).decode(), "record": _DRIFTS.dump_json(list(drifts)).decode()}
    connection.execute(sa.insert(DRIFT).values(service_id=id, method=method, **records))


def forget_drift(transaction: Transaction, service: int) -> None:
    transaction.connection().execute(sa.delete(DRIFT).where(DRIFT.c.service_id == service))


def forget_drift_of(transaction: Transaction, series: Collection[str]) -> None:
    services = sa.select(SERIES.c.service_id).where(SERIES.c.id.in_(series))
    transaction.connection().execute(sa.delete(DRIFT).where(DRIFT.c.service_id.in_(services)))


def stored_drift(transaction: Transaction, service: str, method: str) -> list[Drift] | None:
    found = sa.select(DRIFT.c.record).join(SERVICE).where(SERVICE.c.name == service, DRIFT.c.method == method)
    record = transaction.connection().scalar(found)
    return None if record is None else _DRIFTS.validate_json(record)


def stored_briefs(
    transaction: Transaction, method: str
) -> Iterator[tuple[str, str | None, list[SeriesSummary] | None]]:
    """Every service's name and owner, with its briefs where they are kept."""
    kept = (DRIFT.c.service_id == SERVICE.c.id) & (DRIFT.c.method == method)
    found = sa.select(SERVICE.c.name, SERVICE.c.owner, DRIFT.c.briefs).select_from(SERVICE.outerjoin(DRIFT, kept))
    for name, owner, briefs in transaction.connection().execute(found).all():
        yield name, owner, None if briefs is None else _BRIEFS.validate_json(briefs)


def without_drift(transaction: Transaction, method: str) -> list[str]:
    kept = sa.select(DRIFT.c.service_id).where(DRIFT.c.method == method)
    return list(transaction.connection().scalars(sa.select(SERVICE.c.name).where(SERVICE.c.id.not_in(kept))))
