"""Each service's drift, kept until anything that it rests on changes."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.log import logger_for
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.invalidation import forget_drift_of_service
from scalewatch.store.table_objects import DRIFT, SERIES, SERVICE

_log = logger_for(__name__)


def put_drift(
    transaction: Transaction, service: str, drifts: Sequence[Drift], summaries: Sequence[SeriesSummary], method: str
) -> None:
    connection = transaction.connection()
    service_id = connection.execute(sa.select(SERVICE.c.id).where(SERVICE.c.name == service)).scalar_one()
    forget_drift_of_service(transaction, service_id)
    _log.debug("Storing the drift of %s", service)
    connection.execute(
        sa.insert(DRIFT).values(
            service_id=service_id,
            method=forms.drift_stamp(method),
            briefs=forms.SERIES_SUMMARIES.dump(list(summaries)),
            record=forms.DRIFTS.dump(list(drifts)),
        )
    )


def reserve_drift(transaction: Transaction, service: str, token: str) -> None:
    """An empty place for a drift that is derived later. Any write that would outdate a drift removes it."""
    put_drift(transaction, service, [], [], token)


def is_reserved(transaction: Transaction, service: str, token: str) -> bool:
    query = sa.select(SERVICE.c.id).join(DRIFT).where(SERVICE.c.name == service, _is_current(token))
    return transaction.connection().scalar(query) is not None


def stored_drift(transaction: Transaction, service: str, method: str) -> list[Drift] | None:
    """None where none is kept by this method and in the current form."""
    query = sa.select(DRIFT.c.record).join(SERVICE).where(SERVICE.c.name == service, _is_current(method))
    record = transaction.connection().scalar(query)
    if record is None:
        _log.debug("No current drift of %s is stored", service)
        return None
    return forms.DRIFTS.load(record)


def stored_summaries(
    transaction: Transaction, method: str, environment: str | None = None
) -> Iterator[tuple[str, str | None, list[SeriesSummary] | None]]:
    """Every service's name and owner, with the summaries of its series where they are kept.

    With `environment`, only the services that have a series there.
    """
    source = SERVICE.outerjoin(DRIFT, (DRIFT.c.service_id == SERVICE.c.id) & _is_current(method))
    query = sa.select(SERVICE.c.name, SERVICE.c.owner, DRIFT.c.briefs).select_from(source)
    if environment is not None:
        query = query.where(SERVICE.c.id.in_(sa.select(SERIES.c.service_id).where(SERIES.c.environment == environment)))
    for name, owner, summaries in transaction.connection().execute(query).all():
        yield name, owner, None if summaries is None else forms.SERIES_SUMMARIES.load(summaries)


def without_drift(transaction: Transaction, method: str) -> list[str]:
    """The services whose drift would have to be derived."""
    with_drift = sa.select(DRIFT.c.service_id).where(_is_current(method))
    return list(transaction.connection().scalars(sa.select(SERVICE.c.name).where(SERVICE.c.id.not_in(with_drift))))


def _is_current(method: str) -> sa.ColumnElement[bool]:
    return DRIFT.c.method == forms.drift_stamp(method)
