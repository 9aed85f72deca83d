"""One look at a folder: which slots this scheduler takes, and which alerts are raised."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from scalewatch.api.scheduling.notify import address_fault, routes
from scalewatch.domain.measured.scheduling import CronSlot, SlotStatus
from scalewatch.readers.folder import ListedExperiment, read_folder
from scalewatch.runner.machine import is_dead, resource, this_process
from scalewatch.schedule.alerts import failure_alert, invalid_alert, overdue_alert
from scalewatch.schedule.due import due_at, is_overdue
from scalewatch.store.connection.store import Transaction
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import add_alert, reroute


@dataclass(frozen=True)
class Claim:
    listed: ListedExperiment
    slot: int
    lease: str


def listing(folder: Path) -> list[ListedExperiment]:
    """An experiment whose alerts cannot be sent has a fault, but still runs."""
    found = read_folder(folder)
    for place, one in enumerate(found):
        if one.experiment and (fault := address_fault(one.schedule.alerts)):
            entry = dataclasses.replace(one.entry, fault=f"{one.entry.file}: {fault}")
            found[place] = dataclasses.replace(one, entry=entry)
    return found


def claim_due(
    transaction: Transaction, folder: Path, listed: Sequence[ListedExperiment], most: int, by: datetime | None = None
) -> tuple[list[Claim], int]:
    """The slots that were taken, longest due first, and the number that are due `by` then but must wait."""
    live, now = leases.reap(transaction, is_dead), leases.now(transaction)
    since = slots.put_entries(transaction, str(folder), [one.entry for one in listed], now)
    reroute(transaction, [(one.entry, routes(one.schedule.alerts)) for one in listed])
    last_slots, due = slots.last_slots(transaction, list(live)), []
    for one, listed_at in zip(listed, since, strict=True):
        last = last_slots.get((one.entry.service, one.entry.experiment))
        _raise_alerts(transaction, one, last, listed_at, now)
        moment = due_at(one.entry, last, listed_at)
        first = last is None or last.status == SlotStatus.INTERRUPTED
        if moment and (first or moment <= (by or now)) and not (last and last.status == SlotStatus.RUNNING):
            due.append((moment, one, last))
    taken, claims = {lease.resource for lease in live.values()}, list[Claim]()
    for moment, one, last in sorted(due, key=lambda item: item[0]):
        assert one.experiment is not None
        if len(claims) < most and (needed := resource(one.experiment.cluster)) not in taken:
            taken.add(needed)
            lease = leases.add_lease(transaction, this_process(), needed)
            claims.append(Claim(one, slots.begin_slot(transaction, one.entry, last, moment, now, lease), lease))
    return claims, len(due) - len(claims)


def _raise_alerts(
    transaction: Transaction, one: ListedExperiment, last: CronSlot | None, since: datetime, now: datetime
) -> None:
    entry, dashboard, alerts = one.entry, one.schedule.dashboard, []
    if not one.schedule.alerts:
        return
    if entry.fault:
        alerts.append(invalid_alert(entry, since, dashboard))
    if last and last.status == SlotStatus.FAILED:
        alerts.append(failure_alert(entry, last.error or "", slots.last_good_slot(transaction, entry), dashboard))
    if is_overdue(entry, last, since, now) and not (
        last and last.status in (SlotStatus.RUNNING, SlotStatus.INTERRUPTED)
    ):
        alerts.append(overdue_alert(entry, due_at(entry, last, since) or now, dashboard))
    for alert in alerts:
        add_alert(transaction, entry, alert, routes(one.schedule.alerts))
