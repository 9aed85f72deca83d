"""The slots that scheduled experiments have had."""

import dataclasses
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling.interruption import read_error
from scalewatch.store.table_objects import SLOT, SWEEP, VERSION
from scalewatch.store.tables import SlotRow

# The service and the experiment.
ExperimentName = tuple[str | None, str | None]


@dataclass(frozen=True)
class EndedSweep:
    id: int
    series_id: str
    version: str
    status: SweepStatus
    error: str | None


def last_slots(transaction: Transaction, live_leases: Collection[str]) -> dict[ExperimentName, CronSlot]:
    """One that runs under no live lease is given as interrupted."""
    newest_ids = sa.select(sa.func.max(SLOT.c.id)).group_by(SLOT.c.service, SLOT.c.experiment)
    slots: dict[ExperimentName, CronSlot] = {}
    for row in transaction.connection().execute(sa.select(SLOT).where(SLOT.c.id.in_(newest_ids))):
        slot = _slot(row)
        if slot.status == SlotStatus.RUNNING and row.lease not in live_leases:
            slot = dataclasses.replace(slot, status=SlotStatus.INTERRUPTED)
        slots[row.service, row.experiment] = slot
    return slots


def begin_slot(
    transaction: Transaction, scheduled_file: ScheduledFile, due_at: datetime, now: datetime, lease: str
) -> int:
    """Gives the new slot's id."""
    assert scheduled_file.service is not None
    assert scheduled_file.experiment is not None
    row = SlotRow(
        service=scheduled_file.service,
        experiment=scheduled_file.experiment,
        due_at=due_at,
        started_at=now,
        status=SlotStatus.RUNNING,
        lease=lease,
    )
    transaction.add(row)
    transaction.flush()
    return row.id


def resume_slot(transaction: Transaction, slot: int, now: datetime, lease: str) -> None:
    """Take an interrupted slot up again, as the same one."""
    values = {"status": SlotStatus.RUNNING, "lease": lease, "started_at": now, "error": None}
    transaction.connection().execute(sa.update(SLOT).where(SLOT.c.id == slot).values(values))


def end_slot(transaction: Transaction, slot: int, status: SlotStatus, error: str | None = None) -> None:
    transaction.connection().execute(sa.update(SLOT).where(SLOT.c.id == slot).values(status=status, error=error))


def slot_of(transaction: Transaction, slot: int) -> CronSlot:
    return _slot(transaction.get_one(SlotRow, slot))


def last_good_slot(transaction: Transaction, scheduled_file: ScheduledFile) -> int:
    """The id of the experiment's last slot that was complete or skipped; 0 where there is none."""
    query = sa.select(sa.func.max(SLOT.c.id)).where(
        SLOT.c.service == scheduled_file.service,
        SLOT.c.experiment == scheduled_file.experiment,
        SLOT.c.status.in_((SlotStatus.COMPLETE, SlotStatus.SKIPPED)),
    )
    return transaction.connection().scalar(query) or 0


def ended_sweeps(transaction: Transaction, slot: int) -> list[EndedSweep]:
    """The slot's sweeps that need no resuming and are not excluded, oldest first."""
    query = (
        sa.select(*SWEEP.c["id", "series_id", "status", "error"], VERSION.c.label)
        .select_from(SWEEP.join(VERSION))
        .where(SWEEP.c.slot == slot, SWEEP.c.status != SweepStatus.INTERRUPTED, SWEEP.c.excluded.is_(None))
        .order_by(SWEEP.c.id)
    )
    rows = transaction.connection().execute(query)
    return [EndedSweep(row.id, row.series_id, row.label, SweepStatus(row.status), row.error) for row in rows]


def _slot(row: Any) -> CronSlot:
    return CronSlot(
        id=row.id,
        service=row.service,
        experiment=row.experiment,
        due_at=row.due_at,
        started_at=row.started_at,
        status=SlotStatus(row.status),
        error=read_error(row.error).message,
    )


def excused_slots(transaction: Transaction) -> set[int]:
    """Those with a failed sweep, of which somebody has excluded all."""
    query = (
        sa.select(SWEEP.c.slot)
        .where(SWEEP.c.slot.is_not(None), SWEEP.c.status == SweepStatus.FAILED)
        .group_by(SWEEP.c.slot)
        .having(sa.func.count() == sa.func.count(SWEEP.c.excluded))
    )
    return set(transaction.connection().scalars(query))
