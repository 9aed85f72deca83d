"""Deleting a service, a version or a sweep."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from scalewatch.api.answers.settle import settle
from scalewatch.api.data.services import refuse_if_measured
from scalewatch.domain.answers.inventory import Amount, Deletion, StoredSweep
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.marks import MarkAction
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import marks_of
from scalewatch.store.measurements.selection import conditions
from scalewatch.store.measurements.sweeps import version_ids
from scalewatch.store.scheduling import leases
from scalewatch.store.upkeep.deletion import delete_service, delete_sweeps
from scalewatch.store.upkeep.inventory import sweeps_of
from scalewatch.store.upkeep.services import check_stored


def delete(
    store: Store, service: str, version: str | None, sweep: int | None, confirm: Callable[[Deletion], bool]
) -> Deletion:
    """`confirm` is shown what would go, and no lock is held while it decides. Nothing but that is deleted."""
    with store.reading() as transaction:
        shown = _what_would_go(transaction, service, version, sweep)
    if not confirm(shown):
        return shown
    with store.writing(Scope([service], schedule=True)) as transaction, leases.leases_paused(transaction, is_dead):
        if _what_would_go(transaction, service, version, sweep) != shown:
            raise InputError(f"{service} has changed in the meantime, so nothing was deleted. Try again.")
        delete_sweeps(transaction, service, shown.sweeps)
        if shown.whole_service:
            delete_service(transaction, service)
        else:
            # Storing no version still renews their order.
            version_ids(transaction, service, [])
            settle(transaction, service)
    return replace(shown, deleted=True)


def _what_would_go(transaction: Transaction, service: str, version: str | None, sweep_id: int | None) -> Deletion:
    check_stored(transaction, service)
    if version is not None:
        # Refuses a label that is not stored.
        conditions(transaction, Selection(service, version=version))
    sweeps = sweeps_of(transaction, service)
    going = [sweep for sweep in sweeps if version in (None, sweep.version) and sweep_id in (None, sweep.id)]
    if sweep_id is not None and not going:
        of_what = service if version is None else f"{service} {version}"
        raise InputError(f"{of_what} has no sweep {sweep_id}. `scalewatch list` with the service's name shows them.")
    going_ids = {sweep.id for sweep in going}
    staying = [sweep for sweep in sweeps if sweep.id not in going_ids]
    if running := going_ids & leases.running_sweeps(transaction, leases.live_leases(transaction, is_dead)):
        raise InputError(
            f"Sweep {min(running)} of {service} is running, so nothing was deleted. "
            "Try again when it has ended, or stop it first."
        )
    if not staying:
        refuse_if_measured(transaction, service)
    staying_labels = {sweep.version for sweep in staying}
    return Deletion(
        service=service,
        deleted=False,
        whole_service=not staying,
        versions=tuple(dict.fromkeys(sweep.version for sweep in going if sweep.version not in staying_labels)),
        sweeps=tuple(sweep.id for sweep in going),
        marks=_marks_going(transaction, service, going_ids, staying),
        amount=Amount.of(going),
    )


def _marks_going(transaction: Transaction, service: str, going_ids: set[int], staying: Sequence[StoredSweep]) -> int:
    kept = {(sweep.series, sweep.version) for sweep in staying}
    return sum(
        mark.sweep in going_ids or (mark.series, mark.version) not in kept
        for mark in marks_of(transaction, service)
        if mark.action not in (MarkAction.MUTE, MarkAction.UNMUTE)
    )
