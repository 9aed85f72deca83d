"""One look at a folder: which slots this scheduler takes, and which alerts are raised."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from scalewatch.api.scheduling.notify import address_fault, routes
from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotStatus
from scalewatch.readers.folder import ListedExperiment, read_folder, without_duplicates
from scalewatch.runner.machine import is_dead, resource, this_process
from scalewatch.schedule.alerts import failure_alert, invalid_alert, overdue_alert
from scalewatch.schedule.due import due_at, is_overdue
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.names import current_names
from scalewatch.store.measurements.settings import experiment_in_force, overrides_by_service
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import add_alert, reroute
from scalewatch.store.scheduling.files import put_scheduled_files
from scalewatch.store.scheduling.recovery import muted_experiments


@dataclass(frozen=True)
class Claim:
    """A slot that this scheduler has taken."""

    listed: ListedExperiment
    slot: int
    lease: str
    due_at: datetime
    resumed: bool
    """Whether the slot had been begun before, and was interrupted."""

    @property
    def service(self) -> str:
        assert self.listed.experiment is not None
        return self.listed.experiment.service


class Obstacle(Enum):
    """Why an experiment that is due must wait."""

    NO_FREE_JOB = auto()
    RESOURCE_IN_USE = auto()


class Claims(NamedTuple):
    taken: list[Claim]
    """Longest due first."""
    waiting: dict[ScheduledFile, Obstacle]
    """What is due too, but must wait."""


@dataclass(frozen=True)
class _Due:
    listed: ListedExperiment
    since: datetime
    interrupted_slot: int | None
    """The id of the slot to resume; None where a new one begins."""


def listing(folder: Path) -> list[ListedExperiment]:
    """An experiment whose alerts cannot be sent has a fault, but still runs."""
    return [_with_address_fault(listed) for listed in read_folder(folder)]


def _with_address_fault(listed: ListedExperiment) -> ListedExperiment:
    fault = address_fault(listed.schedule.alerts) if listed.experiment else None
    if not fault:
        return listed
    return dataclasses.replace(
        listed,
        scheduled_file=dataclasses.replace(listed.scheduled_file, fault=f"{listed.scheduled_file.file}: {fault}"),
    )


def as_stored(transaction: Transaction, folder_listing: Sequence[ListedExperiment]) -> list[ListedExperiment]:
    """Under their services' names of today, and with the owners that `set` has given them."""
    names = current_names(transaction)
    with_settings = overrides_by_service(transaction).keys()

    def in_force(listed: ListedExperiment) -> ListedExperiment:
        if not listed.experiment or not (
            listed.experiment.service in names or listed.experiment.service in with_settings
        ):
            return listed
        experiment = experiment_in_force(transaction, listed.experiment)
        scheduled_file = dataclasses.replace(listed.scheduled_file, service=experiment.service)
        return dataclasses.replace(listed, experiment=experiment, scheduled_file=scheduled_file)

    return without_duplicates(map(in_force, folder_listing))


def claim_due(
    transaction: Transaction,
    folder: Path,
    folder_listing: Sequence[ListedExperiment],
    most: int,
    by: datetime | None = None,
) -> Claims:
    """Store the folder's files, raise their alerts, and take at most so many of the slots that are due `by` then."""
    live_leases = leases.reap(transaction, is_dead)
    now = leases.now(transaction)
    listed_ats = put_scheduled_files(
        transaction, str(folder), [listed.scheduled_file for listed in folder_listing], now
    )
    reroute(transaction, [(listed.scheduled_file, routes(listed.schedule.alerts)) for listed in folder_listing])
    last_slots = slots.last_slots(transaction, live_leases)
    muted = muted_experiments(transaction)
    all_due = []
    for listed, listed_at in zip(folder_listing, listed_ats, strict=True):
        last = last_slots.get(listed.scheduled_file.name)
        if listed.scheduled_file.name not in muted:
            _raise_alerts(transaction, listed, last, listed_at, now)
        if due := _due(listed, last, listed_at, by or now):
            all_due.append(due)

    claims = Claims(taken=[], waiting={})
    resources_in_use = {lease.resource for lease in live_leases.values()}
    for due in sorted(all_due, key=lambda due: due.since):
        assert due.listed.experiment is not None
        if len(claims.taken) >= most:
            claims.waiting[due.listed.scheduled_file] = Obstacle.NO_FREE_JOB
        elif (needed := resource(due.listed.experiment.cluster)) in resources_in_use:
            claims.waiting[due.listed.scheduled_file] = Obstacle.RESOURCE_IN_USE
        else:
            resources_in_use.add(needed)
            claims.taken.append(_take(transaction, due, needed, now))
    return claims


def _due(listed: ListedExperiment, last: CronSlot | None, listed_at: datetime, by: datetime) -> _Due | None:
    """What has never run, or was interrupted, is due whatever the time."""
    since = due_at(listed.scheduled_file, last, listed_at)
    if since is None:
        return None
    if last is None:
        return _Due(listed, since, interrupted_slot=None)
    if last.status == SlotStatus.INTERRUPTED:
        return _Due(listed, since, interrupted_slot=last.id)
    if last.status == SlotStatus.RUNNING or since > by:
        return None
    return _Due(listed, since, interrupted_slot=None)


def _take(transaction: Transaction, due: _Due, needed_resource: str, now: datetime) -> Claim:
    assert due.listed.experiment is not None
    lease = leases.add_lease(transaction, this_process(), needed_resource, due.listed.experiment.service)
    slot = due.interrupted_slot
    if slot is None:
        slot = slots.begin_slot(transaction, due.listed.scheduled_file, due.since, now, lease)
    else:
        slots.resume_slot(transaction, slot, now, lease)
    return Claim(listed=due.listed, slot=slot, lease=lease, due_at=due.since, resumed=due.interrupted_slot is not None)


def _raise_alerts(
    transaction: Transaction, listed: ListedExperiment, last: CronSlot | None, listed_at: datetime, now: datetime
) -> None:
    if not listed.schedule.alerts:
        return
    scheduled_file, recipient = listed.scheduled_file, Recipient.of(listed.schedule, listed.experiment)
    alerts = []
    if scheduled_file.fault:
        alerts.append(invalid_alert(scheduled_file, listed_at, recipient))
    if last and last.status == SlotStatus.FAILED:
        last_good_slot = slots.last_good_slot(transaction, scheduled_file)
        alerts.append(failure_alert(scheduled_file, last.error or "", last_good_slot, recipient))
    under_way = last is not None and last.status in (SlotStatus.RUNNING, SlotStatus.INTERRUPTED)
    if is_overdue(scheduled_file, last, listed_at, now) and not under_way:
        alerts.append(overdue_alert(scheduled_file, due_at(scheduled_file, last, listed_at) or now, recipient))
    for alert in alerts:
        add_alert(transaction, scheduled_file, alert, routes(listed.schedule.alerts))
