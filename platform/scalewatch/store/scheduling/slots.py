"""The files of scheduled folders, and the slots that they have had."""

import dataclasses
import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlmodel import select

from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import SLOT, SWEEP
from scalewatch.store.tables import EntryRow, SlotRow

Name = tuple[str | None, str | None]


def put_entries(
    transaction: Transaction, folder: str, entries: Sequence[ScheduledFile], now: datetime
) -> list[datetime]:
    """Make the folder's entries these. Gives the time since which each has had its schedule and its fault."""
    rows = {row.key: row for row in transaction.exec(select(EntryRow))}
    keys = [json.dumps([one.service, one.experiment] if one.service else one.file) for one in entries]
    for key in rows.keys() - set(keys):
        if rows[key].folder == folder:
            transaction.delete(rows[key])
    for key, entry in zip(keys, entries, strict=True):
        row = rows.get(key)
        if row is None:
            transaction.add(rows.setdefault(key, EntryRow(key=key, folder=folder, listed_at=now, **vars(entry))))
        else:
            since = row.listed_at if (row.fault, row.cron) == (entry.fault, entry.cron) else now
            row.sqlmodel_update({**vars(entry), "folder": folder, "listed_at": since})
    transaction.flush()
    return [rows[key].listed_at for key in keys]


def listed_entries(transaction: Transaction) -> list[tuple[ScheduledFile, datetime]]:
    return [(_record(ScheduledFile, row), row.listed_at) for row in transaction.exec(select(EntryRow))]


def last_slots(transaction: Transaction, live: Sequence[str]) -> dict[Name, CronSlot]:
    """One that runs under no live lease is given as interrupted."""
    newest = sa.select(sa.func.max(SLOT.c.id)).group_by(SLOT.c.service, SLOT.c.experiment)
    slots: dict[Name, CronSlot] = {}
    for row in transaction.connection().execute(sa.select(SLOT).where(SLOT.c.id.in_(newest))):
        status = SlotStatus.INTERRUPTED if row.status == SlotStatus.RUNNING and row.lease not in live else row.status
        slots[row.service, row.experiment] = dataclasses.replace(_record(CronSlot, row), status=status)
    return slots


def begin_slot(
    transaction: Transaction, entry: ScheduledFile, last: CronSlot | None, due: datetime, now: datetime, lease: str
) -> int:
    """An interrupted slot is taken up again, as the same one."""
    if last and last.status == SlotStatus.INTERRUPTED:
        row = transaction.get_one(SlotRow, last.id)
        row.sqlmodel_update({"status": SlotStatus.RUNNING, "lease": lease, "started_at": now, "error": None})
    else:
        names: dict[str, Any] = {"service": entry.service, "experiment": entry.experiment}
        row = SlotRow(due_at=due, started_at=now, status=SlotStatus.RUNNING, lease=lease, **names)
    transaction.add(row)
    transaction.flush()
    return row.id


def end_slot(transaction: Transaction, slot: int, status: SlotStatus, error: str | None = None) -> None:
    transaction.connection().execute(sa.update(SLOT).where(SLOT.c.id == slot).values(status=status, error=error))


def slot_of(transaction: Transaction, slot: int) -> CronSlot:
    found: CronSlot = _record(CronSlot, transaction.get_one(SlotRow, slot))
    return found


def last_good_slot(transaction: Transaction, entry: ScheduledFile) -> int:
    own = (SLOT.c.service == entry.service) & (SLOT.c.experiment == entry.experiment)
    good = SLOT.c.status.in_((SlotStatus.COMPLETE, SlotStatus.SKIPPED))
    return transaction.connection().scalar(sa.select(sa.func.max(SLOT.c.id)).where(own, good)) or 0


def ended_sweeps(transaction: Transaction, slot: int) -> list[Any]:
    """The slot's sweeps that need no resuming, oldest first, each with `series_id`, `status` and `error`."""
    found = sa.select(SWEEP.c.series_id, SWEEP.c.status, SWEEP.c.error).order_by(SWEEP.c.id)
    return list(
        transaction.connection().execute(found.where(SWEEP.c.slot == slot, SWEEP.c.status != SweepStatus.INTERRUPTED))
    )


def _record(kind: Any, row: Any) -> Any:
    return kind(**{field.name: getattr(row, field.name) for field in dataclasses.fields(kind)})
