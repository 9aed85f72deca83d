"""A selection as SQL, and the refusal of a name that is not stored."""

from typing import Any

import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.names import name_fault
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import FIT, SERIES, SERVICE, SWEEP, VERSION

_NAMES = {
    "service": SERVICE.c.name,
    "experiment": SERIES.c.experiment,
    "environment": SERIES.c.environment,
    "series": SERIES.c.id,
    "version": VERSION.c.label,
}


def conditions(transaction: Transaction, selection: Selection) -> list[sa.ColumnElement[bool]]:
    """On the service, series and version tables. An unknown name is an error, never an empty answer."""
    connection = transaction.connection()
    found: list[sa.ColumnElement[bool]] = []
    for what, column in _NAMES.items():
        given = getattr(selection, what)
        if given is None:
            continue
        source = SERVICE.join(SERIES)
        if what == "version":
            source = source.join(SWEEP).join(VERSION, VERSION.c.id == SWEEP.c.version_id)
        names = sa.select(column).select_from(source).where(*found)
        if name_fault(given) or connection.scalar(names.where(column == given).limit(1)) is None:
            known = connection.scalars(names.distinct().order_by(column)).all()
            scope = f" for {selection.service}" if found and selection.service else ""
            plural = what if what == "series" else f"{what}s"
            raise InputError(f"No {what} {given[:200]!r} is stored{scope}. {suggest(given[:200], known, plural)}")
        found.append(column == given)
    return found


def service_names(transaction: Transaction, selection: Selection | None = None) -> list[str]:
    """For a selection that names no version."""
    found = sa.select(SERVICE.c.name).select_from(SERVICE.join(SERIES))
    return sorted(transaction.scalars(found.where(*conditions(transaction, selection or Selection())).distinct()))


def series_by_id(transaction: Transaction, ids: sa.Select[Any]) -> dict[str, Series]:
    """The series whose ids a statement selects."""
    fields = [column for column in SERIES.c if column.name not in ("id", "service_id")]
    found = sa.select(SERVICE.c.name.label("service"), *fields).select_from(SERVICE.join(SERIES))
    rows = transaction.connection().execute(found.where(SERIES.c.id.in_(ids))).mappings()
    return {series.id: series for series in (Series(**row) for row in rows)}


def measured_series(transaction: Transaction, service: str) -> list[Series]:
    """Those with a fit, the one measured last first."""
    own = sa.select(FIT.c.series_id).select_from(FIT.join(SERIES).join(SERVICE)).where(SERVICE.c.name == service)
    found = series_by_id(transaction, own.correlate(None))
    newest = own.group_by(FIT.c.series_id).order_by(
        sa.func.max(FIT.c.measured_at).desc(), sa.func.max(FIT.c.version_id).desc()
    )
    return [found[id] for id in transaction.connection().scalars(newest)]


def labels_of(transaction: Transaction, service: str) -> list[str]:
    found = sa.select(VERSION.c.label).join(SERVICE).where(SERVICE.c.name == service).order_by(VERSION.c.id)
    return list(transaction.connection().scalars(found))
