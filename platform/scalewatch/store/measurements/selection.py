"""A selection as SQL, and the refusal of a name that is not stored."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.names import name_fault
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import FIT, FORMER_NAME, SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, VERSION

# The fields of a selection that name something, from the widest to the narrowest.
_COLUMN_OF_FIELD = {
    "service": SERVICE.c.name,
    "experiment": SERIES.c.experiment,
    "environment": SERIES.c.environment,
    "series": SERIES.c.id,
    "version": VERSION.c.label,
}
# An unknown name is quoted in the error, and may be of any length.
_LONGEST_QUOTED_NAME = 200


def conditions(transaction: Transaction, selection: Selection) -> list[sa.ColumnElement[bool]]:
    """On the service, series and version tables. An unknown name is an error, never an empty answer."""
    connection = transaction.connection()
    where: list[sa.ColumnElement[bool]] = []
    for field, column in _COLUMN_OF_FIELD.items():
        name = getattr(selection, field)
        if name is None:
            continue
        source = SERVICE.join(SERIES)
        if field == "version":
            source = source.join(SWEEP).join(VERSION, VERSION.c.id == SWEEP.c.version_id)
        stored_names = sa.select(column).select_from(source).where(*where)
        if name_fault(name) or connection.scalar(stored_names.where(column == name).limit(1)) is None:
            known = connection.scalars(stored_names.distinct().order_by(column)).all()
            if field == "service":
                raise unknown_service(transaction, name, known)
            raise _unknown_name(field, name, known, selection.service if where else None)
        where.append(column == name)
    return where


def unknown_service(transaction: Transaction, name: str, known: Sequence[str]) -> InputError:
    renamed = sa.select(FORMER_NAME.c.service).where(FORMER_NAME.c.name == name)
    if not name_fault(name) and (new_name := transaction.connection().scalar(renamed)):
        return InputError(f"The service {name!r} was renamed to {new_name!r}. Use that name.")
    return _unknown_name("service", name, known, None)


def _unknown_name(field: str, name: str, known: Sequence[str], service: str | None) -> InputError:
    quoted = name[:_LONGEST_QUOTED_NAME]
    scope = f" for {service}" if service else ""
    plural = field if field == "series" else f"{field}s"
    return InputError(f"No {field} {quoted!r} is stored{scope}. {suggest(quoted, known, plural)}")


def service_names(transaction: Transaction, selection: Selection | None = None) -> list[str]:
    """For a selection that names no version."""
    where = conditions(transaction, selection or Selection())
    query = sa.select(SERVICE.c.name).select_from(SERVICE.join(SERIES)).where(*where).distinct()
    return sorted(transaction.scalars(query))


def series_by_id(transaction: Transaction, ids: sa.Select[Any]) -> dict[str, Series]:
    """The series whose ids a statement selects."""
    fields = [column for column in SERIES.c if column.name != "service_id"]
    query = sa.select(SERVICE.c.name.label("service"), *fields).select_from(SERVICE.join(SERIES))
    rows = transaction.connection().execute(query.where(SERIES.c.id.in_(ids))).mappings()
    selected = [Series(**row) for row in rows]
    return {series.id: series for series in selected}


def series_of_sweeps(transaction: Transaction, where: Sequence[sa.ColumnElement[bool]]) -> dict[str, Series]:
    """By id, the series of the sweeps that meet the conditions."""
    ids = sa.select(SWEEP.c.series_id).select_from(SWEEPS_WITH_NAMES).where(*where).correlate(None)
    return series_by_id(transaction, ids)


def measured_series(transaction: Transaction, service: str) -> list[Series]:
    """Those with a fit, the one measured last first."""
    ids = sa.select(FIT.c.series_id).select_from(FIT.join(SERIES).join(SERVICE)).where(SERVICE.c.name == service)
    series_of = series_by_id(transaction, ids.correlate(None))
    newest_first = ids.group_by(FIT.c.series_id).order_by(
        sa.func.max(FIT.c.measured_at).desc(), sa.func.max(FIT.c.version_id).desc()
    )
    return [series_of[series_id] for series_id in transaction.connection().scalars(newest_first)]


def labels_of(transaction: Transaction, service: str) -> list[str]:
    query = sa.select(VERSION.c.label).join(SERVICE).where(SERVICE.c.name == service).order_by(VERSION.c.id)
    return list(transaction.connection().scalars(query))
