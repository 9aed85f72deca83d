"""Exclusions and acceptances, and the sweeps that they can be put on."""

from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.marks import Mark, MarkAction
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.drifts import forget_drift_of
from scalewatch.store.measurements.selection import conditions, series_by_id
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.table_objects import MARK, SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, VERSION
from scalewatch.store.tables import MarkRow, SweepRow


@dataclass(frozen=True)
class ListedSweep:
    id: int
    key: FitKey
    series: Series
    version: Version
    started_at: datetime
    excluded: bool


def listed_sweeps(transaction: Transaction, selection: Selection, sweep: int | None = None) -> list[ListedSweep]:
    """Also those without a successful trial. They come by version, with candidates last, and then by time."""
    where = [*conditions(transaction, selection), *([] if sweep is None else [SWEEP.c.id == sweep])]
    ids = sa.select(SWEEP.c.series_id).select_from(SWEEPS_WITH_NAMES).where(*where).correlate(None)
    series = series_by_id(transaction, ids)
    own = (SWEEP.c[name] for name in ("id", "series_id", "version_id", "started_at", "excluded"))
    found = sa.select(*own, VERSION.c.label, VERSION.c.released_at, VERSION.c.candidate).select_from(SWEEPS_WITH_NAMES)
    place = sa.func.coalesce(VERSION.c.position, VERSION.c.appearance)
    return [
        ListedSweep(
            row.id,
            FitKey(row.series_id, row.version_id),
            series[row.series_id],
            Version(row.label, row.released_at, row.candidate),
            row.started_at,
            row.excluded is not None,
        )
        for row in transaction.connection().execute(
            found.where(*where).order_by(SERVICE.c.id, VERSION.c.candidate, place, SWEEP.c.started_at, SWEEP.c.id)
        )
    ]


def add_mark(transaction: Transaction, action: MarkAction, key: FitKey, sweep: int | None, reason: str) -> datetime:
    """Gives the mark's time. After an exclusion or its undoing, the fit must be derived again."""
    now = datetime.now(UTC)
    forget_drift_of(transaction, [key.series])
    transaction.add(
        MarkRow(
            action=action, series_id=key.series, version_id=key.version, sweep_id=sweep, reason=reason, marked_at=now
        )
    )
    if sweep is not None:
        transaction.get_one(SweepRow, sweep).excluded = reason if action == MarkAction.EXCLUDE else None
    transaction.flush()
    return now


def marks_of(transaction: Transaction, service: str) -> list[Mark]:
    """Oldest first."""
    names = (SERVICE.c.name.label("service"), SERIES.c.experiment, SERIES.c.id.label("series"))
    own = (MARK.c.action, MARK.c.sweep_id.label("sweep"), MARK.c.reason, MARK.c.marked_at)
    source = MARK.join(SERIES).join(SERVICE).join(VERSION, VERSION.c.id == MARK.c.version_id)
    found = sa.select(*names, *own, VERSION.c.label.label("version")).select_from(source)
    rows = transaction.connection().execute(found.where(SERVICE.c.name == service).order_by(MARK.c.id))
    return [Mark(**row) for row in rows.mappings()]
