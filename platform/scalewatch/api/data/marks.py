"""Setting a sweep aside, taking it back, accepting a change, and muting a series."""

from dataclasses import replace

from scalewatch.api.answers.drift import derive_drift
from scalewatch.api.answers.history import history_of
from scalewatch.api.answers.settle import settle
from scalewatch.api.results import Results
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.names import checked_reason
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.marks import Mark, MarkAction, acceptances, machine_acceptances
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import ListedSweep, add_mark, listed_sweeps, marks_of, muted_series

# The database's ids are 32-bit integers.
_ID_LIMIT = 2**31
_MOST_SWEEPS_LISTED = 30


def set_excluded(
    store: Store, selection: Selection, sweep_id: int | None, every: bool, reason: str, excluded: bool, user: str | None
) -> Results[Mark]:
    """Exclude the sweep that is meant, or take it back. With `every`, several may be meant."""
    reason = checked_reason(reason)
    if sweep_id is None and not (selection.service and selection.version):
        raise InputError("Name the sweep: give the service and --version, or --sweep.")
    if sweep_id is not None and not 0 < sweep_id < _ID_LIMIT:
        raise InputError(f"There is no sweep {sweep_id}. `scalewatch list SERVICE` shows their ids.")
    action = MarkAction.EXCLUDE if excluded else MarkAction.INCLUDE
    if selection.service is None:
        with store.reading() as transaction:
            service = _sweeps_to_change(transaction, selection, sweep_id, excluded)[0].series.service
        selection = replace(selection, service=service)
    with store.writing(Scope.of(selection.service)) as transaction:
        sweeps = _sweeps_to_change(transaction, selection, sweep_id, excluded)
        if len(sweeps) > 1 and not every:
            raise _several_fit(sweeps)
        marks = Results(_mark(transaction, action, sweep, sweep.id, reason, user) for sweep in sweeps)
        settle(transaction, sweeps[0].series.service)
    return marks


def _sweeps_to_change(
    transaction: Transaction, selection: Selection, sweep_id: int | None, excluded: bool
) -> list[ListedSweep]:
    named = listed_sweeps(transaction, selection, sweep_id)
    if not named:
        raise InputError(f"There is no sweep {sweep_id}{' of that service and version' if selection.service else ''}.")
    to_change = [sweep for sweep in named if bool(sweep.excluded) != excluded]
    if not to_change:
        raise InputError(f"Sweep {named[-1].id} is {'already' if excluded else 'not'} excluded.")
    return to_change


def _several_fit(sweeps: list[ListedSweep]) -> InputError:
    lines = [
        f"  {sweep.id}: {sweep.started_at:%Y-%m-%d %H:%M} UTC, {sweep.series.experiment}, series {sweep.series.id}"
        for sweep in sweeps[-_MOST_SWEEPS_LISTED:]
    ]
    return InputError("\n".join(["Several sweeps fit. Choose one with --sweep, or give --all.", *lines]))


def set_accepted(
    store: Store, selection: Selection, reason: str, accepted: bool, of_machine: bool, user: str | None
) -> Results[Mark]:
    """Accept a version's change, or withdraw that, in every series of the selection that has the version."""
    reason = checked_reason(reason)
    accepting = MarkAction.ACCEPT_MACHINE if of_machine else MarkAction.ACCEPT
    action = accepting if accepted else MarkAction.UNACCEPT
    with store.writing(Scope.of(selection.service)) as transaction:
        # An acceptance is of a version in a series, so one sweep stands for all of those.
        sweeps = list({sweep.key: sweep for sweep in listed_sweeps(transaction, selection)}.values())
        services = sorted({sweep.series.service for sweep in sweeps})
        if not accepted:
            earlier_marks = [mark for service in services for mark in marks_of(transaction, service)]
            sweeps = [
                sweep
                for sweep in sweeps
                if any(
                    sweep.version.label in kind(earlier_marks, sweep.series.id)
                    for kind in (acceptances, machine_acceptances)
                )
            ]
        if not sweeps:
            raise InputError(f"Version {selection.version} has not been accepted.")
        within: dict[Series, int] = {}
        for service in services if action == MarkAction.ACCEPT_MACHINE else ():
            within |= _machine_changes(transaction, service, sweeps[0].version.label)
        marks = Results(_mark(transaction, action, sweep, within.get(sweep.series), reason, user) for sweep in sweeps)
        for service in services:
            settle(transaction, service)
    return marks


def _machine_changes(transaction: Transaction, service: str, label: str) -> dict[Series, int]:
    """By series, the sweep at which the version last changed with the same code. That is then what is meant."""
    drifts = derive_drift(transaction, history_of(transaction, service))
    return {
        drift.series: change.sweep
        for drift in drifts
        for change in drift.changes
        if change.since == change.version == label and change.worse and not change.undone
    }


def set_muted(store: Store, selection: Selection, reason: str, muted: bool, user: str | None) -> Results[Mark]:
    """Mute every series of the selection, which names a service, or withdraw that."""
    reason = checked_reason(reason)
    action = MarkAction.MUTE if muted else MarkAction.UNMUTE
    with store.writing(Scope.of(selection.service)) as transaction:
        sweeps = sorted(listed_sweeps(transaction, selection), key=lambda sweep: sweep.id)
        latest = list({sweep.series: sweep for sweep in sweeps}.values())
        if not muted:
            reasons = muted_series(transaction)
            latest = [sweep for sweep in latest if sweep.series.id in reasons]
        if not latest:
            raise InputError(f"No such series of {selection.service} is muted.")
        marks = Results(_mark(transaction, action, sweep, None, reason, user) for sweep in latest)
        settle(transaction, latest[0].series.service)
    return marks


def _mark(
    transaction: Transaction,
    action: MarkAction,
    sweep: ListedSweep,
    sweep_id: int | None,
    reason: str,
    user: str | None,
) -> Mark:
    """Store a mark, and return it. Without `sweep_id` it is on the sweep's version."""
    marked_at = add_mark(transaction, action, sweep.key, sweep_id, reason, user)
    return Mark(
        action=action,
        service=sweep.series.service,
        experiment=sweep.series.experiment,
        series=sweep.series.id,
        version=sweep.version.label,
        sweep=sweep_id,
        reason=reason,
        marked_at=marked_at,
        marked_by=user,
    )
