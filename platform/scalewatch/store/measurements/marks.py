"""Exclusions and acceptances, and the sweeps that they can be put on."""

from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.marks import Mark, MarkAction, muted_reasons
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.invalidation import forget_drift_of_series
from scalewatch.store.measurements.selection import conditions, series_of_sweeps
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.table_objects import MARK, SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, VERSION
from scalewatch.store.tables import MarkRow, SweepRow


@dataclass(frozen=True)
class ListedSweep:
    id: int
    key: FitKey
    series: Series
    version: Version
    """A candidate where it was one when the sweep was measured."""
    started_at: datetime
    excluded: str | None
    """The reason for which it has been set aside; None where it counts."""
    is_current: bool


def listed_sweeps(transaction: Transaction, selection: Selection, sweep: int | None = None) -> list[ListedSweep]:
    """Also those without a successful trial. They come by version, with candidates last, and then by time.

    A verification is listed only where it is named by its id.
    """
    where = [*conditions(transaction, selection), ~SWEEP.c.verifies if sweep is None else SWEEP.c.id == sweep]
    series_of = series_of_sweeps(transaction, where)
    version_place = sa.func.coalesce(VERSION.c.position, VERSION.c.appearance)
    query = (
        sa.select(
            *SWEEP.c["id", "series_id", "version_id", "started_at", "excluded", "candidate", "is_current"],
            *VERSION.c["label", "released_at"],
        )
        .select_from(SWEEPS_WITH_NAMES)
        .where(*where)
        .order_by(SERVICE.c.id, VERSION.c.candidate, version_place, SWEEP.c.started_at, SWEEP.c.id)
    )
    return [
        ListedSweep(
            id=row.id,
            key=FitKey(row.series_id, row.version_id),
            series=series_of[row.series_id],
            version=Version(row.label, row.released_at, row.candidate),
            started_at=row.started_at,
            excluded=row.excluded,
            is_current=row.is_current,
        )
        for row in transaction.connection().execute(query)
    ]


def excluded_versions(transaction: Transaction) -> dict[str, list[str]]:
    """By service, the labels of the versions that have a sweep set aside, in order of appearance."""
    marked = sa.select(MARK.c.sweep_id).where(MARK.c.action == MarkAction.EXCLUDE)
    query = (
        sa.select(SERVICE.c.name, VERSION.c.label)
        .select_from(SWEEPS_WITH_NAMES)
        .where(SWEEP.c.id.in_(marked), SWEEP.c.excluded.is_not(None))
        .group_by(SERVICE.c.name, VERSION.c.label, VERSION.c.appearance)
        .order_by(VERSION.c.appearance)
    )
    labels: dict[str, list[str]] = {}
    for service, label in transaction.connection().execute(query):
        labels.setdefault(service, []).append(label)
    return labels


def add_mark(
    transaction: Transaction, action: MarkAction, key: FitKey, sweep: int | None, reason: str, user: str | None
) -> datetime:
    """Gives the mark's time. The service must then be settled."""
    now = datetime.now(UTC)
    forget_drift_of_series(transaction, [key.series])
    transaction.add(
        MarkRow(
            action=action,
            series_id=key.series,
            version_id=key.version,
            sweep_id=sweep,
            reason=reason,
            marked_at=now,
            marked_by=user,
        )
    )
    if sweep is not None and action in (MarkAction.EXCLUDE, MarkAction.INCLUDE):
        transaction.get_one(SweepRow, sweep).excluded = reason if action == MarkAction.EXCLUDE else None
    transaction.flush()
    return now


def marks_of(transaction: Transaction, service: str) -> list[Mark]:
    """Oldest first."""
    return _marks(transaction, SERVICE.c.name == service)


def muted_series(transaction: Transaction) -> dict[str, str]:
    """Of all services: the reason, by the series' id."""
    return muted_reasons(_marks(transaction, MARK.c.action.in_([MarkAction.MUTE, MarkAction.UNMUTE])))


def _marks(transaction: Transaction, where: sa.ColumnElement[bool]) -> list[Mark]:
    query = (
        sa.select(MARK, SERVICE.c.name, SERIES.c.experiment, VERSION.c.label)
        .select_from(MARK.join(SERIES).join(SERVICE).join(VERSION, VERSION.c.id == MARK.c.version_id))
        .where(where)
        .order_by(MARK.c.id)
    )
    return [
        Mark(
            action=MarkAction(row.action),
            service=row.name,
            experiment=row.experiment,
            series=row.series_id,
            version=row.label,
            sweep=row.sweep_id,
            reason=row.reason,
            marked_at=row.marked_at,
            marked_by=row.marked_by,
        )
        for row in transaction.connection().execute(query)
    ]
